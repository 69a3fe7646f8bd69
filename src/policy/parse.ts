// A policy file's text to a policy, or to an error that gives the file, line and key.
import type * as z from 'zod/mini'
import { isRecord } from '../collections.js'
import { ConfigError, messageOf } from '../errors.js'
import { inMiB, LIMITS } from '../limits.js'
import { pasteHint } from '../readers/paste.js'
import { isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from '../readers/yaml.js'
import { nearest, quote, quoteAll } from '../text.js'
import { policySchema, type Policy } from './schema.js'

export interface PolicyFile {
  path: string
  policy: Policy
  /** As written, without defaults. */
  written: Record<string, unknown>
}

type Issue = z.core.$ZodIssue
interface Mistake {
  path: PropertyKey[]
  complaint: string
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  record: 'a map',
}

const shown = (value: unknown) =>
  value === null
    ? 'empty'
    : Array.isArray(value)
      ? 'a list'
      : isRecord(value)
        ? 'a map'
        : quote(JSON.stringify(value).replace(/^"|"$/g, ''))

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
  const choices = [...new Set(wanted({ ...issue, path: [] }))]
  if (choices.length) {
    if (issue.input === undefined) return [{ path, complaint: 'is missing' }]
    const names = choices.filter((choice) => choice.startsWith('`')).map((choice) => choice.slice(1, -1))
    const list =
      quoteAll(names, 20, 'or') +
      (names.length && names.length < choices.length ? ' or ' : '') +
      choices.filter((choice) => !choice.startsWith('`')).join(' or ')
    const guess =
      names.length > 1 && typeof issue.input === 'string'
        ? `. The nearest is ${quote(nearest(issue.input, names))}`
        : ''
    return [{ path, complaint: `must be ${list}, not ${shown(issue.input)}${guess}` }]
  }
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.find((branch) => !branch.flatMap(wanted).length) ?? []
    return meant.flatMap((inner) => mistakesOf(inner, path))
  }
  return [
    {
      path: issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path,
      complaint: issue.message,
    },
  ]
}

function offsetOf(node: unknown, [key, ...rest]: PropertyKey[]): number | undefined {
  if (isSeq(node) && typeof key === 'number') {
    const item = node.items[key]
    return offsetOf(item, rest) ?? (isScalar(item) || isMap(item) ? item.range?.[0] : undefined)
  }
  const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined
  return pair && (offsetOf(pair.value, rest) ?? (isScalar(pair.key) ? pair.key.range?.[0] : undefined))
}

export function parsePolicy(path: string, text: string): PolicyFile {
  const lines = new LineCounter()
  const fail = (
    offset: number | undefined,
    complaint: string,
    fix = 'Correct the policy. The reference is docs/policy.md of Release Gate.',
  ) => {
    const line = offset === undefined ? undefined : lines.linePos(offset).line
    return new ConfigError(`${quote(path + (line ? `:${line}` : ''))}: ${complaint}${pasteHint(text)}.`, fix, {
      file: path,
      line,
    })
  }
  const notYaml = (offset: number | undefined, said: string) =>
    fail(
      offset,
      `this is not valid YAML: ${quote(said)}`,
      'Indent with spaces, and put patterns and globs that start with `*` or `{` in single quotes.',
    )
  if (text.length > LIMITS.policyBytes)
    throw fail(undefined, `it is larger than the limit of ${inMiB(LIMITS.policyBytes)}`)

  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true, logLevel: 'error' })
  const [broken] = [...document.errors, ...document.warnings]
  if (broken) throw notYaml(broken.pos[0], broken.message)
  visit(document, {
    // YAML reads 1.10 and 404 as numbers, where a policy means a version or a name.
    Scalar(_, node, ancestors) {
      const pair = ancestors.at(-1)
      const isHours = isRecord(pair) && isScalar(pair.key) && pair.key.value === 'max-age-hours'
      if (typeof node.value === 'number' && !isHours) node.value = node.source
      else if (isHours && typeof node.value === 'string' && /^\d+$/.test(node.value)) node.value = Number(node.value)
    },
  })
  let data: unknown
  try {
    data = document.toJS() ?? {}
  } catch (thrown) {
    throw notYaml(undefined, messageOf(thrown))
  }
  if (!isRecord(data)) throw fail(0, `the policy must be a map of keys, not ${shown(data)}`)

  // A section whose entries are all commented out reads as null.
  const written = Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== null || !(key in policySchema.shape)),
  )
  const result = policySchema.safeParse(written, { reportInput: true })
  if (result.success) return { path, policy: result.data, written }

  const mistakes = result.error.issues.flatMap((issue) => mistakesOf(issue, []))
  // A mistyped key also leaves the right one missing, so it is the one to name.
  const first = mistakes.find(({ complaint }) => complaint.startsWith('is not a key')) ??
    mistakes[0] ?? { path: [], complaint: 'is not valid' }
  throw fail(offsetOf(document.contents, first.path), `${quote(first.path.join('.'))} ${first.complaint}`)
}
