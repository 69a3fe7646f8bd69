import { posix } from 'node:path'
import type { Script } from '../edits/script.js'
import { byNumber, filesNamed, named, unread } from './helpers.js'
import type { Tool } from './tool.js'

/** Rails loads `[0-9]*_*.rb`. */
const LOADED = /^\d.*_.*\.rb$/
/** `1_add_users.rb`, or `1_add_users.engine.rb` where an engine installed it. */
const NAME = /^(?<id>\d+)_(?<label>[a-z\d_]*)(?:\.[a-z\d_]*)?\.rb$/

/** An app's own acronyms decide the capitals, so those are not compared. */
function refuses({ path, text }: Script): string | undefined {
  const wanted = posix.basename(path).replace(/^\d+_|\..*|_/g, '')
  const classes = text.match(/\b(?<=(?:^|;)[ \t]*class +(?:::)?)\w+/gm)
  return classes?.some((name) => name.toLowerCase() === wanted)
    ? undefined
    : 'it has no class that is named after the file'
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
    filesNamed(files, LOADED).map(
      (file) => named([file], NAME).map(byNumber)[0] ?? unread(file, 'has a name that Rails refuses'),
    ),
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
