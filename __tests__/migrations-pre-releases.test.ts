// Which pre-releases freeze a migration.
import { judges } from './support/table.js'

const SCRIPT = 'db/V2__b.sql'
const edits = (candidate, more = {}, policy = '') => ({
  policy: `formats: { db: { migrations: { folder: db, tool: flyway }, needs: nothing } }\n${policy}`,
  files: { 'db/V1__a.sql': '' },
  past: ['v2.1.0', { tag: 'v2.2.0-rc.1', notes: null, change: { [SCRIPT]: 'a' }, ...candidate }],
  change: { [SCRIPT]: 'b' },
  ...more,
})
const preview = { tagged: false, notes: null, run: { event: 'pull_request', ref: 'refs/pull/1/merge' } }

judges([
  ['one that passed', edits({ record: 'success' }), 'block migration.edited', 'v2.2.0-rc.1'],
  ['one that was refused', edits({ record: 'failure' }), 'pass'],
  ['one that is withdrawn', edits({}, {}, 'withdrawn: [2.2.0-rc.1]\n'), 'pass'],
  ['one of another version', edits({ tag: 'v2.1.5-rc.1' }), 'pass'],
  ['one with no record, in a preview', edits({}, preview), 'block migration.edited'],
])
