// The entries of one section, each with what the headings and labels above it say of it.
import { isBoldLine, type Block } from './blocks.js'
import { isBreakingEntry, isBreakingTitle } from './breaking.js'
import { plain, typeName } from './inline.js'
import { isPlaceholder } from './placeholder.js'
import type { Section } from './sections.js'

export interface Entry {
  file: string
  line: number
  text: string
  breaking: boolean
  /** The headings above it and its own prefix, as `typeName` spells them. */
  types: string[]
}

const PREFIX =
  /^(?:[\da-f]{7,40}:? )?[*_]*(?:\[([\w -]{1,30})\]|([\w -]{1,30}?)(?:\([^()]*\))?!?[*_]*:|([\w -]{1,30})\*\*)/
const BARE_MARKER = /^\W*(?:\w+\W+){0,2}(?:breaking|changes)\W*$/i
/** A line that is a title by its words alone: it does not end as a sentence does. */
const UNMARKED_TITLE = /(?:breaking|changes)$/i
const USUAL_TYPE =
  /\b(?:add|bug|change|deprecat|doc|enhanc|feat|fix|improv|internal|misc|new|note|other|perf|remov|secur|thank|contribut)/
/** Labels and list items rank below every heading. */
const [LABEL, ITEM] = [100, 200]

const isLabel = (text: string) => isBoldLine(text) || (text.length < 80 && /:[*_]*$/.test(text.trimEnd()))
const wordCount = (text: string) => plain(text.slice(0, 400)).split(' ').length

interface Scope {
  rank: number
  type: string
  breaking: boolean
  /** It said "None" in a list. Further bullets may still be entries, but remarks after the list are not. */
  denied?: boolean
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
  return depth ? ITEM + depth - 1 : isBoldLine(text) && /^(?:\*\*|__|<)/.test(text) ? LABEL : LABEL + 1
}

/** Under a heading, a bold prefix is conventional-changelog's scope and not a type. */
function typesOf(text: string, scopes: Scope[]): string[] {
  const prefix =
    scopes.length && /^\*\*[^*]+:\*\*/.test(text) ? undefined : PREFIX.exec(text.slice(0, 120))?.slice(1).find(Boolean)
  return scopes.map(({ type }) => type).concat(prefix ? typeName(prefix) : [])
}

export function entriesOf({ file, title }: Section, blocks: Block[]): Entry[] {
  const entries: Entry[] = []
  const titleMarks = /\bbreaking\b/i.test(title) && (isBreakingEntry(title) || isBreakingTitle(title))
  let scopes: Scope[] = titleMarks ? [{ rank: 0, type: '', breaking: true }] : []
  for (const [at, block] of blocks.entries()) {
    const { kind, text, line, depth } = block
    const rank = headsAt(block, blocks[at + 1])
    const type = rank === undefined ? '' : typeName(text)
    const namesType = USUAL_TYPE.test(type) && wordCount(text) <= 3 && !/`| (?:was|is|are|were) /.test(text)
    // "Fixes:" ends a bold label; "Storage:", or a sentence that leads into a list, stands under it.
    const level = rank === LABEL + 1 && namesType ? LABEL : (rank ?? ITEM + depth)
    scopes = scopes.filter((scope) => scope.rank < level && !(scope.denied && kind !== 'item'))
    // Fixes are not a kind of breaking change, so their label ends even an empty heading's say.
    if (namesType && kind === 'paragraph' && /^(?:bug ?)?fix/.test(type))
      scopes = scopes.filter(({ breaking }) => !breaking)
    const [inner, marked] = [scopes.at(-1), scopes.some((scope) => scope.breaking)]

    if (rank === undefined && isPlaceholder(text)) {
      if (!inner || !/\p{L}/u.test(text) || /^no (?!breaking|changes)\w+ changes/i.test(text)) continue
      if (kind === 'item') inner.denied = true
      else scopes.pop()
      continue
    }
    const breaking = isBreakingEntry(text)
    if (rank !== undefined) scopes.push({ rank, type, breaking: isBreakingTitle(text) })
    // A title can be the entry itself: "#### `get` was removed".
    const saysWhat = () =>
      breaking
        ? wordCount(text) > 3
        : marked && kind === 'heading' && !namesType && wordCount(text) > 2 && !isBreakingTitle(text)
    if (rank === undefined || saysWhat())
      entries.push({ file, line, text, breaking: breaking || marked, types: typesOf(text, scopes) })
  }
  return entries
}
