// Finds the runners' rules that match a line. There are over a hundred, and a log may have millions of lines.
import { once } from '../async.js'
import { groupBy } from '../collections.js'
import { Evidence } from './evidence.js'
import { Output } from './output.js'
import { RUNNERS } from './runners/index.js'
import type { Rule, Runner } from './runners/runner.js'

export interface Match {
  runner: Runner
  /** The rule's place in the runner's list. */
  index: number
  groups: string[]
}

interface ListedRule {
  runner: Runner
  index: number
  edge: Rule[0]
  pattern: RegExp
}

/** `2027-01-02`, `07:14:09`: how most lines begin that begin with a number, and no runner's does. */
const DATE_OR_TIME = String.raw`\d+[-:]\d\d[-:]\d\d`
/** A set for each first character takes time to compile, which only a long log repays. */
const SHORT_LOG = 20_000
const ASCII = 128

const either = (rules: ListedRule[]) => rules.map(({ pattern }) => pattern.source).join('|')

/** Some of the rules, with one regex that rules them all out, and one for each runner. */
class RuleSet {
  private readonly any?: RegExp
  private readonly byRunner: { any: RegExp; rules: ListedRule[] }[]

  constructor(rules: ListedRule[]) {
    if (rules.length) this.any = new RegExp(`^(?!${DATE_OR_TIME})(?:${either(rules)})`)
    const groups = [...groupBy(rules, ({ runner }) => runner).values()]
    this.byRunner = groups.map((own) => ({ any: new RegExp(`^(?:${either(own)})`), rules: own }))
  }

  takes(line: string): boolean {
    return this.any?.test(line) ?? false
  }

  /** Of each runner, the first rule that matches. */
  match(line: string): Match[] {
    return this.byRunner.flatMap(({ any, rules }) => {
      for (const { runner, index, pattern } of any.test(line) ? rules : []) {
        pattern.lastIndex = 0
        const groups: (string | undefined)[] | undefined = pattern.exec(line)?.slice(1)
        if (groups) return { runner, index, groups: groups.map((group) => group ?? '') }
      }
      return []
    })
  }
}

export const listRules = once((): ListedRule[] => {
  // A runner's patterns are the same for every output, so any will do to ask for them.
  const output = new Output({ evidence: new Evidence(), tests: false, test: '' })
  return RUNNERS.flatMap((runner) =>
    runner(output).rules.map(([edge, pattern], index) => ({ runner, index, edge, pattern: new RegExp(pattern, 'y') })),
  )
})

const allRules = once(() => new RuleSet(listRules()))

export class RuleFinder {
  private readonly all = allRules()
  /** These two go by character code. */
  private readonly byFirst = new Array<RuleSet | undefined>(ASCII).fill(undefined)
  private readonly isLast = new Array<boolean>(ASCII).fill(false)

  constructor(private shortLines = SHORT_LOG) {
    for (const { edge } of listRules()) if (typeof edge !== 'string') this.isLast[edge.last.charCodeAt(0)] = true
  }

  /** The rules that this line may match. It is not empty. */
  rulesFor(line: string): RuleSet {
    if (this.shortLines > 0) {
      this.shortLines--
      return this.all
    }
    const [first, last] = [line.charCodeAt(0), line.charCodeAt(line.length - 1)]
    if (first >= ASCII || (last < ASCII && this.isLast[last])) return this.all
    return this.byFirst[first] ?? this.addSet(first)
  }

  private addSet(code: number): RuleSet {
    const first = String.fromCharCode(code)
    const set = new RuleSet(listRules().filter(({ edge }) => typeof edge === 'string' && edge.includes(first)))
    this.byFirst[code] = set
    return set
  }
}
