// What the phases of one upgrade test share, and how the test of a database takes part in them.
import type { Revision } from '../checks/scope.js'
import { finding } from '../checks/upgrade/codes.js'
import type { Phase, Upgrade } from '../checks/upgrade/policy.js'
import type { Policy } from '../policy/schema.js'
import type { Details, Finding } from '../report/report.js'

export type Variables = Record<string, string | undefined>

export interface Failure {
  /** Continues a sentence that starts with the command: "exited with 3" or "did not end within 30 minutes". */
  how: string
  /** The line of its output that most likely says why. Empty if it printed nothing. */
  cause: string
  /** A few lines of its output, with the cause among them. */
  evidence: string[]
}

/** The previous release, or this commit. */
export interface Side extends Revision<Policy> {
  name: 'old' | 'new'
  /** Runs the policy's command in this side's checkout. A command that is not set succeeds. */
  run: (phase: Phase, variables?: Variables) => Promise<Failure | undefined>
}

export interface Session {
  policy: Policy
  upgrade: Upgrade
  old: Side
  new: Side
  /** The caller's environment, whole. */
  env: Variables
  /** `UPGRADE_STATE` */
  state: string
  /** A folder that is removed at the end. */
  scratch: string
  /** Aborted by Ctrl-C. */
  signal: AbortSignal
  /** Adds a finding. Only one with a `subject` can be waived. Returns whether it still blocks. */
  report: (found: Finding) => boolean
  /** Shows work that is no command as a phase, with its time. */
  timed: <Result>(title: string, work: () => Promise<Result>) => Promise<Result>
  /** From now on, commands' output shows `***` for this. */
  hide: (secret: string) => void
  /** Runs after `cleanup`, once the commands' processes have ended, whatever happened. Its failure only warns. */
  atEnd: (tidy: () => Promise<void>) => void
}

/** It runs `migrate` and `write` itself, as often as it needs. The other commands are run for it. */
export interface DatabaseTest {
  /** What `setup`, `read`, `verify` and `cleanup` get. It is asked before each of them. */
  variables: () => Variables
  /** After the old `setup`: installs the previous release's database. Returns whether that release had one. */
  install: () => Promise<boolean>
  /** Undoes what an old `read` has changed in it. */
  putBack: () => Promise<void>
  /** After the new `setup`: migrates and compares. Returns whether there is a migrated database to go on with. */
  migrate: () => Promise<boolean>
  counts: () => { tables: number; filled: number }
}

/** Ends the test with the verdict `error`. */
export class NoVerdict extends Error {
  readonly finding: Finding

  constructor(message: string, fix: string, details?: Details) {
    super(message)
    this.finding = finding('upgrade.no-verdict', message, fix, details)
  }
}
