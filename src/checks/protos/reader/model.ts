export type Range = [first: number, last: number]

/** A field, an extension or an enum value. */
export interface Member {
  name: string
  number: number
  line: number
}

export interface Field extends Member {
  /** `singular` covers implicit and explicit presence, which are the same on the wire. */
  cardinality: 'singular' | 'required' | 'repeated' | 'map'
  /** As written. For a map, the value's. */
  type: string
  keyType?: string
  /** A group, or a message that editions encode like one. */
  delimited: boolean
  oneof?: string
  /** As written, but for a string's quotes. */
  default?: string
  /** Where its type is looked up. */
  scope: Scope
}

export interface Extension extends Field {
  extendee: string
  file: ProtoFile
}

/** A type, or a file's package. */
export interface Scope {
  /** With the package. */
  name: string
  file: ProtoFile
}

interface Definition extends Scope {
  line: number
  reserved: Range[]
}
export interface Message extends Definition {
  kind: 'message'
  members: Field[]
}
export interface Enum extends Definition {
  kind: 'enum'
  members: Member[]
}
export type Type = Message | Enum

export interface ProtoFile {
  path: string
  package: string
  imports: { path: string; public: boolean }[]
  types: Type[]
  extensions: Extension[]
}

export const qualify = (scope: string, name: string): string => (scope ? `${scope}.${name}` : name)
export const parentOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('.')))

/** `a.b`, `a` and the root, for `a.b`. */
export function scopesFrom(name: string): string[] {
  const scopes = [name]
  let scope = name
  while (scope) {
    scope = parentOf(scope)
    scopes.push(scope)
  }
  return scopes
}

/** A full name without its file's package. */
export const localName = ({ name, file }: Scope): string => (file.package ? name.slice(file.package.length + 1) : name)

export function* fieldsOf({ types, extensions }: ProtoFile): Generator<Field> {
  for (const type of types) if (type.kind === 'message') yield* type.members
  yield* extensions
}

/** The paths that a file passes on with `import public`. */
export const publicImports = ({ imports }: ProtoFile): string[] =>
  imports.filter((entry) => entry.public).map(({ path }) => path)

/** How many characters two paths or names have in common at their start. */
export function sharedLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
