// What each change to a surface needs.
import type { Name } from '../../../source/structured.js'
import { quote, quoteAll, series } from '../../../text.js'
import type { Context } from '../../check.js'
import { mentions } from '../../../changelog/notes.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome, type Result } from '../../outcome.js'
import { finding } from '../codes.js'
import type { SurfaceFacts, SurfacesFacts } from '../gather.js'
import type { Policy } from '../policy.js'
import type { Change } from '../reader.js'
import { judgeReadability } from './unreadable.js'

type Release = SurfacesFacts & Context<Policy>

const detailsOf = ({ subject, place }: Change) => ({ subject, ...place })

const isDeprecated = ({ value }: Name) => value === 'deprecated'

/** A release of the previous minor line in which the name was not deprecated. */
function undeprecatedIn({ earlier }: SurfaceFacts, { name: was }: Change, { previous }: Release): string | undefined {
  if (!isDeprecated(was)) return previous?.label
  const wasDeprecated = (names: Name[]) => {
    const all = names.filter(({ name }) => name === was.name)
    const inSameFile = all.filter(({ file }) => file === was.file)
    return all.length > 0 && (inSameFile.length ? inSameFile : all).every(isDeprecated)
  }
  return earlier.find(({ names }) => !wasDeprecated(names))?.tag
}

function judgeDeprecation(surface: SurfaceFacts, change: Change, release: Release): Result[] {
  const tag = change.kind !== 'added' && undeprecatedIn(surface, change, release)
  if (!tag) return []
  const message = `${change.why}, and it was not deprecated in ${quote(tag)}.`
  const fix = 'Restore it and mark it `deprecated`. It may go after a whole minor line has shipped that way.'
  return [finding('surface.not-deprecated', message, fix, detailsOf(change))]
}

function lackOfMigration(format: string | undefined, { formats }: Release): { lack: string; fix: string } {
  if (format === undefined) {
    return { lack: "no format's version was raised", fix: "Raise the format's version and ship its migration" }
  }
  const facts = formats.find(({ name }) => name === format)
  if (!facts) return { lack: `${quote(format)} has no new migration`, fix: `Add a migration to ${quote(format)}` }
  const { current } = facts
  if (current.problem) return { lack: `the version of ${quote(format)} is not known`, fix: 'Make the version readable' }
  return {
    lack: `${quote(format)} is still at version ${current.value}`,
    fix: `Raise the version in ${quote(current.file)} and ship its migration`,
  }
}

function judgeMigration({ spec: { format } }: SurfaceFacts, change: Change, release: Release): Result[] {
  const migrated = release.demands.flatMap(({ migrates }) => migrates ?? [])
  if (format === undefined ? migrated.length > 0 : migrated.includes(format)) return []
  const { lack, fix } = lackOfMigration(format, release)
  const message = `${change.why}, and ${lack}.`
  return [finding('surface.needs-migration', message, `${fix}, or undo the change.`, detailsOf(change))]
}

function judgeNote(note: string, change: Change, { notes }: Release): Result[] {
  const { why, place } = change
  const demand = { bump: 'breaking', why, noted: mentions(notes, note), ...place } as const
  if (demand.noted) return [demand]
  const message = `${why}, and the notes do not say ${quote(note)}.`
  const fix = `Tell operators what to do in this release's notes, with the words ${quote(note)}.`
  return [demand, finding('surface.note-missing', message, fix, detailsOf(change))]
}

function wayOutOfForbidden({ spec }: SurfaceFacts, { kind }: Change): string {
  if (kind === 'added') return 'Take it out again, or waive this.'
  return spec.added === 'allowed' ? 'Restore it. Adding another name beside it is free.' : 'Restore it, or waive this.'
}

function judgeChange(surface: SurfaceFacts, change: Change, release: Release): Result[] {
  const needs = surface.spec[change.kind]
  const { why, place } = change
  const breaking = { bump: 'breaking', needsEntry: true, why, ...place } as const
  switch (needs) {
    case 'allowed':
      return []
    case 'breaking':
      return [breaking]
    case 'deprecation':
      return [breaking, ...judgeDeprecation(surface, change, release)]
    case 'migration':
      return judgeMigration(surface, change, release)
    case 'forbidden': {
      const fix = wayOutOfForbidden(surface, change)
      return [finding('surface.forbidden', `${why}, which the policy never allows.`, fix, detailsOf(change))]
    }
    default:
      return judgeNote(needs.note, change, release)
  }
}

export function judgeSurfaces(facts: SurfacesFacts, context: Context<Policy>): Outcome {
  if (!facts.surfaces.length) return unchecked('The policy declares no surface.')
  const release = { ...facts, ...context }
  const readable = facts.surfaces.map((surface) => ({ surface, ...judgeReadability(surface, context.previous?.label) }))
  const compared = readable.filter(({ comparable }) => comparable).map(({ surface }) => surface)
  const results = [
    ...readable.flatMap(({ findings }) => findings),
    ...compared.flatMap((surface) => surface.changes.flatMap((change) => judgeChange(surface, change, release))),
  ]
  if (!context.previous) return unchecked(NO_PREVIOUS, results)
  if (!compared.length) return unchecked(`No surface could be compared with ${quote(context.previous.label)}.`, results)
  const touched = compared.flatMap(({ name, changes }) => (changes.length ? `${changes.length} in ${quote(name)}` : []))
  const verbs = compared.some(({ spec }) => spec.added !== 'allowed')
    ? 'added, removed or changed'
    : 'removed or changed'
  if (touched.length) return outcome(`Names ${verbs}: ${series(touched)}.`, results)
  return outcome(`No name ${verbs} in ${quoteAll(compared.map(({ name }) => name))}.`, results)
}
