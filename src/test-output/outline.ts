// mocha, jest and RSpec print suites as bare indented lines, which only their place tells from other output.

interface Heading {
  indent: number
  text: string
}

const MOST_LINES = 20_000
/** `..*.`, which RSpec prints in place of names */
const DOTS = /^[.*F]+$/

export class Outline {
  /** The headings above the current line, by half their indent. */
  private readonly suites: string[] = []
  /** The latest run of blocks, each a blank line, a heading at the margin and indented lines. */
  private blocks: Heading[] = []
  private linesInBlocks = 0
  private previous: 'blank' | 'heading' | 'result' | 'other' = 'blank'

  /** A line that no runner knows. */
  add(indent: number, text: string): void {
    if (text === '') {
      this.previous = 'blank'
      return
    }
    this.addToBlocks(indent, text)
    const isHeading = indent % 2 === 0 && this.mayBeHeading(indent)
    this.previous = isHeading ? 'heading' : 'other'
    if (!isHeading) return
    this.suites.length = indent / 2
    this.suites.push(text)
  }

  /** A line that a runner knows. */
  addResult(indent: number): void {
    if (indent === 0) this.clear()
    this.previous = 'result'
  }

  /** The suites of a test that is printed at this indent, outermost first. */
  above(indent: number): string[] {
    return this.suites.slice(1, indent / 2)
  }

  /** The lines of the latest blocks that have none below them, each with its headings. */
  leaves(): string[][] {
    // A line of dots stands where the examples would.
    if (this.blocks.at(-1)?.indent === 0) return []
    const path: string[] = []
    return this.blocks.flatMap(({ indent, text }, at) => {
      path.length = indent / 2
      path.push(text)
      const isLeaf = (this.blocks[at + 1]?.indent ?? 0) <= indent
      return isLeaf ? [[...path]] : []
    })
  }

  private mayBeHeading(indent: number): boolean {
    if (indent === 0) return this.previous === 'blank'
    if (indent === 2) return this.previous !== 'other'
    return indent / 2 <= this.suites.length
  }

  /** What the tests print at the margin may stand between the lines of a block. */
  private addToBlocks(indent: number, text: string): void {
    const last = this.blocks.at(-1)
    if (indent === 0 && this.previous === 'blank') {
      if (last?.indent === 0 || this.linesInBlocks > MOST_LINES) this.clear()
      this.blocks.push({ indent, text })
    } else if (!last) return
    else if (++this.linesInBlocks > 2 * MOST_LINES || DOTS.test(text)) this.clear()
    else if (indent > 0 && indent % 2 === 0 && indent <= last.indent + 2) this.blocks.push({ indent, text })
  }

  private clear(): void {
    this.blocks = []
    this.linesInBlocks = 0
  }
}
