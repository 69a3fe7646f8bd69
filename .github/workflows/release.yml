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
      actions: write # to start the nightly
      statuses: write
    outputs:
      notes: ${{ steps.gate.outputs.release-notes }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: gate
        uses: ./
        with:
          start-nightly: true
          wait-minutes: 30

  publish:
    needs: gate
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - name: Create the release
        env:
          NOTES: ${{ needs.gate.outputs.notes }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$TAG" --verify-tag --prerelease="$PRERELEASE" --notes "$NOTES"
      - name: Move the major tag
        if: ${{ !contains(github.ref_name, '-') }}
        run: |
          major=${TAG%%.*}
          gh api -X PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true ||
            gh api "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
