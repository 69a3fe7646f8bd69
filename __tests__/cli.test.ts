import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { raising, redJob } from './support/nightly.js'
import { migration, PROTO, raise, replace, scenario, STATE, WHOLE_POLICY } from './support/project.js'
import { inCheckout, runAction } from './support/run.js'

const checkout = (spec, use) => {
  const world = scenario({ policy: WHOLE_POLICY, tagged: false, ...spec })
  return inCheckout(world, (tools) => use({ ...tools, world }))
}
const oneLineError = (text) => ({
  code: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^release-gate: .*${text}.*\\n$`)),
})

describe('check', () => {
  test("gives the action's report, and writes nothing", async () => {
    const spec = {
      policy: WHOLE_POLICY,
      tagged: true,
      change: [raise(4), replace(PROTO, 'int64', 'bool')],
      jobs: redJob(raising('InfraFailure: no quota')),
    }
    const { report } = await runAction(scenario(spec))
    await checkout(spec, async ({ cli, world }) => {
      const { code, stdout } = await cli('check v2.2.0 --json')
      expect([code, JSON.parse(stdout)]).toEqual([1, { ...report, notices: [] }])
      expect(world.hub.requests.filter(({ line }) => !/^(GET|POST \/graphql)/.test(line))).toEqual([])
    })
  })

  test('judges a commit that GitHub has not seen, and says what it did not judge', () =>
    checkout({}, async ({ cli, git, folder }) => {
      await git('commit', '--allow-empty', '-m', 'Local')
      await git('tag', 'v2.2.0')
      writeFileSync(join(folder, STATE), 'unfinished')
      const { code, stdout } = await cli('check v2.2.0', { cwd: join(folder, 'src') })
      expect([code, stdout]).toEqual([
        0,
        expect.stringMatching(/^Passed[^\x1b]*Uncommitted changes were not judged: `src\/meter\/state.py`/),
      ])
    }))

  test('offline it asks nothing, and with nothing to release it previews', () =>
    checkout({ notes: null, change: migration(4) }, async ({ cli, world }) => {
      expect(await cli('check --offline', { env: { GH_TOKEN: '' } })).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('needs a minor bump'),
      })
      expect((await cli('check v2.2.0 --offline')).stdout).toMatch(/Nightly +not checked +Offline/)
      expect(world.hub.requests).toEqual([])
    }))

  test('--ref judges another commit than the tag has', () =>
    checkout({ tagged: true }, async ({ cli }) => {
      expect(JSON.parse((await cli('check v2.2.0 --ref HEAD~1 --json')).stdout)).toMatchObject({
        mode: 'candidate',
        verdict: 'block',
      })
    }))

  test('a clone that is behind GitHub is an error', () =>
    checkout({ past: ['v2.0.0', 'v2.1.0'] }, async ({ cli, git, world }) => {
      await git('tag', '-d', 'v2.1.0')
      expect(await cli('check v2.2.0')).toMatchObject(oneLineError('v2.1.0.*git fetch'))
      world.hub.runs[0].commit = world.git.commit({ later: 'x' })
      expect(await cli('check v2.2.0 --previous-tag v2.0.0')).toMatchObject(oneLineError('git fetch'))
    }))

  test('each mistake gets one line', () =>
    checkout({}, async ({ cli, git, folder, scratch }) => {
      await git('clone', '-q', '--depth=1', `file://${folder}`, '../shallow')
      const mistakes = [
        ['check --ofline', '--offline'],
        ['check --ref', 'needs a value'],
        ['check --wait-minutes soon', 'wait-minutes'],
        ['check a b', 'too many'],
        ['chek', '`check`'],
        ['', 'Name a command'],
        ['check --ref nope', 'not a commit'],
        ['check --config nope.yml', 'cannot be opened'],
        ['check --repo nope', 'OWNER/NAME'],
        ['check', 'no GitHub token', { env: { GH_TOKEN: '' } }],
        ['check', 'git repository', { cwd: scratch }],
        ['check v2.2.0 --offline', 'shallow', { cwd: join(scratch, 'shallow') }],
        ['audit', 'shallow', { cwd: join(scratch, 'shallow') }],
      ]
      for (const [line, text, options] of mistakes) expect(await cli(line, options)).toMatchObject(oneLineError(text))
      expect(JSON.parse((await cli('check --json --nope')).stdout).verdict).toBe('error')
      expect((await cli('check --config nope.yml --debug')).stderr).toMatch(/\n +at /)
      expect((await cli('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/)
    }))
})
