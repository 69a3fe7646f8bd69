// Jobs and their logs, as the runner writes them.
import { zipSync } from 'fflate'

export const pytest = (summary, ...lines) =>
  [
    '============ test session starts ============',
    'collected 2 items',
    '',
    ...lines,
    `============ ${summary} in 612.40s (0:10:12) ============`,
  ].join('\n')

export const banner = (from, label = 'CROSS-VERSION') =>
  `[${label}] upgrade test\n  launch version: ${from}\n  update version: 9.9.9.dev0`

export const passing = (...lines) => pytest('2 passed', 'tests/test_upgrade.py ..   [100%]', ...lines)

const traceback = ([name, error]) =>
  [`________ ${name} ________`, '', `    def ${name}():`, '>       update()', `E       ${error}`, ''].join('\n')

/** One failed test for each error. */
export const raising = (...errors) =>
  pytest(
    `${errors.length} failed`,
    `tests/test_upgrade.py ${'F'.repeat(errors.length)}   [100%]`,
    '============ FAILURES ============',
    ...errors.map((error, at) => traceback([`test_${at}`, error])),
  )

/** What actions/checkout prints. Without a branch it is a tag's commit. */
export const checkout = ({ repository = 'example/meter', branch, commit = 'c0'.repeat(20) }) =>
  [
    `Syncing repository: ${repository}`,
    `[command]/usr/bin/git checkout --progress --force ${branch ? `-B ${branch} refs/remotes/origin/${branch}` : 'refs/tags/old'}`,
    '[command]/usr/bin/git log -1 --format=%H',
    commit,
  ].join('\n')

/**
 * `output` is text, or a function that yields chunks of it. Other keys:
 * - `script` and `shell`, or `uses` for an action; `seconds`;
 * - `exit`: it failed under continue-on-error; `silent`: its failure is not logged;
 * - `inner`: the steps of a composite action;
 * - `beside`: it starts together with the step before.
 * A step called `Build X@V`, `Pull IMAGE:TAG` or `Parallel group` is the runner's, and prints no header.
 */
export const step = (name, conclusion = 'success', output = '', more = {}) => ({ name, conclusion, output, ...more })

export const job = (conclusion, steps, more = {}) => ({
  name: 'dataflow',
  conclusion,
  steps: [
    step('Set up job'),
    step('Check out', 'success', '', { uses: 'actions/checkout@v5' }),
    ...steps,
    step('Post Check out'),
    step('Complete job'),
  ],
  ...more,
})
export const greenJob = (output = passing(), more = {}) =>
  job('success', [step('Upgrade tests', 'success', output)], more)
export const redJob = (output, more = {}) => job('failure', [step('Upgrade tests', 'failure', output)], more)
export const bareJob = (conclusion, name = 'dataflow') => ({ name, conclusion, steps: [] })

export const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))))

/** Gives a job its times. Steps take a fraction of a second unless they print, as real ones often do. */
export function schedule(spec, start) {
  let clock = start
  const steps = []
  for (const one of spec.steps) {
    const begins = one.beside ? steps.at(-1).start : clock
    const end = begins + (one.seconds ?? (one.output || one.inner ? 60 : 0.3)) * 1000
    steps.push({ ...one, start: begins, end })
    clock = Math.max(clock, end)
  }
  return { ...spec, steps, start, end: clock }
}

function opening({ name, uses, script = './run.sh', shell = '/usr/bin/bash -e {0}' }) {
  if (/^(Build \S+@|Pull \S+:|Parallel group$)/.test(name)) return `##[group]${name}\n##[endgroup]`
  if (name === 'Set up job') return "Current runner version: '2.336.0'"
  if (name === 'Complete job') return 'Cleaning up orphan processes'
  if (name === 'Post Check out') return 'Post job cleanup.'
  if (uses) return `##[group]Run ${uses}\nwith:\n  fetch-depth: 1\n##[endgroup]`
  const lines = script.split('\n')
  return [
    `##[group]Run ${lines[0]}`,
    ...lines.map((line) => `\x1b[36;1m${line}\x1b[0m`),
    `shell: ${shell}`,
    '##[endgroup]',
  ].join('\n')
}

const failure = ({ uses }) =>
  uses ? '##[error]The process failed with exit code 1' : '##[error]Process completed with exit code 1.'

function innerStep(one, at) {
  const outcome = one.exit ? 'failure' : one.conclusion
  const ran = one.conclusion === 'skipped' ? [] : [opening(one), one.output, one.exit && failure(one)]
  return [
    `##[start-action display=${one.name};id=__self.${at}]`,
    ...ran.filter(Boolean),
    `##[end-action id=__self.${at};outcome=${outcome};conclusion=${one.conclusion};duration_ms=1]`,
  ].join('\n')
}

/** What a step prints, each with its time. */
function printedBy(one) {
  const parts = [
    [one.start, opening(one)],
    ...(one.inner ?? []).map((inner, at) => [one.start + 20, innerStep(inner, at)]),
    [one.end - 50, one.output],
    [one.end - 20, (one.exit || one.conclusion === 'failure') && !one.silent && failure(one)],
  ]
  return parts.filter(([, text]) => text).map(([time, text]) => [Math.max(one.start, time), text])
}

export function* logOf({ steps }) {
  const at = (time, text) =>
    Buffer.from(`${text.replace(/^/gm, `${new Date(time).toISOString().slice(0, -1)}0000Z `)}\n`)
  const ran = steps.filter(({ conclusion }) => conclusion && conclusion !== 'skipped')
  yield Buffer.from('\ufeff')
  for (const [time, text] of ran.flatMap(printedBy).sort(([a], [b]) => a - b)) {
    if (typeof text === 'function') yield* text((chunk) => at(time, chunk))
    else yield at(time, text)
  }
}
