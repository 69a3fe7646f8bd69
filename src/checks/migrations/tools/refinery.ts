import { inBytes, inContent } from '../code/difference.js'
import { otherContent } from '../code/braces.js'
import { byNumber, named, type Tool } from './tool.js'

/** `V1__users.sql`, or `U1__users.rs`, which may come in any order. refinery ignores other names. */
const NAME = /^(?<prefix>[UV])(?<version>\d+(?:\.\d+)?)__(?<label>\w+)\.(?:sql|rs)$/

/** A module's checksum is that of the SQL that it returns, so its strings count to the byte. */
const inModule = inContent(({ path, text }) => otherContent(path, text, 'exact'))

export const tool: Tool = {
  title: 'refinery',
  sign: { name: /(?:^|\/)[VU]\d+__\w+\.(?:sql|rs)$/, crate: 'refinery' },
  read: ({ files }) =>
    named(files, NAME).map(({ file, groups: { prefix, version, label } }) => ({
      ...byNumber(file, version),
      label,
      kind: prefix === 'U' ? 'unordered' : undefined,
    })),
  nested: true,
  difference: (before, after) => (after.path.endsWith('.rs') ? inModule : inBytes)(before, after),
  ordered: 'by number',
  labels: 'fixed',
  sql: {
    transaction: 'one script',
    history: {
      table: 'refinery_schema_history',
      columns: 'version integer PRIMARY KEY, name varchar(255), applied_on varchar(255), checksum varchar(255)',
    },
  },
  says: {
    edited: 'refinery will refuse to migrate an existing database: its checksum covers every byte of the SQL',
    removed: 'refinery will refuse to migrate a database that has applied it',
    renamed: 'refinery will refuse to migrate a database that has applied it',
    early: 'refinery will refuse to migrate an existing database',
    duplicate: 'refinery will refuse to migrate',
  },
  mend: {},
}
