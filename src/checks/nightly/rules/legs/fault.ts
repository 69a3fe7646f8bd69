import type { Code } from '../../codes.js'

/** What is wrong with one execution of the job. Legs with the same fault share one finding. */
export interface Fault {
  code: Code
  /** Continues "In the job X, ". */
  what: string
  fix: string
  evidence?: string[]
  /** The upgrade test is not among the leg's tests. */
  lacksTest?: boolean
}

export const RUN_AGAIN = 'then run the nightly again'

/** How to say which test is the upgrade test. */
export const NAME_THE_TEST = 'set `nightly-tests` (`nightly.tests` in the policy) to a regex for its name'

const faultOf =
  (code: Code) =>
  (what: string, fix: string, evidence?: string[]): Fault => ({ code, what, fix, evidence })

export const unproven = faultOf('nightly.unproven')
export const skipped = faultOf('nightly.skipped')
export const failed = faultOf('nightly.failed')
