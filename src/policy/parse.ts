// A policy file's text to a policy, or to an error that gives the file, line and key.
import type { Mistake } from '../checks/check.js'
import { isRecord } from '../collections.js'
import { ConfigError, messageOf } from '../errors.js'
import { MANUAL } from '../home.js'
import { inMiB, LIMITS } from '../limits.js'
import { pasteHint } from '../source/paste.js'
import { isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from '../source/yaml.js'
import { quote } from '../text.js'
import { describeValue, firstMistake } from './mistakes.js'
import { KEY_NAMES, policySchema, type Policy } from './schema.js'

const NUMBER_KEYS: unknown[] = ['max-age-hours', 'timeout-minutes']

export interface PolicyFile {
  path: string
  policy: Policy
  /** As written, without defaults. */
  written: Record<string, unknown>
  /** The error for a mistake in this file, with its line. */
  errorFor: (mistake: Mistake) => ConfigError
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
    fix = `Correct the policy. Every key is described at ${MANUAL}/policy.md`,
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
      'Indent with spaces, and put patterns, globs and symbols that start with `*`, `{`, `@` or `!` in single quotes.',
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
      const isNumber = isRecord(pair) && isScalar(pair.key) && NUMBER_KEYS.includes(pair.key.value)
      if (typeof node.value === 'number' && !isNumber) node.value = node.source
      else if (isNumber && typeof node.value === 'string' && /^\d+$/.test(node.value)) node.value = Number(node.value)
    },
  })
  let data: unknown
  try {
    data = document.toJS() ?? {}
  } catch (thrown) {
    throw notYaml(undefined, messageOf(thrown))
  }
  if (!isRecord(data)) throw fail(0, `the policy must be a map of keys, not ${describeValue(data)}`)

  // A section whose entries are all commented out reads as null.
  const written = Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== null || !KEY_NAMES.includes(key)),
  )
  const errorFor = ({ path: keys, complaint, fix }: Mistake) =>
    fail(offsetOf(document.contents, keys), `${quote(keys.join('.'))} ${complaint}`, fix)
  const result = policySchema.safeParse(written, { reportInput: true })
  if (!result.success) throw errorFor(firstMistake(result.error.issues))
  return { path, policy: result.data, written, errorFor }
}
