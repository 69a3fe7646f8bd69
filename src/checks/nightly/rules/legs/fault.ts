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

export const unproven = (what: string, fix: string, evidence?: string[]): Fault => ({
  code: 'nightly.unproven',
  what,
  fix,
  evidence,
})
export const skipped = (what: string, fix: string, evidence?: string[]): Fault => ({
  code: 'nightly.skipped',
  what,
  fix,
  evidence,
})
export const failed = (what: string, fix: string, evidence?: string[]): Fault => ({
  code: 'nightly.failed',
  what,
  fix,
  evidence,
})

/** The fault of the first case that has one. */
export function firstFault<Input>(cases: ((input: Input) => Fault | undefined)[], input: Input): Fault | undefined {
  for (const faultIn of cases) {
    const fault = faultIn(input)
    if (fault) return fault
  }
  return undefined
}
