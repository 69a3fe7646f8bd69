import { byNumber, directlyIn, named, withoutDownPart } from './helpers.js'
import type { Tool } from './tool.js'

/** `20240131120000_users.sql`. dbmate keeps the digits as text, so `01` is not `1`. */
const NAME = /^(?<id>\d+)(?!\d).*\.sql$/

export const tool: Tool = {
  title: 'dbmate',
  sign: { name: /^\d.*\.sql$/, text: /^--\s*migrate:up/m },
  read: (folder) => named(directlyIn(folder), NAME).map((one) => ({ ...byNumber(one), id: one.id })),
  refuses({ text }) {
    const lacking = ['up', 'down'].find((way) => !new RegExp(String.raw`^--\s*migrate:${way}\b`, 'm').test(text))
    return lacking && `it has no \`-- migrate:${lacking}\``
  },
  sql: {
    transaction: 'one script',
    upPart: withoutDownPart(/^--\s*migrate:(?:up|down)\b/m),
    directive: /^--\s*migrate:/,
    noTransaction: /^--\s*migrate:up\b.*\btransaction:false/m,
    history: { table: 'schema_migrations', columns: 'version varchar(128) PRIMARY KEY' },
  },
  says: { duplicate: 'dbmate will silently skip one on a database that has run the other' },
  mend: { create: '`dbmate new`' },
}
