const COLUMNS = 'Column("id", Integer, primary_key=True), Column("name", Text, nullable=False)'
const IMPORTS = 'from sqlalchemy import Column, Integer, MetaData, Table, Text'

const models = (more = '') => ({
  'models.py': `${IMPORTS}

metadata = MetaData()
Table("account", metadata, ${COLUMNS}, ${more})
`,
})
const revision = (id, parent, step) => ({
  [`migrations/versions/${id}.py`]: `from alembic import op
${IMPORTS}

revision = "${id}"
down_revision = ${parent}

def upgrade():
    ${step}
`,
})
const adding = (column) => ({
  files: { ...models(column), ...revision('owner', '"first"', `op.add_column("account", ${column})`) },
})

export const alembic = {
  tools: 'python',
  first: {
    files: {
      ...models(),
      ...revision('first', 'None', `op.create_table("account", ${COLUMNS})`),
      'alembic.ini': '[alembic]\nscript_location = migrations\nprepend_sys_path = .\npath_separator = os\n',
      'migrations/env.py': `import os
from alembic import context
from sqlalchemy import create_engine, make_url
from models import metadata

url = make_url(os.environ["DATABASE_URL"]).set(drivername="postgresql+psycopg2")
with create_engine(url).begin() as connection:
    context.configure(connection=connection, target_metadata=metadata)
    context.run_migrations()
`,
    },
  },
  releases: [
    ['an optional column', 'pass', adding('Column("owner", Text)')],
    ['a changed model with no migration', 'block upgrade.refused', { files: models('Column("owner", Text)') }],
    ['a required column', 'block upgrade.refused:account.owner', adding('Column("owner", Text, nullable=False)')],
  ],
}
