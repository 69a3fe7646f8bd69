import { escapeGlob } from '../../glob.js'
import { quote, quoteAll } from '../../text.js'
import type { Discover, Discovery, Doubt, Project } from '../discovery.js'
import { isForeign, SOURCE_EXTENSIONS } from '../paths.js'
import { showsPassedOutput } from './advice.js'
import { findNightly, type Candidate } from './candidates.js'
import { keysOf, patternFor } from './keys.js'
import type { UpgradeTest } from './upgrade-tests.js'

/** A tag is often pushed together with its commit, while that commit's tests still run. */
const WAIT_MINUTES = 30
const EXAMPLE = { path: ['nightly'], value: { workflow: 'nightly.yml', job: 'upgrade', tests: 'test_upgrade' } }

async function printsLabel({ search }: Project): Promise<boolean> {
  const pattern = String.raw`SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]`
  return (
    (await search({ pattern, extensions: [...SOURCE_EXTENSIONS, 'sh'], among: (path) => !isForeign(path) })).length > 0
  )
}

function doubtsOf({ job, step, run }: Candidate, hasLabel: boolean): Doubt[] {
  const where = `The step ${quote(step?.name ?? job.name)}`
  const advice = run?.runner.advice(run.words)
  const hidesLabel =
    hasLabel && run?.runner.files.test('.py') && !run.words.some((word) => word === '-s' || showsPassedOutput(word))
  const texts = [
    advice && `${where} may prove nothing yet: its log must name the tests that really ran. ${advice}.`,
    hidesLabel && !advice && `${where} hides the label of a test that passes. Add \`-rA\` to pytest.`,
    job.condition?.includes('.outputs.') &&
      `The job ${quote(job.name)} runs only if another job says so. A release is blocked if its last run skipped it.`,
  ]
  return texts.flatMap((text) => (text ? [{ text }] : []))
}

function withoutNightly(doubts: Doubt[]): Discovery {
  const comment = 'No upgrade test was found. Name it so: nightly: { workflow: nightly.yml, job: upgrade }'
  return {
    says: ['no job that runs an upgrade test, so no upgrade will be proven'],
    settings: [{ path: ['nightly'], value: false, comment }],
    doubts,
    example: EXAMPLE,
  }
}

/** Test files that no job is sure to run. */
function doubtsAbout(tests: UpgradeTest[], likely: Candidate | undefined): Doubt[] {
  const paths = quoteAll(
    (likely?.tests ?? tests).map(({ path }) => path),
    2,
  )
  if (likely) {
    const text = `The job ${quote(likely.job.name)} may run ${paths || 'an upgrade test'}. If each of its legs does, replace \`nightly\` with:`
    return [{ text, add: { path: ['nightly'], value: keysOf(likely) } }]
  }
  const text = `${paths} may test upgrades, but no job was seen to run that on a schedule or a push. If one does, name it so:`
  return tests.length ? [{ text, add: { ...EXAMPLE, value: { ...EXAMPLE.value, tests: patternFor(tests) } } }] : []
}

export const discover: Discover = async (project) => {
  const { best, tests } = await findNightly(project)
  if (!best || best.unsure) return withoutNightly(doubtsAbout(tests, best))
  const { name, workflow } = best.job
  const hasLabel = await printsLabel(project)
  const keys = keysOf(best)
  const covers = project.packageFolders.length ? project.packageFolders.map(escapeGlob) : undefined
  const value = { ...keys, 'require-label': hasLabel || undefined, covers }
  const onPush = keys.events?.includes('push')
  const proof = keys.tests ? `, for ${quote(keys.tests)}` : ''
  return {
    says: [`the job ${quote(name)} of ${quote(workflow.file)}, ${onPush ? 'on each push' : 'on a schedule'}${proof}`],
    settings: [
      { path: ['nightly'], value, comment: 'The upgrade test, which must have passed on the code that is released.' },
    ],
    doubts: doubtsOf(best, hasLabel),
    guards: true,
    workflow: { after: workflow.title, inputs: onPush ? { 'wait-minutes': WAIT_MINUTES } : {} },
  }
}
