import { inCode } from '../code/difference.js'
import { directlyIn, named, type Tool } from './tool.js'

/** `2024_01_31_120000_create_users.php`. Laravel ignores a name with no `_`. */
const NAME = /^(?<id>[^_]*_.*)\.php$/

export const tool: Tool = {
  title: 'Laravel',
  sign: { name: /^\d{4}_\d\d_\d\d_\d+_.*\.php$/ },
  read: (folder) => named(directlyIn(folder), NAME).map(({ file, groups: { id = '' } }) => ({ id, file })),
  difference: inCode,
  squash: { dumps: { folder: 'migrations', files: ['schema/*-schema.{sql,dump}'] } },
  says: {},
  mend: { create: '`php artisan make:migration`', squash: '`php artisan schema:dump --prune`' },
}
