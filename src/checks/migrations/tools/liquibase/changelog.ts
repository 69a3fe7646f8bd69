// A changelog in any of Liquibase's four formats, as one kind of tree.
import { SaxesParser } from 'saxes'
import { isRecord } from '../../../../collections.js'
import { Unreadable } from '../../../../errors.js'
import { assertShallow } from '../../../../limits.js'
import { exceededLimit } from '../../../../source/structured.js'
import { lineFinder, quote } from '../../../../text.js'
import { compareTexts } from '../../edits/text.js'

/** An element, an attribute or a key. Liquibase does not tell them apart either. */
export interface Node {
  name: string
  value: string
  children?: Node[]
  line?: number
}

type OpenNode = Node & { children: Node[] }

const ROOT = 'databaseChangeLog'

export const childrenOf = ({ children = [] }: Node, wanted: string): Node[] =>
  children.filter(({ name }) => name === wanted)
export const valueOf = ({ children }: Node, wanted: string): string | undefined =>
  children?.find(({ name }) => name === wanted)?.value

/** The same whatever the format, and whatever the order of attributes. */
export function textOf({ value, children }: Node): string {
  if (!children?.length) return value
  const sorted = children.toSorted((a, b) => compareTexts(a.name, b.name))
  // A join leaves one string in memory, where `+` keeps all the pieces.
  return ['(', sorted.map((child) => `${child.name}=${textOf(child)}`).join('\n'), ')', value].join('')
}

/** A changelog may have very many change sets. Each is kept as one string, in a fraction of the room. */
export const packed = (node: Node): Node =>
  node.name === 'changeSet' ? { name: node.name, value: JSON.stringify(asList(node)), line: node.line } : node

type List = [name: string, value: string, children?: List[]]
const asList = ({ name, value, children }: Node): List =>
  children ? [name, value, children.map(asList)] : [name, value]
const asNode = ([name, value, children]: List): Node => ({ name, value, children: children?.map(asNode) })

export const unpacked = ({ value, line }: Node): Node => ({ ...asNode(JSON.parse(value) as List), line })

/** The root, a change set, a change. What lies deeper is kept as text, which takes far less room. */
const DEEPEST = 3

export function fromXml(text: string): Node | undefined {
  if (!text.includes(ROOT)) return undefined
  const parser = new SaxesParser()
  const document: OpenNode = { name: ROOT, value: '', children: [] }
  const open: OpenNode[] = []
  const innermost = () => open.at(-1) ?? document
  let line = 1
  parser.on('opentagstart', () => (line = parser.line - Number(parser.column === 0)))
  parser.on('opentag', ({ name, attributes }) => {
    const children = Object.entries(attributes).map(([key, value]) => ({ name: key, value }))
    const own = children.filter((attribute) => !/^xmlns|^xsi:/.test(attribute.name))
    assertShallow(open.push({ name: name.replace(/.*:/, ''), value: '', children: own, line }))
  })
  parser.on('text', (piece) => (innermost().value += piece))
  parser.on('cdata', (piece) => (innermost().value += piece))
  parser.on('closetag', () => {
    const node = open.pop() as OpenNode
    node.value = node.value.trim()
    innermost().children.push(open.length < DEEPEST ? packed(node) : { name: node.name, value: textOf(node) })
  })
  parser.on('error', ({ message }) => {
    // A DOCTYPE may define entities. They stay as they are written.
    if (!message.includes('undefined entity')) throw new Unreadable(`is not valid XML: ${quote(message)}`, parser.line)
  })
  parser.write(text).close()
  return childrenOf(document, ROOT)[0]
}

/** Keys that only gather what XML lists directly. */
const WRAPPER = /^(?:changes|columns|params)$/

function nodesIn(data: unknown, depth: number): Node[] {
  assertShallow(depth)
  if (Array.isArray(data)) return data.flatMap((item) => nodesIn(item, depth + 1))
  return Object.entries(isRecord(data) ? data : {}).flatMap(([name, value]): Node[] => {
    const items: unknown[] = [value].flat()
    if (!items.some(isRecord)) return items.map((item) => packed({ name, value: String(item) }))
    const children = nodesIn(value, depth + 1)
    return WRAPPER.test(name) ? children : [packed({ name, value: '', children })]
  })
}

function rootOf(nodes: Node[], text: string): Node | undefined {
  const root = nodes.find(({ name }) => name === ROOT)
  if (!root) return undefined
  const lineAt = lineFinder(text)
  const lines = [...text.matchAll(/^[^#\n]*?\bchangeSet["']?\s*:/gm)].map(({ index }) => lineAt(index))
  for (const [at, changeSet] of childrenOf(root, 'changeSet').entries()) changeSet.line = lines[at]
  return root
}

export async function fromJson(text: string): Promise<Node | undefined> {
  try {
    return rootOf(nodesIn(JSON.parse(text), 0), text)
  } catch {
    // Liquibase reads it as YAML, which allows more.
    return fromYaml(text)
  }
}

/** Unlike most readers of YAML, Liquibase takes a key twice. */
export async function fromYaml(text: string): Promise<Node | undefined> {
  if (!text.includes(ROOT)) return undefined
  const limit = exceededLimit('.yaml', text)
  if (limit) throw new Unreadable(`is over the limit of ${limit} for YAML`)
  const { parseYaml } = await import('../../../../source/structured/yaml.js')
  // Every value is text, so the id 1.10 is not 1.1.
  return rootOf(nodesIn(parseYaml(text, undefined, { takesKeysTwice: true }), 0), text)
}

/** `runOnChange:true context:"a and b"` */
const attributesIn = (line: string): Node[] =>
  [...line.matchAll(/(\w+): ?(?:"([^"]*)"|(\S+))/g)].map(([, name = '', quoted, bare = '']) => ({
    name,
    value: quoted ?? bare,
  }))

/** `--changeset author:id`, either of them maybe in quotes. */
const CHANGE_SET = /^\s*--\s*changeset\s+(?:"([^"]+)"|([^:]+)):\s*(?:"([^"]+)"|(\S+))(.*)/i
/** Lines that say something about the changelog: `--property name:a value:b`, `--include file:a.sql`. */
const DECLARATION = /^\s*--\s*(property|include|includeAll)\s+(\w+:.*)/
/** Liquibase keeps any other comment, and its checksum covers it. */
const NO_SQL = /^--\s*comment:? |^\s*--\s*(?:rollback(?:SqlFile)? |precondition)/i
const NOT_READ =
  /^--\s*ignoreLines:start$[^]*?^--\s*ignoreLines:end$|^[ \t]*\/\*\s*liquibase\s*rollback\s*$[^]*?\*\/[ \t]*$/gim

export function fromFormattedSql(text: string): Node | undefined {
  const header = /^\s*--\s*liquibase\s*formatted(.*)/i.exec(text)?.[1]
  if (header === undefined) return undefined
  const children = attributesIn(header)
  let changeSet: OpenNode | undefined
  let sql: Node = { name: 'sql', value: '' }
  let linesToSkip = 0
  const lines = text.replace(NOT_READ, (ignored) => ignored.replace(/.+/g, '')).split('\n')
  for (const [at, line] of lines.entries()) {
    if (linesToSkip-- > 0) continue
    linesToSkip = Number(/^--\s*ignoreLines:(\d+)$/i.exec(line)?.[1] ?? 0)
    const [, quotedAuthor, author = quotedAuthor, quotedId, id = quotedId, options = ''] = CHANGE_SET.exec(line) ?? []
    const [, name, declared = ''] = DECLARATION.exec(line) ?? []
    const checksum = /^--\s*validCheckSum:? (.*)/i.exec(line)?.[1]
    if (author && id) {
      if (changeSet) children.push(packed(changeSet))
      sql = { name: 'sql', value: '' }
      const own = [{ name: 'author', value: author }, { name: 'id', value: id }, ...attributesIn(options), sql]
      changeSet = { name: 'changeSet', value: '', children: own, line: at + 1 }
    } else if (name) children.push({ name, value: '', children: attributesIn(declared) })
    else if (checksum) changeSet?.children.push({ name: 'validCheckSum', value: checksum.trim() })
    else if (!linesToSkip && !NO_SQL.test(line)) sql.value += `${line}\n`
  }
  if (changeSet) children.push(packed(changeSet))
  return { name: ROOT, value: '', children }
}
