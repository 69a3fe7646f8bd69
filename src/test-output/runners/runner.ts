// What a runner is, and what several have in common.
import type { NamedTest, Totals } from '../names.js'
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

const WORDS: Record<keyof Totals, RegExp> = {
  passed: /^passed$/,
  failed: /^(?:failed|failures?|errors?|subtests failed|timed out|exec failed|unexpected successes)$/,
  skipped: /^(?:skip(?:ped|s)?|subtests skipped|x(?:fail|pass)ed|ignored|todo|pending|expected ?fail(?:ures)?)$/,
  rerun: /^(?:reruns?|retried|flaky|flaked|flakes)$/,
}

function sumUp(counts: { word: string; amount: string }[]): Totals {
  const totals: Totals = {}
  for (const [outcome, words] of Object.entries(WORDS) as [keyof Totals, RegExp][]) {
    const own = counts.filter(({ word }) => words.test(word.toLowerCase()))
    totals[outcome] = own.reduce((sum, { amount }) => sum + Number(amount), 0)
  }
  return totals
}

/** Reads `1 failed, 2 passed`. */
export const numbersFirst = (summary: string): Totals =>
  sumUp([...summary.matchAll(/\b(\d+) ([a-z]+(?: [a-z]+)?)/gi)].map(([, amount = '', word = '']) => ({ word, amount })))

/** Reads `failures=1, skipped=2` and `Failed: 1, Passed: 2`. */
export const wordsFirst = (summary: string): Totals =>
  sumUp(
    [...summary.matchAll(/\b([a-z]+(?: [a-z]+)?)[:=] *(\d+)/gi)].map(([, word = '', amount = '']) => ({
      word,
      amount,
    })),
  )

/** For a runner that gives the number of all its tests, and not of those that passed. */
export function outOf(all: string, totals: Totals): Totals {
  const { failed = 0, skipped = 0 } = totals
  return { ...totals, passed: Math.max(0, Number(all) - failed - skipped) }
}

/** A test under its suites, outermost first. */
export const nested = (path: string[], file?: string): NamedTest => ({ name: path.join(' '), aliases: path, file })
