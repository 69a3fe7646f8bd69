// A log's bytes as lines, without their timestamps and colours.
import { StringDecoder } from 'node:string_decoder'
import { ConfigError } from '../errors.js'
import { inMiB, LIMITS } from '../limits.js'

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

/** A slice keeps its whole chunk of the log in memory, and a copy does not. */
export const copy = (text: string): string => Buffer.from(text).toString()

const tooLong = () =>
  new ConfigError(
    `The nightly's log has a line longer than the limit of ${inMiB(LIMITS.logLineBytes)}.`,
    'Send that output to a file and upload it as an artifact, then run the nightly again.',
  )

/** Each piece ends with a newline. Returns how many characters there were. */
export async function readPieces(body: Bytes, read: (piece: string) => void): Promise<number> {
  const decoder = new StringDecoder()
  let unfinished = ''
  let length = 0
  for await (const chunk of body) {
    const text = decoder.write(chunk)
    const [first, last] = [text.indexOf('\n'), text.lastIndexOf('\n')]
    if (unfinished.length + (first === -1 ? text.length : first) > LIMITS.logLineBytes) throw tooLong()
    length += text.length
    if (first === -1) {
      unfinished += text
      continue
    }
    // Apart, so that the bulk of the chunk is not copied.
    read(unfinished + text.slice(0, first + 1))
    read(text.slice(first + 1, last + 1))
    unfinished = text.slice(last + 1)
  }
  if (unfinished) read(`${unfinished}\n`)
  return length
}

/** `2027-01-02T03:04:05.1234567Z `, perhaps after a byte order mark. Both may be missing, so it always matches. */
const STAMP = /\ufeff?(?:(\d{4}-\d\d-\d\dT[\d:.]+Z)(?: |(?=\r?\n)))?/y
const USUAL_STAMP_LENGTH = '2027-01-02T03:04:05.1234567Z '.length
/** `\x1b[1;32m` */
const COLOUR = /\x1b\[[\d;?]*[ -/]*[@-~]/g
const [T, Z, SPACE, RETURN] = Buffer.from('TZ \r')

function stampAt(text: string, at: number): RegExpExecArray {
  STAMP.lastIndex = at
  return STAMP.exec(text) as RegExpExecArray
}

const timeAt = (text: string, at: number) => Date.parse(stampAt(text, at)[1] ?? '')

function stampLength(piece: string, start: number, end: number): number {
  // Three characters tell the usual timestamp, and spare millions of lines the regex.
  const after = start + USUAL_STAMP_LENGTH
  const isUsual =
    after <= end &&
    piece.charCodeAt(start + 10) === T &&
    piece.charCodeAt(after - 2) === Z &&
    piece.charCodeAt(after - 1) === SPACE
  return isUsual ? USUAL_STAMP_LENGTH : stampAt(piece, start)[0].length
}

/** Goes through the lines of each piece. Times are parsed only when they are asked for. */
export class Lines {
  private piece = ''
  private start = 0
  private end = 0
  /** Were this a local variable, V8 would repeat its search for every line of a log that has no colours. */
  private nextEscape = -1
  /** Where the last line before this one is that had a timestamp. */
  private stampedPiece = ''
  private stampedStart = 0

  /** NaN where there is none. */
  get time(): number {
    return timeAt(this.piece, this.start)
  }

  get previousTime(): number {
    return timeAt(this.stampedPiece, this.stampedStart)
  }

  /** The current line as it stands in the log. */
  get raw(): string {
    return this.piece.slice(this.start, this.end)
  }

  each(piece: string, take: (line: string) => void): void {
    this.piece = piece
    this.nextEscape = piece.indexOf('\x1b')
    for (let start = 0; start < piece.length; start = this.end + 1) {
      const end = piece.indexOf('\n', start)
      this.start = start
      this.end = end
      const skipped = stampLength(piece, start, end)
      const line = piece.slice(start + skipped, piece.charCodeAt(end - 1) === RETURN ? end - 1 : end)
      const coloured = this.nextEscape !== -1 && this.nextEscape < end
      if (coloured) this.nextEscape = piece.indexOf('\x1b', end)
      take(coloured ? line.replace(COLOUR, '') : line)
      // A byte order mark alone is no timestamp.
      if (skipped > 1) {
        this.stampedPiece = piece
        this.stampedStart = start
      }
    }
  }
}
