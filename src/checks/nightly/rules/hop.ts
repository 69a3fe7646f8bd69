// Whether the nightly tested this hop: from the previous release, to this code.
import type { Drift } from '../gather/drift.js'
import type { Run } from '../../../github/workflows.js'
import type { Evidence } from '../results/evidence.js'
import { finding, type Finding } from '../../../report/report.js'
import { quote, quoteAll, series, short } from '../../../text.js'
import { spells, type Version } from '../../../version.js'

export interface Hop {
  previous?: { label: string; version: Version }
  drift?: Drift
  /** The tested commit is a strict ancestor of the previous release. */
  predatesPrevious?: boolean
}

function* baseline(run: Run, banner: Evidence, { previous, predatesPrevious }: Hop): Generator<Finding> {
  if (!previous) return
  const [tag, url] = [quote(previous.label), run.html_url]
  const fix = `Make sure that the nightly installs ${tag}, then run it again. If that release was never published, list it under \`withdrawn\`.`
  if (banner.count('bootstrap')) {
    yield finding(
      'nightly.bootstrap',
      `The nightly printed \`SELF-UPDATE (BOOTSTRAP)\`: it updated this code to itself, though ${tag} exists.`,
      fix,
      { url },
    )
  }
  const others = banner.count('cross-version')
    ? banner.quotes('launch').filter((launched) => !spells(launched, previous.version))
    : []
  if (predatesPrevious) {
    yield finding(
      'nightly.wrong-baseline',
      `The nightly tested ${quote(short(run.head_sha))}, which is older than ${tag}, so it cannot have updated from it.`,
      'Run the nightly again on this commit.',
      { url },
    )
  } else if (others.length) {
    yield finding(
      'nightly.wrong-baseline',
      `The nightly updated from ${quoteAll(others)}, but users come from ${tag}.`,
      fix,
      { url },
    )
  }
}

function untested(
  { head_sha, html_url: url }: Run,
  { related, versions, definitions, files }: Drift,
): Finding | undefined {
  const differences = [
    ...versions.map(
      ({ name, tested, judged }) => `the version of ${quote(name)} (${tested ?? 'none'} there, ${judged} here)`,
    ),
    ...(definitions.length ? [`the definition of ${quoteAll(definitions, 3)}`] : []),
    ...files.map(quote),
  ]
  if (related && !differences.length) return undefined
  const how = related
    ? `which differs from this commit in ${series(differences, 8)}`
    : 'which is on another line of history'
  const fix = 'Run the nightly on the commit that you release, then the gate again.'
  return finding('nightly.untested', `The nightly tested ${quote(short(head_sha))}, ${how}.`, fix, {
    url,
    file: related ? files[0] : undefined,
  })
}

export function judgeHop(run: Run, banner: Evidence, hop: Hop): Finding[] {
  const drifted = hop.drift && untested(run, hop.drift)
  return [...baseline(run, banner, hop), ...(drifted ? [drifted] : [])]
}
