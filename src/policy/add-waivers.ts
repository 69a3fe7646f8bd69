// Adds waivers to a policy's text, and keeps every other byte: comments, quotes, line ends and a byte order mark.
import { isDeepStrictEqual } from 'node:util'
import type { YAMLMap, YAMLSeq } from 'yaml'
import type { Waiver } from '../checks/check.js'
import { ConfigError } from '../errors.js'
import { decode } from '../source/decode.js'
import { isMap, isNode, isScalar, isSeq, parseDocument } from '../source/yaml.js'
import { quote } from '../text.js'
import { parsePolicy } from './parse.js'
import { inBlockStyle, inFlowStyle, inJson } from './waiver-text.js'

/** Puts `text`, whose lines end in LF, in place of what stands between two offsets. */
interface Edit {
  from: number
  to?: number
  text: string
}

const startOf = (node: unknown) => (isNode(node) && node.range?.[0]) || 0
const endOf = (node: unknown) => (isNode(node) && node.range?.[1]) || 0

/** What stands before an offset on its line. */
const lineBefore = (source: string, offset: number) =>
  source.slice(source.lastIndexOf('\n', offset - 1) + 1, offset).replace('\ufeff', '')

const indentAt = (source: string, offset: number) => /^[ \t]*/.exec(lineBefore(source, offset))?.[0] ?? ''

/** Adds whole lines below the one on which something ends. */
function linesAfter(source: string, end: number, indent: string, lines: string[]): Edit {
  const text = lines.map((line) => `${indent}${line}\n`).join('')
  const lineEnd = source.indexOf('\n', end - 1)
  if (lineEnd !== -1) return { from: lineEnd + 1, text }
  return { from: source.length, text: source.trim() ? `\n${text}` : text }
}

/** Adds to a list in brackets or a map in braces: on lines of their own, unless it is all on one. */
function itemsAfter(source: string, { items, range }: YAMLSeq | YAMLMap, last: [number, number], added: string[]) {
  const [start = 0, end = 0] = range ?? []
  if (!items.length) return { from: start + 1, text: added.join(', ') }
  const gap = source.slice(start, end).includes('\n') ? `\n${indentAt(source, last[0]) || ' '}` : ' '
  return { from: last[1], text: added.map((item) => `,${gap}${item}`).join('') }
}

function editFor(source: string, waivers: Waiver[]): Edit {
  const document = parseDocument(source)
  const root = isMap(document.contents) ? document.contents : undefined
  const { key, value: list } = root?.items.find((pair) => isScalar(pair.key) && pair.key.value === 'waivers') ?? {}
  const inFlow = waivers.map(root?.flow ? inJson : inFlowStyle)
  const inBlock = waivers.flatMap(inBlockStyle)

  if (isSeq(list)) {
    const last = list.items.at(-1)
    if (list.flow) return itemsAfter(source, list, [startOf(last), endOf(last)], inFlow)
    return linesAfter(source, endOf(last), indentAt(source, startOf(list)), inBlock)
  }
  // The key is there with `null`, `~` or nothing at all.
  if (key && endOf(list) > startOf(list))
    return { from: startOf(list), to: endOf(list), text: `[${inFlow.join(', ')}]` }
  if (key) return linesAfter(source, endOf(key), `${indentAt(source, startOf(key))}  `, inBlock)

  if (root?.flow) {
    const last = root.items.at(-1)
    return itemsAfter(source, root, [startOf(last?.key), endOf(last?.value)], [`"waivers": [${inFlow.join(', ')}]`])
  }
  // After `...`, the document is over.
  const end = document.directives.docEnd ? endOf(root) : source.length
  const lines = ['waivers:', ...inBlock.map((line) => `  ${line}`)]
  return linesAfter(source, end, indentAt(source, startOf(root)), lines)
}

const policyIn = (path: string, source: string) => parsePolicy(path, decode(Buffer.from(source))).policy

/** Whether `after` is `before` with these waivers, and differs in nothing else. */
function onlyAdds(path: string, before: string, after: string, waivers: Waiver[]): boolean {
  const was = policyIn(path, before)
  try {
    return isDeepStrictEqual(policyIn(path, after), { ...was, waivers: [...was.waivers, ...waivers] })
  } catch (thrown) {
    if (thrown instanceof ConfigError) return false
    throw thrown
  }
}

export function addWaivers(path: string, source: string, waivers: Waiver[]): string {
  // The parser takes no CR alone for a line's end. An LF in its place keeps every offset.
  const { from, to = from, text } = editFor(source.replace(/\r(?!\n)/g, '\n'), waivers)
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n'
  const edited = source.slice(0, from) + text.replaceAll('\n', lineEnd) + source.slice(to)
  if (onlyAdds(path, source, edited, waivers)) return edited
  throw new ConfigError(
    `Waivers cannot be added to ${quote(path)} without changing what else it says, so it was left as it is.`,
    'Give it `waivers: []` on a line of its own, or add the waivers that `release-gate check` prints.',
  )
}
