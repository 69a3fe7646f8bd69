// What it means that a command failed.
import { finding } from '../checks/upgrade/codes.js'
import type { Phase } from '../checks/upgrade/policy.js'
import type { Finding } from '../report/report.js'
import { quote } from '../text.js'
import { NoVerdict, type Failure, type Side } from './session.js'

const told = ({ how, cause }: Failure) => `${how}${cause && `: ${quote(cause)}`}.`

const ifSlow = ({ how }: Failure) =>
  how.startsWith('exited') ? '' : ' If it only needs longer, raise `upgrade.timeout-minutes`.'

/** For the new `migrate`, `read` or `verify`. */
export function refused(phase: Phase, failure: Failure): Finding {
  const fix =
    phase === 'verify'
      ? 'Mend what `verify` found.'
      : "Have this commit open the previous release's state, or add a migration for it."
  const message = `In this commit, ${quote(phase)} ${told(failure)}`
  return finding('upgrade.refused', message, fix + ifSlow(failure), { evidence: failure.evidence })
}

/** For any `setup`, and for each command of the old side. */
export function noVerdict({ name, label }: Side, phase: Phase, failure: Failure): NoVerdict {
  const where = name === 'old' ? `the previous release, ${quote(label)}` : 'this commit'
  const forOld =
    ' List what that release lacks under `upgrade.copy`. If the release itself is broken, list it under `withdrawn`.'
  const fix = `Make ${quote(phase)} work in a fresh checkout, which holds only what is committed.${name === 'old' ? forOld : ''}`
  return new NoVerdict(`In ${where}, ${quote(phase)} ${told(failure)}`, fix + ifSlow(failure), {
    evidence: failure.evidence,
  })
}

export const cleanupFailed = (failure: Failure): Finding =>
  finding('upgrade.cleanup', `\`cleanup\` ${told(failure)}`, 'Remove by hand what it left, such as a running job.', {
    evidence: failure.evidence,
  })
