# yaml-language-server: $schema=../policy.schema.json
# What users' workflows and policy files rely on. The gate keeps no versioned format of its own.
manifests: package.json
bumps: { breaking: major, added: minor }
formats: {}

# The previous release writes a policy, and this commit judges by it. dist/ is committed, so nothing is built.
upgrade:
  copy: scripts/upgrade/own-policy.js
  write: node scripts/upgrade/own-policy.js write
  read: node scripts/upgrade/own-policy.js read

nightly:
  # These tests open stored policies that hold every key.
  - { job: test, step: Test, tests: '__tests__/policy\.test\.ts' }
  - { job: upgrade, require-label: true }

surfaces:
  inputs:
    files: action.yml
    pattern: '^  (?<name>[\w-]+):\n    description:.*(?:\n    default: (?<value>.+))?(?=[^]*^outputs:)'
    removed: breaking
    changed: breaking
  outputs:
    files: action.yml
    pattern: '^  (?<name>[\w-]+):\n    description:(?![^]*^outputs:)'
    removed: breaking
  finding codes:
    files: src/checks/*/codes.ts
    pattern: '''(?<name>\w+\.[\w-]+)'': \{ blocks: ''(?<value>\w+)'''
    removed: breaking
    changed: breaking
  # A stored policy must open in every later release.
  policy keys:
    files: policy.schema.json
    pattern: '^\s+"(?<name>[a-z-]+)": \{\n\s+"(?:default|description)"'
