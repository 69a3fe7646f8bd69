# release-please keeps its pull request up to date, and releases only a commit that has passed the gate.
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
      version: ${{ steps.gate.outputs.version }}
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
    outputs:
      created: ${{ steps.release.outputs.release_created }}
    steps:
      # release-please would tag the merge of its pull request, even if only a later commit passed.
      - name: Tag the commit that passed
        if: needs.gate.outputs.may-release == 'true'
        run: gh api "repos/$GITHUB_REPOSITORY/git/refs" -f ref="refs/tags/v$VERSION" -f sha="$GITHUB_SHA"
        env:
          GH_TOKEN: ${{ github.token }}
          VERSION: ${{ needs.gate.outputs.version }}
      - id: release
        uses: googleapis/release-please-action@v4
        with:
          release-type: simple # or yours
          skip-github-release: ${{ needs.gate.outputs.may-release != 'true' }}

  publish:
    needs: release
    if: needs.release.outputs.created == 'true'
    runs-on: ubuntu-latest
    steps:
      - run: echo "Your publishing steps go here"
