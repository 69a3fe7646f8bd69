// Whether the nightly tested this update: from the previous release, to this code.
import type { Run } from '../../../github/workflows.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll, series, short } from '../../../text.js'
import { spells } from '../../../version.js'
import { finding } from '../codes.js'
import type { NightlyFacts } from '../facts.js'
import type { FoundRun } from '../gather/reader.js'
import { howToStart } from './advice.js'
import type { Proof } from './legs/index.js'

export function* judgeLaunch(facts: NightlyFacts, run: Run, banner: Proof['banner']): Generator<Finding> {
  // Users may have a refused tag that has a GitHub Release, so the test may start from that too.
  const releases = [facts.previous, ...facts.published].filter((release) => release !== undefined)
  const [release] = releases
  if (!release) return
  const [tag, url] = [quote(release.label), run.html_url]
  const fix = `Make sure that the nightly installs ${tag}; if that was never published, list it under \`withdrawn\`. ${howToStart(facts)}`
  if (banner.bootstrap) {
    const message = `The nightly printed \`SELF-UPDATE (BOOTSTRAP)\`: it updated this code to itself, though ${tag} exists.`
    yield finding('nightly.bootstrap', message, fix, { url })
  }
  const others = banner.launchVersions.filter((launched) => !releases.some(({ version }) => spells(launched, version)))
  if (facts.predatesPrevious) {
    const message = `The nightly tested ${quote(short(run.head_sha))}, which is older than ${tag}, so it cannot have updated from it.`
    yield finding('nightly.wrong-baseline', message, howToStart(facts), { url })
  } else if (others.length) {
    const message = `The nightly updated from ${quoteAll(others)}, but users come from ${tag}.`
    yield finding('nightly.wrong-baseline', message, fix, { url })
  }
}

export function judgeTestedCode(facts: NightlyFacts, { run, difference }: FoundRun): Finding[] {
  if (!difference) return []
  const { unrelated, versions, files } = difference
  const differences = versions
    .map(
      ({ format, tested = 'none', judged = 'none' }) =>
        `the version of ${quote(format)} (${tested} there, ${judged} here)`,
    )
    .concat(files.map(quote))
  const how = unrelated ? 'is on another line of history' : `differs from this commit in ${series(differences, 8)}`
  const message = `The nightly tested ${quote(short(run.head_sha))}, which ${how}.`
  const details = { url: run.html_url, file: unrelated ? undefined : files[0] }
  return [finding('nightly.untested', message, `It needs a run of this commit. ${howToStart(facts)}`, details)]
}
