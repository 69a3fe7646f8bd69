# Rails, which takes the database from DATABASE_URL by itself.
upgrade:
  database: postgres
  setup: bundle install
  migrate: bin/rails db:migrate
  # Fails if the committed schema differs from the upgraded database.
  verify: |
    bin/rails db:schema:dump
    git diff --exit-code db/schema.rb || { echo 'db/schema.rb is not what the migrations make' >&2; exit 1; }
