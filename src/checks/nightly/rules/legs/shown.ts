// What the rules for one execution of the job take and give.
import type { Leg } from '../../gather/legs.js'
import { Evidence } from '../../results/evidence.js'
import type { Code } from '../../codes.js'

/** Legs with the same fault share one finding. */
export interface Fault {
  code: Code
  /** Continues "In the job X, ". */
  what: string
  fix: string
  evidence?: string[]
}

export interface Shown {
  /** What the steps that count printed. */
  log: Evidence
  /** The test results: the artifact's if the policy names one, else the log's. */
  results: Evidence
  /** Classes and labels count from both. */
  all: Evidence
}

export function shownBy({ log, junit }: Leg): Shown {
  const printed = Evidence.merge(log?.parts ?? [])
  const results = junit?.evidence ?? printed
  return { log: printed, results, all: junit ? Evidence.merge([printed, results]) : printed }
}
