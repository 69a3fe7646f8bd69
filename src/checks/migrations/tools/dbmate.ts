import { inCode } from '../code/difference.js'
import { byNumber, directlyIn, named, withoutDownPart, type Tool } from './tool.js'

/** `20240131120000_users.sql`. dbmate keeps the digits as text, so `01` is not `1`. */
const NAME = /^(?<id>\d+)(?!\d).*\.sql$/

export const tool: Tool = {
  title: 'dbmate',
  sign: { name: /^\d.*\.sql$/, text: /^--\s*migrate:up/m },
  read: (folder) =>
    named(directlyIn(folder), NAME).map(({ file, groups: { id = '' } }) => ({ ...byNumber(file, id), id })),
  difference: inCode,
  sql: {
    transaction: 'one script',
    upPart: withoutDownPart(/^--\s*migrate:(up|down)\b/gm),
    noTransaction: /^--\s*migrate:up\b.*\btransaction:false/m,
    history: { table: 'schema_migrations', columns: 'version varchar(128) PRIMARY KEY' },
  },
  says: { duplicate: 'dbmate will silently skip one on a database that has run the other' },
  mend: { create: '`dbmate new`' },
}
