import { compareFormatVersions } from '../../format-version.js'
import type { FormatFacts } from '../formats/gather.js'
import { LIMITS } from '../../limits.js'
import { finding, type Finding } from '../../report/report.js'
import { count, quote } from '../../text.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome } from '../outcome.js'
import type { AddedField } from '../protos/rules/members.js'

function* judgeCorpus(
  { name, spec, golden, steps, current }: FormatFacts,
  addedFields: AddedField[],
  previousTag: string,
): Generator<Finding> {
  if (!golden || !spec.golden) return
  const { before, after } = golden
  const [byKey, byPath] = [
    new Map(after.map((file) => [file.key, file])),
    new Map(after.map((file) => [file.path, file])),
  ]
  const kept = new Set<string>()
  for (const old of before) {
    const now = byPath.get(old.path) ?? byKey.get(old.key)
    if (now) kept.add(now.path)
    if (now?.sha === old.sha) continue
    const message = `The golden file ${quote(old.path)} ${now ? 'changed' : 'is gone'} since ${quote(previousTag)}. It stands for what that release stored.`
    yield finding('golden.modified', message, 'Restore it from that tag, and put new bytes in a new file.', {
      subject: old.path,
      file: now?.path,
    })
  }

  const added = after.filter(({ path }) => !kept.has(path))
  const folderOf = (version: string) => spec.golden?.replaceAll('{version}', version) ?? ''
  const versioned = spec.golden.includes('{version}')
  const versions = [...new Set(after.flatMap(({ version }) => version ?? []))]
  const lacking = versioned
    ? steps.filter(({ to }) => !versions.some((version) => !compareFormatVersions(version, to)))
    : added.length
      ? []
      : steps.slice(-1)
  for (const { to } of steps.length > LIMITS.formatSteps ? [] : lacking) {
    const fix = `Commit what version ${to} writes under ${quote(folderOf(to))}, with a test that reads it.`
    const place = current.problem ? {} : { file: current.file, line: current.line }
    yield finding('golden.missing', `Version ${to} of ${quote(name)} has no golden files.`, fix, {
      subject: folderOf(to),
      ...place,
    })
  }
  if (added.length || lacking.length) return
  for (const { subject, file, line } of addedFields) {
    const fix = `Add a file that sets the field under ${quote(folderOf(current.value ?? '{version}'))}.`
    yield finding('golden.missing', `The field ${quote(subject)} is new, and no golden file was added.`, fix, {
      subject,
      file,
      line,
    })
  }
}

export function judgeGolden(
  formats: FormatFacts[],
  addedFields: Map<FormatFacts, AddedField[]>,
  previousTag?: string,
): Outcome {
  const guarded = formats.filter(({ golden }) => golden)
  if (!guarded.length) return unchecked('No format sets `golden`.')
  if (!previousTag) return unchecked(NO_PREVIOUS)
  const frozen = guarded.reduce((sum, { golden }) => sum + (golden?.before.length ?? 0), 0)
  const findings = guarded.flatMap((format) => [...judgeCorpus(format, addedFields.get(format) ?? [], previousTag)])
  if (!frozen) return unchecked(`\`golden\` matches no file at ${quote(previousTag)}.`, findings)
  return outcome(`${count(frozen, 'file')} of ${quote(previousTag)} compared.`, findings)
}
