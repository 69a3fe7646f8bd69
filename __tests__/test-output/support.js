// What a log or a report shows, in a form that a table can hold.
import { readdirSync, readFileSync } from 'node:fs'
import { Evidence } from '../../src/test-output/evidence.js'
import { readLog } from '../../src/test-output/log.js'

export const classes = {
  compatibility: ['UpdateCompatibilityFailure'],
  'state-loss': ['StateLossFailure'],
  infra: ['InfraFailure'],
}
const COUNTED = ['passed', 'failed', 'skipped', 'other-failed', 'other-skipped', 'explained']
const SIGNALS = `rerun uncounted-failure uncounted-skip hidden-skip unnamed proof proof-failed proof-skipped replayed
  proof-replayed task-replayed last-task-replayed task-ran output-hidden empty not-run unfinished quiet hint step-failed
  compatibility state-loss infra cross-version bootstrap`.split(/\s+/)

/** Such as "2 passed, 1 skipped, proof". */
export const seen = (evidence) =>
  [
    ...COUNTED.filter((signal) => evidence.has(signal)).map((signal) => `${evidence.count(signal)} ${signal}`),
    ...SIGNALS.filter((signal) => evidence.has(signal)),
  ].join(', ')

// What real runners printed for one small suite. Its upgrade test passes, is skipped, fails or is run again; in "other"
// it passes and another test is skipped. Paths are replaced, and some stack traces are cut.
const OUTPUT = new URL('../fixtures/output/', import.meta.url)
export const captured = (name) => readFileSync(new URL(name.includes('.') ? name : `${name}.txt`, OUTPUT), 'utf8')
export const capturedLogs = () => readdirSync(OUTPUT).filter((name) => name.endsWith('.txt'))

export const lines = (...all) => all.join('\n')
export const scan = async (chunks, tests) =>
  Evidence.merge((await readLog(chunks, { classes, tests })).segments.map(({ evidence }) => evidence))
export const evidenceIn = (output, tests) => scan([Buffer.from(`${output}\n\n`)], tests)
export const shows = async (output, tests) => seen(await evidenceIn(output, tests))

const twice = (signals) => signals.replace(/\d+(?= (?!explained))/g, (count) => 2 * count)

/** `table` has what each captured log shows. */
export function testCaptured(table) {
  test.each(Object.entries(table))('%s shows: %s', async (name, signals) => {
    const log = captured(name)
    expect(await shows(log)).toBe(signals)
    // Numbers of several digits, and a second session in the same step.
    expect(await shows(log.replace(/(?<![\d[;#]|Running |\\u00)(?=[1-9])(?!1\.\.|[\d;]*m(?!s))/g, '0'))).toBe(signals)
    if (!/explained|unfinished/.test(signals)) expect(await shows(lines(log, log))).toBe(twice(signals))
  })
}

/** Each row has a log, what it shows, and perhaps a value of `tests`. */
export function testTyped(rows) {
  test.each(rows.map(([log, signals, tests]) => [log, signals, tests]))('%j shows: %s', async (log, signals, tests) =>
    expect(await shows(log, tests)).toBe(signals),
  )
}

/** Each row has a captured log, a signal, what is quoted for it, and perhaps a value of `tests`. */
export function testQuotes(rows) {
  test.each(rows.map(([name, signal, quotes, tests]) => [name, signal, quotes, tests]))(
    '%s quotes for %s: %j',
    async (name, signal, quotes, tests) =>
      expect((await evidenceIn(captured(name), tests)).quotes(signal)).toEqual(quotes),
  )
}
