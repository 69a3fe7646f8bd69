import { posix } from 'node:path'
import { Unreadable } from '../../../errors.js'
import { quote } from '../../../text.js'
import { scriptContent } from '../code/braces.js'
import { inContent } from '../code/difference.js'
import { partsOf } from '../code/style.js'
import { bracketsOf, findAll, tokenize, type Token } from '../code/tokens.js'
import { named, unread, type Entry, type Folder, type FolderFile, type Tool } from './tool.js'

const SCRIPT = /(?<!\.(?:d|spec|test))\.[cm]?[jt]s$/
/** `class Users1706702400000 implements MigrationInterface {` */
const CLASS = /(?<!abstract )\bclass \w+[^{}]{0,400}\{/g
/** `public name = 'Users1706702400000'`, or `this.name = …` in a constructor. */
const NAME = /(?<=^ ?|[{};] )(?:(?:public|readonly|this \.) ){0,2}name (?:: string )?= "/gm

/** The `name` among a class's members. A variable of that name inside `up` is none. */
function ownName(body: Token[]): string | undefined {
  const brackets = bracketsOf(body)
  const members: Token[] = []
  for (let at = 0; at < body.length; at++) {
    const token = body[at]
    if (token) members.push(token)
    if (token?.text === '{' && members.at(-4)?.text !== 'constructor') at = brackets.get(at)?.close ?? at
  }
  const value = findAll(members, NAME).map(([, end]) => members[end - 1])[0]
  return value && partsOf(value).body
}

function readNames(text: string): string[] {
  const tokens = tokenize('.ts', text)
  const brackets = bracketsOf(tokens)
  const names: string[] = []
  let passed = 0
  for (const [start, end] of findAll(tokens, CLASS)) {
    if (start < passed) continue
    passed = brackets.get(end - 1)?.close ?? tokens.length
    const name = ownName(tokens.slice(end, passed)) ?? tokens[start + 1]?.text ?? ''
    if (/\d{13}$/.test(name)) names.push(name)
    else if (tokens.slice(start, end).some((token) => token.text === 'MigrationInterface'))
      throw new Unreadable(`names a migration ${quote(name)}, with no timestamp at its end`, tokens[start]?.line)
  }
  return names
}

async function describe(folder: Folder, file: FolderFile): Promise<Entry[]> {
  const { value: names, problem } = await folder.read(file, readNames)
  if (problem) return [problem]
  const isHelper = !/^\d{13}/.test(posix.basename(file.name))
  if (!names.length && !isHelper) return [unread(file, 'has no class whose name ends in a timestamp')]
  return names.map((id) => ({ id, file }))
}

export const tool: Tool = {
  title: 'TypeORM',
  sign: { name: /\.[cm]?[jt]s$/, text: /\bMigrationInterface\b|\bup\(queryRunner\b/ },
  read: async (folder) =>
    (await Promise.all(named(folder.files, SCRIPT).map(({ file }) => describe(folder, file)))).flat(),
  nested: true,
  // The names are its identity, and not its content.
  difference: inContent(({ text }) =>
    scriptContent(text, [/(?<=\bclass )\w+/g, /(?<=\bclass[^{}]{0,400}\{\s)(?:readonly )?name (?:: string )?= "/g]),
  ),
  says: { duplicate: 'TypeORM will refuse to migrate' },
  mend: { create: '`typeorm migration:create`' },
}
