// Whether the nightly tested this update: from the previous release, to this code.
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll, series, short } from '../../../text.js'
import { compare, parseLooseVersion, spells, type Version } from '../../../version.js'
import { NEEDS_WAIVER } from '../../outcome.js'
import { finding } from '../codes.js'
import type { NightlyFacts } from '../facts.js'
import type { FoundRun } from '../gather/reader.js'
import { howToStart } from './advice.js'
import type { Labels } from './legs/index.js'

/** The versions that the test should not have launched. Older releases are welcome beside the previous one. */
function wrongLaunches(
  launched: string[],
  [previous, ...published]: [Version, ...Version[]],
  isComplete: boolean,
): string[] {
  const isWanted = (text: string) => [previous, ...published].some((version) => spells(text, version))
  const isOlder = (text: string) => {
    const version = parseLooseVersion(text)
    return version !== undefined && compare(version, previous) < 0
  }
  const allowsOlder = launched.some(isWanted) || !isComplete
  return launched.filter((text) => !isWanted(text) && !(allowsOlder && isOlder(text)))
}

export function* judgeLaunch(facts: NightlyFacts, { run, unfinished }: FoundRun, labels: Labels): Generator<Finding> {
  // Users may have a refused tag that has a GitHub Release, so the test may start from that too.
  const [release, ...others] = [facts.previous, ...facts.published].filter((one) => one !== undefined)
  if (!release) return
  const [tag, url] = [quote(release.label), run.html_url]
  const fix = `Make sure that the nightly installs ${tag}; if that was never published, list it under \`withdrawn\`. ${howToStart(facts)}`
  if (labels.bootstrap) {
    const message = `The nightly printed \`SELF-UPDATE (BOOTSTRAP)\`: it updated this code to itself, though ${tag} exists.`
    yield finding('nightly.bootstrap', message, fix, { url })
  }
  const versions = others.map(({ version }) => version)
  const wrong = wrongLaunches(labels.launchVersions, [release.version, ...versions], labels.isComplete && !unfinished)
  if (facts.predatesPrevious) {
    const message = `The nightly tested ${quote(short(run.head_sha))}, which is older than ${tag}, so it cannot have updated from it.`
    yield finding('nightly.wrong-baseline', message, howToStart(facts), { url })
  } else if (wrong.length) {
    const message = `The nightly updated from ${quoteAll(wrong)}, but users come from ${tag}.`
    yield finding('nightly.wrong-baseline', message, fix, { url })
  }
}

export function judgeTestedCode(facts: NightlyFacts, { run, difference }: FoundRun): Finding[] {
  if (!difference) return []
  const { unrelated, versions, files, canBeIgnored } = difference
  const formats = versions.map(
    ({ format, tested = 'none', judged = 'none' }) =>
      `the version of ${quote(format)} (${tested} there, ${judged} here)`,
  )
  const differences = [...formats, ...files.map(quote)]
  const how = unrelated ? 'is on another line of history' : `differs from this commit in ${series(differences)}`
  const message = `The nightly tested ${quote(short(run.head_sha))}, which ${how}.`
  const details = { url: run.html_url, file: unrelated ? undefined : files[0] }
  const orIgnore = ` If such files cannot affect an upgrade, list them under \`nightly.ignore\`. ${NEEDS_WAIVER}`
  const fix = `It needs a run of this commit. ${howToStart(facts)}${canBeIgnored ? orIgnore : ''}`
  return [finding('nightly.untested', message, fix, details)]
}
