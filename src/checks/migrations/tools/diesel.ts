import { inCode } from '../code/difference.js'
import { inSubfolders, type Tool } from './tool.js'

export const diesel: Tool = {
  title: 'Diesel',
  // `2024-01-31-120000_users/up.sql` is 20240131120000.
  read: (folder) => inSubfolders(folder, 'up.sql', (name, file) => ({ id: name.replace(/_.*|-/g, ''), file })),
  difference: inCode,
  says: { duplicate: 'Diesel will run only one of them, and say nothing' },
  mend: { create: '`diesel migration generate`' },
}
