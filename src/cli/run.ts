import manifest from '../../package.json' with { type: 'json' }
import { errorReport } from '../checks/unjudged.js'
import { toJson, type Report } from '../report/report.js'
import { nearest, quote } from '../text.js'
import { parseArguments, usageError, type Arguments, type Grammar } from './arguments.js'
import { debugLog, print, printError } from './terminal.js'

export const HELP = `Proves that a release keeps its promises about stored state.

Usage:
  release-gate check [TAG]   Judge a release before you push its tag. Without TAG, the
                             changelog's new version; with none, a preview of this commit.
  release-gate waive [TAG] --reason TEXT
                             Add waivers for what blocks now to the policy in the work tree.
  release-gate upgrade       Make state with the previous release, and open it with this commit.
  release-gate init [--yes]  Write a policy and a workflow from what this repository holds.
  release-gate audit         Show what the gate would have said of each past release.

Flags of check and waive:
  --ref REF                  The commit to judge (default: the tag's, else HEAD)
  --repo OWNER/NAME          The repository on GitHub (default: the remote origin)
  --offline                  Leave out the nightly, and use no network
  --previous-tag TAG         Compare with this release; none for a first release
  --notes TEXT               This release's notes, in place of the changelog
  --notes-file FILE          The same, from a file
  --wait-minutes N           Wait for a nightly job that is still running
  --start-nightly            Start the nightly on this commit if only that is missing

Flags of upgrade, as for check:
  --ref, --repo, --offline, --previous-tag, --config, --json, --debug

Flags of init:
  --yes                      Write the files without asking
  --tag-prefix PREFIX        The tags to guard, such as core-v (default: the likeliest)
  --nightly-job NAME         Your upgrade test. The other --nightly flags below narrow it
  --nightly-results none     The step's success is the proof, as for a plain script
  --offline, --repo          As for check. With a token, init reads that job's last run

Flag of audit:
  --from TAG                 Start at this release

Flags of check, waive and audit:
  --config FILE              A local policy (default: the commit's .github/release-gate.yml)
  --json                     Print the report as JSON
  --debug                    Print the stack of an error
  --schema-file FILE, --schema-symbol NAME, --changelog FILE, --nightly-workflow FILE,
  --nightly-job NAME, --nightly-step NAME, --nightly-tests REGEX, --nightly-branch NAME
                             As the action's inputs

The token is GH_TOKEN, GITHUB_TOKEN or that of \`gh auth token\`. GITHUB_API_URL names another
server. Nothing is fetched, and only --start-nightly writes to GitHub.

Exit codes: 0 pass, 1 block, 2 could not check.
`

type Result = Pick<Report, 'verdict'> & Partial<Report>
interface Command {
  grammar: Grammar
  run(args: Arguments): Promise<Result>
}

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['check', () => import('./check.js')],
  ['waive', () => import('./waive.js')],
  ['upgrade', () => import('./upgrade.js')],
  ['init', () => import('./init.js')],
  ['audit', () => import('./audit.js')],
])

async function dispatch([name = '', ...rest]: string[]): Promise<Result> {
  const load = COMMANDS.get(name)
  if (!name) throw usageError('Name a command: `check`, `waive`, `upgrade`, `init` or `audit`.')
  if (!load)
    throw usageError(
      `There is no command ${quote(name)}.`,
      name.startsWith('-') ? undefined : `Did you mean ${quote(nearest(name, [...COMMANDS.keys()]))}?`,
    )
  const command = await load()
  return command.run(parseArguments(rest, command.grammar))
}

/** Returns the exit code. */
export async function runCli(args: string[]): Promise<number> {
  const asks = (...flags: string[]) => args.some((arg) => flags.includes(arg))
  const help = asks('--help', '-h') || args[0] === 'help'
  if (help || asks('--version', '-V')) {
    print(help ? HELP : `${manifest.version}\n`)
    return 0
  }
  const {
    verdict,
    findings = [],
    notices = [],
  } = await dispatch(args).catch((thrown: unknown) => {
    debugLog({ has: (flag) => asks(`--${flag}`) })(thrown)
    const report = errorReport(thrown, {})
    if (asks('--json')) print(toJson(report))
    return report
  })
  const [cause] = verdict === 'error' ? findings : []
  if (cause) printError([cause.message, cause.fix, ...notices.map(({ text }) => text)].join(' '))
  return { pass: 0, block: 1, error: 2 }[verdict]
}
