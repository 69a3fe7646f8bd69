// Beam's state, timers and transform names, in Python, Java and Kotlin.
import { expressionAt } from '../../../source/constants/lists.js'
import { isString, mayBeShared, partsOf, type Constants } from '../../../source/constants/texts.js'
import { normalText } from '../../../source/lexer/normal-text.js'
import { before, isGroup, isWord, oneOf, splitAt, type Tokens } from '../../../source/lexer/token.js'
import { argument, callsOf, typeText, type Finder, type Use } from './calls.js'

const isIdAnnotation = oneOf('StateId TimerId TimerFamily')
const isSpecType = oneOf('StateSpec TimerSpec')
const endsDeclared = oneOf('= ; , {')
const endsLabel = oneOf('| , ; = : return')
/** How many tokens a field's declaration, or a transform's label, may take. */
const REACH = 40

/** `BagStateSpec("pending", coder)` and `TimerSpec("ttl", domain)` */
const pythonSpecs: Finder = (list, constants) =>
  callsOf(list, /^(?:\w+StateSpec|TimerSpec)$/).flatMap((call) => {
    const name = argument(call, 0, /^name$/)
    // With no coder, a combining state takes that of its function.
    const coder = argument(call, 1, /^(?:coder|time_domain)$/) ?? argument(call, 2, /^combine_fn$/)
    return name && coder ? { ...call, name, value: `${call.callee.text}(${typeText(coder, constants)})` } : []
  })

/** The spec of a field whose declaration starts at `from`: its type of state, and the call that makes it. */
function specOfField(list: Tokens, from: number, constants: Constants): string | undefined {
  const declared = before(list.slice(from, from + REACH), endsDeclared)
  const typeAt = declared.findIndex(isSpecType)
  const isAssigned = list[from + declared.length]?.text === '='
  const field = declared.findLast(isWord)
  // A parameter has the annotation too, but neither such a type nor a value.
  if (!field || (typeAt === -1 && !isAssigned)) return undefined
  const values = isAssigned
    ? [expressionAt(list, from + declared.length + 1)]
    : constants.valuesOf({ code: `this.${field.text}`, line: 0 })
  const made = values.map((value) => {
    const args = splitAt(value.at(-1)?.items ?? [], ',').map((arg) => typeText(arg, constants))
    return isGroup(value.at(-1), '(')
      ? `${typeText(value.slice(0, -1), constants)}(${args.join(', ')})`
      : typeText(value, constants)
  })
  const types = typeAt === -1 ? undefined : declared[typeAt + 1]
  return [isGroup(types, '<') ? normalText(types.items) : '', ...made].filter(Boolean).join(' = ')
}

/** `@StateId("total") StateSpec<ValueState<Long>> total = StateSpecs.value(coder);` */
const javaSpecs: Finder = (list, constants) =>
  list.flatMap((token, at) => {
    const group = list[at + 1]
    if (!isIdAnnotation(token) || !isGroup(group, '(')) return []
    const value = specOfField(list, at + 2, constants)
    const name = group.items[1]?.text === '=' ? group.items.slice(2) : group.items
    return value === undefined ? [] : { name, value, line: token.line, brokenAt: group.brokenAt }
  })

export const beamState: Finder = (list, constants) => [...pythonSpecs(list, constants), ...javaSpecs(list, constants)]

/** `>>` also shifts numbers, and `apply` also calls functions. A label holds a string, or is a constant. */
function isLabel(expression: Tokens, constants: Constants): boolean {
  const parts = constants.expand(partsOf(expression))
  return expression.some(isString) || parts.some((part) => typeof part === 'string' || mayBeShared(part.code))
}

/** `lines | "Parse" >> transform` */
const pythonLabels: Finder = (list, constants) =>
  list.flatMap((token, at): Use[] => {
    if (token.text !== '>' || list[at + 1]?.text !== '>' || list[at + 2]?.kind === 'number') return []
    const lead = list.slice(Math.max(0, at - REACH), at)
    const start = lead.findLastIndex(endsLabel)
    const name = lead.slice(start + 1)
    const mayBeLabel = lead[start]?.text === '|' || isString(name[0])
    return mayBeLabel && isLabel(name, constants) ? [{ name, line: token.line }] : []
  })

/** `lines.apply("Parse", transform)` */
const javaLabels: Finder = (list, constants) =>
  callsOf(list, /^apply$/).flatMap((call) => {
    const [name = []] = call.args
    const holdsString = name.some(({ items }) => isString(items[0])) // String.format("Read %s", a)
    return call.isMethod && call.args.length === 2 && (holdsString || isLabel(name, constants)) ? { ...call, name } : []
  })

export const beamTransforms: Finder = (list, constants) => [
  ...pythonLabels(list, constants),
  ...javaLabels(list, constants),
]
