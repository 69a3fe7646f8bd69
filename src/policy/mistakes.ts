// The schema's complaints, in words that name the key and the nearest valid value.
import type * as z from 'zod/mini'
import type { Mistake } from '../checks/check.js'
import { isRecord, unique } from '../collections.js'
import { nearest, quote, series } from '../text.js'

type Issue = z.core.$ZodIssue

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  record: 'a map',
}

export function describeValue(value: unknown): string {
  if (value === null) return 'empty'
  if (Array.isArray(value)) return 'a list'
  if (isRecord(value)) return 'a map'
  return quote(typeof value === 'string' ? value : JSON.stringify(value))
}

/** What an issue wanted in place of the value's whole shape; empty if the shape was right. */
function wanted(issue: Issue): string[] {
  if (issue.path.length) return []
  if (issue.code === 'invalid_type') return [KINDS[issue.expected] ?? issue.expected]
  if (issue.code === 'invalid_value') return issue.values.map((value) => quote(String(value)))
  if (issue.code !== 'invalid_union' || issue.errors.some((branch) => !branch.flatMap(wanted).length)) return []
  return issue.errors.flat().flatMap(wanted)
}

function mistakesOf(issue: Issue, outer: PropertyKey[]): Mistake[] {
  const path = [...outer, ...issue.path]
  const choices = unique(wanted({ ...issue, path: [] }))
  if (choices.length) {
    if (issue.input === undefined) return [{ path, complaint: 'is missing' }]
    const names = choices.filter((choice) => choice.startsWith('`')).map((choice) => choice.slice(1, -1))
    const typed = names.length > 1 && typeof issue.input === 'string' ? issue.input : undefined
    const guess = typed === undefined ? '' : `. The nearest is ${quote(nearest(typed, names))}`
    return [{ path, complaint: `must be ${series(choices, 'or')}, not ${describeValue(issue.input)}${guess}` }]
  }
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.find((branch) => !branch.flatMap(wanted).length) ?? []
    return meant.flatMap((inner) => mistakesOf(inner, path))
  }
  const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []
  return [{ path: [...path, ...unknownKey], complaint: issue.message }]
}

export function firstMistake(issues: Issue[]): Mistake {
  const mistakes = issues.flatMap((issue) => mistakesOf(issue, []))
  // A mistyped key also leaves the right one missing, so it is the one to name.
  const mistyped = mistakes.find(({ complaint }) => complaint.startsWith('is not a key'))
  return mistyped ?? mistakes[0] ?? { path: [], complaint: 'is not valid' }
}
