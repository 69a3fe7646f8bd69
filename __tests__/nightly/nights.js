// Runs, and checks of a result, that the nightly's tests share.
import { greenJob, job, pytest, raising, redJob, step } from '../support/nightly.js'
import { extend, PIPELINE, WHOLE_POLICY } from '../support/project.js'

const REFUSED = 'UpdateCompatibilityFailure: the coder of Sum changed'
export const [compat, loss, infra] = [REFUSED, 'StateLossFailure: totals are gone', 'InfraFailure: no quota'].map(
  (error) => redJob(raising(error)),
)
export const failed = redJob(raising('AssertionError: 12 rows are gone'))
export const otherFailed = redJob(pytest('1 failed', 'tests/test_sum.py F'))
export const green = greenJob()
export const hidden = greenJob(raising('StateLossFailure: totals are gone'))
export const running = job(null, [step('Upgrade tests', null)])
export const WORKFLOW = '.github/workflows/nightly.yml'
export const DISPATCHABLE = { [WORKFLOW]: 'on: [schedule, workflow_dispatch]\n' }
export const CODE = extend(PIPELINE, 'LATE = True\n')
export const MINUTE = 60_000

export const nightly = (keys) => `${WHOLE_POLICY}nightly: ${JSON.stringify(keys)}\n`
export const leg = (name, base = green) => ({ ...base, name: `dataflow (${name})` })
export const night = (jobs, hours, more) => ({ jobs, hours, ...more })
export const byHand = (jobs, hours, more) => night(jobs, hours, { event: 'workflow_dispatch', on: 'release', ...more })
export const times = (length, make) => Array.from({ length }, (_, at) => make(at))
export const atMost =
  (most) =>
  ({ hub }) =>
    expect(hub.requests.length).toBeLessThanOrEqual(most)
/** So many requests match. */
export const asks =
  (pattern, count) =>
  ({ hub }) =>
    expect(hub.requests.filter(({ line }) => pattern.test(line))).toHaveLength(count)
export const lacks =
  (text) =>
  ({ text: all }) =>
    expect(all).not.toContain(text)
export const fixes =
  (text) =>
  ({ report }) =>
    expect(report.findings.map(({ fix }) => fix).join('\n')).toContain(text)
export const says =
  (text) =>
  ({ report }) =>
    expect(report.findings.map(({ message }) => message).join('\n')).toContain(text)
export const reports =
  (expected) =>
  ({ report }) =>
    expect(report).toMatchObject(expected)
export const withBench = ({ hub }) => (hub.workflows['bench.yml'] = 'active')
export const candidate = { tagged: false }
/** Main moves on after the release, and these runs test it. */
export const movedOn =
  (edit, ...runs) =>
  ({ git, hub }) => {
    const commit = git.commit(edit)
    for (const run of runs) hub.addRun({ ...run, commit })
  }

export const BENCH = { workflow: 'bench.yml', job: 'bench', tests: 'upgrade' }
export const bench = (base, hours = 6) => night({ ...base, name: 'bench' }, hours, { workflow: 'bench.yml' })
