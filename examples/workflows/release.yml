# Judges a pushed tag, and publishes only if it passes.
name: release

on:
  push:
    tags: ['v*.*.*']

permissions: {}

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read # write, for on-block: delete-tag
      actions: write # read is enough without start-nightly
      statuses: write
    outputs:
      version: ${{ steps.gate.outputs.version }}
    steps:
      - id: gate
        uses: OWNER/release-gate@v1
        with:
          # If no nightly has tested this code, start one and wait for it.
          start-nightly: true
          wait-minutes: 120

  publish:
    needs: gate
    runs-on: ubuntu-latest
    steps:
      # Your own steps go here.
      - run: echo "Publishing $VERSION"
        env:
          VERSION: ${{ needs.gate.outputs.version }}
