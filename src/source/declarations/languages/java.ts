// Java's classes, records, enums and methods.
import {
  accessorAnnotations,
  storageMarkers,
  isMarkedNotStored,
  storageAnnotations,
  withoutAnnotations,
} from '../annotations.js'
import { declarationsIn, declare, membersIn, type Declaration, type Found } from '../declaration.js'
import { joinAngles, joinAnnotations, isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitAtBlocks } from '../../lexer/statements.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import {
  baseName,
  constantsOf,
  enumMembersOf,
  fieldsOf,
  namedParameters,
  serialVersionOf,
  storedFieldsOfEnum,
  typeParameters,
} from './fields.js'
import { isEquals, isParentheses, isSemicolon } from './marks.js'

const isTypeKeyword = oneOf('class interface enum record')
const isModifier = oneOf('public protected private final volatile')
const startsClause = oneOf('extends implements permits')
/** AutoValue and Immutables make a field of each abstract getter. */
const GENERATES_FIELDS = /^@(?:AutoValue|Value\.Immutable)(?![\w.])/

const joinTokens = (tokens: Tokens) => joinAngles(joinAnnotations(tokens), isBlock)

const clauseOf = (header: Tokens, keyword: string) => splitAt(before(after(header, oneOf(keyword)), startsClause), ',')

/** `@JsonProperty("a") String getA()`, or a setter or constructor whose parameters have such names. */
function accessorOf(statement: Tokens, type: Tokens, fields: Set<string>): string[] {
  const head = before(statement, (token) => isBlock(token) || oneOf('= throws')(token))
  const [name, list] = head.slice(-2)
  if (!isGroup(list, '(') || head.some(isTypeKeyword)) return []
  const parameters = namedParameters(joinTokens(list.items))
  // `@JsonIgnore` on a getter hides its field.
  const hidesField = fields.has(name?.text.replace(/^(?:get|is)/, '').toLowerCase() ?? '')
  const annotations = (hidesField ? storageAnnotations : accessorAnnotations)(head)
  if (hidesField && isMarkedNotStored(head)) annotations.push('@Transient')
  const isGenerated =
    !list.items.length && !statement.some(isBlock) && type.some(({ text }) => GENERATES_FIELDS.test(text))
  if (!annotations.length && !parameters.length && !isGenerated) return []
  const signature = withoutAnnotations(head.slice(0, -1)).filter((token) => !isModifier(token))
  return [[...annotations, `${normalText(signature)}(${parameters.join(', ')})`].join(' ')]
}

function readType(statement: Tokens, keyword: Token, name: Token, scope: string[]): Declaration[] {
  const header = before(statement, isBlock)
  const block = statement[header.length]
  const body = joinTokens(block?.items ?? [])
  const isEnum = keyword.text === 'enum'
  const statements = splitAtBlocks(isEnum ? after(body, isSemicolon) : body)
  const inner = statements.flatMap((one) => readStatement(one, [...scope, name.text], keyword.text === 'interface'))

  const components = header.find(isParentheses)?.items ?? []
  const fields = [...splitAt(joinTokens(components), ',').flatMap(fieldsOf), ...membersIn(inner)]
  const names = new Set(fields.map((field) => field.name.toLowerCase()))
  const bases = clauseOf(header, 'extends')
  const interfaces = clauseOf(header, 'implements').map(baseName)
  const type = declare(isEnum ? 'enum' : 'type', scope, name, statement, {
    members: isEnum ? enumMembersOf(before(body, isSemicolon)) : fields,
    traits: [
      ...storageAnnotations(header),
      ...typeParameters(header[header.indexOf(name) + 1]),
      ...bases.map((base) => `extends ${normalText(base)}`),
      ...storageMarkers(interfaces).map((marker) => `implements ${marker}`),
      ...statements.flatMap((one) => accessorOf(one, header, names)).sort(),
      ...(isEnum ? storedFieldsOfEnum(fields) : []),
    ],
    bases: [...bases.map(baseName), ...interfaces],
    sealed: has(header, 'sealed'),
    isCut: !block,
  })
  return [type, ...declarationsIn(inner)]
}

function readStatement(statement: Tokens, scope: string[], inInterface = false): Found[] {
  const head = withoutAnnotations(before(statement, isEquals))
  const last = statement.at(-1)
  const at = head.findIndex(isTypeKeyword)
  const [keyword, name] = [head[at], head[at + 1]]
  if (keyword && isWord(name)) return readType(statement, keyword, name, scope)

  const signature = before(head, (token) => isParentheses(token) || isBlock(token))
  if (signature.length < head.length) {
    // A method, a constructor, or a block that initialises.
    const method = signature.at(-1)
    const hasBody = isWord(method) && method.text !== 'static' && isBlock(last)
    return hasBody ? [declare('function', scope, method, statement, { body: last })] : []
  }
  // The fields of an interface are constants.
  if (inInterface) return constantsOf(statement, scope)
  if (has(head, 'static'))
    return [...serialVersionOf(statement), ...(has(head, 'final') ? constantsOf(statement, scope) : [])]
  if (has(head, 'transient') || isMarkedNotStored(statement)) return []
  return fieldsOf(statement.filter((token) => !isModifier(token)))
}

export const readJava = ({ tokens }: Tree): Declaration[] =>
  declarationsIn(splitAtBlocks(joinTokens(tokens)).flatMap((statement) => readStatement(statement, [])))
