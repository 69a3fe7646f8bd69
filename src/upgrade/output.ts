// A command's output as lines of plain text, and the few of them that explain a failure.
import { StringDecoder } from 'node:string_decoder'
import { oneLine } from '../text.js'
import type { Failure } from './session.js'

/** A longer line is shown in pieces. */
const LONGEST_LINE = 64 * 1024
/** What is held back of such a line, so that a secret which is still arriving is not cut in two. */
const HELD_BACK = 4096
/** `ESC[31m`, and `ESC]8;;https://example.com BEL` */
const TERMINAL_CODE = /\x1b(?:\[[\d;?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\))/g
const CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029]/g

export class LineSplitter {
  private readonly decoder = new StringDecoder()
  private pending = ''
  private afterReturn = false

  constructor(private readonly mask: (text: string) => string) {}

  /** The lines that these bytes complete. A carriage return ends one too, as it does in GitHub's logs. */
  add(bytes: Buffer): string[] {
    const text = this.decoder.write(bytes)
    this.pending += this.afterReturn ? text.replace(/^\n/, '') : text
    if (text) this.afterReturn = text.endsWith('\r')
    if (!/[\r\n]/.test(text) && this.pending.length < LONGEST_LINE) return []
    const lines = this.clean(this.pending).split(/\r\n?|\n/)
    this.pending = this.pending.slice(Math.max(this.pending.lastIndexOf('\n'), this.pending.lastIndexOf('\r')) + 1)
    const last = lines.pop() ?? ''
    if (this.pending.length < LONGEST_LINE) return lines
    this.pending = last.slice(-HELD_BACK)
    return [...lines, last.slice(0, -HELD_BACK)]
  }

  /** The last line, if nothing ended it. */
  rest(): string[] {
    const line = this.clean(this.pending)
    this.pending = ''
    return line ? [line] : []
  }

  private clean(text: string): string {
    return this.mask(text.replace(TERMINAL_CODE, '').replace(CONTROL, ' '))
  }
}

/** `error[E0432]: no such crate`, `KeyError: 'total'`, `thread 'main' panicked`. It only picks what to quote. */
const COMPLAINT = /error(?!s)|exception\b|fatal|panic|failed|cannot|could not|not found|no such|unsupported|invalid/i
/** `  at Store.open(Store.java:5)`, `  File "store.py", line 5`, `warning: unused`, and `make: *** [all] Error 1` */
const NO_CAUSE = /^\s*(?:at |File "|raise |throw |warn|npm (?:error|ERR!)|make\S*: \*\*\*)/i
/** Java's innermost cause comes last, and so does the exception that ended a Python program: `KeyError: 'total'` */
const LAST_CAUSE = /^\s*Caused by: \S|^[\w.]+(?:Error|Exception): /

interface Line {
  number: number
  text: string
}

/** Keeps the first and the last few of the lines that it is given. */
class Ends {
  readonly lines: Line[] = []

  constructor(
    private readonly first: number,
    private readonly last: number,
  ) {}

  add(line: Line): void {
    if (this.lines.push(line) > this.first + this.last) this.lines.splice(this.first, 1)
  }
}

/** What is worth quoting of an output of any size. */
export class Excerpt {
  private readonly causes = new Ends(0, 1)
  private readonly complaints = new Ends(3, 2)
  private readonly onStderr = new Ends(2, 3)
  private readonly tail = new Ends(0, 4)
  private count = 0

  add(text: string, stream: 'stdout' | 'stderr'): void {
    if (!text.trim()) return
    const line = { number: this.count++, text }
    this.tail.add(line)
    if (NO_CAUSE.test(text)) return
    if (stream === 'stderr') this.onStderr.add(line)
    const start = text.slice(0, 400)
    if (LAST_CAUSE.test(start)) this.causes.add(line)
    if (COMPLAINT.test(start)) this.complaints.add(line)
  }

  explain(how: string): Failure {
    const { causes, complaints, onStderr, tail } = this
    const cause = causes.lines[0] ?? complaints.lines[0] ?? onStderr.lines.at(-1) ?? tail.lines.at(-1)
    const kept = [...new Set([causes, complaints, onStderr, tail].flatMap(({ lines }) => lines))]
    const evidence = kept
      .sort((a, b) => a.number - b.number)
      .flatMap(({ number, text }, at) => [...(number > (kept[at - 1]?.number ?? -1) + 1 ? ['…'] : []), oneLine(text)])
    return { how, cause: oneLine(cause?.text ?? ''), evidence }
  }
}
