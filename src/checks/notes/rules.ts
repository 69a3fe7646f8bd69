import type { Finding } from '../../report/report.js'
import { oneLine, quote, series } from '../../text.js'
import { isFinal, type Version } from '../../version.js'
import type { Context } from '../check.js'
import { outcome, unchecked, type Demand, type Outcome, type Result } from '../outcome.js'
import { plain } from './changelog/inline.js'
import { mentions } from './changelog/notes.js'
import { finding } from './codes.js'
import type { NotesFacts } from './gather.js'
import type { Policy } from './policy.js'

/** One demand for each type of entry that has a least bump. */
function* demandsOf({ entries, fragments, given }: NotesFacts, { bumps }: Policy): Generator<Demand> {
  const pending = fragments.flatMap(({ file, type, breaking, notes }) => [
    ...notes.entries,
    { file, line: 1, text: '', breaking, types: [type] },
  ])
  for (const [type, bump] of Object.entries(bumps)) {
    const isOfType = (entry: (typeof entries)[number]) =>
      type === 'breaking' ? entry.breaking : entry.types.includes(type)
    const fragment = pending.find(isOfType)
    const entry = fragment ?? entries.find(isOfType)
    if (!entry) continue
    const kind = type === 'breaking' ? 'a breaking entry' : `an entry of the type ${quote(type)}`
    const why = fragment
      ? `the new fragment ${quote(entry.file)} is ${kind}`
      : `the notes have ${kind} (${quote(oneLine(plain(entry.text.slice(0, 400)), 100))})`
    yield { bump, why, ...((fragment ?? !given) && { file: entry.file, line: entry.line }) }
  }
}

function howToAdd({ given, file, hasSection }: NotesFacts, version: Version | undefined): string {
  if (given) return 'Add a `Breaking changes` heading with an entry to the `notes` input.'
  const section =
    version && isFinal(version) ? `${hasSection ? 'the' : 'a new'} section ${version.text}` : 'the section `Unreleased`'
  return `In ${file ? quote(file) : 'a new `CHANGELOG.md`'}, under ${section}, add the heading \`Breaking changes\` with an entry that says what operators must do.`
}

function* missingNotes(notes: NotesFacts, changes: Demand[]): Generator<Finding> {
  for (const { needsNote, why, file, line } of changes) {
    if (needsNote === undefined || mentions(notes, needsNote)) continue
    const fix = `Tell operators what to do in this release's notes, with the words ${quote(needsNote)}.`
    yield finding('changelog.note-missing', `The notes do not say ${quote(needsNote)}, and ${why}.`, fix, {
      file,
      line,
    })
  }
}

export function judgeNotes(notes: NotesFacts, context: Context<Policy>): Outcome {
  return { ...judgeEntries(notes, context), outputs: { releaseNotes: notes.text } }
}

function judgeEntries(notes: NotesFacts, { demands: changes, policy, version, changesOnly }: Context<Policy>): Outcome {
  const { file, line, entries, given, hasSection } = notes
  const results: Result[] = [...(changesOnly ? [] : demandsOf(notes, policy)), ...missingNotes(notes, changes)]
  const breaking = entries.filter((entry) => entry.breaking).length
  const needing = changes.filter(({ needsEntry }) => needsEntry)
  if (needing.length && !breaking) {
    const message = `The notes have no breaking entry, and ${series(
      needing.map(({ why }) => why),
      3,
    )}.`
    results.push(
      finding(
        'changelog.breaking-missing',
        message,
        howToAdd(notes, version),
        file ? { file, line } : { file: needing[0]?.file, line: needing[0]?.line },
      ),
    )
  }
  if (version && !hasSection) {
    const message = file
      ? `${quote(file)} has no section for ${version.text}.`
      : 'There is no changelog in the root of the repository.'
    const fix = file
      ? `Add a heading such as \`## ${version.text}\`.`
      : 'Add `CHANGELOG.md`, name yours with `changelog`, or pass `notes`.'
    results.push(finding('changelog.no-section', message, fix, { file }))
  }
  if (!entries.length)
    return unchecked(file || given ? 'The notes have no entries.' : 'There is no changelog.', results)
  const source = given ? 'the `notes` input' : quote(file ?? policy.fragments ?? '')
  return outcome(
    `${entries.length} ${entries.length === 1 ? 'entry' : 'entries'} in ${source}, ${breaking || 'none'} breaking.`,
    results,
  )
}
