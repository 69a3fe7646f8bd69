// Makes a repository of an example in examples/upgrade: its project is v2.1.0, and one of its changes is v2.1.1.
import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BUILT, execute, inScratch, ROOT } from '../../__tests__/support/run.js'

const EXAMPLES = join(ROOT, 'examples/upgrade')
const AUTHOR = ['-c', 'user.name=Example', '-c', 'user.email=example@example.com']

/** Each patch starts with a title, and a line such as `Expected: block upgrade.lost`. */
export const changesOf = (example) =>
  readdirSync(join(EXAMPLES, example, 'changes')).map((file) => {
    const patch = join(EXAMPLES, example, 'changes', file)
    const [, title, expected] = /(.*)\nExpected: (.*)/.exec(readFileSync(patch, 'utf8'))
    return { example, name: file.replace('.patch', ''), patch, title, expected }
  })

export function makeRepository({ example, patch, title }, folder) {
  const git = (...args) => execFileSync('git', [...AUTHOR, ...args], { cwd: folder, stdio: 'pipe' })
  cpSync(join(EXAMPLES, example, 'project'), folder, { recursive: true })
  git('init', '--initial-branch=main')
  // The first release is from before the test, so `copy` has to bring the driver.
  git('add', '.', ':!tests', ':!.github')
  git('commit', '--message', 'Release 2.1.0')
  git('tag', 'v2.1.0')
  git('apply', patch)
  git('add', '.')
  git('commit', '--message', title)
  git('tag', 'v2.1.1')
}

/** Runs the built CLI. `said` is the verdict with its codes, and `log` is what a nightly would have printed. */
export const runExample = (change) =>
  inScratch(async (folder) => {
    makeRepository(change, folder)
    const args = [join(BUILT, 'dist/cli.js'), 'upgrade', '--offline', '--json']
    const { stdout, stderr, ms } = await execute(process.execPath, args, { cwd: folder })
    const { verdict, findings } = JSON.parse(stdout)
    return { said: [verdict, ...new Set(findings.map(({ code }) => code))].join(' '), findings, log: stderr, ms }
  })
