// What it means that a command failed.
import { finding } from '../checks/upgrade/codes.js'
import type { Phase } from '../checks/upgrade/policy.js'
import type { Finding } from '../report/report.js'
import { quote } from '../text.js'
import { NoVerdict, type Failure, type Session, type Side } from './session.js'

const told = ({ how, cause }: Failure) => `${how}${cause && `: ${quote(cause)}`}.`

const ifSlow = ({ how }: Failure) =>
  how.startsWith('exited') ? '' : ' If it only needs longer, raise `upgrade.timeout-minutes`.'

/** Runs a command that judges this commit: its `migrate`, `read` or `verify`. Returns what it printed, unless it failed. */
export async function attempt(session: Session, phase: Phase): Promise<Buffer | undefined> {
  const { failure, printed } = await session.new.run(phase)
  if (!failure) return printed
  const fix =
    phase === 'verify'
      ? 'Mend what `verify` found.'
      : "Have this commit open the previous release's state, or add a migration for it."
  const message = `In this commit, ${quote(phase)} ${told(failure)}`
  session.report([finding('upgrade.refused', message, fix + ifSlow(failure), { evidence: failure.evidence })])
  return undefined
}

/** Runs a command whose failure says nothing about the upgrade: any `setup`, and each of the old side. */
export async function need({ name, label, run }: Side, phase: Phase): Promise<Buffer> {
  const { failure, printed } = await run(phase)
  if (!failure) return printed
  const where = name === 'old' ? `the previous release, ${quote(label)}` : 'this commit'
  const forOld =
    ' List what that release lacks under `upgrade.copy`. If the release itself is broken, list it under `withdrawn`.'
  const fix = `Make ${quote(phase)} work in a fresh checkout, which holds only what is committed.${name === 'old' ? forOld : ''}`
  throw new NoVerdict(`In ${where}, ${quote(phase)} ${told(failure)}`, fix + ifSlow(failure), {
    evidence: failure.evidence,
  })
}

export const cleanupFailed = (failure: Failure): Finding =>
  finding('upgrade.cleanup', `\`cleanup\` ${told(failure)}`, 'Remove by hand what it left, such as a running job.', {
    evidence: failure.evidence,
  })
