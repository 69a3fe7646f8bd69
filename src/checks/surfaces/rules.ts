import type { SurfaceChange, SurfaceFacts, SurfacesFacts } from './gather.js'
import { mentions, type Notes } from '../notes/changelog/notes.js'
import { describeWay } from '../../readers/locate.js'
import type { Finding } from '../../report/report.js'
import type { Context } from '../check.js'
import { finding } from './codes.js'
import type { Policy } from './policy.js'
import { quote, quoteAll, series } from '../../text.js'
import {
  describeProblem,
  NO_PREVIOUS,
  outcome,
  placeIfCurrent,
  unchecked,
  type Outcome,
  type Result,
} from '../outcome.js'

interface Release {
  notes: Notes
  migrates: boolean
  previousTag?: string
}

function unreadable(
  { name, spec }: SurfaceFacts,
  { at, files, problem }: NonNullable<SurfaceFacts['unreadable']>,
): Finding {
  const cause = problem
    ? describeProblem(problem)
    : `${quoteAll(spec.files)} ${files ? `has no names for the ${describeWay(spec)}` : 'matches no file'}`
  const fix = at
    ? 'If the surface is new, give it `since` in the policy. If its files moved, list the old ones too.'
    : "Correct the file, or the surface's `files` and its `pattern` or `key`."
  const message = `The surface ${quote(name)} cannot be read${at ? ` at ${quote(at)}` : ''}: ${cause}.`
  return finding('surface.unreadable', message, fix, { subject: name, ...placeIfCurrent(problem ?? {}, at) })
}

function* judgeChange(
  { name, spec }: SurfaceFacts,
  change: SurfaceChange,
  { notes, migrates }: Release,
): Generator<Result> {
  const { kind, before, after, undeprecatedIn } = change
  const needs = spec[kind]
  const place = after ? { file: after.file, line: after.line } : { file: before.file }
  const details = { subject: before.name, ...place }
  const why = after
    ? `${quote(before.name)} of ${quote(name)} changed from ${quote(before.value ?? '')} to ${quote(after.value ?? '')}`
    : `${quote(before.name)} of ${quote(name)} was removed or renamed`

  if (typeof needs === 'object') {
    const noted = mentions(notes, needs.note)
    yield { bump: 'breaking', why, noted, ...place }
    if (noted) return
    const fix = `Tell operators what to do in this release's notes, with the words ${quote(needs.note)}.`
    yield finding('surface.note-missing', `${why}, and the notes do not say ${quote(needs.note)}.`, fix, details)
  } else if (needs === 'forbidden') {
    yield finding(
      'surface.forbidden',
      `${why}, which the policy never allows.`,
      'Restore it. Adding another name beside it is free.',
      details,
    )
  } else if (needs === 'migration' && !migrates) {
    yield finding(
      'surface.needs-migration',
      `${why}, and no format's version was raised.`,
      "Raise the format's version and ship its migration, or undo the change.",
      details,
    )
  } else if (needs === 'breaking' || needs === 'deprecation') {
    yield { bump: 'breaking', needsEntry: true, why, ...place }
    if (!undeprecatedIn) return
    const fix = 'Restore it and mark it `deprecated`. It may go after a whole minor line has shipped that way.'
    yield finding(
      'surface.not-deprecated',
      `${why}, and it was not deprecated in ${quote(undeprecatedIn)}.`,
      fix,
      details,
    )
  }
}

export function judgeSurfaces({ surfaces, notes }: SurfacesFacts, { demands, previous }: Context<Policy>): Outcome {
  const release: Release = {
    notes,
    migrates: demands.some(({ migrates }) => migrates !== undefined),
    previousTag: previous?.label,
  }
  if (!surfaces.length) return unchecked('The policy declares no surface.')
  const results = surfaces.flatMap((surface) =>
    surface.unreadable
      ? unreadable(surface, surface.unreadable)
      : surface.changes.flatMap((change) => [...judgeChange(surface, change, release)]),
  )
  if (!release.previousTag) return unchecked(NO_PREVIOUS, results)
  const touched = surfaces
    .filter(({ changes }) => changes.length)
    .map(({ name, changes }) => `${changes.length} in ${quote(name)}`)
  return outcome(
    touched.length
      ? `Names removed or changed: ${series(touched)}.`
      : `No name removed or changed in ${quoteAll(surfaces.map(({ name }) => name))}.`,
    results,
  )
}
