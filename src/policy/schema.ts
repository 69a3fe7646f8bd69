// The whole policy, composed from the checks' keys. policy.schema.json is generated from this.
import * as z from 'zod/mini'
import { CHECKS, CODES, type ChecksPolicy } from '../checks/index.js'
import {
  dropsAnItem,
  key,
  keyByKey,
  nameByName,
  sectionOf,
  weakerIf,
  type Comparison,
  type Keys,
} from '../checks/keys.js'
import { about, listOf, mapOf, release, rule, text } from './fields.js'
import { REASON_TO_FILL_IN } from './waiver-text.js'

export type Policy = ChecksPolicy

const FORMAT_KEYS: Keys = Object.fromEntries(CHECKS.flatMap(({ formatKeys }) => Object.entries(formatKeys)))

const WAIVABLE = Object.keys(CODES).filter((code) => CODES[code]?.waivable)
/** The proof, and the policy's guard on itself, always count. */
const MAY_ONLY_WARN = WAIVABLE.filter((code) => !/^(?:nightly|upgrade|policy)\./.test(code))

const waiver = mapOf({
  version: about('The release that it applies to. Default: the next one.', z.optional(release)),
  code: about('The finding.', z.enum(WAIVABLE)),
  subject: about(
    'The subject that the finding prints, or a list of them. May hold *.',
    listOf(text).check(rule((list: string[]) => !list.length && 'is empty')),
  ),
  reason: about(
    'Why this is safe.',
    text.check(rule((value: string) => value === REASON_TO_FILL_IN && 'must say why this is safe')),
  ),
})

const KEYS: Keys = {
  ...Object.fromEntries(CHECKS.flatMap(({ keys }) => Object.entries(keys))),
  formats: key(
    'The stored formats, by name.',
    z.prefault(z.record(z.string(), sectionOf(FORMAT_KEYS)), {}),
    nameByName(keyByKey(FORMAT_KEYS)),
  ),
  warn: key(
    'Codes that only warn.',
    z.prefault(listOf(z.enum(MAY_ONLY_WARN)), []),
    weakerIf((was, is) => dropsAnItem(is, was)),
  ),
  // A waiver shows in the report when it is used, so to add one is no change of rules.
  waivers: key('Findings accepted for one release.', z.prefault(z.array(waiver), []), () => Promise.resolve([])),
}

export const KEY_NAMES = Object.keys(KEYS)

// Each check types its own keys. The compiler cannot follow them through the list.
export const policySchema = sectionOf(KEYS) as unknown as z.ZodMiniType<Policy>

export const comparePolicies = keyByKey(KEYS) as Comparison<object>
