export type Range = [first: number, last: number]

/** A field, an extension or an enum value. */
export interface Member {
  name: string
  number: number
  line: number
  /** Its options as written, which only matter to whether the definition changed. */
  options: string
}

export interface Field extends Member {
  /** `singular` covers implicit and explicit presence, which are the same on the wire. */
  cardinality: 'singular' | 'required' | 'repeated' | 'map'
  /** As spelled. For a map, the value's. */
  type: string
  keyType?: string
  /** A group, or a message that editions encode like one. */
  delimited: boolean
  oneof?: string
  /** The full name of the message or package in which its type is looked up. */
  scope: string
}

export interface Extension extends Field {
  extendee: string
}

interface Definition {
  /** With the package. */
  name: string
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
