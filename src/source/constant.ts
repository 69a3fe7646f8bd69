// Finds where a constant is declared, in any mainstream language, and reads its literal value.
import { once } from '../async.js'
import { Unreadable } from '../errors.js'
import { lineFinder, quote } from '../text.js'
import { definitionAt } from './constants/definitions.js'
import { literalValue } from './constants/literal.js'
import { mentionsOf } from './constants/mentions.js'
import { overrideAt } from './constants/overrides.js'
import { readSource } from './source.js'

export interface Located {
  value: string
  line?: number
}

/** The one value that all these places agree on. */
export function agreed(found: Located[], what: string): Located | undefined {
  const [first] = found
  const other = found.find(({ value }) => value !== first?.value)
  if (!first || !other) return first
  const place = ({ value, line }: Located) => `${quote(value)} on line ${line ?? 0}`
  throw new Unreadable(`gives ${what} more than one value: ${place(first)} and ${place(other)}`, other.line)
}

/** So much text is read after the name's last mention. The rest of a huge file cannot matter. */
const AFTER_LAST_MENTION = 2 ** 18

/** `class Store`, `object Store` */
const TYPE_NAME = /\b(?:class|object|struct|interface|enum|module|namespace) +(\w+)/g

/** Throws where the name is computed, has two values, or is also imported or assigned. */
export function readConstant(path: string, text: string, symbol: string): Located | undefined {
  const last = text.lastIndexOf(symbol)
  if (last === -1) return undefined
  const source = readSource(path, text.slice(0, last + AFTER_LAST_MENTION))
  const lineAt = lineFinder(source.code)
  const ownTypes = once(() => new Set(Array.from(source.masked.matchAll(TYPE_NAME), ([, name]) => name)))
  const fallbacks: Located[] = []
  let declared: Located | undefined
  let override: { verb: string; line: number } | undefined

  for (const mention of mentionsOf(path, source, symbol)) {
    const line = lineAt(mention.start)
    const definition = definitionAt(mention)
    if (!definition) {
      const verb = override ? undefined : overrideAt(mention, (name) => ownTypes().has(name))
      if (verb) override = { verb, line }
      continue
    }
    const { expression } = definition
    const value = literalValue(expression)
    if (definition.isFallback) {
      if (value !== undefined) fallbacks.push({ value, line })
    } else if (value !== undefined) {
      declared = agreed([declared ?? { value, line }, { value, line }], quote(symbol))
    } else if (expression.trim() !== symbol) {
      // `NAME = NAME` in a class only repeats it.
      throw new Unreadable(`computes ${quote(symbol)} from ${quote(expression)}, which is not a literal`, line)
    }
  }

  const found = declared ?? agreed(fallbacks, quote(symbol))
  if (!found || !override) return found
  throw new Unreadable(
    `declares ${quote(symbol)} on line ${found.line ?? 0} and also ${override.verb} it on line ${override.line}, so its value is ambiguous`,
    override.line,
  )
}
