// Whether the nightly tested this hop: from the previous release, to this code.
import type { Hop } from '../gather/index.js'
import type { Drift } from '../gather/drift.js'
import type { Run } from '../../../github/workflows.js'
import type { Proof } from './legs/index.js'
import type { Finding } from '../../../report/report.js'
import { finding } from '../codes.js'
import { quote, quoteAll, series, short } from '../../../text.js'
import { spells } from '../../../version.js'

function* baseline(run: Run, banner: Proof['banner'], hop: Hop): Generator<Finding> {
  const { published, predatesPrevious } = hop
  const previous = hop.previous ?? published[0]
  if (!previous) return
  const [tag, url] = [quote(previous.label), run.html_url]
  const fix = `Make sure that the nightly installs ${tag}, then run it again. If that release was never published, list it under \`withdrawn\`.`
  if (banner.bootstrap) {
    yield finding(
      'nightly.bootstrap',
      `The nightly printed \`SELF-UPDATE (BOOTSTRAP)\`: it updated this code to itself, though ${tag} exists.`,
      fix,
      { url },
    )
  }
  const others = banner.launchVersions.filter(
    (launched) => ![previous, ...published].some(({ version }) => spells(launched, version)),
  )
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

function untested({ head_sha, html_url: url }: Run, { related, versions, files }: Drift): Finding | undefined {
  const differences = [
    ...versions.map(
      ({ name, tested, judged }) =>
        `the version of ${quote(name)} (${tested ?? 'none'} there, ${judged ?? 'none'} here)`,
    ),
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

export function judgeHop(run: Run, banner: Proof['banner'], hop: Hop): Finding[] {
  const drifted = hop.drift && untested(run, hop.drift)
  return [...baseline(run, banner, hop), ...(drifted ? [drifted] : [])]
}
