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

const NOT_PROSE =
  /^\s*(?:\[[^\]]+\]:\s|[-*_=] ?[-*_=] ?[-*_=][-*_= ]*$|\[!\w+\]\s*$|[*_]*full change ?log\b|:[\w-]+:(?:\s|$)|:{3,}\s*$)/i
const TABLE_RULE = /^\s*\|[-:| ]+$/
const BOLD_LINE = /^(\*{1,2}|_{1,2})[^*_]{1,80}\1:?(?: ?[[(][^[(]{1,40}[\])])?:?$/
/** A box or rubric with a title of its own: Sphinx, MkDocs, and MyST or Docusaurus. */
const TITLED_BOX =
  /^(\s*)(?:\.\. (?:rubric|admonition|topic|dropdown)::|[!?]{3}\+? \w+|:{3,} ?\{?\w+\}?)[ "[]*([^"\]]*)["\]]?\s*$/
const DIRECTIVE =
  /^(\s*)\.\. (?:(?:note|warning|important|attention|caution|danger|version\w+|deprecated)::|[\w:-]+::.*)/

export const isBoldLine = (line: string): boolean =>
  line.length < 200 && /[*_]|<b|<strong/.test(line) && BOLD_LINE.test(withoutLinks(line))

/** Takes off block quotes and directives, and writes each kind of box title as a bold line. */
const unbox = (line: string): string =>
  line
    .replace(/^\s*(?:> ?)+/, '')
    .replace(TITLED_BOX, (_, indent: string, title: string) => (title ? `${indent}**${title}**` : ''))
    .replace(DIRECTIVE, '$1')
    .replace(/^(\s*):(?:tags:.*\b(breaking)\b.*|(breaking(?: changes?)?):)/i, '$1**$2$3**')
    .replace(/<\/?summary>/g, '**')

export function blocksOf({ document, start, end }: Section): Block[] {
  const { prose, headings, dialect } = document
  const blocks: Block[] = []
  let open: Block | undefined
  let indentIsCode = dialect === 'markdown'
  for (let at = start; at < end; at++) {
    const heading = headings.get(at)
    if (heading) {
      blocks.push({ kind: 'heading', line: at + 1, text: heading.text, depth: heading.level })
      indentIsCode = dialect === 'markdown'
    }
    const written = prose[at] ?? ''
    const line = unbox(written)
    const [bullet, depth] = [BULLET.exec(line)?.[0], indentOf(line)]
    const isCode = indentIsCode && !open && !bullet && depth >= 4
    if (written.trim() && !isCode)
      indentIsCode = dialect === 'markdown' && !bullet && !depth && !TITLED_BOX.test(written)

    const isTableHead = TABLE_RULE.test(line) || TABLE_RULE.test(prose[at + 1] ?? '')
    const interrupts = (last: Block) =>
      isBoldLine(last.text) || (!depth && (isBoldLine(line) || line.startsWith('BREAKING')))
    if (!line.trim() || NOT_PROSE.test(line) || isCode || isTableHead) open = undefined
    else if (open && !bullet && !(interrupts(open) && (open.kind !== 'item' || !depth))) open.text += ` ${line.trim()}`
    else
      blocks.push(
        (open = { kind: bullet ? 'item' : 'paragraph', line: at + 1, text: line.slice(bullet?.length).trim(), depth }),
      )
  }
  return blocks.filter(({ kind, text }) => kind !== 'paragraph' || !text.startsWith('<') || withoutLinks(text))
}
