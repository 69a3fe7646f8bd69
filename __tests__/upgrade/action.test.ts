import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { parse } from 'yaml'
import { changesOf, runExample } from '../../scripts/upgrade/examples.js'
import { OUTPUTS, runUpgradeAction } from '../../src/upgrade/action.js'
import { FakeGitHub, TOKEN } from '../support/fake-github.js'
import { REPOSITORY } from '../support/payloads.js'
import { inScratch, read, serving } from '../support/run.js'
import { runSource } from '../support/runners.js'
import { COMMANDS, DATA, history, reads, STORE } from './project.js'

/** Runs it in a checkout as `actions/checkout` leaves it: one commit, and no tags. */
function inShallowCheckout(spec, more) {
  const git = history(spec)
  spec.prepare?.(git)
  const hub = new FakeGitHub(git)
  return inScratch((scratch) =>
    serving(hub, () => {
      const origin = git.checkOut(join(scratch, 'origin'), 'unused')
      execFileSync('git', ['clone', '--quiet', '--depth=1', '--no-tags', `file://${origin}`, 'work'], { cwd: scratch })
      const env = {
        PATH: process.env.PATH,
        RUNNER_TEMP: scratch,
        GITHUB_WORKSPACE: join(scratch, 'work'),
        GITHUB_API_URL: hub.url,
        GITHUB_REPOSITORY: REPOSITORY,
        GITHUB_EVENT_NAME: 'schedule',
        GITHUB_REF: 'refs/heads/main',
        GITHUB_SHA: git.head,
        'INPUT_GITHUB-TOKEN': TOKEN,
        ...more,
      }
      return runSource({ env, payload: {}, clock: hub.clock, action: runUpgradeAction })
    }),
  )
}

test("it fetches the release before the commit's own, keeps the token to itself, and reports a loss", async () => {
  const { code, stdout, outputs, summary } = await inShallowCheckout({
    upgrade: { ...COMMANDS, setup: 'env; git config --list; git describe --abbrev=0 --always' },
    released: [STORE, reads(`cat ${DATA}; echo "InfraFailure: x"`)],
    change: reads(`cat ${DATA}`),
    prepare: (git) => git.tag('v1.1.0'),
  })
  expect(code).toBe(1)
  expect(outputs).toMatchObject({ verdict: 'block', reasons: 'upgrade.lost', 'previous-tag': 'v1.0.0' })
  expect(Object.keys(outputs)).toEqual(Object.keys(parse(read('upgrade/action.yml')).outputs))
  expect(Object.keys(outputs)).toEqual(OUTPUTS)
  expect(stdout).toContain('launch version: 1.0.0, update version: 1.1.0\n')
  expect(stdout).toContain('┆ v1.0.0\n')
  expect(stdout).toContain('::error title=upgrade.lost::After the upgrade, the line `InfraFailur·e: x` is gone.')
  expect(stdout.replace(/^::add-mask::.*/gm, '')).not.toMatch(new RegExp(`${TOKEN}|extraheader`))
  expect(summary).toMatch(/^## ⛔ Failed: the upgrade from `v1.0.0` to `v1.1.0`[^]*- InfraFailure: x/)
})

test.each([
  [{ GITHUB_EVENT_NAME: 'pull_request_target' }, 'Run it on `pull_request`'],
  [{ GITHUB_WORKSPACE: '/' }, 'Run `actions/checkout`'],
  [{ INPUT_CONFIG: './other.yml' }, 'has no `other.yml`'],
  [{ 'INPUT_PREVIOUS-TAG': 'v0.1.0' }, 'does not exist'],
])('with %j it runs nothing', async (env, text) => {
  const { code, outputs, summary } = await inShallowCheckout({}, env)
  expect([code, outputs.reasons, summary]).toEqual([1, 'error.config', expect.stringContaining(text)])
})

test.each(changesOf('file-store'))('the example $example: $name', async (change) => {
  expect((await runExample(change)).said).toBe(change.expected)
})
