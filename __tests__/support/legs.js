// Reads and judges the executions of a job with no server and no repository, which is ten times faster.
import { legReader } from '../../src/checks/nightly/gather/legs.js'
import { judgeLegs } from '../../src/checks/nightly/rules/legs/index.js'
import { greenJob, logOf, schedule } from './nightly.js'
import { WEB } from './payloads.js'

export const COMMIT = 'ab'.repeat(20)

const CLASSES = {
  compatibility: ['UpdateCompatibilityFailure'],
  'state-loss': ['StateLossFailure'],
  infra: ['InfraFailure'],
}

const toSeconds = (time) => time - (time % 1000)
const progress = ({ name, conclusion, start, end }) => ({
  name,
  conclusion,
  status: conclusion ? 'completed' : 'in_progress',
  started_at: toSeconds(start),
  completed_at: conclusion && toSeconds(end),
})

/** `keys` are the policy's under `nightly`. */
export async function legsOf({ jobs = greenJob(), keys, artifacts = [], hours = 5, running }) {
  const start = toSeconds(Date.now() - hours * 3600_000)
  const timed = [jobs].flat().map((one) => schedule(one, start))
  const listed = timed.map((one, id) => ({ ...progress(one), id, run_attempt: 1, steps: one.steps.map(progress) }))
  const workflows = {
    log: async ({ id }, read) => (timed[id].log || !timed[id].steps.length ? undefined : read(logOf(timed[id]))),
    download: async ({ bytes }) => bytes,
    artifacts: async () => artifacts.map((one, id) => ({ id, created_at: start + 30_000, ...one })),
  }
  return legReader(workflows, { ...keys, classes: { ...CLASSES, ...keys?.classes } })(listed, {
    run: {
      status: running ? 'in_progress' : 'completed',
      head_sha: COMMIT,
      head_branch: 'main',
      html_url: `${WEB}/actions/runs/1`,
    },
    executions: listed,
  })
}

/** Like `judges`. `signals` are added to what the log showed. A text must be in what the findings and the summary say, and a function gets the result of `judgeLegs`. */
export function proves(rows) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))(
    '%s',
    async (_, { spec, said, more }) => {
      const legs = (await legsOf(spec)).map((leg) => ({ ...leg, ...spec.source }))
      for (const [signal, line] of Object.entries(spec.signals ?? {})) legs[0].printed.add(signal, line)
      const proof = judgeLegs(legs, spec.keys ?? {}, spec.stale ?? false)
      const words = proof.findings.flatMap(({ message, fix, evidence }) => [message, fix, ...evidence])
      const text = [`${proof.summary}.`, ...words].join('\n')
      const codes = [...new Set(proof.findings.map(({ code }) => code))]
      expect(codes.sort()).toEqual(said === 'pass' ? [] : said.replace('block ', '').split(',').sort())
      for (const check of more) {
        if (typeof check === 'string') expect(text).toContain(check)
        else check({ ...proof, text, legs })
      }
    },
  )
}
