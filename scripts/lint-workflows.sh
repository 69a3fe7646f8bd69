#!/usr/bin/env bash
# Lints the project's workflows, the examples, and those that `init` writes. Needs actionlint and zizmor on PATH.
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
  mkdir db && echo 'CREATE TABLE orders (id serial);' >db/1_orders.up.sql
  git init -q && git add . && git -c user.name=Example -c user.email=example@example.com commit -qm Start
  node "$root/dist/cli.js" init --yes --offline >/dev/null
)
workflows=(.github/workflows/*.yml examples/workflows/*.yml "$scratch"/.github/workflows/{release-gate,upgrade}.yml)
actionlint "${workflows[@]}"
zizmor --offline --quiet --config .github/zizmor.yml "${workflows[@]}" .github/dependabot.yml action.yml upgrade/action.yml
