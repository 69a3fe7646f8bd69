// The names of the types and constants that a declaration mentions.
import { unique } from '../../collections.js'
import type { Declaration, Member } from './declaration.js'
import { normalText } from '../lexer/normal-text.js'

const WORD = String.raw`[A-Za-z_$\u00c0-\ufefe][\w$\u00c0-\ufefe]*`
/** `Meta`, `store::Meta` and `Limits.MAX`, but not `@Column`, the lifetime `'a` or the method in `f().min`. */
const NAME = new RegExp(String.raw`(?<![\w$\u00c0-\ufefe@'])(?<!\)\.(?=[a-z]))${WORD}(?:(?:\.|::)${WORD})*`, 'g')
/** `size: ` in an inner type, and `length = ` in a call, but not the `a` of `ok? a: b`. */
const LABEL = /(?<![\w$.:]|\? )[a-z_]\w*(?=\??: | = )/g
/** A string. Serde names a type in one, as in `from = "Raw"`. */
const STRING = /\b(?:(?:try_)?from|into|remote|as) = "([^"]*)"|"[^"]*"/g
/** `@TypeConverters(Dates::class)` and `using = Writer.class` name code, whose own fields are not stored. */
const CONVERTER = /@(?:TypeConverters|JsonAdapter)\([^()]*\)|\b(?:using|with|converter) = [\w.]+(?:\.|::)class/g
/** `$NAME` and `${Names.ID}` */
const HOLE = /\$\{([^{}]*)\}|\$(\w+)/g
const OWN_SCOPE = /^(?:self|Self|this|cls)(?:\.|::)/

const holesIn = (text: string) => Array.from(text.matchAll(HOLE), ([, code, name]) => code ?? name).join(' ')

function namesIn(text: string): string[] {
  const code = text
    .replace(CONVERTER, '')
    .replace(STRING, (string, type?: string) => ` ${type ?? holesIn(string)} `)
    .replace(LABEL, '')
  return (code.match(NAME) ?? []).map((name) => name.replace(OWN_SCOPE, ''))
}

const STRING_OR_NAME = new RegExp(`"[^"]*"|${NAME.source}`, 'g')

export const replaceNames = (text: string, replace: (name: string) => string): string =>
  text.replace(STRING_OR_NAME, (found) => (found.startsWith('"') ? found : replace(found)))

function namesInMember({ name, text, hints, embedded }: Member): string[] {
  const names = namesIn(`${text} ${hints?.annotated ?? ''} ${hints?.assigned ?? ''}`)
  const own = embedded ? -1 : names.indexOf(name)
  return names.filter((_, at) => at !== own)
}

/** As they are written. A table in a program's string names the program's constants only where they are filled in. */
export function referencesOf({ traits, members, body, inString }: Declaration): string[] {
  if (inString) return unique([...traits, ...members.map(({ text }) => text)].map(holesIn).flatMap(namesIn))
  return unique([
    ...traits.flatMap(namesIn),
    ...members.flatMap(namesInMember),
    ...namesIn(normalText(body?.items ?? [])),
  ])
}
