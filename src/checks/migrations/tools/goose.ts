import { inCode } from '../code/difference.js'
import { byNumber, directlyIn, named, type Tool } from './tool.js'

/** `00001_users.sql` or `20240131120000_users.go`. goose ignores tests, and helpers with no number. */
const NAME = /^(?<version>\d+)_.*(?:\.sql|(?<!_test)\.go)$/

export const goose: Tool = {
  title: 'goose',
  read: (folder) => named(directlyIn(folder), NAME).map(({ file, groups }) => byNumber(file, groups.version)),
  difference: inCode,
  ordered: 'by number',
  says: { early: 'goose will refuse to migrate an existing database', duplicate: 'goose will panic' },
  mend: { create: '`goose create`' },
}
