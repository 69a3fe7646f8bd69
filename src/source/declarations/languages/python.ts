// Python's classes, enums, aliases, constants and functions.
import { groupBy } from '../../../collections.js'
import { isBlock, joinRuns } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { storageAnnotations } from '../annotations.js'
import { declare, declareAlias, declareConstant, MODEL, member, type Declaration, type Member } from '../declaration.js'
import type { Module } from '../modules.js'
import { under } from '../variants.js'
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
import { hasTable, showsAModel, withDjangoNamesInFull, withoutIdleAnnotations } from './python-models.js'
import { isColon, isEquals, isParentheses } from './marks.js'

const isDefinition = oneOf('class def')
const isInitialiser = oneOf('__init__ __post_init__')
/** Django's and pydantic's inner classes, which hold the options of the class around them. */
const holdsOptions = oneOf('Meta Config')
const isHarmlessOption = oneOf(`verbose_name verbose_name_plural ordering get_latest_by permissions default_permissions
  default_related_name default_manager_name base_manager_name db_table_comment title schema_extra json_schema_extra`)

const ENUM_BASE = /(?:Enum|Flag|Choices)$/
const BRINGS_NO_DATA = /^(?:object|ABC|ABCMeta|Generic|Protocol)$/

/** A decorator joins what it decorates. */
function statementsOf(suite: Tokens): Tokens[] {
  const decorators: Token[] = []
  return splitAt(suite, ';').flatMap((statement) => {
    if (statement[0]?.text !== '@') return [decorators.splice(0).concat(statement)]
    decorators.push(...joinRuns(statement, 'annotation', () => statement.length))
    return []
  })
}

/** `if`, `try`, `with` and their like */
const isCompound = (statement: Tokens) =>
  isColon(statement.at(-2)) && isBlock(statement.at(-1)) && !statement.some(isDefinition)

/** The statements in a definition, with those of its compound statements. */
const bodyOf = (definition: Tokens): Tokens[] =>
  statementsOf(definition.at(-1)?.items ?? []).flatMap((inner) => (isCompound(inner) ? bodyOf(inner) : [inner]))

const definedName = (statement: Tokens) => after(statement, isDefinition)[0]

/** `a` and `b` for `a, b` or `(a, b)` */
const itemsOf = (list: Tokens) => splitAt(list.length === 1 && isGroup(list[0], '(') ? list[0].items : list, ',')

/** `A = value`, `A: Type = value`, `A = B = value` or `A, B = one, other` */
function assignmentsIn(statement: Tokens): { name: Token; value: Tokens }[] {
  const value = after(statement, isEquals)
  const targets = splitAt(statement, '=').slice(0, -1)
  return targets.flatMap((target) => {
    const [names, values] = [itemsOf(before(target, isColon)), itemsOf(value)]
    // In `A, B = range(2)`, all of the statement decides each.
    const valueAt = (at: number) => (names.length === values.length && values[at]) || statement
    return names.flatMap(([name, more], at) =>
      isWord(name) && !more ? { name, value: names.length > 1 ? valueAt(at) : value } : [],
    )
  })
}

/** Django writes `DRAFT = "d", "Draft"`, and the label is only shown. So is a list of `CHOICES`. */
function enumMembersOf(body: Tokens[], hasLabels: boolean): Member[] {
  const assignments = body.flatMap(assignmentsIn).filter(({ name }) => !/^_.*_$|^CHOICES$/.test(name.text))
  return assignments.map(({ name, value }) => {
    const parts = itemsOf(value)
    const stored = hasLabels && parts.length > 1 && isText(parts.at(-1)) ? parts.slice(0, -1) : parts
    return member(name, `${name.text} = ${stored.map(normalText).join(', ')}`)
  })
}

function optionsOf(statement: Tokens): Member[] {
  const name = definedName(statement)
  if (!name || !holdsOptions(name) || !has(statement, 'class')) return []
  const options = bodyOf(statement)
    .flatMap(assignmentsIn)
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
  const isModel = showsAModel(texts)
  // A model stores its columns, and nothing else that its instances hold.
  const all = [...withoutIdleAnnotations(declared, texts), ...body.flatMap(isModel ? possibleColumn : attributesOf)]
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
  if (isModel && hasTable(type)) type.annotations = [...type.annotations, MODEL]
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
  return [declare('function', scope, name, statement, { body: block, isCut: !isBlock(block) })]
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
  if (isCompound(statement))
    return under([normalText(statement.slice(0, -2))], readSuite(statement.at(-1)?.items ?? []))
  const [keyword, alias] = statement
  const name = definedName(statement)
  if (isWord(name)) return readDefinition(statement, name, scope)
  if (keyword?.text === 'type' && isWord(alias))
    return [declareAlias(scope, alias, after(statement, isEquals), typeParameters(statement[2]))]
  return assignmentsIn(statement).map((assigned) => readAssignment(assigned.name, assigned.value, scope))
}

const readSuite = (suite: Tokens): Declaration[] => statementsOf(suite).flatMap((one) => readStatement(one, []))

export const readPython = ({ tokens }: Tree, module: Module): Declaration[] =>
  readSuite(withDjangoNamesInFull(tokens, module))
