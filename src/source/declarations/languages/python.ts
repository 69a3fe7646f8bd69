// Python's classes, enums, aliases and functions.
import { groupBy } from '../../../collections.js'
import { storageAnnotations } from '../annotations.js'
import {
  declare,
  declareAlias,
  declareFunction,
  member,
  unclear,
  type Declaration,
  type Member,
} from '../declaration.js'
import { joinRuns, isBlock } from '../../lexer/join.js'
import { nestByIndentation } from '../../lexer/indentation.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tree.js'
import { baseName } from './fields.js'

const isEquals = oneOf('=')
const isColon = oneOf(':')
const isDefinition = oneOf('class def')
const isInitialiser = oneOf('__init__ __post_init__')
const describesLayout = oneOf('__slots__ __tablename__ __table_args__ _fields_ _pack_ model_config')
/** Arguments of `field(…)` and its like that leave the stored form alone. */
const isHarmlessArgument = oneOf(
  'default default_factory factory description title examples help_text verbose_name doc repr compare',
)
const isParentheses = (token: Token) => isGroup(token, '(')

/** `field`, `models.CharField`, `sa.Column`, `mapped_column`, `attr.ib` and `fields.Str` */
const MAKES_FIELD = /(?:[fF]ield|[cC]olumn|ForeignKey|Property|Attribute|attrib|\.ib)$|^(?:fields|models)\./
const ENUM_BASE = /(?:Enum|Flag|Choices)$/
const BRINGS_NO_DATA = /^(?:object|ABC|ABCMeta|Generic|Protocol)$/

/** The statements of a suite, with those of its `if`, `try` and `with` blocks. A decorator joins what it decorates. */
function statementsOf(suite: Tokens): Tokens[] {
  let decorators: Token[] = []
  return splitAt(suite, ';').flatMap((statement): Tokens[] => {
    if (statement[0]?.text === '@') {
      decorators.push(...joinRuns(statement, 'annotation', () => statement.length))
      return []
    }
    const whole = [...decorators, ...statement]
    decorators = []
    const isCompound = statement.at(-2)?.text === ':' && isBlock(statement.at(-1))
    return isCompound && !statement.some(isDefinition) ? statementsOf(statement.at(-1)?.items ?? []) : [whole]
  })
}

/** `field(…)` with the arguments that count, or nothing for any other value. */
function fieldCall(value: Tokens): string {
  const [callee, list] = [normalText(value.slice(0, -1)), value.at(-1)]
  if (!isGroup(list, '(') || !MAKES_FIELD.test(callee)) return ''
  const counted = splitAt(list.items, ',').filter(([name, next]) => !(isHarmlessArgument(name) && isEquals(next)))
  const saysNothing = !counted.length && /^(?:\w+\.)?[fF]ield$/.test(callee)
  return saysNothing ? '' : `= ${callee}(${counted.map(normalText).join(', ')})`
}

/** `name: Type`, a field of a model, or `__slots__`. Any other name in a class's body is static. */
function classField(statement: Tokens): Member[] {
  const [name, next] = statement
  if (!isWord(name) || !(isColon(next) || isEquals(next))) return []
  const [declared, value] = [before(statement, isEquals), after(statement, isEquals)]
  if (describesLayout(name)) {
    const [list] = value
    const entries = value.length === 1 && list?.kind === 'group' ? list.items : value
    return [member(name, `${name.text} = (${splitAt(entries, ',').map(normalText).join(', ')})`)]
  }
  if (declared.length === 2) return [unclear(statement)]
  if (isColon(next)) return has(declared, 'ClassVar') ? [] : [member(name, declared, fieldCall(value))]
  return MAKES_FIELD.test(normalText(value.slice(0, -1))) ? [member(name, declared, fieldCall(value))] : []
}

/** The type that a value plainly has: `list` for `[]`, `deque` for `deque()`. */
function typeOfValue(value: Tokens): string | undefined {
  const [first, last] = [value[0], value.at(-1)]
  if (value.length === 1 && first?.kind === 'string') return first.text.startsWith('b') ? 'bytes' : 'str'
  if (value.length === 1 && first?.kind === 'number') return first.text.includes('.') ? 'float' : 'int'
  if (value.length === 1 && isGroup(first, '[')) return 'list'
  if (value.length === 1 && isBlock(first)) return !first.items.length || has(first.items, ':') ? 'dict' : 'set'
  // `set(…)` or `collections.OrderedDict(…)`, but not `make(…)`
  const called = /^(?:\w+\.)*([A-Z]\w*|list|dict|set|frozenset|tuple|deque|defaultdict|bytearray)$/.exec(
    normalText(value.slice(0, -1)),
  )
  return isGroup(last, '(') ? called?.[1] : undefined
}

/** The names in `self.a`, `self.a, self.b` or `(self.a, self.b)`. */
function attributesIn(target: Tokens, self: string): Token[] {
  return splitAt(target, ',').flatMap(([owner, dot, name, more]) => {
    if (owner?.kind === 'group' && !dot) return attributesIn(owner.items, self)
    return owner?.text === self && dot?.text === '.' && name && !more ? [name] : []
  })
}

function assignedToSelf(initialiser: Tokens): Member[] {
  const self = initialiser.find(isParentheses)?.items[0]?.text ?? ''
  return statementsOf(initialiser.at(-1)?.items ?? []).flatMap((statement) => {
    const parts = splitAt(statement, '=')
    const [value = []] = parts.length > 1 ? parts.splice(-1) : []
    return parts.flatMap((target) => {
      const annotated = normalText(target.slice(before(target, isColon).length)).slice(2) || undefined
      if (!value.length && !annotated) return []
      const names = attributesIn(before(target, isColon), self)
      const hints = { annotated, assigned: names.length === 1 ? typeOfValue(value) : undefined }
      return names.map((name) => ({ ...member(name, `self.${name.text}`), hints }))
    })
  })
}

/** `NAME = value` */
function enumMember(statement: Tokens): Member[] {
  const [name] = statement
  const isAssigned = isWord(name) && !/^_.*_$/.test(name.text) && has(statement, '=') && !statement.some(isDefinition)
  return isAssigned
    ? [member(name, [...statement.slice(0, 1), ...statement.slice(before(statement, isEquals).length)])]
    : []
}

function readClass(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  const body = statementsOf(statement.at(-1)?.items ?? [])
  const bases = splitAt(statement.find(isParentheses)?.items ?? [], ',').filter(
    (base) => !BRINGS_NO_DATA.test(baseName(base)),
  )
  const initialisers = body.filter((inner) => isInitialiser(after(inner, isDefinition)[0]))
  const all = [...body.flatMap(classField), ...initialisers.flatMap(assignedToSelf)]
  const fields = [...groupBy(all, (field) => field.name).values()].map(([first]) => first)
  // A class of constants alone may be an enum by way of a base that is declared elsewhere.
  const constants = body.flatMap(enumMember)
  const isEnum =
    bases.some((base) => ENUM_BASE.test(baseName(base))) || (bases.length > 0 && !fields.length && constants.length > 0)
  const slots = statement.some(({ kind, text }) => kind === 'annotation' && text.includes('slots = True'))
  const type = declare(isEnum ? 'enum' : 'type', scope, name, statement, {
    members: isEnum ? constants : fields,
    traits: [
      ...storageAnnotations(statement),
      ...(slots ? ['slots = True'] : []),
      ...bases.map((base) => `(${normalText(base)})`),
    ],
    bases: bases.map(baseName),
    unclearAt: isBlock(statement.at(-1)) ? undefined : name.line,
  })
  return [type, ...body.flatMap((inner) => readDefinition(inner, [...scope, name.text]))]
}

function readDefinition(statement: Tokens, scope: string[]): Declaration[] {
  const [name] = after(statement, isDefinition)
  if (!isWord(name)) return []
  if (has(statement, 'class')) return readClass(statement, name, scope)
  if (statement.some(({ text }) => /^@(?:\w+\.)?overload$/.test(text))) return []
  const block = statement.at(-1)
  return [
    isBlock(block)
      ? declareFunction(scope, name, block.items, statement)
      : declare('function', scope, name, statement, { unclearAt: name.line }),
  ]
}

/** `Row = namedtuple(…)`, `Id: TypeAlias = int` or `type Id = int`. By custom, a type's name has small letters too. */
function readAlias(statement: Tokens): Declaration[] {
  const [name, next] = statement[0]?.text === 'type' ? statement.slice(1) : statement
  const isAlias = isWord(name) && /^_?[A-Z]\w*[a-z]/.test(name.text) && has(statement, '=') && next?.text !== '.'
  return isAlias ? [declareAlias([], name, after(statement, isEquals))] : []
}

export const readPython = ({ tokens }: Tree): Declaration[] =>
  statementsOf(nestByIndentation(tokens)).flatMap((statement) => [
    ...readDefinition(statement, []),
    ...readAlias(statement),
  ])
