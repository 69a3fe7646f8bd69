// The block structure that Markdown and reStructuredText share: headings, and lines that are code or comment.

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

export const dialectOf = (path: string): Dialect =>
  /\.(mdx?|markdown)$/i.test(path) ? 'markdown' : /\.re?st$/i.test(path) ? 'rst' : 'plain'

export const BULLET = /^([ \t\u00a0]*)(?:[-*+•]|\d{1,3}[.)]|#\.)(?:[ \t\u00a0]+|$)/
export const indentOf = (line: string): number => line.search(/\S|$/)

const FENCE = /^[\s>]*(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/
const RULER = /^ {0,3}([=\-~^"'`#*+._:])\1{1,1000}\s*$/
const ATX = /^ {0,3}(#{1,6})(?:[ \t\u00a0]+|(?=\[?v?\d+\.\d|[A-Z][a-z]))(.*)/
const HTML_HEADING = /^\s*(?:<details>)?<(?:h([1-6])\b[^>]*|summary(?=>(?:<\w+>)?v?\d+\.\d))>(.*)<\/(?:h\1|summary)>/i
const RST_HIDDEN = /^\s*\.\.(?:\s*$|\s+(?![\w:-]+::))/
const RST_CODE = /^\s*\.\.\s+(?:code|code-block|sourcecode|raw|parsed-literal|doctest)::|^(?!\s*\.\. ).*::\s*$/

/** Removes `<!-- -->` outside code spans. `open` says whether a comment runs into, and then out of, the line. */
function withoutComments(line: string, open: boolean): { text: string; open: boolean } {
  let stillOpen = false
  const text = (open ? `<!--${line}` : line).replace(/`[^`]*`|<!--.*?(-->|$)/gs, (match, close?: string) => {
    stillOpen = close === ''
    return close === undefined ? match : ''
  })
  return { text, open: stillOpen }
}

function hideMarkdown({ visible, prose }: Document, tildes: boolean): void {
  let fence: string | undefined
  let fenceIndent = 0
  let inComment = false
  for (const [at, line] of visible.entries()) {
    // A fence that is left open ends with the list item that holds it.
    if (fence && fenceIndent > 1 && /^#+ /.test(line)) fence = undefined
    const mark = !inComment && (line.includes('```') || (tildes && line.includes('~~~'))) ? FENCE.exec(line) : null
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
  for (const [at, line] of visible.entries()) {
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

function findHeadings(prose: string[], dialect: Dialect): Heading[] {
  const headings: Heading[] = []
  const styles = dialect === 'rst' ? [] : ['=', '-']
  for (let at = 0; at < prose.length; at++) {
    const line = prose[at] ?? ''
    if (!line || (line[1] === ' ' && '-*'.includes(line.charAt(0)))) continue
    const marked = dialect === 'rst' ? null : (ATX.exec(line) ?? HTML_HEADING.exec(line))
    const ruler = RULER.exec(line)?.[1]
    if (marked && !ruler) {
      const [, depth = '2', text = ''] = marked
      headings.push({ start: at, end: at + 1, level: Number(depth) || depth.length, text })
    }
    const title = prose[at - 1] ?? ''
    if (!ruler || (dialect === 'markdown' && !'=-'.includes(ruler)) || headings.at(-1)?.end === at) continue
    if (!title.trim() || BULLET.test(title) || RULER.test(title)) continue
    const overlined = dialect !== 'markdown' && prose[at - 2]?.trim() === line.trim() && headings.at(-1)?.end !== at - 1
    if (!overlined && indentOf(title) > 1) continue
    const style = overlined ? ruler + ruler : ruler
    if (!styles.includes(style)) styles.push(style)
    headings.push({ start: at - (overlined ? 2 : 1), end: at + 1, level: styles.indexOf(style) + 1, text: title })
  }
  return headings
}

export function readDocument(text: string, dialect: Dialect): Document {
  const source = text.split('\n')
  const document: Document = { dialect, source, visible: [...source], prose: [...source], headings: new Map() }
  if (dialect !== 'rst' && ['```', '~~~', '<!--'].some((mark) => text.includes(mark)))
    hideMarkdown(document, dialect === 'markdown')
  if (dialect !== 'markdown') hideRst(document)
  for (const heading of findHeadings(document.prose, dialect)) {
    document.headings.set(heading.start, heading)
    document.prose.fill('', heading.start, heading.end)
  }
  return document
}
