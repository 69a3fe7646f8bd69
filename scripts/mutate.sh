#!/usr/bin/env bash
# Needs Linux and iproute2. A planted fault can change the address that a test gives the product, so the mutants run in a
# network namespace that has only loopback.
set -euo pipefail
cd "$(dirname "$0")/.."
exec unshare -rn sh -c 'ip link set lo up && exec node scripts/mutate.js "$@"' mutate "$@"
