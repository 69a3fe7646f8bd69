import { inCode } from '../code/difference.js'
import { byNumber, named, type Tool } from './tool.js'

/** `20240131120000_add_users.exs`. Ecto ignores other names. */
const NAME = /^(?<version>\d+)_(?<label>.*)\.exs$/

export const tool: Tool = {
  title: 'Ecto',
  sign: { name: /(?:^|\/)\d+_.*\.exs$/ },
  read: ({ files }) =>
    named(files, NAME).map(({ file, groups: { version, label } }) => ({ ...byNumber(file, version), label })),
  nested: true,
  difference: inCode,
  labels: 'unique',
  squash: { dumps: { folder: 'migrations', files: ['structure.sql'] } },
  says: { duplicate: 'Ecto will refuse to migrate' },
  mend: { create: '`mix ecto.gen.migration`', squash: '`mix ecto.dump`, and delete only the oldest' },
}
