import type { Place } from '../../errors.js'
import { compareFormatVersions } from '../../format-version.js'
import { quote, series } from '../../text.js'
import type { Context } from '../check.js'
import {
  describeProblem,
  NEEDS_WAIVER,
  outcome,
  unchecked,
  type Demand,
  type Outcome,
  type Result,
} from '../outcome.js'
import { finding } from './codes.js'
import type { FormatFacts, FormatsFacts } from './gather.js'
import { raiseDemand, type Oldest } from './oldest.js'
import type { Needs, Policy } from './policy.js'

/** What a migration release of a format asks of the version and the notes. */
export function migrationDemand(format: string, needs: Needs, why: string, place: Place): Demand {
  const demand = { migrates: format, why, ...place }
  if (needs === 'nothing') return demand
  if (needs === 'minor') return { ...demand, bump: 'minor' }
  if (needs === 'breaking') return { ...demand, bump: 'breaking', needsEntry: true }
  return { ...demand, bump: 'breaking', needsNote: needs.note }
}

/** A clause: "`state` went from version 1 to 2". */
export const describeChange = ({ name, previous, current }: FormatFacts): string =>
  `${quote(name)} went from version ${previous?.value ?? ''} to ${current.value ?? ''}`

export const placeOfVersion = ({ current }: FormatFacts): Place => {
  const { file, line } = current.problem ?? current
  return { file, line }
}

function judgeFormat(facts: FormatFacts, previousTag = ''): Result[] {
  const { name, spec, current, previous } = facts
  const place = placeOfVersion(facts)
  if (current.problem) {
    const message = `The version of ${quote(name)} cannot be read: ${describeProblem(current.problem)}.`
    const fix = `Declare the version once, as a literal number. Or correct \`schema-file\` or the policy so that it points there. ${NEEDS_WAIVER}`
    return [finding('format.unreadable', message, fix, place)]
  }
  if (!previous) return []
  if (previous.problem) {
    const message = `The version of ${quote(name)} cannot be read at ${quote(previousTag)}: ${describeProblem(previous.problem)}.`
    const fix =
      'If the file has moved, list its old path too (a further line of `schema-file`). If the format is new, give it `since` in the policy.'
    return [finding('format.unreadable', message, fix, place)]
  }
  const direction = compareFormatVersions(current.value, previous.value)
  if (direction < 0) {
    const message = `${describeChange(facts)}, so this release could not read what ${quote(previousTag)} stored.`
    const fix = `Restore ${previous.value}. To undo a format change, raise the version again and migrate.`
    return [finding('format.downgraded', message, fix, place)]
  }
  return direction > 0 ? [migrationDemand(name, spec.needs, describeChange(facts), place)] : []
}

function describeState({ name, current, previous }: FormatFacts): string {
  if (current.problem) return `${quote(name)} is unreadable`
  if (!previous?.value) return `${quote(name)} is at ${current.value}`
  if (previous.value === current.value) return `${quote(name)} stays at ${current.value}`
  return `${quote(name)} goes from ${previous.value} to ${current.value}`
}

function judgeOldest(oldest: Oldest): Result[] {
  const { problem } = oldest.current
  if (!problem) return raiseDemand(oldest)
  const message = `The oldest version of ${quote(oldest.format)} cannot be read: ${describeProblem(problem)}.`
  const fix = `Declare it once, as a literal number. Or correct \`oldest\` in the policy. ${NEEDS_WAIVER}`
  return [finding('format.unreadable', message, fix, { file: problem.file, line: problem.line })]
}

export function judgeFormats({ versions, oldest }: FormatsFacts, { previous }: Context<Policy>): Outcome {
  const results = [
    ...versions.flatMap((format) => judgeFormat(format, previous?.label)),
    ...oldest.flatMap(judgeOldest),
  ]
  if (!versions.length) return unchecked('No format sets `version`.', results)
  return outcome(`${series(versions.map(describeState))}.`, results)
}
