// The one list of checks. The policy's schema, the summary's rows, waivers and the policy comparison come from it.
import type { Check, Codes } from './check.js'
import { formats } from './formats/index.js'
import { golden } from './golden/index.js'
import { migrations } from './migrations/index.js'
import { nightly } from './nightly/index.js'
import { notes } from './notes/index.js'
import { policy } from './policy/index.js'
import { protos } from './protos/index.js'
import { surfaces } from './surfaces/index.js'
import { upgrade } from './upgrade/index.js'
import { version } from './version/index.js'

/** In the summary's order. */
const LIST = [nightly, upgrade, version, notes, surfaces, formats, migrations, golden, protos, policy] as const

type PolicyOfAll<List> = List extends readonly [{ covers(policy: infer Own): unknown }, ...infer Rest]
  ? Own & PolicyOfAll<Rest>
  : unknown

/** The keys of all checks together. */
export type ChecksPolicy = PolicyOfAll<typeof LIST>

export const CHECKS: readonly Check<ChecksPolicy, unknown>[] = LIST

export const CODES: Codes = Object.fromEntries(CHECKS.flatMap(({ codes }) => Object.entries(codes)))
