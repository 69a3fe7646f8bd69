// Finds the comments and strings of a text in one pass. One that is never closed runs to the end.
import { memo } from '../../async.js'
import type { Form } from './forms.js'

export interface Span {
  kind: 'comment' | 'string'
  start: number
  end: number
  unclosed?: boolean
}

/** A comment or string that has begun. */
interface Open {
  form: Form
  start: number
  /** Matches embedded code, an escape, a nested opener or the end. The first three are its groups. */
  marks: RegExp
  nesting: number
  /** How many brackets are open in the code that it embeds. */
  brackets: number
}

const NEVER = '(?!)'

/** One group for each form. Inside embedded code, brackets count too. */
const openersOf = memo((forms: Form[]) => {
  const groups = forms.map(({ open }) => `(${open.source})`).join('|')
  return { plain: new RegExp(groups, 'gm'), embedded: new RegExp(`${groups}|[(){}]`, 'gm') }
})

const marksOf = memo(({ escape, embeds, nests, close }: Form) =>
  memo((opener: string) => {
    const groups = [embeds?.source ?? NEVER, escape?.source ?? NEVER, nests?.(opener) ?? NEVER]
    return new RegExp(`(${groups.join(')|(')})|${close?.(opener) ?? ''}`, 'gm')
  }),
)

class Scanner {
  private at = 0
  /** The strings whose embedded code is being read, outermost first. */
  private readonly hosts: Open[] = []
  /** The text of the heredocs that this line has opened. */
  private heredoc?: Span

  constructor(
    private readonly text: string,
    private readonly forms: Form[],
    private readonly found: (span: Span) => void,
  ) {}

  run(): void {
    const { plain, embedded } = openersOf(this.forms)
    while (this.at < this.text.length) {
      const openers = this.hosts.length ? embedded : plain
      openers.lastIndex = this.at
      const match = openers.exec(this.text)
      if (this.heredoc && (!match || match.index >= this.heredoc.start)) this.passHeredoc(this.heredoc)
      else if (match) this.take(match)
      else break
    }
    const [outermost] = this.hosts
    if (outermost) this.found({ kind: 'string', start: outermost.start, end: this.text.length, unclosed: true })
  }

  private take(match: RegExpExecArray): void {
    const { 0: opener, index: start } = match
    this.at = start + opener.length
    const form = this.forms[match.indexOf(opener, 1) - 1]
    if (!form) this.countBracket(opener)
    else if (form.kind === 'heredoc') this.noteHeredoc(marksOf(form)(opener))
    else if (form.close) this.readOn({ form, start, marks: marksOf(form)(opener), nesting: 0, brackets: 0 })
    else if (form.kind !== 'code') this.report(form.kind, start)
  }

  /** Reads to the end of a comment or string, or to the code that it embeds. */
  private readOn(open: Open): void {
    const { marks, start } = open
    const kind = open.form.kind === 'comment' ? 'comment' : 'string'
    marks.lastIndex = this.at
    for (let mark = marks.exec(this.text); mark; mark = marks.exec(this.text)) {
      const [, embed, escape, nested] = mark
      this.at = marks.lastIndex
      if (escape) continue
      if (nested) open.nesting++
      else if (open.nesting) open.nesting--
      else {
        if (embed) this.hosts.push(open)
        else this.report(kind, start)
        return
      }
    }
    this.at = this.text.length
    this.report(kind, start, true)
  }

  private countBracket(bracket: string): void {
    const host = this.hosts.at(-1)
    if (!host) return
    if ('({'.includes(bracket)) host.brackets++
    else if (host.brackets) host.brackets--
    else {
      this.hosts.pop()
      this.readOn(host)
    }
  }

  private noteHeredoc(terminator: RegExp): void {
    const from = this.heredoc?.end ?? this.text.indexOf('\n', this.at) + 1
    terminator.lastIndex = from || this.text.length
    const start = this.heredoc?.start ?? terminator.lastIndex
    this.heredoc = { kind: 'string', start, end: terminator.test(this.text) ? terminator.lastIndex : this.text.length }
  }

  private passHeredoc({ start, end }: Span): void {
    this.heredoc = undefined
    const from = Math.max(start, this.at)
    this.at = Math.max(end, this.at)
    this.report('string', from)
  }

  /** What stands in embedded code is part of the string around it. */
  private report(kind: Span['kind'], start: number, unclosed = false): void {
    if (!this.hosts.length) this.found({ kind, start, end: this.at, unclosed })
  }
}

/** Calls `found` for each comment and string, in order. Where two forms could start at one place, the first wins. */
export function scan(text: string, forms: Form[], found: (span: Span) => void): void {
  new Scanner(text, forms, found).run()
}
