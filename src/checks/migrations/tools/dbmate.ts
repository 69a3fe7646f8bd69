import { inCode } from '../code/difference.js'
import { byNumber, directlyIn, named, type Tool } from './tool.js'

/** `20240131120000_users.sql`. dbmate keeps the digits as text, so `01` is not `1`. */
const NAME = /^(?<id>\d+)(?!\d).*\.sql$/

export const dbmate: Tool = {
  title: 'dbmate',
  read: (folder) =>
    named(directlyIn(folder), NAME).map(({ file, groups: { id = '' } }) => ({ ...byNumber(file, id), id })),
  difference: inCode,
  says: { duplicate: 'dbmate will silently skip one on a database that has run the other' },
  mend: { create: '`dbmate new`' },
}
