# Alembic 1.9 or later. env.py must take the database from DATABASE_URL.
upgrade:
  database: postgres
  setup: python -m venv .venv && .venv/bin/pip install -r requirements.txt
  migrate: .venv/bin/alembic upgrade head
  # Fails if the models differ from the upgraded database.
  verify: .venv/bin/alembic check
