// The data members of a Python class: annotated names, a model's fields, and what `__init__` assigns.
import { isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { stringValue } from '../../lexer/strings.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import { member, unclear, type Member } from '../declaration.js'
import { isColon, isEquals } from './marks.js'

const describesLayout = oneOf(`__slots__ __tablename__ __table__ __table_args__ __mapper_args__ __abstract__
  _fields_ _pack_ model_config`)
/** Arguments of `field(…)` and its like that leave the stored form alone. The second line is Django's. */
const isHarmlessArgument = oneOf(`default default_factory factory description title examples doc repr compare
  help_text verbose_name choices blank editable error_messages validators on_delete related_name related_query_name
  limit_choices_to upload_to storage auto_now auto_now_add db_comment
  comment info onupdate insert_default init kw_only deferred`)

/** `field`, `models.CharField`, `sa.Column`, `mapped_column`, `attr.ib` and `fields.Str` */
const MAKES_FIELD = /(?:[fF]ield|[cC]olumn|ForeignKey|Property|Attribute|attrib|\.ib)$|^(?:fields|models)\./
/** `models.Manager`, `relationship` and their like are ways to ask for rows, or to compute. */
const MAKES_NO_COLUMN =
  /[mM]anager|QuerySet|Generic(?:ForeignKey|Relation)|[rR]elationship|association_proxy|synonym|(?:property|method|Tracker)$/
/** The first argument of these is the model that they point to. That of Django's other fields is a label. */
const POINTS_TO_MODEL = /ForeignKey|ToOne|ToMany/

/** `Meta` for `"Meta"`, which names a type before it is defined. `Literal["a"]` holds values. */
export function withoutQuotes(type: Tokens): Tokens {
  return type.map((token, at) => {
    if (token.kind === 'string') return { ...token, kind: 'word', text: stringValue(token) }
    const holdsTypes = isGroup(token, '[') && type[at - 1]?.text !== 'Literal'
    return holdsTypes ? { ...token, items: withoutQuotes(token.items) } : token
  })
}

/** `"Draft"` or `_("Draft")` */
export const isText = ([first, group]: Tokens = []): boolean =>
  first?.kind === 'string' || (/^_$|gettext/.test(first?.text ?? '') && isGroup(group, '('))

function argumentsOf(callee: string, list: Token): string[] {
  const all = splitAt(list.items, ',')
  const hasKeyword = (argument: Tokens) => isEquals(argument[1])
  const hasLabel = /^models\.|\wField$/.test(callee) && !POINTS_TO_MODEL.test(callee) && isText(all[0])
  const positional = all.slice(Number(hasLabel)).filter((argument) => !hasKeyword(argument))
  const named = all.filter((argument) => hasKeyword(argument) && !isHarmlessArgument(argument[0])).map(normalText)
  return [...positional.map(normalText), ...named.sort()]
}

const calleeOf = (value: Tokens) => (isGroup(value.at(-1), '(') ? normalText(value.slice(0, -1)) : '')

/** `field(…)` with the arguments that count, or nothing for any other value. */
export function fieldCall(value: Tokens): string {
  const [callee, list] = [calleeOf(value), value.at(-1)]
  if (!list || !MAKES_FIELD.test(callee)) return ''
  const counted = argumentsOf(callee, list)
  const saysNothing = !counted.length && /^(?:\w+\.)?[fF]ield$/.test(callee)
  return saysNothing ? '' : `${callee}(${counted.join(', ')})`
}

/** `State` for `choices=State.choices`. Choices are no part of a column, but an enum's values are what it holds. */
function enumOfChoices(value: Tokens): string | undefined {
  const argument = splitAt(value.at(-1)?.items ?? [], ',').find(([name]) => name?.text === 'choices')
  return /^choices = ((?:\w+\.)*[A-Z]\w*[a-z]\w*)(?:\.choices)?$/.exec(normalText(argument ?? []))?.[1]
}

/** `name = (a, b)`, whichever brackets it has */
export function optionOf(name: Token, value: Tokens, prefix = ''): Member {
  const [list] = value
  const isList = value.length === 1 && list?.kind === 'group'
  const text = isList ? `(${splitAt(list.items, ',').map(normalText).join(', ')})` : normalText(value)
  return member({ ...name, text: prefix + name.text }, `${prefix}${name.text} = ${text}`)
}

/** `name: Type`, a field of a model, or `__slots__`. Any other name in a class's body is static. */
export function classField(statement: Tokens): Member[] {
  const [name, next] = statement
  if (!isWord(name) || !(isColon(next) || isEquals(next))) return []
  const [declared, value] = [before(statement, isEquals), after(statement, isEquals)]
  if (describesLayout(name)) return [optionOf(name, value)]
  if (declared.length === 2) return [unclear(statement)]
  const isConstant = has(declared, 'ClassVar') || (has(declared, 'Final') && name.text === name.text.toUpperCase())
  if (isConstant || MAKES_NO_COLUMN.test(calleeOf(value))) return []
  const call = fieldCall(value)
  const isField = isColon(next) || MAKES_FIELD.test(calleeOf(value))
  const field = member(name, withoutQuotes(declared), call && `= ${call}`)
  const annotated = enumOfChoices(value)
  return isField ? [annotated ? { ...field, hints: { annotated } } : field] : []
}

/** In a model, `id = make_key()` may well be a column too. */
export function possibleColumn(statement: Tokens): Member[] {
  const [name, next, ...value] = statement
  const callee = calleeOf(value)
  const mayBe =
    isEquals(next) && callee && !MAKES_NO_COLUMN.test(callee) && name && /^(?!objects$)_?[a-z]/.test(name.text)
  return mayBe ? [member(name, statement)] : []
}

/** The type that a value plainly has: `list` for `[]`, `deque` for `deque()`. */
function typeOfValue(value: Tokens): string | undefined {
  // `set(…)` or `collections.OrderedDict(…)`, but not `make(…)`
  const CLASS = /^(?:\w+\.)*([A-Z]\w*|list|dict|set|frozenset|tuple|deque|defaultdict|bytearray)$/
  const [only, more] = value
  if (more) return CLASS.exec(calleeOf(value))?.[1]
  if (only?.kind === 'string') return only.text.startsWith('b') ? 'bytes' : 'str'
  if (only?.kind === 'number') return only.text.includes('.') ? 'float' : 'int'
  if (isBlock(only)) return !only.items.length || has(only.items, ':') ? 'dict' : 'set'
  return isGroup(only, '[') ? 'list' : undefined
}

/** The names in `self.a`, `self.a, self.b` or `(self.a, self.b)`. */
function attributesIn(target: Tokens, self: string): Token[] {
  return splitAt(target, ',').flatMap(([owner, dot, name, more]) => {
    if (owner?.kind === 'group' && !dot) return attributesIn(owner.items, self)
    return owner?.text === self && dot?.text === '.' && name && !more ? [name] : []
  })
}

/** What these statements assign to the first of `parameters`. The others may tell the types. */
export function assignedToSelf(parameters: Tokens, statements: Tokens[]): Member[] {
  const typeIn = (declared: Tokens) =>
    normalText(withoutQuotes(after(before(declared, isEquals), isColon))) || undefined
  const types = new Map(splitAt(parameters, ',').map((parameter) => [parameter[0]?.text, typeIn(parameter)]))
  return statements.flatMap((statement) => {
    const parts = splitAt(statement, '=')
    const [value = []] = parts.length > 1 ? parts.splice(-1) : []
    return parts.flatMap((target) => {
      if (!value.length && !typeIn(target)) return []
      const names = attributesIn(before(target, isColon), parameters[0]?.text ?? '')
      const hints = { annotated: typeIn(target) ?? types.get(normalText(value)), assigned: typeOfValue(value) }
      return names.map((name) => ({ ...member(name, `self.${name.text}`), hints: names.length === 1 ? hints : {} }))
    })
  })
}
