# Fails a change that no release could ship, and says what the next release will need.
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
      statuses: read
    steps:
      - uses: OWNER/release-gate@v1
