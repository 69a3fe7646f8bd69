// Edits as a checksum sees them, and the line at which two texts part.
import { TextBuilder } from '../../../source/text-builder.js'
import { lineFinder } from '../../../text.js'
import type { Script } from './script.js'

export interface Edit {
  line?: number
  /** It leaves the schema as it was. */
  isRepair?: boolean
  /** What will happen, where that is not what the tool does about any edit. A sentence without its full stop. */
  effect?: string
}

export const compareTexts = (a: string, b: string): number => Number(a > b) - Number(a < b)

/** As `replace` with a global regex, which would take thirty times the room of a text with millions of matches. */
export function replaceInLarge(text: string, pattern: RegExp, replacement: string): string {
  const pieces = new TextBuilder()
  let at = 0
  for (const { 0: found, index } of text.matchAll(pattern)) {
    pieces.add(text.slice(at, index) + replacement)
    at = index + found.length
  }
  pieces.add(text.slice(at))
  return pieces.text()
}

/** Where `after` first differs, if it does. The walk starts at these offsets, and passes over `ignored` characters. */
function firstChange(before: string, after: string, ignored = '', old = 0, now = 0): number | undefined {
  for (; old < before.length || now < after.length; old++, now++) {
    while (old < before.length && ignored.includes(before.charAt(old))) old++
    while (now < after.length && ignored.includes(after.charAt(now))) now++
    if (before[old] !== after[now]) return now
  }
  return undefined
}

const editAt = (text: string, offset: number): Edit => ({ line: lineFinder(text)(Math.min(offset, text.length - 1)) })

function inText(before: Script, after: Script, ignored?: string): Edit | undefined {
  if (before.encoding !== after.encoding) return { line: 1 }
  const offset = firstChange(before.text, after.text, ignored)
  return offset === undefined ? undefined : editAt(after.text, offset)
}

/** Line breaks do not count at all, and so neither do empty lines. */
export const betweenLineBreaks = (before: Script, after: Script): Edit | undefined => inText(before, after, '\n')

/** All but the kind of line end counts. */
export const inLines = (before: Script, after: Script): Edit | undefined =>
  before.hasByteOrderMark === after.hasByteOrderMark ? inText(before, after) : { line: 1 }

/** For two files that are known to differ. */
export const inBytes = (before: Script, after: Script): Edit => inLines(before, after) ?? { line: 1 }

/** What counts of a statement, and the offset at which it stands in its script. */
export interface Passage {
  text: string
  start: number
}

/** Hands out the text of passages bit by bit. */
class Cursor {
  rest = ''
  start = 0
  private readonly passages: Iterator<Passage, undefined>

  constructor(passages: Iterable<Passage, undefined>) {
    this.passages = passages[Symbol.iterator]()
    this.skip(0)
  }

  skip(length: number): void {
    this.rest = this.rest.slice(length)
    while (!this.rest) {
      const { value } = this.passages.next()
      if (!value) return
      this.rest = value.text
      this.start = value.start
    }
  }
}

/** Compares what counts of two scripts. Where one passage ends and the next starts makes no difference. */
export function inPassages(
  before: Script,
  oldPassages: Iterable<Passage, undefined>,
  after: Script,
  passages: Iterable<Passage, undefined>,
): Edit | undefined {
  const [old, now] = [new Cursor(oldPassages), new Cursor(passages)]
  while (old.rest || now.rest) {
    const length = Math.min(old.rest.length, now.rest.length)
    if (!length || old.rest.slice(0, length) !== now.rest.slice(0, length))
      return editAt(after.text, firstChange(before.text, after.text, ' \t\n', old.start, now.start) ?? now.start)
    old.skip(length)
    now.skip(length)
  }
  return undefined
}
