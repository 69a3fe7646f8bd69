// What the notes of one release say, from its sections and fragments.
import { posix } from 'node:path'
import { compare, finalOf, isFinal, type Version } from '../version.js'
import { blocksOf, type Block } from './blocks.js'
import { entriesOf, type Entry } from './entries.js'
import { onOneLine, plain, typeName, withoutStruckOut } from './inline.js'
import { isBreakingTitle } from './markers.js'
import { isPlaceholder, isUnticked } from './placeholder.js'
import { wholeSection, type Section } from './sections.js'

export interface Notes {
  /** As written, for the release's page. */
  text: string
  /** What a reader sees, for `mentions`. */
  visible: string
  entries: Entry[]
  /** "In-place update: unsupported", with what operators must do. */
  declaration?: string
}

/** "In-place update: unsupported." */
const DECLARATION = /in[- ]place updates?\s*:\s*unsupported\b[^\p{L}]{0,200}/iu

const saidIn = ({ text }: Block) => (isUnticked(text) ? '' : plain(withoutStruckOut(text.slice(0, 20_000))))

/** The lines of code between a block and the next, without their fences. */
function codeAfter({ document, end }: Section, block: Block, next: Block | undefined): string[] {
  const lines = document.visible.slice(block.line, next ? next.line - 1 : end)
  return lines.filter((line, at) => !document.prose[block.line + at] && /^[^`~]*\w/.test(line))
}

/** The next bullet of the same list is another entry, not more of this one. */
const goesOn = (block: Block, next: Block) =>
  next.kind === 'paragraph' || (next.kind === 'item' && (block.kind !== 'item' || next.depth > block.depth))

/** The steps that follow a declaration: in its own block, in code below it, or in the next block. */
function declarationIn(section: Section, blocks: Block[]): string | undefined {
  for (const [at, block] of blocks.entries()) {
    const rest = /unsupported/i.test(block.text) ? saidIn(block).split(DECLARATION)[1] : undefined
    if (rest === undefined) continue
    const next = blocks[at + 1]
    // Steps may well be a list to tick off.
    const following = next && goesOn(block, next) ? saidIn({ ...next, text: next.text.replace(/^\[ \] /, '') }) : ''
    const hasTwoWords = (text: string) => /\p{L}\s+\S/u.test(text)
    const steps = [rest, ...codeAfter(section, block, next), following].find(
      (text) => hasTwoWords(text) && !isPlaceholder(text),
    )
    if (steps) return steps
  }
  return undefined
}

/** Lower case on one line, without escapes, code marks, emphasis or the `>` of a quote. */
const searchable = (text: string) => onOneLine(text.toLowerCase().replace(/[\\`*]|^[ >]*>/gm, ''))

export const mentions = (notes: Notes, text: string): boolean =>
  searchable(withoutStruckOut(notes.visible)).includes(searchable(text))

export const joinNotes = (parts: Notes[]): Notes => ({
  text: parts
    .map(({ text }) => text)
    .filter(Boolean)
    .join('\n\n'),
  visible: parts.map(({ visible }) => visible).join('\n'),
  entries: parts.flatMap(({ entries }) => entries),
  declaration: parts.find(({ declaration }) => declaration)?.declaration,
})

/** A section with no version of its own is about `version`. */
export function readNotes(sections: Section[], version?: Version): Notes {
  const parts = sections.map((section) => {
    const { document, start, end, title, line } = section
    const blocks = blocksOf(section)
    // Of several sections, each keeps its heading.
    const first = title && sections.length > 1 ? line - 1 : start
    const text = document.source.slice(first, end).join('\n').trim()
    const visible = document.visible.slice(start, end).join('\n')
    const entries = entriesOf(section, blocks, section.version ?? version)
    return { text, visible, entries, declaration: declarationIn(section, blocks) }
  })
  return joinNotes(parts)
}

/** The sections above `previous` and up to `version`. Without a version, or for a pre-release, unreleased ones too. */
export function sectionsBetween(
  sections: Section[],
  previous: Version | undefined,
  version: Version | undefined,
): Section[] {
  return sections.filter((section) => {
    const early = section.unreleased && (!version || !isFinal(version))
    if (!section.version) return early
    if (previous && compare(section.version, previous) <= 0) return false
    return !version || compare(section.version, early ? finalOf(version) : version) <= 0
  })
}

export interface Fragment {
  file: string
  type: string
  breaking: boolean
  notes: Notes
}

/** towncrier's `NAME.TYPE.md`, with or without a counter and the extension: `7.fixed.md`, `7.fixed.2`. */
export function readFragment(file: string, text: string, version?: Version): Fragment {
  const stem = posix
    .basename(file)
    .replace(/\.(md|rst|txt|markdown)$/i, '')
    .replace(/\.\d+$/, '')
  const type = typeName(posix.extname(stem))
  const notes = readNotes([wholeSection(file, text)], version)
  const typed = isBreakingTitle(type)
  const entries = notes.entries.map((entry) => ({
    ...entry,
    breaking: typed || entry.breaking,
    types: [...entry.types, type],
  }))
  return { file, type, breaking: typed, notes: { ...notes, entries } }
}
