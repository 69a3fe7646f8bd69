// Finds where a constant is declared, in any mainstream language, and reads its literal value.
import { once } from '../async.js'
import { Unreadable } from '../errors.js'
import { lineFinder, quote } from '../text.js'
import { definitionsIn, TYPE_KEYWORDS } from './constants/definitions.js'
import { asOneWord, excerptsAround } from './constants/excerpts.js'
import { listsOf } from './constants/lists.js'
import { literalValue } from './constants/literal.js'
import { overrideAt } from './constants/overrides.js'
import { languageOf, type Language } from './languages/index.js'
import { tokenize } from './lexer/tokenize.js'
import { readSource, type Source } from './source.js'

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

/** What a file does with the name at one place. It `suggests` a value in a local variable or an object's member. */
interface Use {
  verb: 'declares' | 'suggests' | 'assigns' | 'imports'
  start: number
  expression?: string
}

const VERBS = { declaration: 'declares', local: 'suggests', member: 'suggests', assignment: 'assigns' } as const

/** `class Store`, `object Store` */
const TYPE_NAME = new RegExp(String.raw`\b(?:${TYPE_KEYWORDS.replaceAll(' ', '|')}) +(\w+)`, 'g')
/** How much of the code on each side of a mention can tell that it is set. */
const AROUND = 200

/** In the order of the file. */
function* usesOf(source: Source, language: Language, symbol: string): Generator<Use> {
  const word = asOneWord(symbol)
  const ownTypes = once(() => new Set(Array.from(source.masked.matchAll(TYPE_NAME), ([, name]) => name)))
  const isOwnType = (name: string) => ownTypes().has(name)

  for (const { text, shift, covers } of excerptsAround(source, language, symbol)) {
    const uses: Use[] = []
    const declaredAt = new Set<number>()
    for (const list of listsOf(tokenize(text, language).tokens, language)) {
      for (const { name, start, kind, owner, value = [] } of definitionsIn(list, language)) {
        if (name !== word || owner !== undefined) continue
        uses.push({ verb: VERBS[kind], start, expression: text.slice(value[0]?.start, value.at(-1)?.end ?? 0) })
        if (kind === 'declaration') declaredAt.add(start)
      }
      list.tokens.forEach(({ text: written, start, end }, at) => {
        if ((written !== word && written !== `"${word}"`) || declaredAt.has(start)) return
        const [before, after] = [text.slice(Math.max(0, start - AROUND), start), text.slice(end, end + AROUND)]
        const verb = overrideAt({ list, at, language, before, after, isOwnType })
        if (verb) uses.push({ verb, start })
      })
    }
    const own = uses.filter(({ start }) => covers(start)).sort((a, b) => a.start - b.start)
    yield* own.map((use) => ({ ...use, start: use.start + shift }))
  }
}

/** So much text is read after the name's last mention. The rest of a huge file cannot matter. */
const AFTER_LAST_MENTION = 2 ** 18

/** Throws where the name is computed, has two values, or is also imported or assigned. */
export function readConstant(path: string, text: string, symbol: string): Located | undefined {
  const last = text.lastIndexOf(symbol)
  if (last === -1) return undefined
  const head = text.slice(0, last + AFTER_LAST_MENTION)
  const source = readSource(path, head)
  const lineAt = lineFinder(source.code)
  const [declared, suggested]: [Located[], Located[]] = [[], []]
  let override: { verb: string; line: number } | undefined

  for (const { verb, start, expression = '' } of usesOf(source, languageOf(path, head), symbol)) {
    const [line, value] = [lineAt(start), literalValue(expression)]
    if (verb === 'assigns' || verb === 'imports') override ??= { verb, line }
    else if (value !== undefined) (verb === 'declares' ? declared : suggested).push({ value, line })
    // `NAME = NAME` in a class only repeats it.
    else if (verb === 'declares' && expression !== symbol)
      throw new Unreadable(`computes ${quote(symbol)} from ${quote(expression)}, which is not a literal`, line)
  }

  const found = agreed(declared.length ? declared : suggested, quote(symbol))
  if (!found || !override) return found
  throw new Unreadable(
    `declares ${quote(symbol)} on line ${found.line ?? 0} and also ${override.verb} it on line ${override.line}, so its value is ambiguous`,
    override.line,
  )
}
