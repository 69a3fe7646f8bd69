# Changesets keeps its pull request up to date, and publishes only a commit that has passed the gate.
name: release

on:
  push:
    branches: [main]

permissions: {}

concurrency: release

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: write
      statuses: write
    outputs:
      # The changelog announces a release, and this commit may be it.
      may-release: ${{ steps.gate.outputs.mode == 'candidate' && steps.gate.outputs.verdict == 'pass' }}
    steps:
      - id: gate
        uses: OWNER/release-gate@v1
        with:
          if-no-release: preview
          start-nightly: true
          wait-minutes: 120

  release:
    needs: gate
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write # for npm's trusted publishing
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm ci
      - uses: changesets/action@v2
        with:
          # With no script, it publishes and tags nothing.
          publish-script: ${{ needs.gate.outputs.may-release == 'true' && 'npx changeset publish' || '' }}
