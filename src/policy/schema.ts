// The whole policy, composed from the checks' keys. policy.schema.json is generated from this.
import * as z from 'zod/mini'
import { CHECKS, CODES, type ChecksPolicy } from '../checks/index.js'
import { key, keyByKey, nameByName, sectionOf, type Comparison, type Keys } from '../checks/keys.js'
import { about, listOf, mapOf, release, rule, text } from './fields.js'

export type Policy = ChecksPolicy

const FORMAT_KEYS: Keys = Object.fromEntries(CHECKS.flatMap(({ formatKeys }) => Object.entries(formatKeys)))

const waiver = mapOf({
  version: about('The release that it applies to. Default: the next one.', z.optional(release)),
  code: about('The finding.', z.enum(Object.keys(CODES).filter((code) => CODES[code]?.waivable))),
  subject: about(
    'The subject that the finding prints, or a list of them. May hold *.',
    listOf(text).check(rule((list: string[]) => !list.length && 'is empty')),
  ),
  reason: about(
    'Why this is safe.',
    text.check(rule((value: string) => value === 'WHY' && 'must say why this is safe')),
  ),
})

const KEYS: Keys = {
  ...Object.fromEntries(CHECKS.flatMap(({ keys }) => Object.entries(keys))),
  formats: key(
    'The stored formats, by name.',
    z.prefault(z.record(z.string(), sectionOf(FORMAT_KEYS)), {}),
    nameByName(keyByKey(FORMAT_KEYS)),
  ),
  // A waiver shows in the report when it is used, so to add one is no change of rules.
  waivers: key('Findings accepted for one release.', z.prefault(z.array(waiver), []), () => Promise.resolve([])),
}

export const KEY_NAMES = Object.keys(KEYS)

// Each check types its own keys. The compiler cannot follow them through the list.
export const policySchema = sectionOf(KEYS) as unknown as z.ZodMiniType<Policy>

export const comparePolicies = keyByKey(KEYS) as Comparison<object>
