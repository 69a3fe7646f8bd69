name: Release Gate upgrade test
description: Makes state with the previous release and opens it with this commit. Its log is the proof that the gate asks for.
branding:
  icon: shield
  color: green

inputs:
  github-token:
    description: Finds and fetches the previous release. The project's commands never get it.
    default: ${{ github.token }}
  config:
    description: The policy file.
    default: .github/release-gate.yml
  previous-tag:
    description: Upgrade from this release; `none` for a first release.

outputs:
  verdict:
    description: '`pass`, `block`, or `error` for no verdict.'
  reasons:
    description: The codes that block, separated by commas.
  warnings:
    description: The codes that warn, separated by commas.
  previous-tag:
    description: The release that made the state.
  report:
    description: The path of the JSON report.

runs:
  using: node24
  main: ../dist/upgrade.js
