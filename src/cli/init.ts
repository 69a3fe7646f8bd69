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
import { gateWorkflow, WORKFLOW_PATH } from '../init/workflow.js'
import type { Choice, NewFile, Project } from '../init/discovery.js'
import { findCandidates } from '../init/nightly/candidates.js'
import { certainProof } from '../init/nightly/index.js'
import { describeLastRun } from './last-run.js'

const CHOICE_KEYS = ['workflow', 'job', 'step', 'tests', 'results', 'branch'] as const

export const grammar: Grammar = {
  values: ['tag-prefix', 'repo', ...CHOICE_KEYS.map((key) => `nightly-${key}`)],
  switches: ['yes', 'offline', 'debug'],
  positionals: 0,
}

/** Undefined where the person ends the input. */
async function ask(question: string): Promise<string | undefined> {
  const prompt = createInterface({ input: process.stdin, output: process.stdout })
  const closed = new Promise<undefined>((resolve) => prompt.once('close', () => resolve(undefined)))
  const answer = await Promise.race([prompt.question(question).catch(() => undefined), closed])
  prompt.close()
  return answer?.trim()
}

async function confirm(files: NewFile[]): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw usageError('Nothing was written, since there is no terminal to ask.', 'Pass `--yes` to write the files.')
  const answer = await ask(`Write ${files.map(({ path }) => path).join(', ')}? [Y/n] `)
  return answer !== undefined && /^(?:y|yes)?$/i.test(answer)
}

async function askForChoice(project: Project): Promise<Choice | undefined> {
  const candidates = (await certainProof(project)) ? [] : await findCandidates(project)
  if (!candidates.length) return undefined
  const list = candidates.map(({ title }, at) => fit(`  ${at + 1}  ${title}\n`)).join('')
  print(`Which of these makes state with an earlier release, and opens it with new code?\n${list}`)
  for (;;) {
    const answer = await ask('Its number, or Enter for none: ')
    const chosen = candidates[Number(answer) - 1]
    if (!answer || chosen) return chosen?.choice
  }
}

async function choiceOf({ has, value }: Arguments, project: Project): Promise<Choice | undefined> {
  const given = CHOICE_KEYS.filter((key) => has(`nightly-${key}`))
  if (given.length) return Object.fromEntries(given.map((key) => [key, value(`nightly-${key}`)]))
  return process.stdin.isTTY && !has('yes') ? askForChoice(project) : undefined
}

function assertNothingIsThere({ top }: Clone, paths: string[]): void {
  const existing = paths.find((path) => lstatSync(join(top, path), { throwIfNoEntry: false }))
  if (!existing) return
  throw new ConfigError(
    `${quote(existing)} already exists, and nothing was written.`,
    'Edit it, or move it away to start afresh.',
  )
}

async function write({ top }: Clone, { path, text }: NewFile): Promise<void> {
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

function nextSteps({ shallow }: Clone, { releases }: Project, hasUpgradeTest: boolean): string {
  const upgrade = hasUpgradeTest ? `  release-gate upgrade --offline --config ${POLICY_PATH}\n` : ''
  const audit = releases.length > 1 ? `  release-gate audit --config ${POLICY_PATH}\n` : ''
  const placeholder = `Replace \`OWNER\` in these files with the account that hosts Release Gate. No workflow can run until you do.\n`
  const fewTags =
    'This clone is shallow, so older releases were not seen. Run `git fetch --unshallow --tags` before an audit.\n'
  return `
${fit((HOME.startsWith('OWNER/') ? placeholder : '') + (shallow ? fewTags : ''))}Read the policy, then try it before you commit it:
  release-gate check --offline --config ${POLICY_PATH}
${upgrade}${audit}`
}

export async function run(args: Arguments): Promise<Pick<Report, 'verdict'>> {
  const { has, value } = args
  const clone = await openClone('.')
  assertNothingIsThere(clone, [POLICY_PATH, WORKFLOW_PATH])
  const commit = await clone.resolve('HEAD')
  if (!commit)
    throw new ConfigError(
      'This git repository has no commits, and `init` reads the last one.',
      'Commit your code first.',
    )

  const project = await openProject(clone, commit, value('tag-prefix'))
  const found = await survey(project, await choiceOf(args, project))
  print(describeSurvey(found))
  if (!found.guards) {
    throw new ConfigError(
      'Nothing here is certain to be stored state or an upgrade test, so nothing was written: the gate would pass every release.',
      `Take up an offer above, or name them in ${quote(POLICY_PATH)} yourself.`,
    )
  }

  const policy = policyText(found.settings)
  // Throws if the gate would not take it.
  const loaded = await loadPolicy(project.files, { config: { path: POLICY_PATH, text: policy }, overrides: {} })
  const nightlies = found.discoveries.flatMap((one) => one.nightlies ?? [])
  const files = [
    { path: POLICY_PATH, text: policy },
    gateWorkflow(project, nightlies),
    ...found.discoveries.flatMap((one) => one.files ?? []),
  ]
  const [existing] = loaded.policy.nightly || []
  if (existing && !has('offline') && project.paths.includes(`.github/workflows/${existing.workflow}`))
    print(await describeLastRun(clone, commit, existing, value('repo')))

  if (!has('yes') && !(await confirm(files))) {
    print('Nothing was written.\n')
    return { verdict: 'pass' }
  }
  assertNothingIsThere(
    clone,
    files.map(({ path }) => path),
  )
  for (const file of files) await write(clone, file)
  print(nextSteps(clone, project, loaded.policy.upgrade !== undefined))
  return { verdict: 'pass' }
}
