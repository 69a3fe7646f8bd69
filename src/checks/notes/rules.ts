import { memo } from '../../async.js'
import type { Finding } from '../../report/report.js'
import { oneLine, quote, series } from '../../text.js'
import { isFinal, type Version } from '../../version.js'
import type { Context } from '../check.js'
import { outcome, unchecked, type Demand, type Outcome } from '../outcome.js'
import type { Entry } from '../../changelog/entries.js'
import { plain } from '../../changelog/inline.js'
import { mentions } from '../../changelog/notes.js'
import { finding } from './codes.js'
import type { NotesFacts } from './gather.js'
import type { Policy } from './policy.js'

const excerpt = ({ text }: Entry) => quote(oneLine(plain(text.slice(0, 400)), 100))
const placeOf = ({ file, line }: Entry) => ({ file, line })

/** Why the release has an entry of this type, if it has one. */
function causeOf(type: string, { entries, fragments, strays, source }: NotesFacts): Demand | undefined {
  const isOfType = ({ breaking, types }: Pick<Entry, 'breaking' | 'types'>) =>
    type === 'breaking' ? breaking : types.includes(type)
  const kind = type === 'breaking' ? 'a breaking entry' : `an entry of the type ${quote(type)}`

  for (const { file, notes, breaking, type: named } of fragments) {
    const entry = notes.entries.find(isOfType)
    // Its name decides even where it is empty.
    if (entry ?? isOfType({ breaking, types: [named] }))
      return { why: `the new fragment ${quote(file)} is ${kind}`, file, line: entry?.line ?? 1 }
  }
  const entry = entries.find(isOfType)
  if (entry) return { why: `the notes have ${kind} (${excerpt(entry)})`, ...(source === 'changelog' && placeOf(entry)) }
  const stray = type === 'breaking' ? strays[0] : undefined
  if (!stray) return undefined
  const why = `the changelog, which has no section for it, has gained ${kind} (${excerpt(stray)})`
  return { why, ...placeOf(stray) }
}

/** One demand for each type of entry that has a least bump. */
function* demandsOf(notes: NotesFacts, { bumps }: Policy): Generator<Demand> {
  for (const [type, bump] of Object.entries(bumps)) {
    const cause = causeOf(type, notes)
    if (cause) yield { bump, entryType: type, ...cause }
  }
}

/** "the `notes` input", "`CHANGELOG.md`" */
function nameOf({ source, file, fragments }: NotesFacts): string {
  if (source === 'input') return 'the `notes` input'
  if (source === 'release') return "the tag's GitHub Release"
  return quote(file ?? fragments[0]?.file ?? 'CHANGELOG.md')
}

function howToAdd(notes: NotesFacts, version: Version | undefined): string {
  const { source, isOwnFile, hasSection } = notes
  const what = 'the heading `Breaking changes` with an entry that says what operators must do'
  if (source === 'none')
    return `Add ${what}: in a new \`CHANGELOG.md\`, the tag's GitHub Release or the \`notes\` input.`
  if (source !== 'changelog' || isOwnFile) return `In ${nameOf(notes)}, add ${what}.`
  if (!version || !isFinal(version)) return `In ${nameOf(notes)}, under the section \`Unreleased\`, add ${what}.`
  return `In ${nameOf(notes)}, under ${hasSection ? 'the' : 'a new'} section ${version.text}, add ${what}.`
}

function* missingEntry(notes: NotesFacts, { demands, version }: Context<Policy>): Generator<Finding> {
  const needing = demands.filter(({ needsEntry }) => needsEntry)
  const [first] = needing
  if (!first || notes.entries.some(({ breaking }) => breaking)) return
  const reasons = needing.map(({ why }) => why)
  const { file, line } = notes.file ? notes : first
  const message = `The notes have no breaking entry, and ${series(reasons)}.`
  yield finding('changelog.breaking-missing', message, howToAdd(notes, version), { file, line })
}

function* missingWords(notes: NotesFacts, { demands }: Context<Policy>): Generator<Finding> {
  const isSaid = memo((words: string) => mentions(notes, words))
  for (const { needsNote, why, file, line } of demands) {
    if (needsNote === undefined || isSaid(needsNote)) continue
    const message = `The notes do not say ${quote(needsNote)}, and ${why}.`
    const fix = `Tell operators what to do in this release's notes, with the words ${quote(needsNote)}.`
    yield finding('changelog.note-missing', message, fix, { file, line })
  }
}

function noSection({ file, isOwnFile }: NotesFacts, { text }: Version): Finding {
  const warn = (message: string, fix: string) => finding('changelog.no-section', message, fix, { file })
  if (!file) {
    const fix = "Add `CHANGELOG.md`, name yours with `changelog`, write the tag's GitHub Release, or pass `notes`."
    return warn('There is no changelog in the root of the repository.', fix)
  }
  if (isOwnFile) return warn(`There are no notes for ${text}.`, `Write them in ${quote(file)}.`)
  return warn(`${quote(file)} has no section for ${text}.`, `Add a heading such as \`## ${text}\`.`)
}

export function judgeNotes(notes: NotesFacts, context: Context<Policy>): Outcome {
  const { entries, source, hasSection, text } = notes
  const { policy, version, changesOnly } = context
  const results = [
    ...(changesOnly ? [] : demandsOf(notes, policy)),
    ...missingWords(notes, context),
    ...missingEntry(notes, context),
    ...(version && !hasSection ? [noSection(notes, version)] : []),
  ]
  const outputs = { releaseNotes: text }
  if (!entries.length)
    return {
      ...unchecked(source === 'none' ? 'There is no changelog.' : 'The notes have no entries.', results),
      outputs,
    }
  const amount = entries.length === 1 ? '1 entry' : `${entries.length} entries`
  const breaking = entries.filter((entry) => entry.breaking).length
  return { ...outcome(`${amount} in ${nameOf(notes)}, ${breaking || 'none'} breaking.`, results), outputs }
}
