import { byNumber, directlyIn, named, withoutDownPart } from './helpers.js'
import type { Tool } from './tool.js'

/** `00001_users.sql` or `20240131120000_users.go`. goose ignores tests, and helpers with no number. */
const NAME = /^(?<id>\d+)_.*(?:\.sql|(?<!_test)\.go)$/

export const tool: Tool = {
  title: 'goose',
  sign: { name: /^\d+_.*\.(?:sql|go)$/, text: /\+goose up|goose\.Add\w*Migration/i },
  read: (folder) => named(directlyIn(folder), NAME).map(byNumber),
  refuses: ({ path, text }) =>
    path.endsWith('.sql') && !/^[ \t]*--\s*\+goose\s+up\b/im.test(text) ? 'it has no `-- +goose Up`' : undefined,
  // Which function registers it makes no difference: `AddMigration` or `AddMigrationContext`.
  code: { frames: [/^goose \. Add\w+/] },
  ordered: 'by number',
  anyOrderSetting: 'WithAllowMissing|WithAllowOutofOrder[(]true',
  sql: {
    transaction: 'one script',
    upPart: withoutDownPart(/^[ \t]*--[ \t]*\+goose[ \t]+(?:up|down)\b/im),
    directive: /^--\s*\+goose/,
    noTransaction: /^--\s*\+goose NO TRANSACTION/im,
    history: {
      table: 'goose_db_version',
      columns: 'id integer PRIMARY KEY, version_id bigint, is_applied boolean, tstamp timestamp',
    },
  },
  says: { early: 'goose will refuse to migrate an existing database', duplicate: 'goose will panic' },
  mend: { create: '`goose create`' },
}
