# Sets the release-gate status on a commit that is ready to tag, so that a tag ruleset can require it.
name: release status

on:
  push:
    branches: [main, 'release/**']
  workflow_run: # zizmor: ignore[dangerous-triggers] it runs no code from the triggering run
    workflows: [nightly] # the nightly's `name`, not its file
    types: [completed]
  workflow_dispatch:
    inputs:
      tag:
        description: The tag to judge, if the changelog does not name it
        required: false

permissions: {}

# An older run must not overwrite a newer verdict, and no run may cancel that of another commit.
concurrency: release-status-${{ github.sha }}

jobs:
  status:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: write # read is enough without start-nightly
      statuses: write
    steps:
      - uses: OWNER/release-gate@v1
        with:
          tag: ${{ inputs.tag }}
          if-no-release: preview
          # If no nightly has tested this release, start one and wait for it.
          start-nightly: true
          wait-minutes: 120
