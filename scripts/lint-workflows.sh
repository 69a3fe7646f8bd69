#!/usr/bin/env bash
# Lints the project's workflows, the examples, and the one that `init` writes. Needs actionlint and zizmor on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir -p "$scratch/.github/workflows"
cp .github/workflows/nightly.yml "$scratch/.github/workflows"
(
  cd "$scratch"
  # `init` writes nothing for a project that stores no state.
  echo 'CURRENT_STATE_SCHEMA_VERSION = 1' >state.py
  git init -q && git add . && git -c user.name=Example -c user.email=example@example.com commit -qm Start
  node "$root/dist/cli.js" init --yes >/dev/null
)
workflows=(.github/workflows/*.yml examples/workflows/*.yml "$scratch/.github/workflows/release-gate.yml")
actionlint "${workflows[@]}"
zizmor --offline --quiet --config .github/zizmor.yml "${workflows[@]}" .github/dependabot.yml action.yml upgrade/action.yml
