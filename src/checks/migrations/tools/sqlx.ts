import { byNumber, directlyIn, named, unread } from './helpers.js'
import type { Tool } from './tool.js'

/** `0001_users.sql` or `0001_users.up.sql`. sqlx ignores a name with no `_`. */
const NAME = /^(?<id>[^_]*)_.*(?<!\.down)\.sql$/

export const tool: Tool = {
  title: 'sqlx',
  sign: { name: /^\d+_[^/]*\.sql$/, crate: 'sqlx' },
  read: (folder) =>
    named(directlyIn(folder), NAME).map((one) =>
      /^\d+$/.test(one.id) ? byNumber(one) : unread(one.file, 'does not start with a number, which sqlx refuses'),
    ),
  hasChecksum: true,
  sql: {
    transaction: 'one script',
    noTransaction: /^-- no-transaction/,
    foreignKeys: true,
    history: {
      table: '_sqlx_migrations',
      columns:
        'version bigint PRIMARY KEY, description text, installed_on timestamptz, success boolean, checksum bytea, execution_time bigint',
    },
  },
  says: {
    edited: 'sqlx will refuse to migrate an existing database: its checksum covers every byte, even line ends',
    removed: 'sqlx will refuse to migrate a database that has applied it',
    duplicate: 'sqlx can record only one of them, and will fail',
  },
  mend: { create: '`sqlx migrate add`' },
}
