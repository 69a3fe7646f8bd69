// The driver of this project's own upgrade test: the previous release's `init` writes a policy, and each release judges by it.
// It is laid into releases that lack it, so it uses nothing of theirs but the CLI.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

const { UPGRADE_STATE: cwd, UPGRADE_TOKEN: token } = process.env
const CLI = resolve('dist/cli.js')
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Example', '-c', 'user.email=example@example.com', ...args], { cwd })

function commit(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), text)
  }
  git('add', '.')
  git('commit', '--quiet', '--message', 'A change')
}

const project = (version, type) => ({
  'store/state.py': `SCHEMA_VERSION = ${version}\n`,
  'db/migration/V1__usage.sql': `CREATE TABLE usage (total ${type});\n`,
})

function write() {
  // The token is part of the tags' prefix, which only the policy tells.
  const prefix = `store${token}-v`
  git('init', '--quiet', '--initial-branch=main')
  commit({ ...project(2, 'int'), 'CHANGELOG.md': '## 1.0.0\n\n- The first release.\n' })
  git('tag', `${prefix}1.0.0`)
  execFileSync(process.execPath, [CLI, 'init', '--yes', '--tag-prefix', prefix], { cwd, stdio: 'inherit' })
  // Two faults that the policy must go on catching: a lower version, and an edited migration.
  commit(project(1, 'text'))
}

function read() {
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, 'check', '--offline', '--json'], {
    cwd,
    encoding: 'utf8',
  })
  process.stderr.write(stderr)
  const { verdict, previousTag, findings } = JSON.parse(stdout)
  if (verdict !== 'block') throw new Error(`The verdict on the faulty commit is ${verdict}.`)
  console.log(`compared with ${previousTag}`)
  for (const { code, severity } of findings) if (severity === 'block') console.log(code)
}

if (process.argv[2] === 'write') write()
else read()
