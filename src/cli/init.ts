import { lstatSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { ConfigError, messageOf } from '../errors.js'
import { HOME } from '../home.js'
import { POLICY_PATH } from '../policy/defaults.js'
import { loadPolicy } from '../policy/load.js'
import type { Report } from '../report/report.js'
import { openClone, type Clone } from '../repository/git.js'
import { quote } from '../text.js'
import { usageError, type Arguments, type Grammar } from './arguments.js'
import { fit, print } from './terminal.js'
import { policyText } from '../init/draft.js'
import { openProject } from '../init/project.js'
import { describeSurvey } from '../init/report.js'
import { survey } from '../init/survey.js'
import { WORKFLOW_PATH, workflowText } from '../init/workflow.js'

export const grammar: Grammar = { values: ['tag-prefix'], switches: ['yes', 'debug'], positionals: 0 }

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

function assertNothingIsThere({ top }: Clone): void {
  const existing = [POLICY_PATH, WORKFLOW_PATH].find((path) => lstatSync(join(top, path), { throwIfNoEntry: false }))
  if (!existing) return
  throw new ConfigError(
    `${quote(existing)} already exists, and nothing was written.`,
    'Edit it, or move it away to start afresh.',
  )
}

async function write({ top }: Clone, path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(join(top, path)), { recursive: true })
    await writeFile(join(top, path), text, { flag: 'wx' })
  } catch (thrown) {
    throw new ConfigError(
      `${quote(path)} cannot be written: ${quote(messageOf(thrown))}.`,
      'Make `.github` a folder that you may write to.',
    )
  }
  print(`Wrote ${path}\n`)
}

function nextSteps({ shallow }: Clone): string {
  const placeholder = `Replace \`OWNER\` in both files with the account that hosts Release Gate. The workflow cannot run until you do.\n`
  const fewTags =
    'This clone is shallow, so older releases were not seen. Run `git fetch --unshallow --tags` before an audit.\n'
  return `
${fit((HOME.startsWith('OWNER/') ? placeholder : '') + (shallow ? fewTags : ''))}Read the policy, then try it before you commit it:
  release-gate check --offline --config ${POLICY_PATH}
  release-gate audit --config ${POLICY_PATH}
`
}

export async function run({ has, value }: Arguments): Promise<Pick<Report, 'verdict'>> {
  const clone = await openClone('.')
  assertNothingIsThere(clone)
  const commit = await clone.resolve('HEAD')
  if (!commit)
    throw new ConfigError(
      'This git repository has no commits, and `init` reads the last one.',
      'Commit your code first.',
    )

  const project = await openProject(clone, commit, value('tag-prefix'))
  const found = await survey(project)
  print(describeSurvey(found))
  if (!found.guards) {
    throw new ConfigError(
      'Found no stored state and no upgrade test, so nothing was written: the gate would pass every release.',
      `Name them in ${quote(POLICY_PATH)}, as shown above.`,
    )
  }

  const policy = policyText(found.settings)
  // Throws if the gate would not take it.
  await loadPolicy(project.files, { config: { path: POLICY_PATH, text: policy }, overrides: {} })
  if (!has('yes') && !(await confirm())) {
    print('Nothing was written.\n')
    return { verdict: 'pass' }
  }
  await write(clone, POLICY_PATH, policy)
  await write(
    clone,
    WORKFLOW_PATH,
    workflowText(
      project,
      found.discoveries.flatMap(({ workflow }) => workflow ?? []),
    ),
  )
  print(nextSteps(clone))
  return { verdict: 'pass' }
}
