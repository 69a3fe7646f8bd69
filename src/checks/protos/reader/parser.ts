// proto2, proto3 and editions. Whatever it does not understand is an error, never skipped.
import { memo } from '../../../async.js'
import { Unreadable } from '../../../errors.js'
import { quote } from '../../../text.js'
import {
  fieldsOf,
  qualify,
  type Enum,
  type Field,
  type Message,
  type ProtoFile,
  type Range,
  type Scope,
  type Type,
} from './model.js'
import { feature, readCompactOptions, readOption, type Options } from './options.js'
import { Cursor } from './cursor.js'

const MAX = { message: 536_870_911, enum: 2_147_483_647 }
const SYNTAXES = ['proto2', 'proto3', '2023', '2024', '2026']

function cardinalityOf(label: string | undefined, options: Options): Field['cardinality'] {
  if (label === 'repeated') return 'repeated'
  return label === 'required' || feature(options, 'field_presence') === 'LEGACY_REQUIRED' ? 'required' : 'singular'
}

class Parser {
  private readonly file: ProtoFile
  private readonly fileOptions: Options = new Map()
  /** Of the fields that set their own `message_encoding`. */
  private readonly encodings = new Map<Field, string>()
  /** One string for each type's name, however many fields have it. */
  private readonly shared = memo((name: string) => name)

  constructor(
    path: string,
    private readonly tokens: Cursor,
  ) {
    this.file = { path, package: '', imports: [], types: [], extensions: [] }
  }

  parse(): ProtoFile {
    const { tokens, file } = this
    if (tokens.accept('syntax') || tokens.accept('edition')) {
      tokens.expect('=')
      const { line } = tokens
      const syntax = tokens.string()
      if (!SYNTAXES.includes(syntax)) throw new Unreadable(`has the unknown syntax ${quote(syntax)}`, line)
      tokens.expect(';')
    }
    const root: Scope = { name: '', file }
    while (tokens.token) {
      if (!file.package && tokens.accept('package')) {
        file.package = tokens.dotted()
        tokens.expect(';')
      } else if (tokens.accept('import')) {
        const modifier = tokens.isString() ? '' : tokens.word()
        file.imports.push({ path: tokens.string(), public: modifier === 'public' })
        tokens.expect(';')
      } else if (tokens.accept('service')) this.service()
      else if (!this.optionOrEmpty(this.fileOptions) && !this.definition(root)) tokens.fail('a definition')
    }

    // The package and the file's options may stand after the definitions that they apply to.
    root.name = file.package
    for (const type of file.types) type.name = qualify(file.package, type.name)
    const usualEncoding = feature(this.fileOptions, 'message_encoding')
    for (const field of fieldsOf(file))
      field.delimited ||= !field.keyType && (this.encodings.get(field) ?? usualEncoding) === 'DELIMITED'
    return file
  }

  /** An empty statement or an option, which may stand in any block. */
  private optionOrEmpty(options: Options = new Map()): boolean {
    if (this.tokens.accept('option')) readOption(this.tokens, options)
    else if (this.tokens.token !== ';') return false
    this.tokens.expect(';')
    return true
  }

  private block(statement: () => void): void {
    this.tokens.expect('{')
    this.tokens.nested(() => {
      while (!this.tokens.accept('}')) if (!this.optionOrEmpty()) statement()
    })
  }

  private definition(scope: Scope): boolean {
    const { tokens, file } = this
    if (/^(export|local)$/.test(tokens.token) && /^(message|enum)$/.test(tokens.peek())) tokens.next()
    const { line } = tokens
    if (tokens.accept('message')) this.message(qualify(scope.name, tokens.word()), line)
    else if (tokens.accept('enum')) this.enum(qualify(scope.name, tokens.word()), line)
    else if (!tokens.accept('extend')) return false
    else {
      const extendee = tokens.dotted()
      this.block(() => file.extensions.push(Object.assign(this.field(scope), { extendee, file })))
    }
    return true
  }

  private message(name: string, line: number): void {
    const { tokens, file } = this
    const message: Message = { kind: 'message', name, file, line, members: [], reserved: [] }
    file.types.push(message)
    this.block(() => {
      if (this.reserved(message) || this.definition(message)) return
      if (tokens.accept('oneof')) {
        const oneof = tokens.word()
        this.block(() => message.members.push(this.field(message, oneof)))
      } else if (tokens.accept('extensions')) {
        this.ranges(MAX.message)
        readCompactOptions(this.tokens)
        tokens.expect(';')
      } else message.members.push(this.field(message))
    })
    // A list that has grown holds room for a dozen more.
    message.members = message.members.slice()
    const numbers = new Set<number>()
    for (const field of message.members) {
      if (numbers.has(field.number))
        throw new Unreadable(`gives two fields of ${quote(name)} the number ${field.number}`, field.line)
      numbers.add(field.number)
    }
  }

  private enum(name: string, line: number): void {
    const type: Enum = { kind: 'enum', name, file: this.file, line, members: [], reserved: [] }
    this.file.types.push(type)
    this.block(() => {
      if (this.tokens.peek() !== '=' && this.reserved(type)) return
      const { line } = this.tokens
      const { name, number } = this.member()
      type.members.push({ name, number, line })
      this.tokens.expect(';')
    })
  }

  /** `name = 1 [options]` */
  private member(): { name: string; number: number; options: Options } {
    const name = this.tokens.word()
    this.tokens.expect('=')
    return { name, number: this.tokens.integer(), options: readCompactOptions(this.tokens) }
  }

  private field(scope: Scope, oneof?: string): Field {
    const { tokens } = this
    const { line } = tokens
    const label = /^(optional|required|repeated)$/.test(tokens.token) ? tokens.next() : undefined
    let type = tokens.dotted()
    let keyType: string | undefined
    if (type === 'map' && tokens.accept('<')) {
      keyType = tokens.word()
      tokens.expect(',')
      type = tokens.dotted()
      tokens.expect('>')
    }
    const { name, number, options } = this.member()
    // A group is a message and a field in one.
    const delimited = type === 'group' && tokens.token === '{'
    if (delimited) this.message(qualify(scope.name, name), line)
    else tokens.expect(';')

    const field: Field = {
      name: delimited ? name.toLowerCase() : name,
      number,
      line,
      cardinality: keyType ? 'map' : cardinalityOf(label, options),
      type: delimited ? name : this.shared(type),
      keyType,
      delimited,
      oneof,
      scope,
      default: options.get('default'),
    }
    const encoding = feature(options, 'message_encoding')
    if (encoding) this.encodings.set(field, encoding)
    return field
  }

  private reserved(type: Type): boolean {
    const { tokens } = this
    if (!tokens.accept('reserved')) return false
    if (/^[-\d]/.test(tokens.token)) for (const range of this.ranges(MAX[type.kind])) type.reserved.push(range)
    else {
      do {
        if (tokens.isString()) tokens.string()
        else tokens.word()
      } while (tokens.accept(','))
    }
    tokens.expect(';')
    return true
  }

  private ranges(max: number): Range[] {
    const { tokens } = this
    const ranges: Range[] = []
    do {
      const first = tokens.integer()
      if (!tokens.accept('to')) ranges.push([first, first])
      else ranges.push([first, tokens.accept('max') ? max : tokens.integer()])
    } while (tokens.accept(','))
    return ranges
  }

  private service(): void {
    const { tokens } = this
    const signature = () => {
      tokens.expect('(')
      if (tokens.peek() !== ')') tokens.accept('stream')
      tokens.dotted()
      tokens.expect(')')
    }
    tokens.word()
    this.block(() => {
      tokens.expect('rpc')
      tokens.word()
      signature()
      tokens.expect('returns')
      signature()
      if (!tokens.accept(';')) this.block(() => tokens.fail('an option'))
    })
  }
}

export const parseProto = (path: string, text: string): ProtoFile => new Parser(path, new Cursor(text)).parse()
