# Fails a change that no release could ship, and a release pull request whose tag would be refused.
name: state contract

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  preview:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read # for the nightly, in a release pull request
      statuses: read
    steps:
      - uses: OWNER/release-gate@v1
