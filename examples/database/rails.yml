# Rails, which takes the database from DATABASE_URL by itself.
upgrade:
  database: postgres
  setup: bundle install
  migrate: bin/rails db:migrate
  # Fails if the committed schema differs from the upgraded database.
  verify: bin/rails db:schema:dump && git diff --exit-code db/schema.rb
