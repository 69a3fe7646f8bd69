// Java's classes, records, enums and methods.
import { isAboutStorage, isMarkedNotStored, storageAnnotations, withoutAnnotations } from '../annotations.js'
import { declare, declareFunction, NOTHING, ofDeclarations, ofMembers, together } from '../declaration.js'
import type { Contents, Declaration } from '../declaration.js'
import { joinAngles, joinAnnotations, isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitAtBlocks } from '../../lexer/statements.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tree.js'
import { baseName, enumMembersOf, fieldsOf, serialVersionOf } from './fields.js'

const isTypeKeyword = oneOf('class interface enum record')
const isModifier = oneOf('public protected private final volatile')
const startsClause = oneOf('extends implements permits')
const isSemicolon = oneOf(';')

const fold = (tokens: Tokens) => joinAngles(joinAnnotations(tokens), isBlock)

const clauseOf = (header: Tokens, keyword: string) => splitAt(before(after(header, oneOf(keyword)), startsClause), ',')

function readType(statement: Tokens, keyword: Token, name: Token, scope: string[]): Declaration[] {
  const header = before(statement, isBlock)
  const block = statement[header.length]
  const body = fold(block?.items ?? [])
  const isEnum = keyword.text === 'enum'
  const inner = readScope(isEnum ? after(body, isSemicolon) : body, [...scope, name.text])

  const components = splitAt(fold(header.find((token) => isGroup(token, '('))?.items ?? []), ',').flatMap(fieldsOf)
  // The fields of an interface are static.
  const fields = keyword.text === 'interface' ? [] : inner.members
  const bases = clauseOf(header, 'extends')
  const markers = clauseOf(header, 'implements').map(baseName).filter(isAboutStorage).sort()
  const type = declare(isEnum ? 'enum' : 'type', scope, name, statement, {
    members: isEnum ? enumMembersOf(before(body, isSemicolon)) : [...components, ...fields],
    traits: [
      ...storageAnnotations(header),
      ...bases.map((base) => `extends ${normalText(base)}`),
      ...markers.map((marker) => `implements ${marker}`),
    ],
    bases: bases.map(baseName),
    unclearAt: block ? undefined : name.line,
  })
  return [type, ...inner.declarations]
}

function readStatement(statement: Tokens, scope: string[]): Contents {
  const head = withoutAnnotations(before(statement, oneOf('=')))
  const last = statement.at(-1)
  const at = head.findIndex(isTypeKeyword)
  const [keyword, name] = [head[at], head[at + 1]]
  if (keyword && isWord(name)) return ofDeclarations(readType(statement, keyword, name, scope))

  const signature = before(head, (token) => isGroup(token, '(') || isBlock(token))
  if (signature.length < head.length) {
    // A method, a constructor, or a block that initialises.
    const method = signature.at(-1)
    const hasBody = isWord(method) && method.text !== 'static' && isBlock(last)
    return hasBody ? ofDeclarations([declareFunction(scope, method, last.items, statement)]) : NOTHING
  }
  if (has(head, 'static')) return ofMembers(serialVersionOf(statement))
  if (has(head, 'transient') || isMarkedNotStored(statement)) return NOTHING
  return ofMembers(fieldsOf(statement.filter((token) => !isModifier(token))))
}

function readScope(folded: Tokens, scope: string[]): Contents {
  return together(splitAtBlocks(folded).map((statement) => readStatement(statement, scope)))
}

export const readJava = ({ tokens }: Tree): Declaration[] => readScope(fold(tokens), []).declarations
