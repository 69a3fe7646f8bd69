// JSON and TOML, parsed so that no digit of a number is lost.
import { messageOf } from '../../errors.js'
import { lineFinder } from '../../text.js'
import { readSource } from '../source.js'
import { TextBuilder } from '../text-builder.js'

/** Gives the string to keep for a value that a file writes without quotes, such as `1.10`. */
export type AsString = (written: string) => string

/** Puts a string in place of each number that parsing would change, if there is one. `numbers` are matches in the masked text. */
function quoteNumbers(code: string, numbers: Iterable<RegExpExecArray>, asString: AsString): string | undefined {
  const quoted = new TextBuilder()
  let at = 0
  for (const { 0: written, index } of numbers) {
    if (String(Number(written)) === written) continue
    quoted.add(code.slice(at, index) + JSON.stringify(asString(written)))
    at = index + written.length
  }
  return at ? quoted.text() + code.slice(at) : undefined
}

/** The text as it is written comes first, so that an error is about that. Its result is not kept, to save memory. */
function parseQuoted(parse: (text: string) => unknown, written: string, quoted?: string): unknown {
  if (quoted) parse(written)
  return parse(quoted ?? written)
}

/** Node 20 says "at position 124", and no line. */
function parseStrictJson(code: string): unknown {
  try {
    return JSON.parse(code)
  } catch (thrown) {
    const position = /at position (\d+)/.exec(messageOf(thrown))?.[1]
    throw position ? Object.assign(new Error(messageOf(thrown)), { line: lineFinder(code)(Number(position)) }) : thrown
  }
}

export function parseJson(text: string, asString?: AsString): unknown {
  const { code, masked } = readSource('.json', text)
  const numbers = masked.matchAll(/-?\d[\d.eE+-]*/g)
  return parseQuoted(parseStrictJson, code, asString && quoteNumbers(code, numbers, asString))
}

/** A bracket; or a number with a fraction or exponent that is a whole value: `= 1.10`, `[1e3, 2.5]` */
const BRACKET_OR_FLOAT = /[[\]]|(?<![^\s=[,])[-+]?\d[\d_]*[.eE][\d_eE+-]+(?=[ \t]*(?:[,\]}\n]|$))/g

/** Leaves out those in a table's header, such as `[3.11]`. */
function* tomlFloats(masked: string): Generator<RegExpExecArray> {
  const startsLine = /(?<=^[ \t]*)/my
  let [depth, isHeader] = [0, false]
  for (const match of masked.matchAll(BRACKET_OR_FLOAT)) {
    startsLine.lastIndex = match.index
    if (depth === 0) isHeader = startsLine.test(masked)
    if (match[0] === '[') depth++
    else if (match[0] === ']') depth--
    else if (!isHeader) yield match
  }
}

export async function parseToml(text: string, asString?: AsString): Promise<unknown> {
  const { parse } = await import('smol-toml')
  const parseWhole = (toml: string) => parse(toml, { integersAsBigInt: 'asNeeded' })
  if (!asString) return parseWhole(text)
  const { code, masked } = readSource('.toml', text)
  return parseQuoted(parseWhole, text, quoteNumbers(code, tomlFloats(masked), asString))
}

/** What YAML reads as no string: `~`, `true`, `-12`, `0x1f`, `1.5e3`, `.inf` */
export const NO_STRING =
  /^(?:|~|null|true|false|[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|0x[\da-f]+|0o[0-7]+|[-+]?\.inf|\.nan)$/i
