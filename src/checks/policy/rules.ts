// The gate is not weakened quietly: today's policy against the previous release's.
import { isRecord } from '../../collections.js'
import type { Place } from '../../errors.js'
import type { Finding } from '../../report/report.js'
import { quote } from '../../text.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome } from '../outcome.js'
import type { PolicyChange } from '../scope.js'
import { finding } from './codes.js'
import type { PolicyFacts } from './gather.js'

/** Inputs may have set the other keys at a release with no policy file, so only these can be held to their defaults. */
const HELD_TO_DEFAULTS = [
  'nightly',
  'nightly.max-age-hours',
  'nightly.results',
  'nightly.tests',
  'nightly.covers',
  'nightly.ignore',
  'nightly.legs',
  'warn',
]

const show = (value: unknown) => quote(typeof value === 'string' ? value : JSON.stringify(value))

function describe({ path, was, is }: PolicyChange): string {
  const key = quote(path.join('.'))
  if (was === undefined) return `${key} is new: ${show(is)}`
  if (is === undefined) return isRecord(was) ? `${key} is gone` : `${key} is gone (it was ${show(was)})`
  if (is === false && typeof was === 'object') return `${key} is turned off`
  return `${key} changed from ${show(was)} to ${show(is)}`
}

/** The waiver comes first: another finding may have asked for this very change, and would come back without it. */
const WAIVE_OR_RESTORE = 'If the change is meant, keep it and waive this. Restore it only if it is not.'

function judgeChange(change: PolicyChange, tag: string, place: Place): Finding {
  const message = `Since ${quote(tag)}, ${describe(change)}`
  if (!change.weakens) return finding('policy.changed', `${message}.`, 'Nothing, if that is meant.', place)
  const subject = change.path.join('.')
  return finding('policy.weakened', `${message}, which weakens the gate.`, WAIVE_OR_RESTORE, {
    subject,
    ...place,
  })
}

export function judgePolicy({ path, exists, overridden, past, earlier }: PolicyFacts): Outcome {
  if (past) return unchecked("Every release is held to today's policy.")
  const place = exists ? { file: path } : {}
  const inputs = overridden.map(({ key, input, written, value }) => {
    const message = `The input ${quote(input)} sets ${quote(key)} to ${show(value)}, where the policy says ${show(written)}.`
    return finding('policy.changed', message, 'Remove one of the two.', place)
  })
  if (!earlier) return unchecked(NO_PREVIOUS, inputs)
  const tag = quote(earlier.tag)
  const judged = (changes: PolicyChange[]) => [...inputs, ...changes.map((one) => judgeChange(one, earlier.tag, place))]

  switch (earlier.had) {
    case 'no policy':
      return unchecked(`${tag} had no policy file to compare with.`, inputs)
    case 'the defaults': {
      const loosened = earlier.changes.filter((one) => one.weakens && HELD_TO_DEFAULTS.includes(one.path.join('.')))
      return outcome(`${tag} had no policy file, so the nightly's defaults were compared.`, judged(loosened))
    }
    case 'an unreadable policy': {
      const message = `The policy of ${tag} cannot be read, so nothing shows that this one is as strict. ${earlier.error}`
      const fix = 'Compare the two yourself, then waive this.'
      const unreadable = finding('policy.weakened', message, fix, { subject: path, ...place })
      return outcome(`The policy of ${tag} is unreadable.`, [...inputs, unreadable])
    }
    case 'a policy':
      return outcome(`${earlier.changes.length ? 'Changed' : 'No rule changed'} since ${tag}.`, judged(earlier.changes))
  }
}
