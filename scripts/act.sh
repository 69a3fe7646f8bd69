#!/usr/bin/env bash
# Needs Linux, iproute2, and act and Node 24 on PATH. act opens a socket to a public address at every start,
# so it runs in a network namespace that has only loopback.
set -euo pipefail
cd "$(dirname "$0")/.."
exec unshare -rn sh -c 'ip link set lo up && exec node scripts/act.js'
