version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # ts-jest and typescript-eslint do not take TypeScript 7, and the CLI supports Node 20.
      - { dependency-name: typescript, update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
