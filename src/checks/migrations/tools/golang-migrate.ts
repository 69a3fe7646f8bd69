import { byNumber, directlyIn, named, neverRun } from './helpers.js'
import type { Tool } from './tool.js'

/** `000001_users.up.sql`, with any extension. golang-migrate ignores other names. */
const NAME = /^(?<id>\d+)_.*\.up\./

export const tool: Tool = {
  title: 'golang-migrate',
  sign: { name: /^\d+_[^/]*\.up\.\w+$/ },
  read: (folder) => [
    ...named(directlyIn(folder), NAME).map(byNumber),
    ...neverRun(directlyIn(folder), /^(?!\d+_.*\.up\.)\d.*(?<!\.down)\.sql$/, 'it is not named like `1_name.up.sql`'),
  ],
  ordered: 'by number',
  sql: {
    transaction: 'one script',
    skipsEarly: true,
    history: { table: 'schema_migrations', columns: 'version bigint PRIMARY KEY, dirty boolean' },
  },
  says: {
    removed: 'golang-migrate will fail on a database that stands at that version, and older ones will never get it',
    early: 'golang-migrate will silently skip it on an existing database',
    duplicate: 'golang-migrate will refuse to start',
  },
  mend: { create: '`migrate create`' },
}
