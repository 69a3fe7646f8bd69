import { posix } from 'node:path'
import { keeping } from '../edits/languages.js'
import { byNumber, named, neverRun } from './helpers.js'
import type { Tool } from './tool.js'

/** `20240131120000_add_users.exs`. Ecto ignores other names. */
const NAME = /^(?<id>\d+)_(?<label>.*)\.exs$/

export const tool: Tool = {
  title: 'Ecto',
  sign: { name: /(?:^|\/)\d+_.*\.exs$/ },
  read: ({ files }) => [
    ...named(files, NAME).map(byNumber),
    ...neverRun(files, /^\d+_.*\.ex$/, 'its name does not end in `.exs`'),
  ],
  nested: true,
  code: {
    api: [
      /(?<=^|[>(:] )(?:create|alter|drop|rename)(?:_if(?:_not)?_exists)?(?= )/g,
      /\bMigrations? \. up\b/g, // a library's own: Oban.Migration.up(version: 12)
    ],
    free: [keeping(/(\bexecute (?:\( )?\S{0,2}"\S*) , \S{0,2}"\S*/)], // execute("up", "down")
  },
  labels: 'unique',
  squash: {
    dumps: {
      of: (folder) => [posix.join(folder.replace(/(?<=\/migrations)\/.*/, ''), '../structure.sql')],
      usual: /(?:^|\/)migrations$/,
    },
  },
  says: { duplicate: 'Ecto will refuse to migrate' },
  commands: { migrate: 'mix ecto.migrate' },
  mend: { create: '`mix ecto.gen.migration`', squash: '`mix ecto.dump`, and delete only the oldest' },
}
