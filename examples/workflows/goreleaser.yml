# Judges a pushed tag, with its commits as the notes, and runs GoReleaser only if it passes.
name: release

on:
  push:
    tags: ['v*.*.*']

permissions: {}

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: write
      statuses: write
    steps:
      # With a changelog in the repository, leave out these two steps and `notes`.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: commits
        name: List the commits since the last final release
        run: |
          previous=$(git describe --tags --abbrev=0 --match 'v*.*.*' --exclude '*-*' HEAD^ || true)
          {
            echo 'list<<END'
            git log --no-merges --format='- %s' "${previous:+$previous..}HEAD"
            echo END
          } >> "$GITHUB_OUTPUT"
      - uses: OWNER/release-gate@v1
        with:
          notes: ${{ steps.commits.outputs.list }}
          start-nightly: true
          wait-minutes: 120

  publish:
    needs: gate
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - uses: goreleaser/goreleaser-action@v7
        with:
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ github.token }}
