import { inBytes } from '../code/difference.js'
import { byNumber, directlyIn, named, unread, type Tool } from './tool.js'

/** `0001_users.sql` or `0001_users.up.sql`. sqlx ignores a name with no `_`. */
const NAME = /^(?<version>[^_]*)_.*(?<!\.down)\.sql$/

export const sqlx: Tool = {
  title: 'sqlx',
  read: (folder) =>
    named(directlyIn(folder), NAME).map(({ file, groups: { version = '' } }) =>
      /^\d+$/.test(version)
        ? byNumber(file, version)
        : unread(file, 'does not start with a number, which sqlx refuses'),
    ),
  difference: inBytes,
  says: {
    edited: 'sqlx will refuse to migrate an existing database: its checksum covers every byte, even line ends',
    removed: 'sqlx will refuse to migrate a database that has applied it',
    duplicate: 'sqlx can record only one of them, and will fail',
  },
  mend: { create: '`sqlx migrate add`' },
}
