// The blocks around each line of a manifest or lock file, as far as indentation and table headers show them.
export interface Block {
  key: string
  /** The first value of each key that stands directly in it. */
  values: Map<string, string>
  outer?: Block
}

export interface Entry {
  key: string
  block: Block
}

/** `[dependencies.serde]`, `[[package]]` */
const TABLE = /^\[+([^\]]*)\]+\s*$/
/** `"a": 1,`, `a = 1`, `- a: 1`, and yarn's `version "1.4.0"` */
const PAIR = /^(?:"([^"]*)"|'([^']*)'|([^\s=]+?)(?=:\s|:$|[\s=]|$))\s?[:=]?\s*(.*)/

function pairIn(text: string): { key: string; value: string } {
  const [, doubleQuoted, singleQuoted, bare, value = ''] = PAIR.exec(text) ?? []
  return { key: doubleQuoted ?? singleQuoted ?? bare ?? '', value: value.replace(/^["']|["']?,?$/g, '') }
}

/** One entry for each line. */
export function outlineOf(lines: string[]): Entry[] {
  let table: Block = { key: '', values: new Map() }
  let open: { indent: number; block: Block }[] = []
  const enter = (key: string, indent: number): Block => {
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop()
    const outer = open.at(-1)?.block ?? table
    open.push({ indent, block: { key, values: new Map(), outer } })
    return outer
  }

  return lines.map((line) => {
    const header = TABLE.exec(line)?.[1]
    if (header !== undefined) {
      table = { key: header, values: new Map() }
      open = []
    }
    if (header !== undefined || !line.trim()) return { key: '', block: table }

    const text = line.trimStart().replace(/^- /, '')
    const indent = line.length - text.length
    // An item of a YAML list is a block without a key, and may be indented no further than the list's key.
    if (text !== line.trimStart()) enter('', indent - 1)
    const { key, value } = pairIn(text.trimEnd())
    const block = enter(key, indent)
    if (!block.values.has(key)) block.values.set(key, value)
    return { key, block }
  })
}

/** From the block itself outwards. */
export function keysAround(block: Block): string[] {
  const keys: string[] = []
  for (let at: Block | undefined = block; at; at = at.outer) keys.push(at.key)
  return keys
}
