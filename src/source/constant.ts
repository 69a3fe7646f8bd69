// Finds where a constant is declared, in any mainstream language, and reads its literal value.
import { once } from '../async.js'
import { Unreadable } from '../errors.js'
import { lineFinder, quote } from '../text.js'
import { declarationAt } from './constants/declarations.js'
import { literalValue } from './constants/literal.js'
import { mentionsOf } from './constants/mentions.js'
import { rivalAt } from './constants/rivals.js'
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
  const weak: Located[] = []
  let declared: Located | undefined
  let rival: { verb: string; line: number } | undefined

  for (const mention of mentionsOf(path, source, symbol)) {
    const line = lineAt(mention.start)
    const declaration = declarationAt(mention)
    if (!declaration) {
      const verb = rival ? undefined : rivalAt(mention, (name) => ownTypes().has(name))
      if (verb) rival = { verb, line }
      continue
    }
    const { expression } = declaration
    const value = literalValue(expression)
    if (declaration.weak) {
      if (value !== undefined) weak.push({ value, line })
    } else if (value !== undefined) {
      declared = agreed([declared ?? { value, line }, { value, line }], quote(symbol))
    } else if (expression.trim() !== symbol) {
      // `NAME = NAME` in a class only repeats it.
      throw new Unreadable(`computes ${quote(symbol)} from ${quote(expression)}, which is not a literal`, line)
    }
  }

  const found = declared ?? agreed(weak, quote(symbol))
  if (!found || !rival) return found
  throw new Unreadable(
    `declares ${quote(symbol)} on line ${found.line ?? 0} and also ${rival.verb} it on line ${rival.line}, so its value is ambiguous`,
    rival.line,
  )
}
