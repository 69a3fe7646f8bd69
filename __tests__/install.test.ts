import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scenario, WHOLE_POLICY } from './support/project.js'
import { BUILT, execute, inCheckout, inScratch, read, ROOT, runAction } from './support/run.js'

/** What a clone holds that matters to an install, with no node_modules above it. */
function copyProject(folder) {
  for (const path of ['package.json', 'package-lock.json', 'action.yml', 'README.md', 'LICENSE'])
    cpSync(join(ROOT, path), join(folder, path))
  for (const path of ['dist', 'policy.schema.json']) cpSync(join(BUILT, path), join(folder, path), { recursive: true })
  return folder
}

const { dependencies } = JSON.parse(read('package.json'))

/** The bundle holds its dependencies, so empty packages will do, and they need no network. */
function emptyDependencies(scratch) {
  const overrides = Object.keys(dependencies).map((name) => {
    const folder = join(scratch, 'empty', name)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, version: '0.0.0' }))
    return [name, `file:${folder}`]
  })
  return Object.fromEntries(overrides)
}

test('`npm audit --omit=dev` sees every package that the bundle holds', () => {
  const locked = Object.entries(JSON.parse(read('package-lock.json')).packages)
  const audited = locked
    .filter(([, { dev }]) => !dev)
    .map(([path, { version }]) => `${path.split('node_modules/').at(-1)} ${version}`)
  // Each notice opens with a line such as `yaml 2.9.1 (ISC)`.
  const shipped = readFileSync(join(BUILT, 'dist/licenses.txt'), 'utf8').match(/^\S+ \d+\.\d+\.\d+(?= \()/gm)
  expect(shipped.filter((one) => !audited.includes(one))).toEqual([])
})

test('a bare clone runs as the action', () =>
  inScratch(async (folder) =>
    expect((await runAction(scenario({ policy: WHOLE_POLICY }), { root: copyProject(folder) })).said).toBe('pass'),
  ))

test.each(['a packed archive', 'a git URL'])('the CLI installs from %s with no build', (kind) =>
  inCheckout(scenario({ policy: WHOLE_POLICY }), async ({ scratch, folder, env, git }) => {
    const source = copyProject(join(scratch, 'source'))
    const npm = (cwd, ...args) => execute('npm', [...args, '--offline'], { cwd, env })
    let spec = `git+file://${source}`
    if (kind === 'a git URL') {
      for (const args of [['init'], ['add', '.'], ['commit', '-m', 'All']]) await git('-C', source, ...args)
    } else {
      const [{ filename, files }] = JSON.parse((await npm(source, 'pack', '--json')).stdout)
      const outsideChunks = files.map(({ path }) => path).filter((path) => !path.startsWith('dist/chunks/'))
      expect(outsideChunks.sort()).toEqual([
        'LICENSE',
        'README.md',
        'dist/cli.js',
        'dist/licenses.txt',
        'package.json',
        'policy.schema.json',
      ])
      spec = join(source, filename)
    }
    const user = join(scratch, 'user')
    mkdirSync(user)
    writeFileSync(join(user, 'package.json'), JSON.stringify({ overrides: emptyDependencies(scratch) }))
    expect(await npm(user, 'install', spec)).toMatchObject({ code: 0 })
    const result = await execute(join(user, 'node_modules/.bin/release-gate'), ['check', 'v2.2.0'], {
      cwd: folder,
      env,
    })
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Passed/) })
  }),
)
