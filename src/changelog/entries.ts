// The entries of one section, each with what the headings and labels above it say of it.
import type { Version } from '../version.js'
import { isBoldLine, type Block } from './blocks.js'
import { isBreakingEntry, MAY_MARK, opensAsBreaking } from './breaking.js'
import { plain, typeName } from './inline.js'
import { isBreakingTitle } from './markers.js'
import { withOwnVersionInWords } from './other-times.js'
import { isFlatDenial, isPlaceholder, isUnticked } from './placeholder.js'
import type { Section } from './sections.js'

export interface Entry {
  file: string
  line: number
  text: string
  breaking: boolean
  /** The headings above it and its own prefix, as `typeName` spells them. */
  types: string[]
}

/** A heading or label, and what it says of the blocks under it. */
interface Group {
  /** A group ends at the next block of the same or a lower rank. A heading's rank is its level. */
  rank: number
  type: string
  breaking: boolean
  /** It has had a placeholder. Further bullets may still be entries, but remarks after the list are not. */
  listOnly?: boolean
}

const BOLD_LABEL = 100
const PLAIN_LABEL = 101
/** Plus its indent. */
const ITEM = 200

/** `[Breaking changes](#breaking-changes-1)`, but not `[feat!: move state](#12)` */
const LINK_TO_A_HEADING = /^[*_]*\[[^[\]]*\]\(#(?!\d+\))[^()\s]*\)[*_]*$/

const wordCount = (text: string) => plain(text.slice(0, 400)).split(' ').length

/** `**Fixes**` or `Fixes:` */
const isLabel = (text: string) => isBoldLine(text) || (text.length < 80 && /:[*_]*$/.test(text.trimEnd()))

/** "Breaking changes" on a line of its own, with no markup to make it a title. */
function isBareTitle({ kind, text }: Block): boolean {
  // As a bullet it needs to be nearly alone, or "Mention breaking changes" would be one.
  const form = kind === 'item' ? /^\W*(?:\w+\W+){0,2}(?:breaking|changes)\W*$/i : /(?:breaking|changes)$/i
  return text.length < 60 && form.test(plain(text)) && isBreakingTitle(text) && !isBreakingEntry(text)
}

/** The rank at which a block heads what follows it, if it does. */
function rankAsTitle(block: Block, next: Block | undefined): number | undefined {
  const { kind, text, depth } = block
  if (kind === 'heading') return depth
  if (kind === 'item') {
    const hasChildren = next !== undefined && next.kind !== 'heading' && next.depth > depth
    return !isUnticked(text) && ((hasChildren && isLabel(text)) || isBareTitle(block)) ? ITEM + depth : undefined
  }
  if (!(isLabel(text) || isBareTitle(block)) || isPlaceholder(text)) return undefined
  if (depth) return ITEM + depth - 1
  return isBoldLine(text) && /^(?:\*\*|__|<)/.test(text) ? BOLD_LABEL : PLAIN_LABEL
}

const USUAL_TYPE =
  /\b(?:add|bug|change|deprecat|doc|enhanc|feat|fix|improv|internal|misc|new|note|other|perf|remov|secur|thank|contribut)/

/** "Bug fixes", but not "Storage" or "`get` was removed". */
const namesAType = (title: string) =>
  USUAL_TYPE.test(typeName(title)) && wordCount(title) <= 3 && !/`| (?:was|is|are|were) /.test(title)

/** The groups that a block still stands in. `rank` is its own, if it is a title. */
function groupsAround(groups: Group[], { kind, text, depth }: Block, rank: number | undefined): Group[] {
  const isType = rank !== undefined && namesAType(text)
  // "Fixes:" ends a bold label; "Storage:", or a sentence that leads into a list, stands under it.
  const level = rank === PLAIN_LABEL && isType ? BOLD_LABEL : (rank ?? ITEM + depth)
  // Fixes are not a kind of breaking change, so their label ends even a heading's say.
  const isFixes = isType && kind === 'paragraph' && /^(?:bug ?)?fix/.test(typeName(text))
  return groups.filter(
    (group) => group.rank < level && !(group.listOnly && kind !== 'item') && !(group.breaking && isFixes),
  )
}

/** What a placeholder means for the rest of its group. */
function notePlaceholder(groups: Group[], { kind, text }: Block): void {
  const inner = groups.at(-1)
  // "…" and "No API changes" leave room for more.
  if (!inner || !/\p{L}/u.test(text) || /^no (?!breaking|changes)\w+ changes/i.test(text)) return
  if (kind === 'paragraph' && isFlatDenial(text)) groups.pop()
  else inner.listOnly = true
}

/** `[fix] …`, `1a2b3c4 fix(store)!: …`, `fix!(store): …`, `**Fix** …`. One of the groups is the type. */
const PREFIX =
  /^(?:[\da-f]{7,40}:? )?[*_]*(?:\[([\w -]{1,30})\]|([\w -]{1,30}?)!?(?:\([^()]*\))?!?[*_]*:|([\w -]{1,30})\*\*)/

function typesOf(text: string, groups: Group[]): string[] {
  const types = groups.map(({ type }) => type)
  const opening = text.slice(0, 120)
  // Under a heading, `**store:**` is conventional-changelog's scope and not a type.
  if (groups.length && /^\*\*[^*]+:\*\*/.test(opening)) return types
  const prefix = PREFIX.exec(opening)?.slice(1).find(Boolean)
  return prefix ? [...types, typeName(prefix)] : types
}

/** A title can be the entry itself: "### BREAKING: state moves", or "#### `get` was removed" under a breaking heading. */
function titleIsEntry({ kind, text }: Block, isMarked: boolean): boolean {
  if (isBreakingEntry(text)) return wordCount(text) > 3
  return (
    isMarked &&
    kind === 'heading' &&
    wordCount(text) > 2 &&
    !namesAType(text) &&
    !isBreakingTitle(text) &&
    !isPlaceholder(text)
  )
}

/** `version` is the release that the section is about. */
export function entriesOf({ file, title }: Section, blocks: Block[], version: Version | undefined): Entry[] {
  const entries: Entry[] = []
  // "## 2.0.0 (breaking)"
  const titleMarks = /\bbreaking\b/i.test(title) && (isBreakingEntry(title) || isBreakingTitle(title))
  let groups: Group[] = titleMarks ? [{ rank: 0, type: '', breaking: true }] : []
  for (const [at, block] of blocks.entries()) {
    const { kind, text, line } = block
    const said = version && MAY_MARK.test(text) ? withOwnVersionInWords(text, version) : text
    const isContents = LINK_TO_A_HEADING.test(text) && kind === 'item'
    const rank = isContents ? undefined : rankAsTitle(block, blocks[at + 1])
    groups = groupsAround(groups, block, rank)
    const isMarked = groups.some(({ breaking }) => breaking)
    // A table of contents only repeats the headings, those of old releases too.
    if (isContents && !isMarked) continue
    if (rank !== undefined) {
      groups.push({ rank, type: typeName(text), breaking: isBreakingTitle(said) })
      if (titleIsEntry({ ...block, text: said }, isMarked))
        entries.push({ file, line, text, breaking: true, types: typesOf(text, groups) })
      continue
    }
    const marksItself = isBreakingEntry(said) || (kind === 'item' && opensAsBreaking(said))
    if (!marksItself && isPlaceholder(text)) notePlaceholder(groups, block)
    else entries.push({ file, line, text, breaking: isMarked || marksItself, types: typesOf(text, groups) })
  }
  return entries
}
