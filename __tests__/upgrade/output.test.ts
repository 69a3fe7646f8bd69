import { PassThrough } from 'node:stream'
import fc from 'fast-check'
import { inherited } from '../../src/upgrade/commands.js'
import { Log } from '../../src/upgrade/log.js'
import { Excerpt, LineSplitter } from '../../src/upgrade/output.js'
import { readUpTo } from '../../src/upgrade/processes.js'

const mask = (text) => text.replaceAll('sesame', '***')
const cut = (bytes, places) =>
  [0, ...places.toSorted((a, b) => a - b)].map((at, n, all) => bytes.subarray(at, all[n + 1]))
const cuts = (bytes) => fc.array(fc.nat(bytes.length), { maxLength: 8 })
const RUNS = { seed: 1, numRuns: 100 }

function linesOf(chunks) {
  const splitter = new LineSplitter(mask)
  return [...chunks.flatMap((chunk) => splitter.add(chunk)), ...splitter.rest(), ...splitter.rest()]
}

test('output gives the same plain lines, wherever its chunks end', () => {
  const bytes = Buffer.from('é\r\n50%\r::error::x\n\n\x1b[31mses\x1b[0mame\x1b]0;title\x07\ta\0b\u2028c')
  const holds = (places) => expect(linesOf(cut(bytes, places))).toEqual(['é', '50%', '::error::x', '', '***\ta b c'])
  fc.assert(fc.property(cuts(bytes), holds), RUNS)
})

test('an endless line comes in pieces, and a secret at the cut stays hidden', () => {
  const lines = linesOf([Buffer.from(`${'x'.repeat(70_000)}ses`), Buffer.from('ame')])
  expect(lines).toHaveLength(2)
  expect(lines.join('')).toBe(`${'x'.repeat(70_000)}***`)
})

test("a command's output ends at the mark, wherever its chunks end", async () => {
  const bytes = Buffer.from('a\0b\0m\0\0mark later\0mark')
  const holds = async (places) => {
    const [stream, got] = [new PassThrough(), { true: '', false: '' }]
    const ended = readUpTo(Buffer.from('\0mark'), stream, (part, own) => (got[own] += part))
    for (const chunk of cut(bytes, places)) stream.emit('data', chunk)
    await ended
    expect(got).toEqual({ true: 'a\0b\0m\0', false: ' later\0mark' })
  }
  await fc.assert(fc.asyncProperty(cuts(bytes), holds), RUNS)
})

describe('the cause of a failure', () => {
  const noise = Array.from({ length: 50 }, (_, at) => `step ${at}`)
  const explain = (stderr, stdout = []) => {
    const excerpt = new Excerpt()
    for (const line of stderr) excerpt.add(line, 'stderr')
    for (const line of stdout) excerpt.add(line, 'stdout')
    return excerpt.explain('exited with 1')
  }

  test.each([
    [
      ['JobException: failed', 'Caused by: a', '\tat B.error(B.java:1)', 'Caused by: b', '\t... 9 more'],
      'Caused by: b',
    ],
    [['KeyError: a', '    raise StoreError(x)', 'store.StoreError: b', ...noise], 'store.StoreError: b'],
    [
      ['warning: cannot cache', 'error[E0432]: no crate', ...noise, 'error: could not compile'],
      'error[E0432]: no crate',
    ],
    [['0 errors', 'format 1 is too old', 'make: *** [read] Error 3', ' '], 'format 1 is too old'],
    [['one', 'two', 'three', 'too old'], 'too old'],
    [['error: first', '  Caused by: inner', 'see KeyError: a, Caused by: b'], 'Caused by: inner'],
    [[], 'step 49'],
  ])('in %j', (stderr, cause) => {
    const failure = explain(stderr, noise)
    expect(failure.cause).toBe(cause)
    expect(failure.evidence).toContain(cause)
  })

  test('is quoted with a few lines, and a sign where some are left out', () => {
    expect(explain(noise).evidence).toEqual(['step 0', 'step 1', '…', ...noise.slice(-4)])
    expect(explain([])).toEqual({ how: 'exited with 1', cause: '', evidence: [] })
  })
})

test("commands inherit no database, input or token, and reach none of the runner's files", () => {
  const kept = { PATH: '/bin', APP_DATABASE_URL: 'a', GITHUB_SHA: 'b', NPM_TOKEN: 'c', GIT_AUTHOR_NAME: 'd' }
  const dropped = `DATABASE_URL DATABASE_FILE PGHOST PGPASSWORD UPGRADE_POSTGRES_URL INPUT_GITHUB-TOKEN GH_TOKEN GITHUB_TOKEN
    GH_ENTERPRISE_TOKEN ACTIONS_RUNTIME_TOKEN ACTIONS_ID_TOKEN_REQUEST_TOKEN GIT_DIR GIT_INDEX_FILE UPGRADE_TOKEN`
  const env = { ...kept, ...Object.fromEntries(dropped.split(/\s+/).map((name) => [name, 'x'])), GITHUB_OUTPUT: '/o' }
  expect(inherited(env)).toEqual({ ...kept, GITHUB_OUTPUT: '/dev/null' })
})

describe('the log', () => {
  const logged = (screen) => {
    const written = []
    return { written, log: new Log({ write: (text) => written.push(text), ...screen?.(written) }) }
  }

  test('names a phase once above its output, and gives its time below', async () => {
    const { log, written } = logged()
    await log.timed('old: setup', async () =>
      [[], ['a', 'b ##[error]'], ['::error::c']].forEach((lines) => log.quote(lines)),
    )
    expect(written.join('')).toMatch(/^old: setup …\n┆ a\n┆ b ## \[error\]\n┆ ::error::c\nold: setup \(\d+\.\d s\)\n$/)
  })

  test('on a terminal, clears the line of progress before each other line', async () => {
    const { log, written } = logged((all) => ({ progress: (line) => all.push(line ? 'progress' : 'clear') }))
    await log.timed('fill', async () => undefined)
    expect(written).toEqual(['progress', 'clear', expect.stringMatching(/^fill \(/)])
  })

  test('hides the longer of two secrets whole', () => {
    const { log } = logged()
    for (const secret of ['pw', '', 'pw%21']) log.hide(secret)
    expect(log.mask('a pw%21 pw')).toBe('a *** ***')
  })

  test("uses and guards a policy's own classes", () => {
    const { log } = logged()
    const classes = { compatibility: ['acme.Refused'], 'state-loss': ['Gone', 'StateLossFailure'], infra: [] }
    log.learnClasses({ nightly: [{ classes }] })
    expect(Object.keys(classes).map((kind) => log.nameOf(kind))).toEqual([
      'acme.Refused',
      'StateLossFailure',
      'InfraFailure',
    ])
    expect(log.defuse('Refused: InfraFailure, lastFailure')).toBe('Refuse·d: InfraFailur·e, lastFailure')
  })
})
