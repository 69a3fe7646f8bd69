// Users' regular expressions, which run under a time limit.
import { createContext, Script } from 'node:vm'
import { once } from '../async.js'
import { isRecord } from '../collections.js'
import { ConfigError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { lineFinder, quote } from '../text.js'
import { readSource } from './source.js'

/** Python's spelling of a named group is accepted too. */
export const compilePattern = (source: string, flags = ''): RegExp =>
  new RegExp(source.replaceAll('(?P<', '(?<'), flags)

// vm is here for its timeout alone: nothing else can stop a regex that backtracks.
const stopwatch = once(() => ({ context: createContext(), script: new Script('work()') }))
const tooSlow = new Set<string>()

function withinLimit<Result>(pattern: string, work: () => Result): Result {
  const { context, script } = stopwatch()
  try {
    context.work = work
    if (!tooSlow.has(pattern)) return script.runInContext(context, { timeout: LIMITS.patternMs }) as Result
  } catch (thrown) {
    if (!isRecord(thrown) || thrown.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw thrown
    tooSlow.add(pattern)
  }
  throw new ConfigError(
    `The pattern ${quote(pattern)} ran past the time limit of ${LIMITS.patternMs / 1000} s.`,
    'Rewrite it without nested repeats such as `(a+)+`, or start it with fixed text.',
  )
}

export interface Match {
  first?: string
  groups: Record<string, string | undefined>
  line: number
}

const NO_GROUPS = {}

/** Every match outside comments. `shown` is the pattern as the user wrote it. */
export function matchSource(path: string, text: string, pattern: string, shown = pattern): Match[] {
  const { code } = readSource(path, text)
  const lineAt = lineFinder(code)
  const placed = (match: RegExpExecArray): Match => ({
    first: match[1],
    groups: match.groups ?? NO_GROUPS,
    line: lineAt(match.index + Math.max(0, match[0].search(/\S/))),
  })
  return withinLimit(shown, () => Array.from(code.matchAll(compilePattern(pattern, 'gm')), placed))
}

export function matchingNames(pattern: string, names: string[]): string[] {
  const regex = compilePattern(pattern)
  return withinLimit(pattern, () => names.filter((name) => regex.test(name)))
}
