// The kinds of value that a policy holds.
import * as z from 'zod/mini'
import { messageOf } from '../errors.js'
import { cleanPath } from '../glob.js'
import { compilePattern } from '../source/pattern.js'
import { captureSlots } from '../source/template.js'
import { nearest, quote, quoteAll } from '../text.js'
import { parseAnyTag } from '../version.js'

/** The description goes into policy.schema.json, for editors. */
export const about = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description))

/** A map with these keys and no others. */
export function mapOf<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const names = Object.keys(shape)
  const unknown = (key = '') =>
    `is not a key here. Did you mean ${quote(nearest(key, names))}? The keys are ${quoteAll(names)}`
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? unknown(issue.keys[0]) : undefined),
  })
}

/** `complaint` says what is wrong with a value, if anything is. It continues a sentence that starts with the key. */
export const rule = <Value>(complaint: (value: Value) => string | false | undefined, path: string[] = []) =>
  z.superRefine<Value>((value, context) => {
    const message = complaint(value)
    if (message) context.addIssue({ code: 'custom', message, path })
  })

export const exactlyOne = (...names: string[]) =>
  rule(
    (value: Record<string, unknown>) =>
      names.filter((name) => value[name] !== undefined).length !== 1 && `needs exactly one of ${quoteAll(names, 'or')}`,
  )

/** One item may stand for a list of one. */
export const listOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.pipe(
    z.union([item, z.array(item)]),
    z.transform((value) => [value].flat() as z.output<Item>[]),
  )

export const text = z.string().check(rule((value: string) => !value.trim() && 'is empty'))

export const path = z.pipe(
  text.check(rule((value: string) => value.split(/[/\\]/).includes('..') && 'must stay inside the repository')),
  z.transform(cleanPath),
)

export const paths = listOf(path).check(rule((list: string[]) => !list.length && 'is empty'))

/** A release, as its version or its tag. */
export const release = z.pipe(
  text.check(
    rule((value: string) => !parseAnyTag(value.trim()) && `must be a version such as 1.4.0, not ${quote(value)}`),
  ),
  z.transform((value) => parseAnyTag(value.trim())?.text ?? value),
)

/** `complaint` says what its groups lack. */
export function regex(complaint?: (groups: { count: number; names: string[] }) => string | false) {
  return text.check(
    rule((source: string) => {
      try {
        compilePattern(source)
        // The empty branch always matches, which lists the groups.
        const probe = compilePattern(`|${captureSlots(source)}`).exec('')
        return complaint?.({ count: (probe?.length ?? 1) - 1, names: Object.keys(probe?.groups ?? {}) })
      } catch (thrown) {
        return `is not a JavaScript regular expression: ${quote(messageOf(thrown).replace(/^.*: /s, ''))}`
      }
    }),
  )
}
