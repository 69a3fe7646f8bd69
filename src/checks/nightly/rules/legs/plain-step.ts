// Under `results: none` a step's success is the proof. So that step must be able to fail.
import type { JobStep } from '../../../../github/workflows.js'
import type { Leg } from '../../leg.js'
import { RUN_AGAIN, unproven, type Fault } from './fault.js'
import { whyCannotFail } from './scripts.js'
import { theSteps } from './steps.js'

function scriptCannotFail({ log }: Leg, step: JobStep): Fault | undefined {
  const segments = log?.byStep.get(step) ?? []
  // The scripts of a composite action are not the step's own.
  if (segments.some(({ kind }) => kind === 'action')) return undefined
  const reasons = segments.map(({ script }) => script && whyCannotFail(script))
  if (reasons.includes('pipe')) {
    const fix = `Give the step \`shell: bash\`, or start its script with \`set -o pipefail\`, ${RUN_AGAIN}.`
    return unproven(
      `${theSteps([step])} has a pipe, as into \`tee\` or \`tail\`, without \`pipefail\`, so a failure would not show`,
      fix,
    )
  }
  if (!reasons.includes('no command')) return undefined
  const fix = `Let the test's exit code end the step: no \`|| true\`, no \`set +e\`, and no pipe without \`pipefail\`. Then run the nightly again.`
  return unproven(`${theSteps([step])} has no command that can make it fail`, fix)
}

/** A script's failure is in the log. An action that only exits with an error leaves nothing there. */
function actionMayFailUnseen({ definitions }: Leg, step: JobStep): Fault | undefined {
  const isTolerated = definitions
    ?.get(step)
    ?.some((one) => one.uses && (one['continue-on-error'] ?? 'false') !== 'false')
  if (!isTolerated) return undefined
  const what = `${theSteps([step])} uses an action with \`continue-on-error\`, so a failure would not show`
  return unproven(what, `Remove \`continue-on-error\` from that step, ${RUN_AGAIN}.`)
}

export const stepCannotFail = (leg: Leg): Fault | undefined =>
  leg.named.map((step) => scriptCannotFail(leg, step) ?? actionMayFailUnseen(leg, step)).find(Boolean)
