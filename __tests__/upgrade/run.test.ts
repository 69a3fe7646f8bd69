// Whole runs, with real git and bash.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GitStore } from '../support/git-store.js'
import { COMMANDS, DATA, inProject, LOSES, POLICY, reportOf, STORE, upgrade } from './project.js'

const withKeys = (keys, more) => ({ upgrade: { ...COMMANDS, ...keys }, ...more })
const git = (cwd, line) => execFileSync('git', line.split(' '), { cwd, encoding: 'utf8', stdio: 'pipe' })
const notesOf = ({ NOTES }) => readFileSync(NOTES, 'utf8').trim().split('\n')

test('each command runs in its turn, at one path that is also `$GITHUB_WORKSPACE`, and only `write` has the token', () => {
  const note = (phase) =>
    `cd "$GITHUB_WORKSPACE"; echo ${phase} $UPGRADE_SIDE $UPGRADE_VERSION \${UPGRADE_TOKEN:-} $(cat side) $PWD >>"$NOTES"`
  const keys = Object.fromEntries(['setup', 'migrate', 'verify', 'cleanup'].map((phase) => [phase, note(phase)]))
  const spec = withKeys(
    { ...keys, write: `${note('write')}; ${COMMANDS.write}`, read: `${note('read')}; ${COMMANDS.read}; rm ${DATA}` },
    { released: [STORE, { side: 'one' }], change: { side: 'two' }, env: { UPGRADE_TOKEN: '1', GITHUB_WORKSPACE: '/' } },
  )
  return inProject(spec, async ({ cli, env, git: store, folder, scratch }) => {
    writeFileSync(join(folder, 'side'), 'uncommitted')
    const { said, code, report } = await reportOf(cli)
    expect([said, code, report.previousTag]).toEqual(['pass', 0, 'v1.0.0'])
    expect(report.notices[0].text).toContain('`side`')
    const notes = notesOf(env)
    expect(new Set(notes.map((line) => line.split(' ').at(-1))).size).toBe(1)
    expect(notes.map((line) => line.replace(/ \S+$/, '').replace(/ [1-9]\d{8} /, ' TOKEN '))).toEqual([
      ...['setup', 'migrate'].map((phase) => `${phase} old 1.0.0 one`),
      'write old 1.0.0 TOKEN one',
      ...['read', 'read'].map((phase) => `${phase} old 1.0.0 one`),
      ...['setup', 'migrate', 'read', 'verify', 'cleanup'].map((phase) => `${phase} new ${store.head} two`),
    ])
    expect(git(folder, 'status --porcelain')).toBe(' M side\n')
    expect(readdirSync(scratch).sort()).toEqual(['notes', 'store'])
  })
})

const WAIVER = { code: 'upgrade.lost', subject: 'ben=*', reason: 'Guests are not kept.' }

test.each([
  ['a waived loss', { change: LOSES, policy: { waivers: [WAIVER] } }, 'pass policy.waived', '┆ - ben=7'],
  [
    'a failure behind a pipe, which no waiver reaches, and a cleanup that is killed',
    withKeys(
      { migrate: '[ $UPGRADE_SIDE = old ] || { echo no way >/dev/stderr; false | cat; }', cleanup: 'kill -9 $$' },
      { policy: { waivers: [{ ...WAIVER, code: 'upgrade.refused', subject: '*' }] } },
    ),
    'block upgrade.refused upgrade.cleanup',
    /`migrate` exited with 1: `no way`[^]*`cleanup` exited with 137/,
  ],
  ['a read that prints too much', withKeys({ read: 'yes' }), 'error upgrade.no-verdict', 'limit of 8 MiB'],
  ['a read of the bare state', withKeys({ copy: 'store' }), 'error upgrade.no-verdict', 'no code of the previous'],
  ['a path to copy is missing', withKeys({ copy: ['store', 'lost'] }), 'error upgrade.no-verdict', 'has no `lost`'],
  ['no upgrade section', { change: { [POLICY]: 'formats: {}' } }, 'error error.config', 'no `upgrade` section'],
  ['no policy', { change: { [POLICY]: null } }, 'error error.config', 'This commit has no'],
  [
    'its own tag, by name',
    { prepare: (store) => store.tag('v1.1.0'), flags: ['--previous-tag', 'v1.1.0'] },
    'error error.config',
    'v1.1.0',
  ],
])('%s', async (_, spec, said, text) => {
  const run = await upgrade(spec)
  expect(run.said).toBe(said)
  expect(run.stderr).toMatch(text)
  expect(run.code).toBe({ pass: 0, block: 1, error: 2 }[run.report.verdict])
})

test('a commit is not upgraded from any of its own tags, nor from a withdrawn one', async () => {
  const prepare = (store) => {
    store.tag('v1.0.1')
    store.commit({ later: '' })
    for (const name of ['v1.1.0', 'v1.1.1']) store.tag(name)
  }
  const { stderr } = await upgrade(withKeys({ setup: 'false' }, { prepare, policy: { withdrawn: ['1.0.1'] } }))
  expect(stderr).toContain('[CROSS-VERSION] launch version: 1.0.0, update version: 1.1.1\n')
})

test('a checkout has its submodules and tags, and the copied files that it lacked, also from a sparse clone', () => {
  const library = new GitStore()
  const [first, second] = ['one', 'two'].map((text) => library.commit({ version: `${text}\n` }))
  const modules = (commit) => ({
    '.gitmodules': '[submodule "lib"]\npath = lib\nurl = ../lib\n',
    lib: { submodule: commit },
  })
  const spec = withKeys(
    {
      copy: 'driver',
      setup: 'echo $(cat lib/version driver/*) $(git describe --abbrev=0) >>"$NOTES"; [ $UPGRADE_SIDE = old ]',
    },
    {
      released: [STORE, modules(first), { 'driver/a': 'own\n' }],
      change: [modules(second), { 'driver/a': 'changed\n', 'driver/b': 'laid\n' }],
    },
  )
  return inProject(spec, async ({ cli, folder, env }) => {
    git(folder, 'sparse-checkout set store')
    library.checkOut(join(folder, 'lib'), 'https://github.com/acme/lib.git')
    expect((await reportOf(cli)).report.findings[0].message).toBe('In this commit, `setup` exited with 1.')
    expect(notesOf(env)).toEqual(['one own laid v1.0.0', 'two changed laid v1.0.0'])
    expect(existsSync(join(folder, 'driver'))).toBe(false)
  })
})

test('a checkout that fails is no verdict, and `cleanup` runs in the one before', async () => {
  const change = {
    '.gitmodules': '[submodule "lib"]\npath = lib\nurl = /nowhere\n',
    lib: { submodule: 'a'.repeat(40) },
  }
  const { said, stderr } = await upgrade(withKeys({ migrate: 'true', cleanup: 'ls -d store' }, { change }))
  expect(said).toBe('error upgrade.no-verdict')
  expect(stderr).toMatch(/old: cleanup …\n┆ store\n[^]*git could not check a release out/)
})
