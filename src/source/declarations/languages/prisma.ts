// Prisma's models, views, composite types and enums. A `generator` or a `datasource` stores nothing.
import { isBlock, joinRuns } from '../../lexer/join.js'
import { splitStatements } from '../../lexer/statements.js'
import { before, isGroup, isWord, oneOf, startsLine, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { isAnnotation } from '../annotations.js'
import { declare, member, MODEL, unclear, type Declaration, type Member } from '../declaration.js'

const isType = oneOf('model view type enum')
/** Prisma's client acts on these, and the database never hears of them: `@updatedAt`, `@default(uuid(7))`. */
const FOR_THE_CLIENT = /^@+(?:updatedAt|ignore|default\((?:cuid|uuid|ulid|nanoid)\(\d*\)\))$/

/** `@id`, `@db.VarChar(9)` and `@@index([a])` */
const joinAttributes = (tokens: Tokens) =>
  joinRuns(tokens, 'annotation', (at) => {
    if (tokens[at]?.text !== '@') return 0
    let end = at + (tokens[at + 1]?.text === '@' ? 3 : 2)
    if (tokens[end]?.text === '.') end += 2
    return end - at + Number(isGroup(tokens[end], '('))
  }).map((token) => (isAnnotation(token) ? { ...token, text: token.text.replace(/^@ ?@ ?/, '@@') } : token))

const attributesOf = (tokens: Tokens) =>
  tokens.flatMap(({ kind, text }) => (kind === 'annotation' && !FOR_THE_CLIENT.test(text) ? text : [])).sort()

/** `name Type? @unique`, or an enum's `NAME @map("name")` */
function fieldOf(line: Tokens): Member {
  const declared = before(line, isAnnotation)
  const [name] = declared
  const isUnderstood = isWord(name) && line.slice(declared.length).every(isAnnotation)
  return isUnderstood ? member(name, declared, ...attributesOf(line)) : unclear(line)
}

export function readPrisma({ tokens }: Tree): Declaration[] {
  return splitStatements(tokens, isBlock).flatMap((statement) => {
    const [keyword, name, block] = statement
    if (!keyword || !isType(keyword) || !isWord(name)) return []
    const entries = joinAttributes(block?.items ?? [])
    const isOwn = ({ text }: { text: string }) => text.startsWith('@@')
    const lines = splitStatements(
      entries.filter((token) => !isOwn(token)),
      (_, next) => isWord(next) && (startsLine(next) || keyword.text === 'enum'),
    )
    // The database has its own list of an enum's values, so even appending one changes it.
    return declare('type', [], name, statement, {
      members: lines.map(fieldOf),
      traits: [keyword.text, ...attributesOf(entries.filter(isOwn))],
      annotations: keyword.text === 'model' ? [MODEL] : [],
      unordered: true,
      isCut: !isBlock(block),
    })
  })
}
