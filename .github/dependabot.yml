version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
    groups:
      # These are in dist/, so their pull request needs `npm run bundle`.
      shipped:
        dependency-type: production
        update-types: [minor, patch]
      tools:
        dependency-type: development
        update-types: [minor, patch]
    ignore:
      # typescript-eslint does not take TypeScript 7, and the CLI supports Node 20.
      - { dependency-name: typescript, update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
      - { dependency-name: '@stryker-mutator/*', update-types: ['version-update:semver-major'] }
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
      # It must stay the one that the toolkit's proxy agent comes from.
      - { dependency-name: undici, update-types: ['version-update:semver-major'] }
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
