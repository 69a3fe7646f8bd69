import { posix } from 'node:path'
import type { Script } from '../edits/script.js'
import { byNumber, named, unread } from './helpers.js'
import type { Tool } from './tool.js'

/** Rails loads `[0-9]*_*.rb`. */
const LOADED = /^(?<version>\d[^_]*)_(?<rest>.*)\.rb$/
/** `add_users`, or `add_users.engine` where an engine installed it. */
const REST = /^([a-z\d_]*)(?:\.[a-z\d_]*)?$/

/** An app's own acronyms decide the capitals, so those are not compared. */
function refuses({ path, text }: Script): string | undefined {
  const wanted = posix.basename(path).replace(/^\d+_|\..*|_/g, '')
  const classes = [...text.matchAll(/(?:^|;)[ \t]*class\s+(?:::)?(\w+)/gm)].map(([, name = '']) => name.toLowerCase())
  return classes.includes(wanted) ? undefined : 'it has no class that is named after the file'
}

/** `db/migrate` has `db/schema.rb`, and `db/pets_migrate` has `db/pets_schema.rb`. `db/post_migrate` is no database of its own. */
function dumpsOf(folder: string): string[] {
  const own = folder.replace(/(?<=migrate)\/.*/, '')
  const database = /^(?!post_migrate)(.+_)migrate$/.exec(posix.basename(own))?.[1] ?? ''
  return ['schema.rb', 'structure.sql'].map((name) => posix.join(own, '..', database + name))
}

export const tool: Tool = {
  title: 'Rails',
  sign: { name: /(?:^|\/)\d+_\w+(?:\.\w+)?\.rb$/, text: /ActiveRecord::Migration|< [\w:]*Migration\[/ },
  read: ({ files }) =>
    named(files, LOADED).map(({ file, groups: { version = '', rest = '' } }) => {
      const label = REST.exec(rest)?.[1]
      if (label === undefined || /\D/.test(version)) return unread(file, 'has a name that Rails refuses')
      return { ...byNumber(file, version), label }
    }),
  nested: true,
  refuses,
  code: {
    // `add_column`, `create_table`, `enable_extension`, but not `User.create_with`
    api: [
      /(?<=^|(?<![.:]) |connection \. )(?:(?:add|change|create|drop|remove|rename|enable|disable|validate)_(?!ddl_transaction)\w+|revert)(?= (?!=)|$)/g,
    ],
    frames: [/^(?:safety_assured|with_lock_retries|reversible|\w+ \. up)$/],
  },
  labels: 'unique',
  squash: { dumps: { of: dumpsOf, usual: /(?:^|[/_])migrate$/ } },
  says: { duplicate: 'Rails will refuse to migrate' },
  commands: { migrate: 'bin/rails db:migrate' },
  mend: {
    create: '`rails generate migration`',
    squash: "that database's own dump, such as `db/schema.rb`, and delete only the oldest",
  },
}
