name: Release Gate for stored state
description: Proves that the nightly upgrade test ran and passed and that a migration is announced, or blocks the release tag.
author: The Release Gate contributors
branding:
  icon: shield
  color: green

# An input that overrides a policy key has no default here, since that would always beat the file.
inputs:
  github-token:
    description: 'A token with contents: read, actions: read and statuses: write.'
    default: ${{ github.token }}
  tag:
    description: The tag to judge. It need not exist yet. Defaults to the pushed tag.
  previous-tag:
    description: The release to compare with, or none for a first release. Found by default.
  config:
    description: The policy file, read from the judged commit. Only the default may be absent.
    default: .github/release-gate.yml
  nightly-workflow:
    description: The nightly's workflow file. Defaults to the policy's, else nightly.yml.
  nightly-job:
    description: The job that runs the upgrade test. Defaults to the policy's, else dataflow.
  nightly-step:
    description: The step that runs the tests. With it, only that step counts. Defaults to the policy's.
  nightly-tests:
    description: A regex for the upgrade test, which must have passed, or false for any test. Defaults to the policy's, else a test named for upgrades.
  nightly-branch:
    description: The branch that the nightly tests. Defaults to the policy's, else the default branch.
  changelog:
    description: The changelog's path. Defaults to the policy's, else the usual names in the root.
  schema-file:
    description: The file that declares the version of the format "state". Further lines are fallbacks.
  schema-symbol:
    description: The name of that constant.
    default: CURRENT_STATE_SCHEMA_VERSION
  notes:
    description: This release's notes as Markdown, in place of the changelog.
  wait-minutes:
    description: How long to wait for a nightly job that is still running.
    default: '0'
  start-nightly:
    description: 'With true, start the nightly on this commit if only that is missing. Needs actions: write.'
    default: 'false'
  if-no-release:
    description: What to do when there is nothing to release, fail or preview.
    default: fail
  on-block:
    description: 'What to do with a blocked tag, fail or delete-tag. Deleting needs contents: write.'
    default: fail
  read-only:
    description: With true, judge as usual and write nothing to GitHub.
    default: 'false'

outputs:
  verdict:
    description: pass, block or error. The step succeeds only on pass.
  reasons:
    description: The blocking finding codes, comma-separated.
  warnings:
    description: The warning codes, comma-separated.
  mode:
    description: release, candidate or preview.
  version:
    description: The judged version, without the tag's prefix.
  previous-tag:
    description: The release that it was compared with. Empty for a first release.
  required-bump:
    description: The least bump that the changes need, patch, minor or major.
  migration-release:
    description: true if a format's version was raised or a migration was added, else false.
  evidence:
    description: The nightly's label, cross-version, bootstrap or unlabelled.
  run-url:
    description: The address of the nightly run that was judged.
  release-notes:
    description: The changelog's sections since the previous release.
  report:
    description: The path of the whole report as JSON.

runs:
  using: node24
  main: dist/action.js
