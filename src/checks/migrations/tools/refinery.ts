import { posix } from 'node:path'
import { RUST } from '../../../source/languages/index.js'
import { tokensOf } from '../../../source/lexer/tokens.js'
import { inCode } from '../edits/code.js'
import type { Script } from '../edits/script.js'
import { inBytes, inPassages, type Edit, type Passage } from '../edits/text.js'
import { byNumber, named, neverRun } from './helpers.js'
import type { Entry, Tool } from './tool.js'

/** `V1__users.sql`, or `U1__users.rs`, which may come in any order. refinery ignores other names. */
const NAME = /^[UV](?<id>\d+(?:\.\d+)?)__(?<label>\w+)\.(?:sql|rs)$/

function* stringsOf({ text }: Script): Generator<Passage, undefined> {
  for (const token of tokensOf(text, RUST)) if (token.kind === 'string') yield token
}

/** A module's checksum is that of the SQL that it returns, so its strings count to the byte. */
const inModule = (before: Script, after: Script): Edit | undefined =>
  inCode(before, after, {}) ?? inPassages(before, stringsOf(before), after, stringsOf(after))

export const tool: Tool = {
  title: 'refinery',
  sign: { name: /(?:^|\/)[VU]\d+__\w+\.(?:sql|rs)$/, crate: 'refinery' },
  read: ({ files }) => [
    ...named(files, NAME).map((one): Entry => ({
      ...byNumber(one),
      kind: posix.basename(one.file.name).startsWith('U') ? 'unordered' : undefined,
    })),
    ...neverRun(files, /^(?![UV][\d.]+__\w+\.)[UVv]\d.*\.sql$/, 'it is not named like `V1__name.sql`'),
  ],
  hasChecksum: true,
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
