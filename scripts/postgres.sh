#!/usr/bin/env bash
# Runs a command with UPGRADE_POSTGRES_URL set to a throw-away PostgreSQL on loopback, whose role is no superuser:
#   scripts/postgres.sh npm run test:postgres
set -euo pipefail

initdb=$(printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
if [[ ! -x $initdb ]]; then
  echo "This needs Debian's package postgresql." >&2
  exit 1
fi
bin=$(dirname "$initdb")
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(\`\${s.address().port}\`); s.close() })")
password=$(node -p 'crypto.randomUUID()')

# PostgreSQL refuses to run as root.
as_owner=()
if ((EUID == 0)); then
  chown nobody "$folder"
  as_owner=(setpriv --reuid nobody --regid nogroup --clear-groups)
fi
server() { (cd "$folder" && "${as_owner[@]}" "$bin/$1" -D data "${@:2}" >/dev/null); }
trap 'server pg_ctl -m immediate stop || true; rm -rf "$folder"' EXIT

# The superuser comes in only by the socket, in a folder that nobody else can enter.
server initdb -U admin --auth-local trust --auth-host scram-sha-256 -E UTF8 --locale C.UTF-8 --no-sync
server pg_ctl -w -l log -o "-h 127.0.0.1 -p $port -k $folder -c fsync=off -c max_locks_per_transaction=1024" start
"$bin/psql" -Xq -h "$folder" -p "$port" -U admin postgres -c "CREATE ROLE tester LOGIN CREATEDB PASSWORD '$password'"

UPGRADE_POSTGRES_URL="postgres://tester:$password@127.0.0.1:$port/postgres" "$@"
