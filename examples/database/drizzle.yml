# Drizzle. Its migrations are SQL, so they need no `migrate`.
formats:
  database:
    migrations: { folder: drizzle, tool: drizzle }
upgrade:
  database: postgres
  setup: npm ci
  # Fails if the schema has changed and has no migration.
  verify: |
    npx --no drizzle-kit generate
    git add drizzle
    git diff --cached --exit-code -- '*.sql' || { echo 'The schema has a change with no migration' >&2; exit 1; }
