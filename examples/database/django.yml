# Django. The settings must take the database from DATABASE_URL, as dj-database-url does.
upgrade:
  database: postgres
  setup: python -m venv .venv && .venv/bin/pip install -r requirements.txt
  migrate: .venv/bin/python manage.py migrate
  # Fails if a model has changed and has no migration.
  verify: .venv/bin/python manage.py makemigrations --check --dry-run
