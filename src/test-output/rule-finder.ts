// Finds the runners' rules that match a line. There are over a hundred, and a log may have millions of lines.
import { once } from '../async.js'
import { groupBy } from '../collections.js'
import { Evidence } from './evidence.js'
import { Output } from './output.js'
import { RUNNERS } from './runners/index.js'
import type { Runner } from './runners/runner.js'

export interface Match {
  runner: Runner
  /** The rule's place in the runner's list. */
  index: number
  groups: string[]
}

/** One piece of a regex: an escape, a class, the opening of a group, a count such as `{2,3}`, some words, or a character. */
const PIECE = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?[:=!]|\{[\d,]+\}|[a-zA-Z ]+(?![?*{])|./g
/** `2027-01-02`, `07:14:09`: how most lines start that start with a number, and no runner's does. */
const DATE_OR_TIME = /\d+[-:]\d\d[-:]\d\d/
const STRUCTURE = /^(?:[()|?*+$]|\(\?[:=]|\{.*\})$/

/** Matches the first character of every line that `source` matches, since each piece may meet the end instead. */
function beginningsOf(source: string): RegExp {
  const pieces = source.replace(PIECE, (piece) => {
    if (piece === '(?!') return '(?:|'
    if (STRUCTURE.test(piece)) return piece
    return `(?:${/^[a-zA-Z ]/.exec(piece)?.[0] ?? piece}|$)`
  })
  return new RegExp(`^(?:${pieces})`)
}

interface ListedRule {
  runner: Runner
  index: number
  source: string
  pattern: RegExp
  beginnings: () => RegExp
  lastCharacter?: string
}

const anyOf = (rules: { source: string }[]) => new RegExp(`^(?:${rules.map(({ source }) => source).join('|')})`)

/** Some of the rules, with one regex that rules them all out, and one for each runner. */
class RuleSet {
  private readonly any?: RegExp
  private readonly byRunner: { any: RegExp; rules: ListedRule[] }[]

  constructor(readonly rules: ListedRule[]) {
    this.any = rules.length ? new RegExp(`^(?!${DATE_OR_TIME.source})${anyOf(rules).source.slice(1)}`) : undefined
    this.byRunner = [...groupBy(rules, ({ runner }) => runner).values()].map((own) => ({ any: anyOf(own), rules: own }))
  }

  takes(line: string): boolean {
    return this.any?.test(line) ?? false
  }

  /** The first rule of each runner that matches. */
  match(line: string): Match[] {
    const matches: Match[] = []
    for (const { any, rules } of this.byRunner) {
      const rule = any.test(line) ? rules.find(({ pattern }) => pattern.test(line)) : undefined
      if (!rule) continue
      const groups: (string | undefined)[] = rule.pattern.exec(line)?.slice(1) ?? []
      matches.push({ runner: rule.runner, index: rule.index, groups: groups.map((group) => group ?? '') })
    }
    return matches
  }
}

/** A runner's patterns are the same for every output, so any will do to ask for them. */
function rulesOf(runner: Runner): ListedRule[] {
  const { rules } = runner(new Output({ evidence: new Evidence(), tests: false, test: '' }))
  return rules.map(([{ source }, , lastCharacter], index) => ({
    runner,
    index,
    source,
    pattern: anyOf([{ source }]),
    beginnings: once(() => beginningsOf(source)),
    lastCharacter,
  }))
}

const allRules = once(() => new RuleSet(RUNNERS.flatMap(rulesOf)))

/** Sorting the rules by how lines begin takes 50 ms, which only a long log repays. */
const SHORT_LOG = 20_000
const ASCII = 128

export class RuleFinder {
  private readonly all = allRules()
  private readonly byFirstCharacter = new Array<RuleSet | undefined>(ASCII).fill(undefined)
  /** A line that ends in one of these is held against all the rules. */
  private readonly isLastCharacter = Array.from({ length: ASCII }, (_, code) =>
    this.all.rules.some(({ lastCharacter }) => lastCharacter?.charCodeAt(0) === code),
  )

  constructor(private linesBeforeSorting = SHORT_LOG) {}

  /** The rules that this line may match. */
  rulesFor(line: string): RuleSet {
    if (this.linesBeforeSorting > 0) {
      this.linesBeforeSorting--
      return this.all
    }
    const code = line === '' ? 0 : line.charCodeAt(0)
    const last = line === '' ? 0 : line.charCodeAt(line.length - 1)
    if (code >= ASCII || (last < ASCII && this.isLastCharacter[last])) return this.all
    return this.byFirstCharacter[code] ?? this.sort(code)
  }

  private sort(code: number): RuleSet {
    const first = String.fromCharCode(code)
    const set = new RuleSet(this.all.rules.filter((rule) => !rule.lastCharacter && rule.beginnings().test(first)))
    this.byFirstCharacter[code] = set
    return set
  }
}
