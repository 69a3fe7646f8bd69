import { compareFormatVersions } from '../../format-version.js'
import { LIMITS } from '../../limits.js'
import type { Finding } from '../../report/report.js'
import { count, quote } from '../../text.js'
import type { Context } from '../check.js'
import { placeOfVersion } from '../formats/rules.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome } from '../outcome.js'
import { addedFields } from '../protos/rules/index.js'
import { finding } from './codes.js'
import type { GoldenFacts } from './gather.js'
import type { Policy } from './policy.js'

function* judgeCorpus(facts: GoldenFacts, previousTag: string): Generator<Finding> {
  const { name, template, before, after, protos } = facts
  const steps = facts.versions?.steps ?? []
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
  const folderOf = (version: string) => template.replaceAll('{version}', version)
  const versioned = template.includes('{version}')
  const versions = [...new Set(after.flatMap(({ version }) => version ?? []))]
  const lacking = versioned
    ? steps.filter(({ to }) => !versions.some((version) => !compareFormatVersions(version, to)))
    : added.length
      ? []
      : steps.slice(-1)
  for (const { to } of steps.length > LIMITS.formatSteps ? [] : lacking) {
    const fix = `Commit what version ${to} writes under ${quote(folderOf(to))}, with a test that reads it.`
    const place = facts.versions && placeOfVersion(facts.versions)
    yield finding('golden.missing', `Version ${to} of ${quote(name)} has no golden files.`, fix, {
      subject: folderOf(to),
      ...place,
    })
  }
  if (added.length || lacking.length) return
  for (const field of protos ? addedFields(protos) : []) {
    const fix = `Add a file that sets the field under ${quote(folderOf(facts.versions?.current.value ?? '{version}'))}.`
    yield finding(
      'golden.missing',
      `The field ${quote(field.subject)} is new, and no golden file was added.`,
      fix,
      field,
    )
  }
}

export function judgeGolden(guarded: GoldenFacts[], { previous }: Context<Policy>): Outcome {
  const previousTag = previous?.label
  if (!guarded.length) return unchecked('No format sets `golden`.')
  if (!previousTag) return unchecked(NO_PREVIOUS)
  const frozen = guarded.reduce((sum, { before }) => sum + before.length, 0)
  const findings = guarded.flatMap((format) => [...judgeCorpus(format, previousTag)])
  if (!frozen) return unchecked(`\`golden\` matches no file at ${quote(previousTag)}.`, findings)
  return outcome(`${count(frozen, 'file')} of ${quote(previousTag)} compared.`, findings)
}
