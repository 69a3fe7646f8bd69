// Finds where a constant is declared, in any mainstream language, and reads its literal value.
import { Unreadable } from '../errors.js'
import { escapeRegExp, lineFinder, quote, series } from '../text.js'
import { isPython, readSource, type Source } from './source.js'

export interface Located {
  value: string
  line?: number
}

/** How far from the name a declaration may reach. */
const REACH = 400
const NOT_A_MODIFIER =
  /\b(if|elif|while|until|return|assert|for|in|and|or|not|case|when|yield|await|import|from|del|print|echo|type|lambda|switch|match)\b/
const MODIFIERS = /^(?:<[^<>=]*>|[\w\s:*&.[\]?"])*$/
const ATTRIBUTES = /@\w+(?:\([^()]*\))?|pub\([\w: ]+\)|#\[[^\]]*\]|__attribute__\(\(.*\)\)/g
/** What may stand before a declaration on its line: a branch, other declarations, a chain, or a block's opening. */
const SHARED_LINE =
  /^\s*(?:if|elif|else|try|except)\b.*[:)]\s*$|^.*=.*,\s*$|^\s*(?:[A-Z_\d]+, ?)+$|^\s*(?:\w+ = )+$|^\s*(?:const|var)\s*\(/
const ASSIGNS =
  /^(?:\[\d*\])?(?:[ \t]*:(?!=)(?:[^=;\n{}()]|\([^()\n]*\))+(?:\s+get\(\))?|[ \t]+[\w.]+(?:\(\))?|\s*)(?:\s*(?::=|\?=|=(?![=>~]))|(?=\{))/
const CHANGES = /^[ \t]*(?:[-+*/|&^%]=|<<=|>>=|\/\/=|\*\*=|\+\+|--)/
const NUMBER = /^(?:0x([\da-f]+?)|0b([01]+)|0o([0-7]+)|(\d+(?:\.\d+)?))(?:[ui](?:8|16|32|64|128|size)|[ul]{1,3}|n)?$/i
const TYPE = String.raw`(?:std::)?(?:u?int\w*|[ui](?:8|16|32|64|size)|(?:unsigned )?(?:long|short|char|int)|unsigned|byte|size_t|str|string|String|BigInt|U?INT\d+_C|(?:[A-Z]\w*|schema|format|state)?Version)`
const WRAPPERS = [
  /^\w+ = (.*)$/s,
  /^\((.*)\)$/s,
  /^\{(.*)\}$/s,
  /^(.*\S)\s+(?:as|satisfies)\s+[\w.]+$/s,
  /^(.*)\.(?:toU?(?:Byte|Short|Int|Long)\(\)|freeze)$/s,
  new RegExp(String.raw`^\(${TYPE}\)(.*)$`, 's'),
  new RegExp(String.raw`^(?:${TYPE}|static_cast<${TYPE}>|Integer|Long)(?:::new|\.valueOf|\.of)?\s*[({](.*)[)}]$`, 's'),
]

/** The value of a number or string literal; undefined for anything that needs computing. */
function literal(expression: string): string | undefined {
  const text = expression.replaceAll('\\\n', ' ').trim()
  const string = /^[rbuL]?(["'`])([^"'`\\${}\n]*)\1(?:sv?)?$/.exec(text)
  if (string) return string[2]
  const number = /^\d/.test(text) && NUMBER.exec(text.replace(/[_']/g, ''))
  if (number) {
    const [, hex, binary, octal, decimal] = number
    return decimal ?? BigInt(hex ? `0x${hex}` : binary ? `0b${binary}` : `0o${octal ?? ''}`).toString()
  }
  // Unquoted, as in a properties file.
  if (/^\d+(\.\d+)+$|^\d+\.\d+\.\d+-?[A-Za-z][\w.-]*$/.test(text)) return text
  const inner = WRAPPERS.map((wrapper) => wrapper.exec(text)?.[1]).find((found) => found !== undefined)
  return inner === undefined ? undefined : literal(inner)
}

/** The expression that starts at `from`. It goes on over a line break where a bracket or an operator says so. */
function expressionAt({ code, masked }: Source, from: number): string {
  const text = masked.slice(from, from + REACH)
  let [depth, end] = [0, Math.max(0, text.search(/\S/))]
  for (; end < text.length; end++) {
    const character = text.charAt(end)
    if ('([{'.includes(character)) depth++
    else if (')]}'.includes(character) && --depth < 0) break
    if (depth > 0) continue
    if (character === ';') break
    if (character === ',' && /^,[ \t]*(?:$|\n|\}|["\w]+\s*[=:]|[A-Za-z_]\w*\s*[,}])/.test(text.slice(end))) break
    const continues = () =>
      /[-+*/|&\\?]\s*$/.test(text.slice(0, end)) || /^\s*(?:[-+*/|&?]|<<|\.\w)/.test(text.slice(end))
    if (character === '\n' && !continues()) break
  }
  return code.slice(from, from + end)
}

interface Mention {
  offset: number
  expression: string
  /** `NAME: value` in an object, or a local variable. It counts only where nothing else is declared. */
  weak?: boolean
}

function declarationAt(source: Source, offset: number, length: number): Mention | undefined {
  const { masked } = source
  const lead =
    masked
      .slice(Math.max(0, offset - REACH), offset)
      .split(/[\n;{}]/)
      .at(-1) ?? ''
  const rest = masked.slice(offset + length, offset + length + REACH)
  const valueAfter = (match: string) => ({ offset, expression: expressionAt(source, offset + length + match.length) })

  if (/^\s*#\s*define\s+$/.test(lead)) return /^[ \t]+\S/.test(rest) ? valueAfter('') : undefined
  const modifiers = lead.replace(ATTRIBUTES, '').replace(SHARED_LINE, '').replace(/\s+/g, ' ')
  const tuple = tupleAt(source, offset, lead, rest)
  if (tuple) return tuple
  if (NOT_A_MODIFIER.test(modifiers) || !MODIFIERS.test(modifiers)) return undefined
  if (CHANGES.test(rest)) return { offset, expression: source.code.slice(offset, offset + REACH).split('\n')[0] ?? '' }
  const assigns = ASSIGNS.exec(rest)?.[0]
  if (assigns?.endsWith('=') || (assigns?.trim() === '' && modifiers.trim()))
    return { ...valueAfter(assigns), weak: assigns.endsWith(':=') }
  if (/\bconst(?:expr)? \w/.test(modifiers) && /^\(\d/.test(rest)) return valueAfter('')
  const colon = modifiers.trim() ? undefined : /^[ \t]*:/.exec(rest)?.[0]
  return colon ? { ...valueAfter(colon), weak: true } : undefined
}

/** `A, B = 1, 2` */
function tupleAt({ code }: Source, offset: number, lead: string, rest: string): Mention | undefined {
  const [, before] = /^\s*(?:const |var )?((?:\w+, ?)*)$/.exec(lead) ?? []
  const [assigns, after] = /^((?:, ?\w+)*) ?=(?!=)/.exec(rest) ?? []
  if (before === undefined || !assigns || !(before || after)) return undefined
  const line = code.slice(offset, offset + REACH).split('\n')[0] ?? ''
  const values = line.slice(line.indexOf('=') + 1).split(',')
  const [place, size] = [before.split(',').length - 1, `${before}${after ?? ''}`.split(',').length]
  // `enum { A, B = 2 }` has the same names, and one value.
  return values.length === size && !line.includes('}') ? { offset, expression: values[place] ?? '' } : undefined
}

function* declarations(source: Source, symbol: string, python: boolean): Generator<Mention> {
  const tokens = new RegExp(
    String.raw`\b(?:const|var)\s*\(|[()[\]{}]|(?:(?<![\w$.>])|(?<=\bexports\.))${escapeRegExp(symbol)}(?![\w$])`,
    'g',
  )
  const open: string[] = []
  for (const { 0: token, index } of source.masked.matchAll(tokens)) {
    if (token !== symbol) {
      if (')]}'.includes(token)) open.pop()
      else open.push(token)
      continue
    }
    // Inside a call, `NAME=value` is an argument.
    if (open.at(-1) === '(' || open.at(-1) === '[' || (python && open.length)) continue
    const found = declarationAt(source, index, symbol.length)
    // `NAME = NAME` in a class only repeats it.
    if (found && found.expression.trim() !== symbol) yield found
  }
}

/** The one value that all these places agree on. */
export function agreed(found: Located[], what: string): Located | undefined {
  const other = found.find(({ value }) => value !== found[0]?.value)
  if (!other) return found[0]
  const places = found.map(({ value, line }) => `${quote(value)} on line ${line ?? 0}`)
  throw new Unreadable(`gives ${what} more than one value: ${series(places)}`, other.line)
}

export function readConstant(path: string, text: string, symbol: string): Located | undefined {
  if (!text.includes(symbol)) return undefined
  const source = readSource(path, text)
  const lineAt = lineFinder(source.code)
  const all = [...declarations(source, symbol, isPython(path))]
  const declared = all.filter(({ weak }) => !weak)
  const found = (declared.length ? declared : all.filter(({ expression }) => literal(expression))).map((mention) => {
    const [value, line] = [literal(mention.expression), lineAt(mention.offset)]
    if (value !== undefined) return { value, line }
    throw new Unreadable(`computes ${quote(symbol)} from ${quote(mention.expression)}, which is not a literal`, line)
  })
  return agreed(found, quote(symbol))
}
