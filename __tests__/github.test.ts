import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { renderSummary } from '../src/report/summary.js'
import { greenJob, passing, pytest, raising, redJob } from './support/nightly.js'
import {
  BREAKING,
  extend,
  migration,
  POLICY,
  PROTO,
  raise,
  replace,
  scenario,
  WHOLE_POLICY,
} from './support/project.js'
import { runAction } from './support/run.js'
import { faults, judges } from './support/table.js'

const overHttp = (rows) => judges(rows, { direct: false })
const failing = (...list) => ({ prepare: faults(...list) })
const asked =
  (pattern, times) =>
  ({ hub }) =>
    expect(hub.requests.filter(({ line }) => pattern.test(line))).toHaveLength(times)

const protos = (count, header) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`proto/${at}.proto`, `${header}message M${at} {}`]))

describe('GitHub misbehaves', () => {
  const inAnHour = String(Math.round(Date.now() / 1000) + 3600)
  overHttp([
    ['a request hangs once', failing({ when: /jobs\?/, hang: true, times: 1 }), 'pass'],
    ['a 502 passes', failing({ when: /yml\/runs\?/, status: 502, times: 2 }), 'pass'],
    ['a 502 stays', failing({ when: /yml\/runs\?/, status: 502 }), 'error error.github', asked(/yml\/runs\?/, 3)],
    ['a short rate limit', failing({ when: /jobs\?/, status: 429, times: 1, headers: { 'retry-after': '1' } }), 'pass'],
    [
      'a long rate limit',
      failing({
        when: /jobs\?/,
        status: 403,
        headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour },
      }),
      'error error.github',
      'rate limit',
      asked(/jobs\?/, 1),
    ],
    ['a missing permission', failing({ when: /actions/, status: 403 }), 'error error.config', 'actions: read'],
    ['a wrong token', { inputs: { 'github-token': 'old' } }, 'error error.config', 'token'],
    ['a token with a line break', { inputs: { 'github-token': 'a\nb' } }, 'error error.config', 'line break'],
    [
      'a log is cut once, and is asked for anew',
      failing({ when: /download/, cut: true, times: 1 }),
      'pass',
      asked(/logs/, 2),
    ],
    ["a log's address has expired", failing({ when: /download/, status: 403, times: 1 }), 'pass'],
    ['a comparison is not found', failing({ when: /compare/, status: 404 }), 'error error.config'],
    [
      'two histories share nothing',
      failing({ when: /compare/, status: 404, message: 'No common ancestor' }),
      'block nightly.untested',
    ],
    ['the tags answer 409', failing({ when: /matching-refs/, status: 409 }), 'error error.github'],
    [
      'the tags are an empty list',
      { change: raise(2), ...failing({ when: /matching-refs/, json: [] }) },
      'error error.github',
    ],
    ['a tree is an empty object', failing({ when: /trees/, json: {} }), 'error error.github'],
    [
      'the policy is not found by its path',
      { policy: WHOLE_POLICY, change: replace(PROTO, 'int64', 'bool'), ...failing({ when: /contents/, status: 404 }) },
      'block proto.incompatible',
    ],
    ['answers are compressed', { prepare: ({ hub }) => (hub.gzip = true) }, 'pass'],
    [
      'a compressed answer is cut',
      { prepare: (world) => ((world.hub.gzip = true), faults({ when: /trees/, cut: true })(world)) },
      'error error.github',
    ],
    [
      'a file is past the limit',
      { late: { 'CHANGELOG.md': Buffer.alloc(65 * 2 ** 20, 'x') } },
      'error error.config',
      '64 MiB',
    ],
  ])
})

test('an ordinary release asks for nothing twice, and for no file that did not change', async () => {
  const requestsWith = async (files) => {
    const { said, hub } = await runAction(
      scenario({ policy: WHOLE_POLICY, files, past: ['v2.0.0', 'v2.1.0'], change: migration(4), notes: BREAKING }),
      { direct: true },
    )
    expect(said).toBe('pass')
    return hub.requests.map(({ line }) => line).filter((line) => line.startsWith('GET'))
  }
  const small = await requestsWith({})
  expect(new Set(small).size).toBe(small.length)
  const many = Array.from({ length: 300 }, (_, at) => [
    [`proto/${at}.proto`, `message M${at} {}`],
    [`src/meter/m${at}.py`, `N = ${at}`],
  ])
  expect(await requestsWith(Object.fromEntries(many.flat()))).toHaveLength(small.length)
})

test('1,000 changed protos take at most 60 requests', async () => {
  const { said, hub } = await runAction(
    scenario({ policy: WHOLE_POLICY, files: protos(1000, ''), change: protos(1000, '// MIT\n') }),
    { direct: true },
  )
  expect(said).toBe('pass')
  expect(hub.requests.length).toBeLessThanOrEqual(60)
})

describe('fault injection', () => {
  // Each has one fault, which the loss of a single answer could hide.
  const BLOCKED = {
    'a skipped test at the end of the log': {
      jobs: greenJob(`${passing()}\n${'waiting\n'.repeat(200)}${pytest('1 skipped')}`),
    },
    'an earlier state loss': {
      runs: [{ jobs: greenJob() }, { jobs: redJob(raising('StateLossFailure: gone')), hours: 29 }],
    },
    'a migration behind a refused tag': {
      past: ['v2.1.0', { tag: 'v2.1.1', change: raise(4), notes: BREAKING, record: 'failure' }],
      tag: 'v2.1.2',
    },
    'a retyped field among many changed files': {
      policy: WHOLE_POLICY,
      files: protos(6, ''),
      change: [protos(6, '// MIT\n'), replace(PROTO, 'int64', 'bool')],
    },
    'a weakened policy': { policy: WHOLE_POLICY, change: extend(POLICY, 'nightly: false') },
  }
  const run = (spec, fault) => {
    const world = scenario(spec)
    if (fault) world.hub.faults.push(fault)
    // A download that is cut goes over HTTP, since only the transport can tell it from a short one.
    const direct = !(fault?.cut && /download/.test(fault.line))
    return runAction(world, { inputs: { 'on-block': 'delete-tag' }, direct })
  }
  const generic = (line) => line.replace(/download\/\d+/, 'download')

  test.each(Object.entries(BLOCKED))('%s never passes, whichever request fails', async (_, spec) => {
    const clean = await run(spec)
    expect([clean.outputs.verdict, clean.hub.deleted]).toEqual(['block', [`tags/${spec.tag ?? 'v2.2.0'}`]])
    const lines = [...new Set(clean.hub.requests.map(({ line }) => generic(line)))]
    const statuses = fc.sample(fc.constantFrom(401, 403, 404, 409, 410, 422, 500, 503), {
      seed: 20270102,
      numRuns: lines.length,
    })
    const trials = [
      ...lines.map((line, at) => ({ line, status: statuses[at] })),
      ...lines.map((line) => ({ line, empty: true })),
      // Half of any other answer is no JSON, and so fares as an empty one does.
      ...lines.filter((line) => /download|blobs|graphql/.test(line)).map((line) => ({ line, cut: true })),
    ]
    for (const trial of trials) {
      const { line } = trial
      const { outputs, hub, code } = await run(spec, { ...trial, when: (other) => generic(other) === line })
      const outcome = {
        wasAsked: hub.requests.some((request) => generic(request.line) === line),
        verdict: outputs.verdict,
        code,
        success: hub.stateOf('release-gate') === 'success',
        deletedOnError: outputs.verdict === 'error' && hub.deleted.length > 0,
      }
      expect({ trial, ...outcome }).toEqual({
        trial,
        wasAsked: true,
        verdict: expect.stringMatching(/block|error/),
        code: 1,
        success: false,
        deletedOnError: false,
      })
    }
  })
})

describe("users' text stays text", () => {
  const HOSTILE = '`` <img src=x> [a](https://a.invalid) www.a.invalid @team #1 | ``` ##[error]forged \x1b[2J 🚀'
  const rendered = (summary) => new MarkdownIt({ html: true, linkify: true }).render(summary)

  test('in the summary, the log and the status', async () => {
    const world = scenario({
      policy: WHOLE_POLICY.replace('usage:', `${JSON.stringify(HOSTILE)}:`),
      tag: 'v2.1.1',
      files: { [`tests/golden/v3/a\n::warning::${HOSTILE.replaceAll('/', '')}`]: 'a' },
      change: [raise(4), { [`tests/golden/v3/a\n::warning::${HOSTILE.replaceAll('/', '')}`]: 'b' }],
      notes: `- Breaking: ${HOSTILE}`,
      jobs: redJob(raising(`StateLossFailure: ${HOSTILE}\r::error::forged`), { name: `dataflow (${HOSTILE})` }),
    })
    const { summary, stdout, hub, report } = await runAction(world)
    const html = rendered(summary)
    expect(html.replace(/<code[^>]*>[^<]*<\/code>/g, '').replace(/href="https:\/\/github\.com[^"]*"/g, '')).not.toMatch(
      /img|invalid|@team|forged/,
    )
    expect(html.match(/<td>/g)).toHaveLength(report.checks.length * 3)
    expect(stdout).not.toMatch(/##\[|\x1b(?!.*::)/)
    expect(stdout.match(/^\s*::(?!add-mask|(error|warning) title=[a-z.-]+[,:]).*/gm)).toBeNull()
    expect(hub.stateOf('release-gate')).toBe('failure')
  })

  test('a summary stays under 1 MiB and says what it left out', () => {
    const finding = { code: 'golden.modified', severity: 'block', message: 'é'.repeat(100), fix: 'Restore it.' }
    const findings = Array.from({ length: 20_000 }, (_, at) => ({ ...finding, code: `kind.${at}` }))
    const summary = renderSummary({
      verdict: 'block',
      checks: [],
      findings,
      notices: [{ text: 'Deleted.', command: 'git tag' }],
    })
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
    expect(summary).toMatch(/more findings did not fit[^]*git tag/)
  })
})
