# Knex. The knexfile must take the database from DATABASE_URL. Knex has no models to verify.
upgrade:
  database: postgres
  setup: npm ci
  migrate: npx --no knex migrate:latest
