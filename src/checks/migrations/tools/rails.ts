import { inCode } from '../code/difference.js'
import { byNumber, named, unread, type Tool } from './tool.js'

/** Rails loads `[0-9]*_*.rb`. */
const LOADED = /^(?<version>\d[^_]*)_(?<rest>.*)\.rb$/
/** `add_users`, or `add_users.engine` where an engine installed it. */
const REST = /^([a-z\d_]*)(?:\.[a-z\d_]*)?$/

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
  difference: inCode,
  labels: 'unique',
  squash: { dumps: { folder: 'migrate', files: ['*schema.rb', '*structure.sql'] } },
  says: { duplicate: 'Rails will refuse to migrate' },
  mend: { create: '`rails generate migration`', squash: '`db/schema.rb`, and delete only the oldest' },
}
