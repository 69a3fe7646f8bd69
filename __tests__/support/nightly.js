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
    '============ FAILURES ============',
    ...errors.map((error, at) => traceback([`test_${at}`, error])),
  )

/** `output` is text, or a function that yields chunks of it. Other keys: script, seconds, exit. */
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
  const steps = spec.steps.map((one) => ({
    ...one,
    start: clock,
    end: (clock += (one.seconds ?? (one.output ? 60 : 0.3)) * 1000),
  }))
  return { ...spec, steps, start, end: clock }
}

function opening({ name, uses, script = './run.sh' }) {
  if (name === 'Set up job') return "Current runner version: '2.336.0'"
  if (name === 'Complete job') return 'Cleaning up orphan processes'
  if (name.startsWith('Post ')) return 'Post job cleanup.'
  if (uses) return `##[group]Run ${uses}\nwith:\n  fetch-depth: 1\n##[endgroup]`
  const lines = script.split('\n')
  return [
    `##[group]Run ${lines[0]}`,
    ...lines.map((line) => `\x1b[36;1m${line}\x1b[0m`),
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
  ].join('\n')
}

export function* logOf({ steps }) {
  const at = (time, text) =>
    Buffer.from(`${text.replace(/^/gm, `${new Date(time).toISOString().slice(0, -1)}0000Z `)}\n`)
  yield Buffer.from('\ufeff')
  for (const one of steps.filter(({ conclusion }) => conclusion && conclusion !== 'skipped')) {
    yield at(one.start, opening(one))
    if (typeof one.output === 'function') yield* one.output((text) => at(one.end - 50, text))
    else if (one.output) yield at(one.end - 50, one.output)
    if (one.exit || one.conclusion === 'failure') yield at(one.end - 20, '##[error]Process completed with exit code 1.')
  }
}
