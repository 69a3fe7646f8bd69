import { posix } from 'node:path'
import { directlyIn, named } from './helpers.js'
import type { Tool } from './tool.js'

/** `2024_01_31_120000_create_users.php`. Laravel ignores a name with no `_`. */
const NAME = /^(?<id>[^_]*_.*)\.php$/

export const tool: Tool = {
  title: 'Laravel',
  sign: { name: /^\d{4}_\d\d_\d\d_\d+_.*\.php$/ },
  read: (folder) => named(directlyIn(folder), NAME),
  // `Schema::create(`, `$schema->table(`, and the connection that it runs on
  code: {
    api: [
      /(?:\bSchema ::|[sS]chema(?:Builder)? (?:\( \) )?->) (?!has|get|\w+ForeignKeyConstraints)\w|\bBlueprint\b|^protected \$connection =/g,
    ],
  },
  squash: {
    dumps: { of: (folder) => [posix.join(folder, '../schema/*-schema.{sql,dump}')], usual: /(?:^|\/)migrations$/ },
  },
  says: {},
  commands: { migrate: 'php artisan migrate --force' },
  mend: { create: '`php artisan make:migration`', squash: '`php artisan schema:dump --prune`' },
}
