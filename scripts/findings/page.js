// The blocks in docs/findings.md. People write a section's prose, and the gate writes the blocks that end it.
import { greenJob } from '../../__tests__/support/nightly.js'
import { replace, scenario } from '../../__tests__/support/project.js'
import { runAction } from '../../__tests__/support/run.js'
import { SCENARIOS } from './scenarios.js'
import { wrap } from './wrap.js'

export const PAGE = 'docs/findings.md'
const NOW = Date.parse('2027-01-02T09:00:00Z')

/** Each `### code` with its text, up to the next heading. */
export const sectionsOf = (page) =>
  page
    .split(/^(?=#+ )/m)
    .filter((section) => section.startsWith('### '))
    .map((section) => [section.slice('### '.length, section.indexOf('\n')), section.trimEnd()])

export function withBlocks(section, blocks) {
  const [prose] = section.split('\n\n```')
  return [prose, ...blocks].join('\n\n')
}

/** Most nightlies can also be started by hand, and the advice depends on that. */
const BY_HAND = replace('.github/workflows/nightly.yml', 'on: { ', 'on: { workflow_dispatch: {}, ')

/** The repository of a scenario, and the options of `runAction` for it. */
export function worldOf({ files, jobs = greenJob(), runs = [{ jobs }], prepare, ...release }) {
  const world = scenario({ ...release, files: [BY_HAND, files], runs: [] })
  const { hub, commits } = world
  hub.clock.elapsed = NOW - hub.clock.now()
  for (const { on = 'release', ...run } of runs) hub.addRun({ commit: commits[on], ...run })
  // With no `root`, src/ runs in this process.
  return { world, options: { root: null, ...prepare?.(world) } }
}

function judge(release) {
  const { world, options } = worldOf(release)
  return runAction(world, options)
}

/** The first finding with this code, as the step's log has it, less its link to the nightly. */
async function outputBlock(code, release) {
  const { stdout } = await (release.run?.() ?? judge(release))
  const paragraphs = stdout.replace(/^::.*\n/gm, '').split('\n\n')
  const finding = paragraphs.find((text) => text.split(/\s/)[1] === code)
  if (!finding) throw new Error(`The scenario for ${code} no longer gives it:\n${stdout}`)
  return `\`\`\`text\n${wrap(finding.replace(/\n +https:\S+$/, '').trimEnd())}\n\`\`\``
}

const marked = (mark, text) => text.split('\n').map((line) => `${mark}${line}`)

async function cureBlock(code, { cure, ...release }) {
  const { said, stdout } = await judge({ ...release, late: cure.map((edit) => replace(...edit)) })
  if (said !== 'pass') throw new Error(`The cure for ${code} no longer passes:\n${stdout}`)
  const lines = cure.flatMap(([path, from, to]) => [` ${path}`, ...marked('-', from), ...marked('+', to)])
  return `\`\`\`diff\n${lines.join('\n')}\n\`\`\``
}

export async function blocksOf(code) {
  const release = SCENARIOS[code]
  if (!release) throw new Error(`${code} needs a scenario in scripts/findings/scenarios.js.`)
  const output = await outputBlock(code, release)
  return release.cure ? [output, await cureBlock(code, release)] : [output]
}
