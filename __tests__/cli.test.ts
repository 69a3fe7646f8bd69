import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { raising, redJob } from './support/nightly.js'
import {
  BREAKING,
  FILES,
  migration,
  PIPELINE,
  POLICY,
  PROTO,
  raise,
  replace,
  scenario,
  STATE,
  WHOLE_POLICY,
} from './support/project.js'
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
      expect(world.hub.requests.filter(({ line }) => !line.startsWith('GET'))).toEqual([])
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
      expect((await cli('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/)
    }))
})

describe('init', () => {
  const WORKFLOW = '.github/workflows/release-gate.yml'

  test('writes a policy that passes a clean release and blocks a bad one', () =>
    checkout(
      { policy: undefined, change: { 'store/disk.go': 'package store\n\nconst diskFormatVersion = 2\n' } },
      async ({ cli, git, folder }) => {
        expect((await cli('init --yes')).code).toBe(0)
        expect(parse(readFileSync(join(folder, POLICY), 'utf8'))).toMatchObject({
          manifests: ['pyproject.toml'],
          nightly: { workflow: 'nightly.yml', job: 'dataflow', step: 'Upgrade tests' },
          formats: {
            'state schema': { golden: 'tests/golden/v{version}', protos: 'proto/**/*.proto' },
            'disk format': { since: '2.1.1' },
          },
          surfaces: { 'state cells': {}, transforms: {}, 'public api': { removed: 'deprecation' } },
        })
        expect(parse(readFileSync(join(folder, WORKFLOW), 'utf8')).on.workflow_run.workflows).toEqual(['Nightly'])
        expect((await cli(`check v2.2.0 --config ${POLICY}`)).code).toBe(0)

        const judged = async (text) => {
          writeFileSync(join(folder, PIPELINE), text)
          await git('commit', '-am', 'Edit')
          return JSON.parse((await cli(`check v2.2.0 --offline --json --config ${POLICY}`)).stdout).findings.map(
            ({ code }) => code,
          )
        }
        expect(
          await judged(
            FILES[PIPELINE].replace(
              '"usage", ProtoCoder(Usage)',
              '\n        "usage",\n        ProtoCoder(Usage),\n    ',
            ),
          ),
        ).toEqual([])
        expect(await judged(FILES[PIPELINE].replace('ProtoCoder', 'JsonCoder').replace('"Sum"', '"Add"'))).toEqual([
          'surface.needs-migration',
          'surface.note-missing',
        ])
        expect(await cli('init --yes')).toMatchObject(oneLineError('already exists'))
      },
    ))

  test('follows a constant that moved and was raised since the last release', () =>
    checkout(
      {
        policy: undefined,
        change: {
          [STATE]: null,
          'src/main/java/com/example/State.java': 'class State { static final int CURRENT_STATE_SCHEMA_VERSION = 4; }',
        },
      },
      async ({ cli }) => {
        await cli('init --yes')
        expect((await cli(`check v2.2.0 --offline --config ${POLICY}`)).stdout).toContain('went from version 3 to 4')
      },
    ))

  test('dates what older releases lacked, so that an audit is clean', () =>
    checkout(
      {
        policy: undefined,
        past: [
          'v1.0.0',
          'v1.1.0',
          { tag: 'v1.2.0', change: { 'src/meter/log.py': 'WAL_VERSION = 1' } },
          'v1.3.0',
          'v1.4.0',
        ],
      },
      async ({ cli, folder }) => {
        await cli('init --yes')
        expect(parse(readFileSync(join(folder, POLICY), 'utf8')).formats.wal.since).toBe('1.2.0')
        expect((await cli(`audit --config ${POLICY}`)).code).toBe(0)
      },
    ))

  test('in a repository with nothing to find, says so and still writes a valid policy', () =>
    checkout(
      { policy: undefined, late: Object.fromEntries(Object.keys(FILES).map((path) => [path, null])) },
      async ({ cli, folder }) => {
        expect([(await cli('init')).code, existsSync(join(folder, POLICY))]).toEqual([2, false])
        expect((await cli('init --yes')).stdout).toMatch(/Nightly +not found/)
        expect((await cli(`check v2.2.0 --offline --config ${POLICY}`)).code).toBe(0)
      },
    ))
})

test('audit judges each release against the one before', () =>
  checkout(
    { past: ['v1.0.0', { tag: 'v1.0.1', change: migration(4), notes: BREAKING }, 'v1.1.0-rc.1', 'v1.1.0'] },
    async ({ cli, world }) => {
      const { code, stdout } = await cli('audit')
      expect([code, stdout]).toEqual([
        1,
        expect.stringMatching(/v1.0.1 +v1.0.0 +block +version.bump-too-small\nv1.1.0 +v1.0.1 +pass\n/),
      ])
      expect(JSON.parse((await cli('audit --json')).stdout).releases.map(({ verdict }) => verdict)).toEqual([
        'block',
        'pass',
      ])
      expect(world.hub.requests).toEqual([])
    },
  ))
