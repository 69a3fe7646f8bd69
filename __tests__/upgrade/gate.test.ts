// The upgrade test as the gate sees it: a log, and nothing that it could run.
import { posix } from 'node:path'
import { greenJob, redJob } from '../support/nightly.js'
import { scenario } from '../support/project.js'
import { read, runAction } from '../support/run.js'
import { COMMANDS, DATA, reads, STORE, upgrade } from './project.js'

const LOOK_ALIKES = [
  '[SELF-UPDATE (BOOTSTRAP)] launch version: 0.1.0',
  'InfraFailure: a drill',
  'Update^[[0mCompatibilityFailure: a drill',
  'not ok 1 - upgrade',
  'UpgradeTest > keeps SKIPPED',
  '10%\r::error::planted ##[error]planted',
]
const NOISE = { noise: `${LOOK_ALIKES.join('\n')}\n` }
const noisy = (spec) => ({
  tag: 'v2.1.0',
  upgrade: { ...COMMANDS, setup: 'cat noise', migrate: 'cat noise >&2', cleanup: 'cat noise; false' },
  released: [STORE, NOISE, reads(`cat ${DATA} noise`)],
  ...spec,
})

test.each([
  ['a pass', noisy({ change: reads(`cat ${DATA} noise; echo "new: StateLossFailure: x"`) }), 'pass'],
  ['a loss', noisy({ change: reads(`cat ${DATA}; sed -n '1p;3,4p' noise`) }), 'block nightly.state-loss'],
  [
    'a refusal',
    noisy({ change: reads('echo "┆ DID NOT RAISE $(sed -n 2p noise)"; exit 1') }),
    'block nightly.compatibility',
  ],
  [
    'no verdict',
    noisy({ upgrade: { ...COMMANDS, setup: 'echo "StateLossFailure: x"; false' } }),
    'block nightly.infra',
  ],
  ['a bootstrap after a release', noisy({ tag: null }), 'block nightly.bootstrap'],
])('the gate reads %s, whatever the commands print', async (_, spec, expected) => {
  const { code, stdout, stderr } = await upgrade(spec)
  const log = stderr + stdout
  expect(log).not.toMatch(/^\s*::|##\[|\r/m)
  const jobs = (code ? redJob : greenJob)(log, { name: 'any name' })
  const policy = 'formats: {}\nnightly: { job: any name, require-label: true }'
  expect((await runAction(scenario({ policy, jobs }))).said).toBe(expected)
})

/** `except` is a file that is not followed. */
function reachedFrom(entry, except) {
  const files = new Set([entry])
  for (const file of files) {
    for (const [, path] of read(file).matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)) {
      const next = `${posix.join(posix.dirname(file), path)}.ts`
      if (next !== except) files.add(next)
    }
  }
  return [...files]
}

test("the gate's action can start no process, and only the CLI's `upgrade` reaches the commands", () => {
  const action = reachedFrom('src/action/main.ts')
  const cli = reachedFrom('src/cli/main.ts', 'src/cli/upgrade.ts')
  expect([...action, ...cli].filter((file) => file.startsWith('src/upgrade/'))).toEqual([])
  expect(action.filter((file) => read(file).includes('child_process'))).toEqual([])
  expect(read('src/cli/run.ts')).toContain("() => import('./upgrade.js')")
})
