import { posix } from 'node:path'
import { Unreadable } from '../../../errors.js'
import { lineFinder, quote } from '../../../text.js'
import { TYPESCRIPT } from '../../../source/languages/index.js'
import { syntaxOf } from '../edits/languages.js'
import { statementsOf, type Statement } from '../edits/statements.js'
import { filesNamed, readEach, unread } from './helpers.js'
import type { Entry, FolderFile, Tool } from './tool.js'

const SCRIPT = /(?<!\.(?:d|spec|test))\.[cm]?[jt]s$/
/** `class Users1706702400000 implements MigrationInterface` */
const CLASS = /(?<!abstract )\bclass (\w+)/
/** `public name = 'Users1706702400000'`, or `this.name = …` in a constructor. */
const NAME = /^(?:(?:public|readonly|this \.) ){0,2}name (?:: string )?= "(\S*)"$/

/** A variable called `name` inside `up` is not the migration's. */
function ownName(members: Statement[]): string | undefined {
  const constructor = members.find(({ text }) => /\bconstructor \(/.test(text))
  return [...members, ...(constructor?.body ?? [])].map(({ text }) => NAME.exec(text)?.[1]).find(Boolean)
}

function readNames(source: string): string[] {
  const { statements } = statementsOf(source, syntaxOf(TYPESCRIPT), /class|constructor|name/)
  return statements.flatMap(({ text, body, start }) => {
    const className = CLASS.exec(text)?.[1]
    if (!body || !className) return []
    const name = ownName(body) ?? className
    if (/\d{13}$/.test(name)) return [name]
    if (!/\bMigrationInterface\b/.test(text)) return []
    throw new Unreadable(`names a migration ${quote(name)}, with no timestamp at its end`, lineFinder(source)(start))
  })
}

function describe(names: string[], file: FolderFile): Entry[] {
  const isHelper = !/^\d{13}/.test(posix.basename(file.name))
  if (!names.length && !isHelper) return [unread(file, 'has no class whose name ends in a timestamp')]
  return names.map((id) => ({ id, file }))
}

export const tool: Tool = {
  title: 'TypeORM',
  sign: { name: /\.[cm]?[jt]s$/, text: /\bMigrationInterface\b|\bup\(queryRunner\b/ },
  read: (folder) => readEach(folder, filesNamed(folder.files, SCRIPT), readNames, describe),
  nested: true,
  code: {
    api: [/[rR]unner \. (?:add|change|clear|create|drop|rename|update)\w/g],
    // The names are its identity, and not its content.
    free: [/(?<=\bclass) \w+/, /^(?:(?:public|readonly|this \.) ){0,2}name (?:: string )?= "\S*\d{13}"$/],
  },
  says: { duplicate: 'TypeORM will refuse to migrate' },
  commands: { migrate: 'npx typeorm migration:run --dataSource data-source.js' },
  mend: { create: '`typeorm migration:create`' },
}
