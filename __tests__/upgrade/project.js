// A project with a store of two shell scripts, and ways to run the upgrade test on it.
import { join } from 'node:path'
import { GitStore } from '../support/git-store.js'
import { inScratch } from '../support/process.js'

export const POLICY = '.github/release-gate.yml'
export const COMMANDS = { write: 'sh store/write.sh', read: 'sh store/read.sh' }
export const DATA = '"$UPGRADE_STATE/data"'
export const reads = (script) => ({ 'store/read.sh': `${script}\n` })
export const STORE = {
  'store/write.sh': `printf 'ann=%s\\nben=7\\n' "$UPGRADE_TOKEN" > ${DATA}\n`,
  ...reads(`cat ${DATA}`),
}
export const LOSES = reads(`grep ann ${DATA}`)

export const policyWith = (upgrade, more) => ({ [POLICY]: JSON.stringify({ upgrade, ...more }) })

/** The release `v1.0.0` holds `released`, and the commit after it adds `change`. */
export function history({ upgrade = COMMANDS, policy, released = STORE, change, tag = 'v1.0.0' }) {
  const git = new GitStore()
  git.commit([{ 'README.md': 'A store.\n' }, released])
  if (tag) git.tag(tag)
  git.commit([policyWith(upgrade, policy), change])
  return git
}

/** Runs the CLI in this process. `prepare` may change the history, and `before` the checkout. */
export function inProject(spec, use) {
  return inScratch(async (scratch) => {
    const { captured, runIn } = await import('../cli/in-process.js')
    const git = history(spec)
    spec.prepare?.(git)
    const folder = git.checkOut(join(scratch, 'store'), 'https://github.com/acme/store.git')
    const env = {
      PATH: process.env.PATH,
      HOME: scratch,
      RUNNER_TEMP: scratch,
      GITHUB_API_URL: 'http://127.0.0.1:9',
      NOTES: join(scratch, 'notes'),
      ...spec.env,
    }
    const cli = (flags = [], { columns } = {}) =>
      captured(() => runIn(folder, ['upgrade', '--offline', ...flags]), { env, columns })
    return use({ git, folder, scratch, env, cli })
  })
}

/** The output with its JSON report. `said` is the verdict and the codes. */
export async function reportOf(cli, flags = []) {
  const run = await cli(['--json', ...flags])
  const report = JSON.parse(run.stdout)
  return { ...run, report, said: [report.verdict, ...new Set(report.findings.map(({ code }) => code))].join(' ') }
}

export const upgrade = (spec) => inProject(spec, ({ cli }) => reportOf(cli, spec.flags))
