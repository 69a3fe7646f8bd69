import { inLines } from '../edits/text.js'
import { inSubfolders } from './helpers.js'
import type { Tool } from './tool.js'

export const tool: Tool = {
  title: 'Prisma',
  sign: { name: /^[^/]+\/migration\.sql$/ },
  read: (folder) => inSubfolders(folder, 'migration.sql'),
  difference: inLines,
  hasChecksum: true,
  sql: {
    transaction: 'none',
    history: {
      table: '_prisma_migrations',
      columns:
        'id varchar(36) PRIMARY KEY, checksum varchar(64), finished_at timestamptz, migration_name varchar(255), logs text, rolled_back_at timestamptz, started_at timestamptz, applied_steps_count integer',
    },
  },
  says: {
    edited:
      'Prisma will not run it again, and its checksum differs even for a comment, so `prisma migrate dev` will ask to reset the database',
  },
  mend: { create: '`prisma migrate dev --create-only`' },
}
