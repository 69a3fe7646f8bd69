// Finds the comments and strings of a text in one pass. No other code decides where one starts or ends.
import { memo } from '../../async.js'
import type { Form } from '../languages/forms.js'

export interface Span {
  form: Form
  start: number
  end: number
  /** Where its content starts and ends, without the marks around it. A heredoc's lies after `end`. */
  from: number
  to: number
  /** It ran to the end of the text, or of the one line that it may have. */
  unclosed: boolean
}

/** The lines below a heredoc's opener. They get a span of their own, once the opener's line is read. */
export const HEREDOC_LINES: Form = { kind: 'string', open: /(?!)/ }

/** A comment or string that has begun. */
interface Open {
  span: Span
  marks: Marks
  nesting: number
  /** How many brackets are open in the code that it embeds. */
  brackets: number
}

/** Each matches embedded code, an escape, a nested opener or an end. The first three are its groups. */
interface Marks {
  outermost: RegExp
  nested: RegExp
}

const NEVER = '(?!)'

/** One group for each form. Inside embedded code, brackets count too. */
const openersOf = memo((forms: Form[]) => {
  const groups = forms.map(({ open }) => `(${open.source})`).join('|')
  return { plain: new RegExp(groups, 'gm'), embedded: new RegExp(`${groups}|[(){}]`, 'gm') }
})

const marksOf = memo((form: Form) =>
  memo((opener: string): Marks => {
    const [close = '', pair] = [form.close?.(opener), form.nests?.(opener)]
    const escape = `${form.backslash ? String.raw`\\[^]` : NEVER}|${form.doubles ? close + close : NEVER}`
    const endingAt = (end: string) =>
      new RegExp(`(${form.embeds?.source ?? NEVER})|(${escape})|(${pair?.open ?? NEVER})|${end}`, 'gm')
    return { outermost: endingAt(form.oneLine ? `${close}|(?=\\n)` : close), nested: endingAt(pair?.close ?? NEVER) }
  }),
)

class Scanner {
  private at = 0
  /** The strings whose embedded code is being read, outermost first. */
  private readonly hosts: Open[] = []
  /** The lines of the heredocs that this line has opened. */
  private heredoc?: Span

  constructor(
    private readonly text: string,
    private readonly forms: Form[],
  ) {}

  *spans(): Generator<Span> {
    const { plain, embedded } = openersOf(this.forms)
    while (this.at < this.text.length) {
      const openers = this.hosts.length ? embedded : plain
      openers.lastIndex = this.at
      const match = openers.exec(this.text)
      let span: Span | undefined
      if (this.heredoc && (!match || match.index >= this.heredoc.start)) span = this.passHeredoc(this.heredoc)
      else if (match) span = this.take(match)
      else break
      // What stands in embedded code is part of the string around it.
      if (span && !this.hosts.length) yield span
    }
    const [outermost] = this.hosts
    if (outermost) yield this.runToTheEnd(outermost.span)
  }

  /** Gives the span that starts at this match or, after embedded code, goes on from it; but only once it has ended. */
  private take(match: RegExpExecArray): Span | undefined {
    const { 0: opener, index: start } = match
    this.at = start + opener.length
    const form = this.forms[match.indexOf(opener, 1) - 1]
    if (!form) return this.countBracket(opener)
    if (form.kind === 'code') return undefined
    const span: Span = { form, start, end: this.at, from: start, to: this.at, unclosed: false }
    if (!form.close) return span
    const marks = marksOf(form)(opener)
    if (form.kind === 'heredoc') return this.findHeredoc(span, marks.outermost)
    span.from = this.at
    return this.readOn({ span, marks, nesting: 0, brackets: 0 })
  }

  /** Reads to the end of a comment or string, or to the code that it embeds. */
  private readOn(open: Open): Span | undefined {
    const { span } = open
    for (;;) {
      const marks = open.nesting ? open.marks.nested : open.marks.outermost
      marks.lastIndex = this.at
      const mark = marks.exec(this.text)
      if (!mark) return this.runToTheEnd(span)
      const [closer, embed, escape, nested] = mark
      this.at = marks.lastIndex
      if (escape) continue
      if (embed) return void this.hosts.push(open)
      if (nested) open.nesting++
      else if (open.nesting) open.nesting--
      else {
        span.to = mark.index
        span.end = this.at
        span.unclosed = span.form.oneLine === true && !closer
        return span
      }
    }
  }

  private runToTheEnd(span: Span): Span {
    this.at = this.text.length
    return { ...span, to: this.at, end: this.at, unclosed: true }
  }

  private countBracket(bracket: string): Span | undefined {
    const host = this.hosts.at(-1)
    if (!host) return undefined
    host.brackets += '({'.includes(bracket) ? 1 : -1
    if (host.brackets >= 0) return undefined
    this.hosts.pop()
    return this.readOn({ ...host, brackets: 0 })
  }

  /** A second heredoc of one line has its text below that of the first. */
  private findHeredoc(opener: Span, terminator: RegExp): Span {
    const { text } = this
    const from = text.indexOf('\n', this.heredoc?.end ?? this.at) + 1 || text.length
    terminator.lastIndex = from
    const found = terminator.exec(text)
    const span = { ...opener, from, to: found?.index ?? text.length, unclosed: !found }
    const end = found ? terminator.lastIndex : text.length
    this.heredoc = { ...span, form: HEREDOC_LINES, start: this.heredoc?.start ?? from, end }
    return span
  }

  /** A string on the opener's line may have run into these lines, or past them. */
  private passHeredoc(lines: Span): Span {
    this.heredoc = undefined
    const start = Math.max(lines.start, this.at)
    this.at = Math.max(lines.end, this.at)
    return { ...lines, start, end: this.at }
  }
}

/** The comments, strings and other quoted parts of a text, in order. */
export const scan = (text: string, forms: Form[]): Generator<Span> => new Scanner(text, forms).spans()
