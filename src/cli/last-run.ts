// For `init`: what the last run of the chosen job proves, so that a wrong choice shows before the first release.
import type { NightlyPolicy } from '../checks/nightly/policy.js'
import { tryPolicy } from '../init/project.js'
import { errorFinding, type Finding } from '../report/report.js'
import type { Clone } from '../repository/git.js'
import { connect } from './remote.js'
import { fit, paint } from './terminal.js'

/** These are about the next release, and not about the run. */
const ABOUT_THE_RELEASE = ['nightly.untested', 'nightly.wrong-baseline', 'nightly.bootstrap', 'nightly.stale']

const describe = ({ message, fix }: Finding) => `${message} ${fix}`

async function linesAbout(clone: Clone, commit: string, nightly: NightlyPolicy, repo?: string): Promise<string[]> {
  const { github } = await connect(repo)
  const anyRelease = { commit, tag: 'v0.0.0', pinned: 'candidate', previousTag: 'none', notes: '' } as const
  const report = await tryPolicy({ nightly }, { repository: clone, github }, anyRelease)
  if (report.verdict === 'error') return report.findings.map(describe)
  const faults = report.findings.filter(({ code }) => code.startsWith('nightly.') && !ABOUT_THE_RELEASE.includes(code))
  const [detail = ''] = report.checks[0]?.detail.split(' See ') ?? []
  return [detail, ...(faults.length ? faults.map(describe) : ['That is proof.'])]
}

export async function describeLastRun(
  clone: Clone,
  commit: string,
  nightly: NightlyPolicy,
  repo?: string,
): Promise<string> {
  const lines = await linesAbout(clone, commit, nightly, repo).catch((thrown: unknown) => [
    `It was not read. ${errorFinding(thrown).message}`,
  ])
  return `${paint('bold', "The job's last run:")}\n${lines.map((line) => fit(`  ${line}\n`)).join('')}\n`
}
