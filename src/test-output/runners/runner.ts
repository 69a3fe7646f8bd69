// What a runner is, and what several have in common.
import { noCounts, type Counts, type NamedTest } from '../names.js'
import type { Output } from '../output.js'

/**
 * The pattern is tried at the start of each line, after its prefix and indent. A group that did not match is ''.
 * `edge` holds the characters that its lines can begin with, or else the one that they all end in. It spares a long
 * log most patterns, and a test holds it against the pattern.
 */
export type Rule = [edge: string | { last: string }, pattern: RegExp, take: (...groups: string[]) => void]

export interface Reader {
  /** The first that matches takes the line. */
  rules: Rule[]
  finish?: () => void
}

/** Called for each output, so its variables are that output's state. */
export type Runner = (output: Output) => Reader

export const DIGITS = '0123456789'

const WORDS: [keyof Counts, RegExp][] = [
  ['passed', /^passed$/i],
  ['failed', /^(?:failed|failures?|errors?|subtests failed|timed out|exec failed|unexpected successes)$/i],
  ['skipped', /^(?:skip(?:ped|s)?|subtests skipped|x(?:fail|pass)ed|ignored|todo|pending|expected ?fail(?:ures)?)$/i],
  ['rerun', /^(?:reruns?|retried|flaky|flaked|flakes)$/i],
]

function sumUp(found: Iterable<RegExpMatchArray>): Counts {
  const counts = noCounts()
  for (const { groups: { word = '', amount } = {} } of found)
    for (const [outcome, words] of WORDS) if (words.test(word)) counts[outcome] += Number(amount)
  return counts
}

/** Reads `1 failed, 2 passed`. */
export const numbersFirst = (summary: string): Counts =>
  sumUp(summary.matchAll(/\b(?<amount>\d+) (?<word>[a-z]+(?: [a-z]+)?)/gi))

/** Reads `failures=1, skipped=2` and `Failed: 1, Passed: 2`. */
export const wordsFirst = (summary: string): Counts =>
  sumUp(summary.matchAll(/\b(?<word>[a-z]+(?: [a-z]+)?)[:=] *(?<amount>\d+)/gi))

/** For a runner that gives the number of all its tests, and not of those that passed. */
export const outOf = (all: string, counts: Counts): Counts => ({
  ...counts,
  passed: Math.max(0, Number(all) - counts.failed - counts.skipped),
})

/** A test under its suites, outermost first. */
export const nested = (path: string[], file?: string): NamedTest => ({ name: path.join(' '), aliases: path, file })
