import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TOKEN } from '../support/fake-github.js'
import { bareJob, greenJob, raising, redJob } from '../support/nightly.js'
import { REPOSITORY } from '../support/payloads.js'
import {
  BREAKING,
  migration,
  POLICY,
  PROTO,
  raise,
  replace,
  scenario,
  STATE,
  WHOLE_POLICY,
} from '../support/project.js'
import { execute, runAction } from '../support/run.js'
import { checkout, oneLineError } from './in-process.js'

const codes = ({ findings }) => findings.map(({ code }) => code)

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
      const { code, stdout, stderr } = await cli('check refs/tags/v2.2.0 --json')
      expect([code, JSON.parse(stdout), stderr]).toEqual([1, { ...report, notices: [] }, ''])
      expect(world.hub.requests.filter(({ line }) => !/^(GET|POST \/graphql)/.test(line))).toEqual([])
    })
  })

  test('judges a commit that GitHub has not seen, and says what it did not judge', () =>
    checkout({}, async ({ cli, json, git, folder }) => {
      await git('commit', '--allow-empty', '-m', 'Local')
      await git('tag', 'v2.2.0')
      writeFileSync(join(folder, STATE), 'unfinished')
      const { code, stdout } = await cli('check v2.2.0', { cwd: join(folder, 'src') })
      expect(code).toBe(0)
      expect(stdout).toMatch(/^Passed[^\x1b]*Uncommitted changes were not judged: `src\/meter\/state.py`\.\n$/)

      writeFileSync(join(folder, POLICY), `${WHOLE_POLICY}# A draft`)
      await git('mv', 'README.md', 'READ ME.md')
      const notices = async (flags) => (await json(`check --offline ${flags}`)).notices.map(({ text }) => text)
      const others = '`READ ME.md`, `README.md` and `src/meter/state.py`.'
      expect(await notices(`--config ${POLICY}`)).toEqual([`Uncommitted changes were not judged: ${others}`])
      expect(await notices('')).toEqual([expect.stringContaining(`${others} To try the policy as it is now`)])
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

  test('--ref makes a candidate of any other commit than the tag has', () =>
    checkout({ tagged: true }, async ({ json, git, world: { commits } }) => {
      await git('commit', '--allow-empty', '-m', 'Later')
      const judged = (flags) => json(`check --offline ${flags}`)
      expect(await judged('v2.2.0')).toMatchObject({ mode: 'release', commit: commits.release })
      expect(await judged('v2.2.0 --ref HEAD~1')).toMatchObject({ mode: 'release', commit: commits.release })
      expect(await judged('v2.2.0 --ref HEAD~2')).toMatchObject({ mode: 'candidate', commit: commits.change })
      expect(await judged('--ref HEAD~2')).toMatchObject({ mode: 'preview', commit: commits.change })
    }))

  test('on the default branch, a preview compares with a release from another branch', () => {
    const prepare = ({ git, commits }) => {
      git.refs.set('refs/tags/v2.2.0', git.commit({ fix: 'x' }))
      git.refs.set('refs/heads/main', commits.release)
    }
    return checkout({ notes: null, prepare }, async ({ json, git }) => {
      const previous = async (flags = '') => (await json(`check --offline ${flags}`)).previousTag
      expect(await previous()).toBe('v2.2.0')
      await git('checkout', '-q', '-b', 'trunk')
      await git('update-ref', 'refs/remotes/origin/trunk', 'HEAD')
      expect(await previous()).toBe('v2.1.0')
      await git('branch', '-m', 'main', 'master')
      expect(await previous('--ref master')).toBe('v2.2.0')
      await git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk')
      expect([await previous('--ref origin/trunk'), await previous('--ref master')]).toEqual(['v2.2.0', 'v2.1.0'])
    })
  })

  test('takes the notes, the policy and its inputs from flags', () =>
    checkout({ policy: undefined, change: migration(4) }, async ({ json, folder, scratch }) => {
      const judged = (flags) => json(`check --offline ${flags}`)
      const inputs = `--schema-file gone.py --schema-file ${STATE} --schema-file never.py`
      expect(codes(await judged(inputs))).toContain('changelog.breaking-missing')
      writeFileSync(join(folder, 'notes.md'), BREAKING)
      expect((await judged(`${inputs} --notes-file gone.md --notes-file notes.md`)).verdict).toBe('pass')
      expect((await judged(`${inputs} --notes=--later`)).releaseNotes).toBe('--later')

      writeFileSync(join(scratch, 'outside.yml'), 'nighty: false')
      writeFileSync(join(folder, 'inside.yml'), 'nighty: false')
      const fileOf = async (config) => (await judged(`--config ${config}`)).findings[0].file
      expect(await fileOf(join(scratch, 'outside.yml'))).toBe(join(scratch, 'outside.yml'))
      expect(await fileOf(join(folder, 'inside.yml'))).toBe('inside.yml')
    }))

  test('starts the nightly only if asked, and shows the wait', () =>
    checkout(
      { runs: [], files: replace('.github/workflows/nightly.yml', 'on: { ', 'on: { workflow_dispatch: {}, ') },
      async ({ cli, world: { hub } }) => {
        hub.onDispatch = () => ({ jobs: bareJob(null) })
        expect([(await cli('check')).code, hub.dispatched]).toEqual([1, []])
        const { stderr } = await cli('check --start-nightly --wait-minutes 1')
        expect([stderr, hub.dispatched.length]).toEqual([expect.stringMatching(/^Starting .*\nStarted /), 1])
        hub.runs.length = 0
        hub.onDispatch = () => ({ jobs: greenJob() })
        expect(await cli('check --start-nightly', { columns: 200 })).toMatchObject({
          code: 0,
          stderr: expect.stringMatching(/^\r\x1b\[JStarting [^\n]*\r\x1b\[J$/),
        })
      },
    ))

  test('a clone that is behind GitHub is an error', () =>
    checkout({ past: ['v2.0.0', 'v2.1.0'] }, async ({ cli, git, world }) => {
      await git('tag', '-d', 'v2.1.0')
      expect(await cli('check v2.2.0')).toMatchObject(oneLineError('v2.1.0.*git fetch'))
      world.hub.runs[0].commit = world.git.commit({ later: 'x' })
      expect(await cli('check v2.2.0 --previous-tag v2.0.0')).toMatchObject(oneLineError('git fetch'))
    }))
})

describe('the way to GitHub', () => {
  test('is the remote `origin`, or the only remote, or `--repo`', () =>
    checkout({ notes: null }, async ({ cli, git }) => {
      const finds = async (url, flags = '') => {
        await git('config', 'remote.origin.url', url)
        const { code, stderr } = await cli(`check ${flags}`)
        return code === 0 || stderr
      }
      for (const host of ['git@github.com:', 'ssh://git@github.com/', 'http://github.com/'])
        expect(await finds(`${host}${REPOSITORY}${host.startsWith('git') ? '.git' : '/'}`)).toBe(true)
      for (const url of [REPOSITORY, `/srv/a:${REPOSITORY}`, `C:${REPOSITORY}`, `https://github.com/a/${REPOSITORY}`])
        expect(await finds(url)).toContain('No git remote')
      expect(await finds('elsewhere', `--repo ${REPOSITORY}`)).toBe(true)

      await git('remote', 'remove', 'origin')
      expect(await cli('check')).toMatchObject(oneLineError('No git remote'))
      await git('remote', 'add', 'upstream', `https://github.com/${REPOSITORY}`)
      expect((await cli('check')).code).toBe(0)
      await git('remote', 'add', 'fork', 'https://github.com/other/meter')
      expect(await cli('check')).toMatchObject(oneLineError('No git remote'))
      expect(await finds(`https://github.com/${REPOSITORY}`)).toBe(true)
    }))

  test('takes a token from the environment, or the one that gh has for that host', () =>
    checkout({ notes: null }, async ({ cli, scratch, env: { GITHUB_API_URL } }) => {
      const bin = join(scratch, 'bin')
      mkdirSync(bin)
      symlinkSync((await execute('which', ['git'])).stdout.trim(), join(bin, 'git'))
      const run = (env) => cli('check', { env: { GH_TOKEN: '', PATH: bin, ...env } })
      expect(await run()).toMatchObject(oneLineError('no GitHub token'))
      expect((await run({ GH_TOKEN: TOKEN, GITHUB_TOKEN: 'stale' })).code).toBe(0)
      expect((await run({ GITHUB_TOKEN: TOKEN })).code).toBe(0)
      const asked = `auth token --hostname ${new URL(GITHUB_API_URL).host}`
      writeFileSync(join(bin, 'gh'), `#!/bin/sh\n[ "$*" = '${asked}' ] && echo ${TOKEN}`, { mode: 0o755 })
      expect((await run()).code).toBe(0)
    }))
})

describe('the command line', () => {
  test('each mistake gets one line', () =>
    checkout({}, async ({ cli, json, git, folder, scratch }) => {
      await git('clone', '-q', '--depth=1', `file://${folder}`, '../shallow')
      writeFileSync(join(folder, 'wide.yml'), Buffer.from('formats: {}', 'utf16le'))
      const mistakes = [
        ['check --ofline', 'mean `--offline`'],
        ['check --previus-tag=x', 'mean `--previous-tag`'],
        ['check --ref', 'needs a value'],
        ['check --ref --json5', 'needs a value'],
        ['check --offline=yes', 'takes no value'],
        ['check --wait-minutes soon', 'wait-minutes'],
        ['check a b', '`b` is one argument too many'],
        ['chek', 'mean `check`'],
        ['--offline', 'no command `--offline`. See'],
        ['', 'Name a command'],
        ['check --ref nope', 'not a commit'],
        ['check --config nope.yml', 'cannot be opened'],
        ['check --config wide.yml', 'UTF-16'],
        ['check --repo nope', 'OWNER/NAME'],
        ['check --repo a/b/c', 'OWNER/NAME'],
        ['check --offline --previous-tag v9', 'does not exist. Name an earlier.* Uncommitted'],
        ['check', 'git repository', { cwd: scratch }],
        ['check v2.2.0 --offline', 'shallow', { cwd: join(scratch, 'shallow') }],
        ['audit', 'shallow', { cwd: join(scratch, 'shallow') }],
      ]
      for (const [line, text, options] of mistakes) expect(await cli(line, options)).toMatchObject(oneLineError(text))
      expect((await json('check --nope')).verdict).toBe('error')
      for (const flags of ['--config nope.yml', '--offline --previous-tag v9'])
        expect((await cli(`check ${flags} --debug`)).stderr).toMatch(/\n +at /)
    }))

  test('gives its help and its version, and the built program its exit code', () =>
    checkout({ change: raise(2) }, async ({ cli, spawned }) => {
      for (const line of ['help', '-h', 'check v1 --help'])
        expect(await cli(line)).toMatchObject({ code: 0, stdout: expect.stringContaining('Usage:') })
      for (const line of ['--version', '-V']) expect((await cli(line)).stdout).toMatch(/^\d+\.\d+\.\d+\n$/)
      expect(await spawned('check')).toMatchObject({ code: 1, stdout: expect.stringMatching(/^Blocked/), stderr: '' })
    }))
})
