import { groupBy } from '../../collections.js'
import { compareFormatVersions, type FormatVersion } from '../../format-version.js'
import { LIMITS } from '../../limits.js'
import type { Finding } from '../../report/report.js'
import { count, quote } from '../../text.js'
import type { Context } from '../check.js'
import { isRetired, retirementDemand } from '../formats/oldest.js'
import { placeOfVersion } from '../formats/rules.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome, type Result } from '../outcome.js'
import { addedFields } from '../protos/rules/index.js'
import { finding } from './codes.js'
import type { GoldenFacts, GoldenFile } from './gather.js'
import type { Policy } from './policy.js'

/** Each released file with today's, if it still has one. */
function successorsOf({ before, after }: GoldenFacts): Map<GoldenFile, GoldenFile | undefined> {
  const byKey = new Map(after.map((file) => [file.key, file]))
  const byPath = new Map(after.map((file) => [file.path, file]))
  return new Map(before.map((old) => [old, byPath.get(old.path) ?? byKey.get(old.key)]))
}

function* judgeFrozen(facts: GoldenFacts, previousTag: string): Generator<Result> {
  const successors = successorsOf(facts)
  const retired = new Set(facts.before.filter((old) => !successors.get(old) && isRetired(old.version, facts.oldest)))
  if (retired.size) yield* retirementDemand(facts.oldest)
  for (const [old, now] of successors) {
    if (now?.sha === old.sha || retired.has(old)) continue
    const message = `The golden file ${quote(old.path)} ${now ? 'changed' : 'is gone'} since ${quote(previousTag)}. It stands for what that release stored.`
    const fix = 'Restore it from that tag, and put new bytes in a new file.'
    yield finding('golden.modified', message, fix, { subject: old.path, file: now?.path })
  }
}

const folderOf = ({ template }: GoldenFacts, version: string) => template.replaceAll('{version}', version)

/** The files of each version that this release brings, which may be none. */
function newVersions(facts: GoldenFacts, added: GoldenFile[]): Map<FormatVersion, GoldenFile[]> {
  const all = facts.versions?.steps ?? []
  // Too many steps are reported as such.
  const steps = all.length > LIMITS.formatSteps ? [] : all
  if (!facts.template.includes('{version}')) return new Map(steps.slice(-1).map(({ to }) => [to, added]))

  const released = new Set(facts.before.map(({ version }) => version))
  const byVersion = [...groupBy(facts.after, ({ version = '' }) => version)]
  const filesOf = (wanted: FormatVersion) =>
    byVersion.flatMap(([version, files]) => (compareFormatVersions(version, wanted) ? [] : files))
  const unreleased = byVersion.filter(([version]) => !released.has(version))
  return new Map([...unreleased, ...steps.map(({ to }) => [to, filesOf(to)] as const)])
}

function* judgeNewVersions(facts: GoldenFacts, added: GoldenFile[]): Generator<Finding> {
  for (const [version, files] of newVersions(facts, added)) {
    if (files.some(({ isEmpty }) => !isEmpty)) continue
    const message = `Version ${version} of ${quote(facts.name)} has ${files.length ? 'only empty' : 'no'} golden files.`
    const fix = `Commit what version ${version} writes under ${quote(folderOf(facts, version))}, with a test that reads it.`
    const place = files[0] ? { file: files[0].path } : facts.versions && placeOfVersion(facts.versions)
    yield finding('golden.missing', message, fix, { subject: folderOf(facts, version), ...place })
  }
}

function matchesNothing({ name, template }: GoldenFacts): Finding {
  const message = `${quote(name)} has no golden file in any version: nothing matches ${quote(template)}.`
  const fix = 'Correct `golden` in the policy, or commit what the current version writes there.'
  return finding('golden.missing', message, fix, { subject: template })
}

function unsetFields(facts: GoldenFacts): Finding[] {
  const fix = `Add a file that sets the field under ${quote(folderOf(facts, facts.versions?.current.value ?? '{version}'))}.`
  return (facts.protos ? addedFields(facts.protos) : []).map((field) =>
    finding('golden.missing', `The field ${quote(field.subject)} is new, and no golden file was added.`, fix, field),
  )
}

function judgeCorpus(facts: GoldenFacts, previousTag = ''): Result[] {
  const kept = new Set(successorsOf(facts).values())
  const added = facts.after.filter((file) => !kept.has(file))
  const [frozen, lacking] = [[...judgeFrozen(facts, previousTag)], [...judgeNewVersions(facts, added)]]
  if (lacking.length) return [...frozen, ...lacking]
  const isExplained = frozen.some((result) => 'code' in result)
  if (!facts.after.length && !isExplained) return [matchesNothing(facts)]
  return added.some(({ isEmpty }) => !isEmpty) ? frozen : [...frozen, ...unsetFields(facts)]
}

export function judgeGolden(guarded: GoldenFacts[], { previous }: Context<Policy>): Outcome {
  if (!guarded.length) return unchecked('No format sets `golden`.')
  const results = guarded.flatMap((format) => judgeCorpus(format, previous?.label))
  if (!previous) return unchecked(NO_PREVIOUS, results)
  const frozen = guarded.reduce((sum, { before }) => sum + before.length, 0)
  if (!frozen) return unchecked(`\`golden\` matches no file at ${quote(previous.label)}.`, results)
  return outcome(`${count(frozen, 'file')} of ${quote(previous.label)} compared.`, results)
}
