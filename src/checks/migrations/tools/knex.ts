import { inCode } from '../code/difference.js'
import { directlyIn, named, type Tool } from './tool.js'

/** Any script, whatever its name: `20240131_users.js`. */
const NAME = /(?<!\.d)\.(?:[cm]?js|ts|coffee)$/

export const tool: Tool = {
  title: 'Knex',
  sign: { name: /^[^/]*\.[cm]?[jt]s$/, text: /^(?=[^]*\bknex\b)[^]*\bup\b/i },
  read: (folder) => named(directlyIn(folder), NAME).map(({ file }) => ({ id: file.name, file })),
  difference: inCode,
  says: { removed: 'Knex will call the folder corrupt, and refuse to migrate a database that has applied it' },
  mend: { create: '`knex migrate:make`' },
}
