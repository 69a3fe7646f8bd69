#!/usr/bin/env bash
# Runs the Flink example on a real Flink. Needs a JDK 17, and FLINK_HOME (Flink 1.20) or micromamba to install one.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ -z "${FLINK_HOME:-}" ]; then
  prefix=$(mktemp -d)
  trap 'rm -rf "$prefix"' EXIT
  micromamba create --quiet --yes --prefix "$prefix/flink" --channel conda-forge --no-deps apache-flink-libraries=1.20.1
  export FLINK_HOME=$prefix/flink/pyflink
fi
node scripts/upgrade-example.js flink
