import { posix } from 'node:path'
import { languageOf } from '../../../source/languages/index.js'
import { inCode } from '../edits/code.js'
import { isProgram } from '../edits/languages.js'
import { inBytes } from '../edits/text.js'
import { byNumber, unread, withoutDownPart } from './helpers.js'
import type { Entry, FolderFile, Tool } from './tool.js'

/** `007_users.sql`, `v7.sql`, `1.2.0.sql` or `2024-01-31T1200-users.js`, but only the 1 of `1_2fa.sql`. */
const NUMBER = /^[vV]?(\d+(?:[._T-]\d+(?=T\d|[^a-zA-Z\d]|$))*)/
/** The way down, and tests: `7_users.down.sql`, `7_users/down.sql`, `7_users_test.go`. */
const NOT_RUN = /[./](?:down|undo|rollback|test|spec)\.\w+$|_test\.go$/
/** What holds a folder of code together. */
const HELPER = /^(?:[._]|(?:index|mod)\.)/

function describe(file: FolderFile, digits: string): Entry {
  const migration = byNumber({ file, id: digits })
  // Each file in a numbered folder is frozen on its own.
  const inner = /\/.*/.exec(file.name)?.[0] ?? ''
  return { ...migration, id: migration.id + inner }
}

export const tool: Tool = {
  title: 'the app',
  read({ files }) {
    const scripts = files.filter(({ name }) => !NOT_RUN.test(name))
    const kinds = new Set(scripts.filter(({ name }) => NUMBER.test(name)).map(({ name }) => posix.extname(name)))
    return scripts.flatMap((file) => {
      const digits = NUMBER.exec(file.name)?.[1]
      if (digits) return [describe(file, digits)]
      const looksLikeOne = kinds.has(posix.extname(file.name)) && !file.name.includes('/') && !HELPER.test(file.name)
      return looksLikeOne ? [unread(file, 'does not start with a number')] : []
    })
  },
  // An unknown tool may keep a checksum of a script that it reads, but not of code that is loaded or compiled.
  difference: (before, after) =>
    isProgram(languageOf(after.path)) ? inCode(before, after, {}) : inBytes(before, after),
  ordered: 'by number',
  sql: {
    transaction: 'one script',
    // The marks of sql-migrate, goose and dbmate.
    upPart: withoutDownPart(/^[ \t]*--[ \t]*(?:\+migrate |\+goose |migrate:)(?:up|down)\b/im),
    directive: /^--\s*(?:\+migrate|\+goose|migrate:)/,
    noTransaction: /^--\s*\+migrate Up\b.*\bnotransaction/m,
    skipsEarly: true,
  },
  says: {
    edited: 'An existing database ran it as it was released, and will not run it again',
    early: 'An existing database has reached that number, and will skip it',
  },
  mend: {},
}
