// The block structure that Markdown and reStructuredText share: headings, and lines that are code or comment.
// An audit reads every line again for each release. So the loops count: `entries()` would double their time in garbage.

export type Dialect = 'markdown' | 'rst' | 'plain'

export interface Heading {
  /** Index of its first line, and of the first line after it. */
  start: number
  end: number
  level: number
  text: string
}

export interface Document {
  dialect: Dialect
  /** As written. */
  source: string[]
  /** Without comments. */
  visible: string[]
  /** Without comments, code blocks and headings. */
  prose: string[]
  /** By the index of the first line. */
  headings: Map<number, Heading>
}

export function dialectOf(path: string): Dialect {
  if (/\.(mdx?|markdown)$/i.test(path)) return 'markdown'
  return /\.re?st$/i.test(path) ? 'rst' : 'plain'
}

/** `- `, `  * `, `1. `, `#. ` */
export const BULLET = /^([ \t\u00a0]*)(?:[-*+•]|\d{1,3}[.)]|#\.)(?:[ \t\u00a0]+|$)/
export const indentOf = (line: string): number => line.search(/\S|$/)

/** Three or more backticks or tildes, maybe in a quote or after a bullet. */
const FENCE = /^[\s>]*(?:[-*+] +)?(`{3,99}(?=[^`]*$)|~{3,})/
/** `=====` under or over a title. */
const RULER = /^ {0,3}([=\-~^"'`#*+._:])\1{1,1000}\s*$/
/** `## Title`. People leave out the space in `##1.4.0` and `###Fixed`. */
const HASH_HEADING = /^ {0,3}(#{1,6})(?:[ \t\u00a0]+|(?=\[?v?\d+\.\d|[A-Z][a-z]))(.*)/
/** `<h2>Title</h2>`, `<details><summary>1.4.0</summary>` */
const HTML_HEADING = /^\s*(?:<details>)?<(?:h([1-6])\b[^>]*|summary(?=>(?:<\w+>)?v?\d+\.\d))>(.*)<\/(?:h\1|summary)>/i
/** `.. a comment` and `.. _target:`, but not `.. note::` */
const RST_HIDDEN = /^\s*\.\.(?:\s*$|\s+(?![\w:-]+::))/
/** `.. code-block:: sh`, or a line that ends with `::` */
const RST_CODE = /^\s*\.\.\s+(?:code|code-block|sourcecode|raw|parsed-literal|doctest)::|^(?!\s*\.\. ).*::\s*$/

/** Removes `<!-- -->` outside code spans. `open` says whether a comment runs into, and then out of, the line. */
function withoutComments(line: string, open: boolean): { text: string; open: boolean } {
  let stillOpen = false
  // The group is a comment's end, which is empty at the end of the line.
  const text = (open ? `<!--${line}` : line).replace(/`[^`]*`|<!--.*?(-->|$)/gs, (match, close?: string) => {
    stillOpen = close === ''
    return close === undefined ? match : ''
  })
  return { text, open: stillOpen }
}

/** Outside Markdown, `~~~` underlines a title, so `tildes` is off. */
function hideMarkdown({ visible, prose }: Document, tildes: boolean): void {
  let fence: string | undefined
  let fenceIndent = 0
  let inComment = false
  for (let at = 0; at < visible.length; at++) {
    const line = visible[at] ?? ''
    // A fence that is left open ends with the list item that holds it.
    if (fence && fenceIndent > 1 && /^#+ /.test(line)) fence = undefined
    const mayBeFence = !inComment && (line.includes('```') || (tildes && line.includes('~~~')))
    const mark = mayBeFence ? FENCE.exec(line) : null
    if (fence) {
      prose[at] = ''
      if (mark?.[1]?.startsWith(fence) && mark[0] === line.trimEnd()) fence = undefined
    } else if (mark) {
      fence = mark[1]
      fenceIndent = line.search(/[`~]/)
      prose[at] = ''
    } else if (inComment || line.includes('<!--')) {
      const { text, open } = withoutComments(line, inComment)
      visible[at] = prose[at] = text
      inComment = open
    }
  }
}

function hideRst({ visible, prose }: Document): void {
  let block: { indent: number; comment: boolean } | undefined
  for (let at = 0; at < visible.length; at++) {
    const line = visible[at] ?? ''
    if (block && (indentOf(line) > block.indent || !line.trim())) {
      prose[at] = ''
      if (block.comment) visible[at] = ''
      continue
    }
    block = undefined
    if (!line.includes('..') && !line.includes('::')) continue
    if (RST_HIDDEN.test(line)) {
      block = { indent: indentOf(line), comment: true }
      visible[at] = prose[at] = ''
    } else if (RST_CODE.test(line)) {
      block = { indent: BULLET.exec(line)?.[0].length ?? indentOf(line), comment: false }
      if (line.trimStart().startsWith('..')) prose[at] = ''
    }
  }
}

/** `## Title` or `<h2>Title</h2>` */
function oneLineHeading(line: string, at: number): Heading | undefined {
  const [, hashes, text = ''] = HASH_HEADING.exec(line) ?? []
  if (hashes) return { start: at, end: at + 1, level: hashes.length, text }
  const [tag, level = '2', inner = ''] = HTML_HEADING.exec(line) ?? []
  return tag ? { start: at, end: at + 1, level: Number(level), text: inner } : undefined
}

/** The title above the ruler on line `at`, if there is one. Lines before `free` belong to another heading. */
function underlinedTitle({ prose, dialect }: Document, at: number, free: number) {
  const [ruler, text] = [prose[at]?.trim() ?? '', prose[at - 1] ?? '']
  if (dialect === 'markdown' && !/^[=-]/.test(ruler)) return undefined
  if (at - 1 < free || !text.trim() || BULLET.test(text) || RULER.test(text)) return undefined
  const isOverlined = dialect !== 'markdown' && at - 2 >= free && prose[at - 2]?.trim() === ruler
  if (isOverlined) return { start: at - 2, text, style: ruler.slice(0, 2) }
  return indentOf(text) > 1 ? undefined : { start: at - 1, text, style: ruler.charAt(0) }
}

function findHeadings(document: Document): Heading[] {
  const { prose, dialect } = document
  const headings: Heading[] = []
  // In reStructuredText, a style of ruler gets its level by the order in which it first appears.
  const styles = dialect === 'rst' ? [] : ['=', '-']
  for (let at = 0; at < prose.length; at++) {
    const line = prose[at]
    if (!line || line.startsWith('- ') || line.startsWith('* ')) continue
    if (!RULER.test(line)) {
      const heading = dialect === 'rst' ? undefined : oneLineHeading(line, at)
      if (heading) headings.push(heading)
      continue
    }
    const title = underlinedTitle(document, at, headings.at(-1)?.end ?? 0)
    if (!title) continue
    if (!styles.includes(title.style)) styles.push(title.style)
    headings.push({ start: title.start, end: at + 1, level: styles.indexOf(title.style) + 1, text: title.text })
  }
  return headings
}

export function readDocument(text: string, dialect: Dialect): Document {
  const source = text.split('\n')
  const document: Document = { dialect, source, visible: source.slice(), prose: source.slice(), headings: new Map() }
  if (dialect !== 'rst' && ['```', '~~~', '<!--'].some((mark) => text.includes(mark)))
    hideMarkdown(document, dialect === 'markdown')
  if (dialect !== 'markdown') hideRst(document)
  for (const heading of findHeadings(document)) {
    document.headings.set(heading.start, heading)
    document.prose.fill('', heading.start, heading.end)
  }
  return document
}
