// Python's classes, enums, aliases, constants and functions.
import { groupBy } from '../../../collections.js'
import { isBlock, joinRuns } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tree.js'
import { storageAnnotations } from '../annotations.js'
import { declare, declareAlias, declareConstant, MODEL, member, type Declaration, type Member } from '../declaration.js'
import { baseName, typeParameters } from './fields.js'
import {
  assignedToSelf,
  classField,
  fieldCall,
  isText,
  optionOf,
  possibleColumn,
  withoutQuotes,
} from './python-fields.js'
import { isEquals, isParentheses } from './marks.js'

const isDefinition = oneOf('class def')
const isInitialiser = oneOf('__init__ __post_init__')
/** Django's and pydantic's inner classes, which hold the options of the class around them. */
const holdsOptions = oneOf('Meta Config')
const isHarmlessOption = oneOf(`verbose_name verbose_name_plural ordering get_latest_by permissions default_permissions
  default_related_name default_manager_name base_manager_name db_table_comment title schema_extra json_schema_extra`)

const ENUM_BASE = /(?:Enum|Flag|Choices)$/
const BRINGS_NO_DATA = /^(?:object|ABC|ABCMeta|Generic|Protocol)$/
/** A base, a field or an option that only a model of Django or SQLAlchemy has. */
const SHOWS_A_MODEL =
  /^\((?:(?:\w+\.)?Model|table = True)\)$|^__table(?:name)?__ |= (?:models\.\w+|(?:\w+\.)?(?:Column|mapped_column))\(/
const HAS_NO_TABLE = /^(?:Meta\.(?:abstract|proxy)|__abstract__) = True$|^Meta\.managed = False$/

const hasTable = ({ members }: Declaration) => !members.some(({ text }) => HAS_NO_TABLE.test(text))

/** Whether a model's subclass with no column of its own has a table. In SQLAlchemy it shares that of its base. */
export const inheritsTable = (type: Declaration): boolean =>
  hasTable(type) && !type.members.some(({ name }) => name === '__mapper_args__')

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

const bodyOf = (definition: Tokens) => statementsOf(definition.at(-1)?.items ?? [])
const definedName = (statement: Tokens) => after(statement, isDefinition)[0]

/** `NAME = value` or `NAME: Type = value` */
function assignmentIn(statement: Tokens): { name: Token; value: Tokens }[] {
  const [name, next] = statement
  const value = after(statement, isEquals)
  return isWord(name) && oneOf(': =')(next) && value.length ? [{ name, value }] : []
}

/** Django writes `DRAFT = "d", "Draft"`, and the label is only shown. So is a list of `CHOICES`. */
function enumMembersOf(body: Tokens[], hasLabels: boolean): Member[] {
  const assignments = body.flatMap(assignmentIn).filter(({ name }) => !/^_.*_$|^CHOICES$/.test(name.text))
  return assignments.map(({ name, value }) => {
    const parts = splitAt(value.length === 1 && isGroup(value[0], '(') ? value[0].items : value, ',')
    const stored = hasLabels && parts.length > 1 && isText(parts.at(-1)) ? parts.slice(0, -1) : parts
    return member(name, `${name.text} = ${stored.map(normalText).join(', ')}`)
  })
}

function optionsOf(statement: Tokens): Member[] {
  const name = definedName(statement)
  if (!name || !holdsOptions(name) || !has(statement, 'class')) return []
  const options = bodyOf(statement)
    .flatMap(assignmentIn)
    .filter((option) => !isHarmlessOption(option.name))
    .map((option) => optionOf(option.name, option.value, `${name.text}.`))
  const bases = statement.filter(isParentheses).map((list) => member(name, [name, list]))
  return [...bases, ...options.sort((a, b) => (a.name < b.name ? -1 : 1))]
}

/** SQLAlchemy's `@declared_attr` returns a column or an option, and pydantic writes a `@computed_field`. */
function computedField(statement: Tokens): Member[] {
  const name = definedName(statement)
  const mark = statement.find(({ text }) => /^@(?:\w+\.)*(?:declared_attr|computed_field)\b/.test(text))
  if (!name || !mark) return []
  if (mark.text.includes('computed_field'))
    return [member(name, [mark, name], after(before(statement, isBlock), oneOf('->')))]
  const returned = bodyOf(statement).flatMap(([keyword, ...value]) => (keyword?.text === 'return' ? [value] : []))
  const stored = returned
    .map((value) => (name.text.startsWith('__') ? normalText(value) : fieldCall(value)))
    .join(' or ')
  return stored ? [member(name, `${name.text} = ${stored}`)] : []
}

function attributesOf(statement: Tokens): Member[] {
  if (!isInitialiser(definedName(statement))) return []
  return assignedToSelf(statement.find(isParentheses)?.items ?? [], bodyOf(statement))
}

function fieldsOf(body: Tokens[], traits: string[]): { fields: Member[]; isModel: boolean } {
  const declared = [...body.flatMap(classField), ...body.flatMap(computedField), ...body.flatMap(optionsOf)]
  const texts = [...traits, ...declared.map(({ text }) => text)]
  const isModel = texts.some((text) => SHOWS_A_MODEL.test(text))
  // A model stores its columns, and nothing else that its instances hold. To Django, an annotation alone is no column.
  const isDjango = texts.some((text) => /= models\.|^\(models\./.test(text))
  const stored = isDjango ? declared.filter(({ text }) => /[=(]/.test(text)) : declared
  const all = [...stored, ...body.flatMap(isModel ? possibleColumn : attributesOf)]
  return { fields: [...groupBy(all, (field) => field.name).values()].map(([first]) => first), isModel }
}

function readClass(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  const body = bodyOf(statement)
  const bases = splitAt(statement.find(isParentheses)?.items ?? [], ',').filter(
    (base) => !BRINGS_NO_DATA.test(baseName(base)),
  )
  const hasSlots = statement.some(({ kind, text }) => kind === 'annotation' && text.includes('slots = True'))
  const traits = [
    ...storageAnnotations(statement),
    ...(hasSlots ? ['slots = True'] : []),
    ...typeParameters(statement.find((token) => isGroup(token, '['))),
    ...bases.map((base) => `(${normalText(base)})`),
  ]
  const { fields, isModel } = fieldsOf(body, traits)
  const baseNames = bases.map(baseName)
  const isChoices = baseNames.some((base) => base.includes('Choice'))
  const constants = enumMembersOf(body, isChoices)
  // A class of constants alone may be an enum by way of a base that is declared elsewhere.
  const mayBeEnum = bases.length > 0 && !isModel && !fields.length && constants.length > 0
  const isEnum = mayBeEnum || baseNames.some((base) => ENUM_BASE.test(base))
  const type = declare(isEnum ? 'enum' : 'type', scope, name, statement, {
    members: isEnum ? constants : fields,
    traits,
    bases: baseNames,
    unordered: isModel || isChoices,
    isCut: !isBlock(statement.at(-1)),
  })
  if (isModel && hasTable(type)) type.annotations.push(MODEL)
  // Its options are members of the class around it, so `*` need not name it.
  if (scope.length && holdsOptions(name)) return [{ ...type, kind: 'constant', members: optionsOf(statement) }]
  const names = new Set(type.members.map((field) => field.name))
  const others = body.filter(([first]) => !names.has(first?.text ?? ''))
  return [type, ...others.flatMap((inner) => readStatement(inner, [...scope, name.text]))]
}

function readDefinition(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  if (has(statement, 'class')) return readClass(statement, name, scope)
  if (statement.some(({ text }) => /^@(?:\w+\.)?overload$/.test(text))) return []
  const block = statement.at(-1)
  return [declare('function', scope, name, statement, { body: block?.items, isCut: !isBlock(block) })]
}

/** SQLAlchemy's `Table("tags", metadata, Column(…))` */
function readTable(name: Token, list: Token, scope: string[]): Declaration {
  const members = splitAt(list.items, ',').map((argument) => {
    const text = fieldCall(argument) || normalText(argument)
    return member({ ...(argument[0] ?? name), text }, text)
  })
  return declare('type', scope, name, [list], { members, unordered: true, annotations: [MODEL] })
}

function readAssignment(name: Token, value: Tokens, scope: string[]): Declaration {
  const list = value.at(-1)
  if (isGroup(list, '(') && value.at(-2)?.text === 'Table' && /Column\(/.test(normalText(list.items)))
    return readTable(name, list, scope)
  // `Row = namedtuple(…)` or `Id = int`. By custom, a type's name has small letters too.
  const isAlias = !scope.length && /^_?[A-Z]\w*[a-z]/.test(name.text)
  return isAlias ? declareAlias(scope, name, withoutQuotes(value)) : declareConstant(scope, name, value)
}

function readStatement(statement: Tokens, scope: string[]): Declaration[] {
  const [keyword, alias] = statement
  const name = definedName(statement)
  if (isWord(name)) return readDefinition(statement, name, scope)
  if (keyword?.text === 'type' && isWord(alias))
    return [declareAlias(scope, alias, after(statement, isEquals), typeParameters(statement[2]))]
  return assignmentIn(statement).map((assigned) => readAssignment(assigned.name, assigned.value, scope))
}

export const readPython = ({ tokens }: Tree): Declaration[] =>
  statementsOf(tokens).flatMap((statement) => readStatement(statement, []))
