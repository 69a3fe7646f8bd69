// What the phases of one upgrade test share, and how the test of a database takes part in them.
import type { Revision } from '../checks/scope.js'
import { finding } from '../checks/upgrade/codes.js'
import type { Phase, Upgrade } from '../checks/upgrade/policy.js'
import type { Policy } from '../policy/schema.js'
import type { Details, Finding } from '../report/report.js'
import type { Log } from './log.js'

export type Variables = Record<string, string | undefined>

/** What the test needs from the CLI or the action that runs it. */
export interface Host {
  /** The caller's environment, whole. */
  env: Variables
  /** What only the test's own git calls get: the token, or a ban on the network. */
  gitVariables: Variables
  log: Log
  /** Is told of an error that the test did not expect. */
  debug: (thrown: unknown) => void
}

export interface Failure {
  /** Continues a sentence that starts with the command: "exited with 3" or "did not end within 30 minutes". */
  how: string
  /** The line of its output that most likely says why. Empty if it printed nothing. */
  cause: string
  /** A few lines of its output, with the cause among them. */
  evidence: string[]
}

export interface Ending {
  failure?: Failure
  /** The standard output of `read`. */
  printed: Buffer
}

/** The previous release, or this commit. */
export interface Side extends Revision<Policy> {
  name: 'old' | 'new'
  /** Runs the policy's command in this side's checkout. A command that is not set succeeds. */
  run: (phase: Phase) => Promise<Ending>
}

export interface Session extends Host {
  policy: Policy
  upgrade: Upgrade
  old: Side
  new: Side
  /** `UPGRADE_STATE` */
  state: string
  /** A folder that is removed at the end. */
  scratch: string
  /** Aborted by Ctrl-C. */
  signal: AbortSignal
  /** Only a finding with a `subject` can be waived. Returns whether one of them still blocks. */
  report: (findings: Finding[]) => boolean
  /** Steps that run after `cleanup`, once the commands' processes have ended. Their failure only warns. */
  atEnd: (() => Promise<void>)[]
}

/** It runs `migrate` and `write` itself, as often as it needs. The other commands are run for it. */
export interface DatabaseTest {
  /** What tells commands where the database is. */
  variables: Variables
  /** After the old `setup`: installs the previous release's database. Returns whether that release had one. */
  install: () => Promise<boolean>
  /** Undoes what an old `read` has changed in it. */
  putBack: () => Promise<void>
  /** After the new `setup`: migrates and compares. Returns whether there is a migrated database to go on with. */
  migrate: () => Promise<boolean>
  counts: { tables: number; filled: number }
}

/** Ends the test with the verdict `error`. */
export class NoVerdict extends Error {
  readonly finding: Finding

  constructor(message: string, fix: string, details?: Details) {
    super(message)
    this.finding = finding('upgrade.no-verdict', message, fix, details)
  }
}
