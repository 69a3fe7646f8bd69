import { inLines } from '../code/difference.js'
import { inSubfolders, type Tool } from './tool.js'

export const prisma: Tool = {
  title: 'Prisma',
  read: (folder) => inSubfolders(folder, 'migration.sql', (id, file) => ({ id, file })),
  difference: inLines,
  says: {
    edited:
      'Prisma will not run it again, and its checksum differs even for a comment, so `prisma migrate dev` will ask to reset the database',
  },
  mend: { create: '`prisma migrate dev --create-only`' },
}
