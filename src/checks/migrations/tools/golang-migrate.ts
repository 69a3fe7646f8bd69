import { inCode } from '../code/difference.js'
import { byNumber, directlyIn, named, type Tool } from './tool.js'

/** `000001_users.up.sql`, with any extension. golang-migrate ignores other names. */
const NAME = /^(?<version>\d+)_.*\.up\./

export const golangMigrate: Tool = {
  title: 'golang-migrate',
  read: (folder) => named(directlyIn(folder), NAME).map(({ file, groups }) => byNumber(file, groups.version)),
  difference: inCode,
  ordered: 'by number',
  says: {
    removed: 'golang-migrate will fail on a database that stands at that version, and older ones will never get it',
    early: 'golang-migrate will silently skip it on an existing database',
    duplicate: 'golang-migrate will refuse to start',
  },
  mend: { create: '`migrate create`' },
}
