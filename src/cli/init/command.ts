import { lstatSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { ConfigError } from '../../errors.js'
import { POLICY_PATH } from '../../policy/defaults.js'
import type { Report } from '../../report/report.js'
import { git } from '../../repository/git-process.js'
import { openClone, type Clone } from '../../repository/git.js'
import { count, quote, quoteAll } from '../../text.js'
import { usageError, type Arguments, type Grammar } from '../arguments.js'
import { fit, paint, print } from '../terminal.js'
import { survey, type Survey } from './survey.js'
import { policyText, workflowText } from './templates.js'

export const grammar: Grammar = { values: [], switches: ['yes'], positionals: 0 }

const WORKFLOW_PATH = '.github/workflows/release-gate.yml'

function describe({ formats, surfaces, manifests, changelog, nightly, passedOver }: Survey): string {
  const rows: [string, string[], string][] = [
    [
      'Formats',
      formats.map(({ symbol, value, file }) => `${quote(symbol)} = ${value} in ${quote(file[0] ?? '')}`),
      'no version constant such as `SCHEMA_VERSION`',
    ],
    [
      'Golden files',
      formats.flatMap(({ golden, name }) => (golden ? `${quote(golden)} for ${quote(name)}` : [])),
      'no folder such as `tests/golden/v1`',
    ],
    [
      'Protos',
      formats.flatMap(({ protos, name }) => (protos ? `${quoteAll(protos)} for ${quote(name)}` : [])),
      'none that a format could take',
    ],
    ['Migrations', [], 'how a step looks is yours to say, under `migrations`'],
    [
      'Surfaces',
      surfaces.map(({ name, names, files }) => `${name}: ${count(names, 'name')} in ${quoteAll(files, 3)}`),
      'no Beam state specs, transform names or `STABILITY` map',
    ],
    ['Manifests', manifests.length ? [quoteAll(manifests)] : [], 'none with a version'],
    ['Changelog', changelog ? [quote(changelog.path)] : [], 'a migration release will need one'],
    [
      'Nightly',
      nightly
        ? [
            `${quote(nightly.workflow)}, job ${quote(nightly.job)}${nightly.step ? `, step ${quote(nightly.step)}` : ''}`,
          ]
        : [],
      'no scheduled workflow runs tests, so no upgrade will be proven',
    ],
    ...(passedOver.length ? [['Left out', passedOver, ''] as [string, string[], string]] : []),
  ]
  const lines = rows.flatMap(([title, found, lack]) =>
    (found.length ? found : [paint('yellow', `not found: ${lack}`)]).map(
      (text, at) => `  ${(at ? '' : title).padEnd(14)}${text}`,
    ),
  )
  return fit(`${lines.join('\n')}\n\n`)
}

async function defaultBranch({ top }: Clone): Promise<string> {
  const remote = (await git(top, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')).output.replace('origin/', '')
  const usual = (
    await git(top, 'for-each-ref', '--count=1', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master')
  ).output
  return remote || usual || (await git(top, 'branch', '--show-current')).output || 'main'
}

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw usageError('Nothing was written, since there is no terminal to ask.', 'Pass `--yes` to write the files.')
  const prompt = createInterface({ input: process.stdin, output: process.stdout })
  const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('no')))
  const answer = await Promise.race([
    prompt.question(`Write ${POLICY_PATH} and ${WORKFLOW_PATH}? [Y/n] `).catch(() => 'no'),
    closed,
  ])
  prompt.close()
  return /^\s*(y|yes)?\s*$/i.test(answer)
}

export async function run({ has }: Arguments): Promise<Pick<Report, 'verdict'>> {
  const clone = await openClone('.')
  const existing = [POLICY_PATH, WORKFLOW_PATH].find((path) =>
    lstatSync(join(clone.top, path), { throwIfNoEntry: false }),
  )
  if (existing)
    throw new ConfigError(
      `${quote(existing)} already exists, and nothing was written.`,
      'Edit it, or move it away to start afresh.',
    )
  const commit = await clone.resolve('HEAD')
  if (!commit)
    throw new ConfigError(
      'This git repository has no commits, and `init` reads the last one.',
      'Commit your code first.',
    )

  const [found, branch] = await Promise.all([survey(clone, commit), defaultBranch(clone)])
  print(`${paint('bold', 'In the last commit:')}\n${describe(found)}`)
  if (!has('yes') && !(await confirm())) {
    print('Nothing was written.\n')
    return { verdict: 'pass' }
  }
  for (const [path, text] of [
    [POLICY_PATH, policyText(found)],
    [WORKFLOW_PATH, workflowText(found, branch)],
  ] as const) {
    await mkdir(dirname(join(clone.top, path)), { recursive: true })
    await writeFile(join(clone.top, path), text, { flag: 'wx' })
    print(`Wrote ${path}\n`)
  }
  print(
    `\nRead the policy, then try it before you commit it:\n  release-gate check --offline --config ${POLICY_PATH}\n  release-gate audit --config ${POLICY_PATH}\n`,
  )
  return { verdict: 'pass' }
}
