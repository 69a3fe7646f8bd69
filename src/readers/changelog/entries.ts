// The entries of one section, each with what the headings and labels above it say of it.
import { isBreakingEntry, isBreakingTitle, isPlaceholder } from './breaking.js'
import { plain, typeName, withoutLinks } from './inline.js'
import { BULLET, indentOf } from './lines.js'
import type { Section } from './sections.js'

export interface Entry {
  file: string
  line: number
  text: string
  breaking: boolean
  /** The headings above it and its own prefix, as `typeName` spells them. */
  types: string[]
}

export interface Block {
  kind: 'heading' | 'item' | 'paragraph'
  line: number
  text: string
  /** A heading's level, or the indent of anything else. */
  depth: number
}

const NOT_PROSE =
  /^\s*(?:\[[^\]]+\]:\s|[-*_=] ?[-*_=] ?[-*_=][-*_= ]*$|\[!\w+\]\s*$|[*_]*full change ?log\b|:[\w-]+:(?:\s|$))/i
const BOLD_LINE = /^(\*{1,2}|_{1,2})[^*_]{1,80}\1:?(?: ?[[(][^[(]{1,40}[\])])?:?$/
const PREFIX = /^[*_]*(?:\[([\w -]{1,30})\]|([\w -]{1,30}?)(?:\([^()]*\))?!?[*_]*:|([\w -]{1,30})\*\*)/
const BARE_MARKER = /^\W*(?:\w+\W+){0,2}(?:breaking|changes)\W*$/i
/** A line that is a title by its words alone: it does not end as a sentence does. */
const UNMARKED_TITLE = /(?:breaking|changes)$/i
/** Labels and list items rank below every heading. */
const [LABEL, ITEM] = [100, 200]

const isBoldLine = (line: string) =>
  line.length < 200 && /[*_]|<b|<strong/.test(line) && BOLD_LINE.test(withoutLinks(line))
const isLabel = (text: string) => isBoldLine(text) || (text.length < 80 && /:[*_]*$/.test(text.trimEnd()))

export function blocksOf({ document, start, end }: Section): Block[] {
  const blocks: Block[] = []
  let open: Block | undefined
  for (let at = start; at < end; at++) {
    const heading = document.headings.get(at)
    if (heading) blocks.push({ kind: 'heading', line: at + 1, text: heading.text, depth: heading.level })
    const line = (document.prose[at] ?? '')
      .replace(/^\s*(?:> ?)+/, '')
      .replace(/^(\s*)\.\. [\w:-]+::/, '$1')
      .replace(/<\/?summary>/g, '**')
    const bullet = BULLET.exec(line)?.[0]
    const last = blocks.at(-1)
    const inList = last !== undefined && last.kind !== 'heading' && (last.kind === 'item' || last.depth > 0)
    const indentedCode = document.dialect === 'markdown' && !open && !inList && !bullet && indentOf(line) >= 4
    if (!line.trim() || NOT_PROSE.test(line) || indentedCode) open = undefined
    else if (
      open &&
      !bullet &&
      !(indentOf(line) === 0 && (isBoldLine(line) || isBoldLine(open.text) || /^BREAKING/.test(line)))
    ) {
      open.text += ` ${line.trim()}`
    } else {
      const text = line.slice(bullet?.length).trim()
      blocks.push((open = { kind: bullet ? 'item' : 'paragraph', line: at + 1, text, depth: indentOf(line) }))
    }
  }
  return blocks.filter(({ kind, text }) => kind !== 'paragraph' || !text.startsWith('<') || withoutLinks(text))
}

interface Scope {
  rank: number
  type: string
  breaking: boolean
}

/** The rank at which a block heads what follows it, if it does. */
function headsAt({ kind, text, depth }: Block, next: Block | undefined): number | undefined {
  if (kind === 'heading') return depth
  const titleOnly = () =>
    text.length < 60 &&
    (kind === 'item' ? BARE_MARKER : UNMARKED_TITLE).test(plain(text)) &&
    isBreakingTitle(text) &&
    !isBreakingEntry(text)
  const hasChildren = next !== undefined && next.kind !== 'heading' && next.depth > depth
  if (kind === 'item') return (hasChildren && isLabel(text)) || titleOnly() ? ITEM + depth : undefined
  if (isPlaceholder(text) || !(isLabel(text) || titleOnly())) return undefined
  return depth ? ITEM + depth - 1 : isBoldLine(text) ? LABEL : LABEL + 1
}

export function entriesOf(section: Section, blocks = blocksOf(section)): Entry[] {
  const entries: Entry[] = []
  let scopes: Scope[] =
    /\bbreaking\b/i.test(section.title) && isBreakingEntry(section.title) ? [{ rank: 0, type: '', breaking: true }] : []
  for (const [at, block] of blocks.entries()) {
    const { kind, text, line, depth } = block
    const rank = headsAt(block, blocks[at + 1])
    // A short label such as "Fixes:" ends a bold one; a sentence that leads into a list does not.
    const peer = rank === LABEL + 1 && text.split(' ').length <= 3 ? LABEL : rank
    scopes = scopes.filter((scope) => scope.rank < (peer ?? ITEM + depth))
    const marked = scopes.some((scope) => scope.breaking)

    if (rank !== undefined) scopes.push({ rank, type: typeName(text), breaking: isBreakingTitle(text) })
    if (rank === undefined && text.length < 400 && isPlaceholder(text)) {
      // After "None", a stray remark under the same heading is no entry of its kind.
      if (/\p{L}/u.test(text) && kind === 'paragraph') scopes.pop()
      continue
    }
    const breaking = isBreakingEntry(text)
    if (rank !== undefined && !(breaking && plain(text).split(' ').length > 3)) continue
    const prefix = PREFIX.exec(text.slice(0, 80))?.slice(1).find(Boolean)
    const types = scopes.map(({ type }) => type).concat(prefix ? typeName(prefix) : [])
    entries.push({ file: section.file, line, text, breaking: breaking || marked, types })
  }
  return entries
}
