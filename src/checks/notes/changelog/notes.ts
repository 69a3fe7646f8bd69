// What the notes of one release say, from its sections and fragments.
import { posix } from 'node:path'
import { compare, finalOf, isFinal, type Version } from '../../../version.js'
import { blocksOf, type Block } from './blocks.js'
import { isBreakingTitle } from './breaking.js'
import { entriesOf, type Entry } from './entries.js'
import { plain, typeName } from './inline.js'
import { isPlaceholder } from './placeholder.js'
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

const DECLARATION = /in[- ]place updates?\s*:\s*unsupported\b[^\p{L}]*/iu

function declarationIn(section: Section, blocks: Block[]): string | undefined {
  for (const [at, block] of blocks.entries()) {
    const [, rest] = /unsupported/i.test(block.text) ? plain(block.text).split(DECLARATION) : []
    if (rest === undefined) continue
    const next = blocks[at + 1]
    // The next bullet of the same list is another entry, not the steps.
    const follows =
      next && next.kind !== 'heading' && (block.kind !== 'item' || next.kind !== 'item' || next.depth > block.depth)
    const { visible, prose } = section.document
    const code = visible
      .slice(block.line, next ? next.line - 1 : section.end)
      .filter((line, n) => !prose[block.line + n] && /^[^`~]*\w/.test(line))
    const steps = [rest, ...code, follows ? plain(next.text) : ''].find(
      (text) => /\p{L}\s+\S/u.test(text) && !isPlaceholder(text),
    )
    if (steps) return steps
  }
  return undefined
}

const searchable = (text: string) =>
  text
    .toLowerCase()
    .replace(/[\\`*]|^[ >]*>/gm, '')
    .replace(/\s+/g, ' ')

export const mentions = (notes: Notes, text: string): boolean => searchable(notes.visible).includes(searchable(text))

export function readNotes(sections: Section[]): Notes {
  const parts = sections.map((section) => {
    const { document, start, end, title, line } = section
    const blocks = blocksOf(section)
    const text = document.source
      .slice(title && sections.length > 1 ? line - 1 : start, end)
      .join('\n')
      .trim()
    const visible = document.visible.slice(start, end).join('\n')
    return { text, visible, entries: entriesOf(section, blocks), declaration: declarationIn(section, blocks) }
  })
  return {
    text: parts.map(({ text }) => text).join('\n\n'),
    visible: parts.map(({ visible }) => visible).join('\n'),
    entries: parts.flatMap(({ entries }) => entries),
    declaration: parts.find(({ declaration }) => declaration)?.declaration,
  }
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

/** towncrier's `NAME.TYPE.md`, with or without a counter and the extension. */
export function readFragment(file: string, text: string): Fragment {
  const stem = posix
    .basename(file)
    .replace(/\.(md|rst|txt|markdown)$/i, '')
    .replace(/\.\d+$/, '')
  const type = typeName(posix.extname(stem))
  const notes = readNotes([wholeSection(file, text)])
  const typed = isBreakingTitle(type)
  const entries = notes.entries.map((entry) => ({
    ...entry,
    breaking: typed || entry.breaking,
    types: [...entry.types, type],
  }))
  return { file, type, breaking: typed, notes: { ...notes, entries } }
}
