// The project of the demo and of the README's picture: a database with migrations, and a cache of pickled entries.
import { greenJob, pytest } from '../../__tests__/support/nightly.js'
import { extend, replace } from '../../__tests__/support/project.js'

const CACHE = 'src/meter/cache.py'

export const PROJECT = {
  tag: 'v2.1.1',
  policy: `nightly: { tests: test_upgrade }
manifests: pyproject.toml
formats:
  database:
    migrations: { folder: db, tool: flyway }
    needs: minor
  cache:
    version: { file: ${CACHE}, symbol: VERSION }
    migrations: { files: ${CACHE}, pattern: 'def upgrade_from_{from}' }
    golden: tests/golden/cache/v{version}
surfaces:
  cache entries: { files: ${CACHE}, symbols: Entry, format: cache, changed: migration }
`,
  files: {
    'db/V1__usage.sql': 'create table usage (total int);\n',
    [CACHE]: 'VERSION = 4\n\n@dataclass\nclass Entry:\n    key: str\n    total: int\n',
    'tests/golden/cache/v4/entry.bin': 'four',
  },
}

export const UNIT_TESTS_ONLY = greenJob(pytest('2 passed, 1 deselected', 'tests/test_units.py ..   [100%]'))
export const NEW_MIGRATION = { 'db/V2__unit.sql': 'alter table usage add unit text;\n' }
export const EDITED_MIGRATION = replace('db/V1__usage.sql', 'int', 'bigint')
export const NEW_FIELD = replace(CACHE, '    total', '    unit: str\n    total')
export const NEW_CACHE_VERSION = [
  replace(CACHE, 'VERSION = 4', 'VERSION = 5'),
  extend(CACHE, '\ndef upgrade_from_4(entry): ...\n'),
  { 'tests/golden/cache/v5/entry.bin': 'five' },
]
