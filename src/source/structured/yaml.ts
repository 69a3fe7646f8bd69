// A project's YAML as plain data. Load it with `import()`.
// The policy's parser keeps comments and lines, and takes a hundred times the room of its text for that.
// js-yaml 5 refuses a `]` that stands below its key, which GitHub and most other readers take.
import { FAILSAFE_SCHEMA, loadAll, Type, YAMLException, type EventType, type State } from 'js-yaml'
import { Unreadable } from '../../errors.js'
import { assertShallow, inMiB, LIMITS } from '../../limits.js'
import { quote } from '../../text.js'
import { pasteHint } from '../paste.js'
import { NO_STRING, type AsString } from './parsers.js'

/** A scalar that is no string as a value: `1.10`, `!Ref a`. As a key it is just its text. */
class Typed {
  /** All that a map gains from `<<: !include a.yml`. */
  readonly '<<' = this
  readonly #text: string
  readonly #tag: string

  constructor(text: string | null, tag = '') {
    this.#text = text ?? ''
    this.#tag = tag
  }

  /** A tag such as `!Ref` is the value's type. */
  get written(): string {
    return this.#tag.startsWith('!') ? `${this.#tag} ${this.#text}` : this.#text
  }

  // Without this, the library would take it for a map.
  get [Symbol.toStringTag]() {
    return 'Typed'
  }

  toString(): string {
    return this.#text
  }
}

const construct = (text: string | null, tag?: string) => new Typed(text, tag)

const SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' }),
    new Type('plain', { kind: 'scalar', resolve: (text: string) => NO_STRING.test(text), construct }),
  ],
  // Each takes any tag.
  explicit: [
    new Type('', { kind: 'scalar', multi: true, construct }),
    new Type('', { kind: 'sequence', multi: true }),
    new Type('', { kind: 'mapping', multi: true }),
  ],
})

/** A template's `{{ name }}` is a map whose key is a map. The library gives all such keys this one name. */
const MAP_AS_KEY = '[object Object]'

/** Keeps the inner braces of `{{ name }}` as text. */
function templateKeeper(): (event: EventType, state: State) => void {
  const starts: number[] = []
  return (event, state) => {
    if (event === 'open') return void starts.push(state.position)
    const start = starts.pop() ?? 0
    if (start > 0 && state.input.startsWith('{{', start - 1)) state.result = state.input.slice(start, state.position)
  }
}

/** Makes a string of each scalar. An alias repeats all that its anchor holds, so a few lines can stand for billions. */
function withStrings(data: unknown, asString: AsString | undefined): unknown {
  const holders = new Set<object>()
  // The whole document is no entry.
  let [entries, characters] = [-1, 0]
  function visit(node: unknown, key = ''): unknown {
    characters += key.length + (typeof node === 'string' ? node.length : 0)
    if (++entries > LIMITS.entries || characters > LIMITS.dataBytes)
      throw new Unreadable(
        `has aliases that take it over the limit of ${LIMITS.entries} keys and items, or of ${inMiB(LIMITS.dataBytes)}`,
      )
    if (node === null || node === undefined) return asString?.('') ?? ''
    if (node instanceof Typed) return asString?.(node.written) ?? node.toString()
    if (typeof node !== 'object') return node
    if (holders.has(node)) throw new Unreadable('has an alias inside the list or map that it stands for')
    if (MAP_AS_KEY in node) throw new Unreadable('has a map as a key')
    assertShallow(holders.size)
    holders.add(node)
    for (const name of Object.keys(node))
      Reflect.set(node, name, visit(Reflect.get(node, name), Array.isArray(node) ? '' : name))
    holders.delete(node)
    return node
  }
  return visit(data)
}

/** Without `asString`, every scalar is the text that was written. */
export function parseYaml(text: string, asString?: AsString, { takesKeysTwice = false } = {}): unknown {
  const limits = { maxDepth: LIMITS.nesting, maxTotalMergeKeys: LIMITS.entries }
  try {
    const options = { schema: SCHEMA, json: takesKeysTwice, listener: templateKeeper(), ...limits }
    const documents = loadAll(text, null, options)
    if (documents.length > 1) throw new Unreadable('holds several YAML documents')
    return withStrings(documents[0], asString)
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown
    throw new Unreadable(`is not valid YAML: ${quote(thrown.reason)}${pasteHint(text)}`, thrown.mark.line + 1)
  }
}
