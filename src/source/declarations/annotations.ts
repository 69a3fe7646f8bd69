// Which annotations, attributes and decorators may decide stored bytes.
import type { Token, Tokens } from '../lexer/token.js'

/** These speak to the compiler, a linter or a reader. Any other annotation of a member counts. */
const HARMLESS = new RegExp(
  `^(?:${[
    'Deprecated|Obsolete|Suppress\\w*|Override|SafeVarargs|OptIn|Keep|Generated\\w*|VisibleFor\\w+|RestrictTo|Serial',
    'Jvm(?:Field|Static|Name|Overloads)|Volatile|GuardedBy|Getter|Setter|ToString|EqualsAndHashCode',
    'Internal|Public|PublicEvolving|Experimental\\w*|Beta|Description|Debugger\\w+|EditorBrowsable',
    'Api\\w*|Since\\w*|Schema|Comment|Display\\w*|nodiscard|maybe_unused|unused',
    'doc|allow|warn|deny|forbid|expect|must_use|non_exhaustive|inline|rustfmt|clippy|automatically_derived',
    'default|derivative|educe|builder|getset|error|pin|pin_project|pyclass|pyo3|wasm_bindgen|schemars|arg|clap|command',
  ].join('|')})$`,
  'i',
)

/** Parts of the names that serialisers and database mappers give to their annotations, derives and interfaces. */
const ABOUT_STORAGE = new RegExp(
  [
    'seriali[sz]|serialname|serde|externaliz|parcel|pickle|marshal|[ed][ne]cod|coder|codec|borsh|archiv|pack|bytes|^pod$|repr',
    'json|xml|yaml|bson|cbor|proto|avro|thrift|kryo|jackson|moshi|message|oneof|enumeration|readable|writable',
    'entity|table$|^table|column|document|embed|persist|index|inherit|discrimin|convert|schema$|key|fts\\d|database',
    'contract|layout|align|union|typeinfo|typealias|typename|knowntype|polymorph|^flags$|^access$|inline$|format',
    '^(?:id|lob|basic|temporal|enumerated|expose|(?:one|many)to(?:one|many))$',
  ].join('|'),
  'i',
)
/** Their names hold one of those parts by chance. */
const LOOKS_LIKE_STORAGE =
  /^(?:Im)?mutable$|^Stable$|^Injectable$|^Documented$|^(?:Json|To)?Schema$|^SuppressMessage$|^P(?:re|ost)Persist$/i

/** `@Node("a")` and `@Attribute(attributeName = "a")` give a name, whichever library they are from. */
const GIVES_A_NAME = /^[^(]*\((?:\{ )?(?:\w*(?:name|value|collection)(?: =|:) )?"/i
/** `message = "Too long"` is for people. */
const HELP_TEXT = /(?<=[(,] ?|\{ )(?:\w*message|description|comment)(?: =|:) "[^"]*"(?:, | )?/gi

const NOT_STORED = /^(?:Transient|NonSerialized|Ignore)$/

/** `Column` for `@javax.persistence.Column(…)`, `serde` for `#[serde(…)]`, and `Encode` for `#[derive(Encode)]`. */
export function annotationName(text: string): string {
  const derived = /^#\[derive\((.*)\)\]$/.exec(text)?.[1]
  if (derived) return derived
  const [head = ''] = text.split(/[(=]/, 1)
  const names = head.match(/\w+/g) ?? []
  // `@ToString.Exclude` belongs to `ToString`.
  const name = head.startsWith('#') || (head.includes('.') && HARMLESS.test(names[0] ?? '')) ? names[0] : names.at(-1)
  return name?.replace(/(?<=.)Attribute$/, '') ?? ''
}

export const isAnnotation = ({ kind }: Token): boolean => kind === 'annotation'

export const withoutAnnotations = (tokens: Tokens): Tokens => tokens.filter((token) => !isAnnotation(token))

export const isAboutStorage = (name: string): boolean => ABOUT_STORAGE.test(name) && !LOOKS_LIKE_STORAGE.test(name)

/** Of a type's interfaces, only those such as `Serializable` count, in an order of their own. */
export const storageMarkers = (interfaces: string[]): string[] => interfaces.filter(isAboutStorage).sort()

/** Kotlin picks one of these targets by itself, so `@field:Column` is `@Column`. `@get:Column` is not. */
const DEFAULT_TARGET = /^@(?:field|property|param): ?/

/** As it would be written if it had no help text. */
const withoutHelp = (text: string) =>
  text
    .replace(HELP_TEXT, '')
    .replaceAll(', )', ')')
    .replaceAll(', }', ' }')
    .replace(/\((?:\{ \})?\)(?=\]?$)/, '')

function sortedTexts(tokens: Tokens, counts: (name: string, text: string) => boolean): string[] {
  const counted = tokens.filter((token) => isAnnotation(token) && counts(annotationName(token.text), token.text))
  return counted.map(({ text }) => withoutHelp(text.replace(DEFAULT_TARGET, '@'))).sort()
}

/** All but those known to be harmless, in an order of their own. */
export const countedAnnotations = (tokens: Tokens): string[] => sortedTexts(tokens, (name) => !HARMLESS.test(name))

const decidesStorage = (name: string, text: string) =>
  isAboutStorage(name) || (GIVES_A_NAME.test(text) && !HARMLESS.test(name))

/** Those that count on a whole type. */
export const storageAnnotations = (tokens: Tokens): string[] => sortedTexts(tokens, decidesStorage)

/** Those that tell a serialiser to write or read by way of a getter, a setter or a constructor. */
export const accessorAnnotations = (tokens: Tokens): string[] =>
  sortedTexts(tokens, (name, text) => decidesStorage(name, text) && !name.includes('Ignore'))

export const isMarkedNotStored = (tokens: Tokens): boolean =>
  tokens.some(
    (token) => isAnnotation(token) && (NOT_STORED.test(annotationName(token.text)) || token.text === '#[serde(skip)]'),
  )
