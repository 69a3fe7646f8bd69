// A section's body as headings, list items and paragraphs.
import { withoutLinks } from './inline.js'
import { BULLET, indentOf } from './lines.js'
import type { Section } from './sections.js'

export interface Block {
  kind: 'heading' | 'item' | 'paragraph'
  line: number
  text: string
  /** A heading's level, or the indent of anything else. */
  depth: number
}

/** Lines that end a paragraph and say nothing. Each is matched without its indent. */
const NOT_PROSE = [
  /^\[[^\]]+\]:\s/, // [1.4.0]: https://example.com
  /^[-*_=] ?[-*_=] ?[-*_=][-*_= ]*$/, // ---
  /^\[!\w+\]\s*$/, // [!WARNING]
  /^[*_]*full change ?log\b/i, // **Full Changelog**: …
  /^:[\w-]+:(?:\s|$)/, // :date: 2027-01-02
  /^:{3,}\s*$/, // :::
]
/** `|---|:-:|` */
const TABLE_RULE = /^\s*\|[-:| ]+$/
/** `**Fixes**`, `_Fixes:_`, `**Fixes** (storage):` */
const BOLD_LINE = /^(\*{1,2}|_{1,2})[^*_]{1,80}\1:?(?: ?[[(][^[(]{1,40}[\])])?:?$/
/** A box with a title of its own: `.. rubric:: Title`, `!!! warning "Title"`, `:::danger[Title]` */
const TITLED_BOX =
  /^(\s*)(?:\.\. (?:rubric|admonition|topic|dropdown)::|[!?]{3}\+? \w{1,30}\b|:{3,9} ?\{?\w{1,30}\b\}?)[ "[]{0,9}([^"\]]{0,300})["\]]?\s{0,9}$/
/** The text after `.. note::` is prose, and that after `.. currentmodule::` is not. */
const DIRECTIVE =
  /^(\s*)\.\. (?:(?:note|warning|important|attention|caution|danger|version\w+|deprecated)::|[\w:-]+::.*)/
/** The fields `:tags: bug, breaking` and `:breaking change:` */
const BREAKING_FIELD = /^(\s*):(?:tags:.*\b(breaking)\b.*|(breaking(?: changes?)?):)/i
/** `> > ` */
const QUOTE_MARKS = /^\s*(?:> ?){1,20}/
/** `[x] ` */
const TICK = /^\[x\] +/i

export const isBoldLine = (line: string): boolean =>
  line.length < 200 && /[*_]|<b|<strong/.test(line) && BOLD_LINE.test(withoutLinks(line))

/** Takes off block quotes and directives, and writes each kind of box title as a bold line. */
const unbox = (line: string): string =>
  line
    .replace(QUOTE_MARKS, '')
    .replace(TITLED_BOX, (_, indent: string, title: string) => (title ? `${indent}**${title}**` : ''))
    .replace(DIRECTIVE, '$1')
    .replace(BREAKING_FIELD, '$1**$2$3**')
    .replace(/<\/?summary>/g, '**')

function isProse(line: string, nextLine: string): boolean {
  const text = line.trimStart()
  const isTableHead = TABLE_RULE.test(line) || TABLE_RULE.test(nextLine)
  return text !== '' && !isTableHead && !NOT_PROSE.some((form) => form.test(text))
}

/** Whether a line with no bullet goes on with the block above. A label stands alone, even with no blank line by it. */
function continues(open: Block, line: string): boolean {
  const isIndented = indentOf(line) > 0
  if (open.kind === 'item' && isIndented) return true
  const opensLabel = !isIndented && (isBoldLine(line) || line.startsWith('BREAKING'))
  return !opensLabel && !isBoldLine(open.text)
}

/** `<details>` alone on its line. */
const isOnlyTags = ({ kind, text }: Block) =>
  kind === 'paragraph' && text.startsWith('<') && !withoutLinks(text.slice(0, 4000))

export function blocksOf({ document, start, end }: Section): Block[] {
  const { prose, headings, dialect } = document
  const blocks: Block[] = []
  let open: Block | undefined
  // In Markdown an indent of four is code, except inside a list or a box.
  let isNested = false
  for (let at = start; at < end; at++) {
    const heading = headings.get(at)
    if (heading) {
      blocks.push({ kind: 'heading', line: at + 1, text: heading.text, depth: heading.level })
      isNested = false
    }
    const written = prose[at] ?? ''
    if (!written.trim()) {
      open = undefined
      continue
    }
    const line = unbox(written)
    const [bullet, depth] = [BULLET.exec(line)?.[0], indentOf(line)]
    if (dialect === 'markdown' && !isNested && !open && !bullet && depth >= 4) continue
    isNested = bullet !== undefined || depth > 0 || TITLED_BOX.test(written)

    if (!isProse(line, prose[at + 1] ?? '')) open = undefined
    else if (open && !bullet && continues(open, line)) open.text += ` ${line.trim()}`
    else {
      const text = line.slice(bullet?.length).trim().replace(TICK, '')
      open = { kind: bullet ? 'item' : 'paragraph', line: at + 1, text, depth }
      blocks.push(open)
    }
  }
  return blocks.filter((block) => !isOnlyTags(block))
}
