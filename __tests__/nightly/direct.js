// Runs the gate with no HTTP and no action around it.
import { runGate } from '../../src/gate.js'
import { gitHubSources } from '../../src/github-sources.js'
import { POLICY_PATH } from '../../src/policy/defaults.js'
import { codesOf } from '../../src/report/report.js'
import { gitHubRepository } from '../../src/repository/github.js'
import { DirectClient } from '../github/direct.js'
import { onClock } from '../support/clock.js'
import { scenario } from '../support/project.js'

/** `inputs` are the action's. `request` is laid over that of the tag's push. */
export async function gate(world, { inputs, request, offline } = {}) {
  const { hub, git, commits, tag } = world
  const { 'wait-minutes': minutes = 0, 'start-nightly': start, ...overrides } = { ...world.inputs, ...inputs }
  const whole = {
    commit: commits.release,
    ...(git.refs.has(`refs/tags/${tag}`) && { tag, pinned: 'release', push: {} }),
    config: { path: POLICY_PATH },
    overrides,
    ifNoRelease: 'fail',
    waitMinutes: Number(minutes),
    startNightly: start === 'true',
    ...request,
  }
  const client = new DirectClient(hub)
  const progress = []
  const sources = { repository: gitHubRepository(client), github: offline ? undefined : gitHubSources(client) }
  const observer = {
    progress(line) {
      if (progress.push(line) > 300) throw new Error('The wait does not end.')
    },
  }
  const { report } = await onClock(hub.clock, () => runGate(whole, sources, observer))
  const words = report.findings.flatMap(({ message, fix, evidence = [] }) => [message, fix, ...evidence])
  const text = [...report.checks.map(({ name, detail }) => `${name} ${detail}`), ...words].join('\n')
  return { report, hub, text, progress, said: `${report.verdict} ${codesOf(report, 'block').sort()}`.trim() }
}

/** Like `judges`. A text must be in the rows or the findings. */
export function decides(rows) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))(
    '%s',
    async (_, { spec, said, more }) => {
      const world = scenario(spec)
      spec.prepare?.(world)
      const result = await gate(world, spec)
      const [verdict, codes = ''] = said.split(' ')
      expect(result.said).toBe(`${verdict} ${codes.split(',').sort()}`.trim())
      for (const check of more) {
        if (typeof check === 'string') expect(result.text).toContain(check)
        else await check(result, world)
      }
    },
  )
}
