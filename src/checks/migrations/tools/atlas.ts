import { byNumber, directlyIn, named } from './helpers.js'
import type { Tool } from './tool.js'

/** `20240131120000_users.sql` or `1.sql`. */
const NAME = /^(?<id>[^_]+?)(?:_.*)?(?<!\.down)\.sql$/

export const tool: Tool = {
  title: 'Atlas',
  sign: { name: /^atlas\.sum$/ },
  read(folder) {
    const sums = folder.files.find(({ name }) => name === 'atlas.sum')?.sha
    return named(directlyIn(folder), NAME).map((one) => {
      const number = /^\d+(?:\.\d+)*$/.test(one.id) ? byNumber(one).number : undefined
      return { ...one, number, sums }
    })
  },
  ordered: 'as text',
  squash: { isCheckpoint: (text) => /^-- atlas:checkpoint\b/m.test(text) },
  sql: {
    transaction: 'one script',
    directive: /^--\s*atlas:(?!nolint)/,
    noTransaction: /^-- atlas:txmode none|^\s*PRAGMA\s+foreign_keys/im,
  },
  says: {
    edited:
      'Atlas will refuse to migrate while `atlas.sum` is stale, and will never run it again on an existing database',
    early: 'Atlas will refuse to migrate an existing database',
  },
  mend: { create: '`atlas migrate new`', squash: '`atlas migrate checkpoint`' },
}
