import Ajv from 'ajv'
import { parse } from 'yaml'
import { cleanPath } from '../src/glob.js'
import { applyOverrides } from '../src/policy/overrides.js'
import { parsePolicy } from '../src/policy/parse.js'
import {
  extend,
  FILES,
  POLICY,
  PROTO,
  raise,
  RELEASE,
  replace,
  scenario,
  STATE,
  WHOLE_POLICY,
} from './support/project.js'
import { read, runAction } from './support/run.js'
import { judges, outputs } from './support/table.js'

const format = (more) => `formats:\n  a:\n    version: { file: a.py, symbol: V }\n    ${more}`
const surface = (more) => `surfaces:\n  s:\n    files: a.py\n    ${more}`

test.each([
  ['nightly:\n  max_age: 3', '`p.yml:2`: `nightly.max_age` is not a key here. Did you mean `max-age-hours`?'],
  ['\nformat: {}', '`p.yml:2`: `format` is not a key here. Did you mean `formats`?'],
  ['formats:\n  a:\n    versoin: {}', '`p.yml:3`: `formats.a.versoin` is not a key here. Did you mean `version`?'],
  [
    'manifests:\n  - a\n  - { file: b, symbl: V }',
    '`p.yml:3`: `manifests.1.symbl` is not a key here. Did you mean `symbol`?',
  ],
  ['nightly: no', '`nightly` must be `false`, a map or a list, not `no`'],
  ['nightly: { max-age-hours: 2d }', '`nightly.max-age-hours` must be a number, not `2d`'],
  ['formats:\n  a:', '`formats.a` must be a map, not empty'],
  ['formats: { a: { version: { file: a.py } } }', 'needs exactly one of `symbol`, `key` or `pattern`'],
  ['formats: { a: { version: { file: ../a.py, key: v } } }', 'must stay inside the repository'],
  ["formats: { a: { version: { file: a, pattern: 'V = \\d' } } }", 'needs a group'],
  [format('since: 1'), '`p.yml:4`: `formats.a.since` must be a version such as 1.4.0, not `1`'],
  [format('migrations: { files: db/*.sql }'), 'needs `{from}` or `{to}`'],
  [format("migrations: { files: 'db/{to}.sql', items: [A] }"), 'needs `{item}`'],
  [
    surface("pattern: '(?<name>a'"),
    '`p.yml:4`: `surfaces.s.pattern` is not a JavaScript regular expression: `Unterminated group`',
  ],
  [surface("pattern: '(\\w+)'"), 'needs a group called `name`'],
  [surface('key: a\n    removed: deprecated'), 'The nearest is `deprecation`'],
  [surface('key: a\n    removed: { notes: x }'), 'Did you mean `note`?'],
  ['bumps: { Breaking: patch }', 'must be `minor` or `major`'],
  ['waivers: [{ version: 1.0.0, code: nightly.skipped, subject: a, reason: b }]', '`waivers.0.code` must be `'],
  ['waivers:\n  - { version: 1.0.0, code: golden.missing, subject: a }', '`p.yml:2`: `waivers.0.reason` is missing'],
  ['waivers: [{ version: 1.0.0, code: golden.missing, subject: a, reason: WHY }]', 'must say why this is safe'],
  ['formats: {}\nformats: {}', '`p.yml:2`: this is not valid YAML'],
  ['formats:\n\ta: 1', '`p.yml:2`: this is not valid YAML'],
  ['manifests: *.toml', 'this is not valid YAML'],
  ['formats:\u00a0{}\nnightly: false', 'line 1 has a no-break or zero-width space'],
  ['```yaml\nformats: {}\n```', 'line 1 has a Markdown fence'],
  ['- a', 'must be a map of keys'],
])('%j is refused', (text, message) => expect(() => parsePolicy('p.yml', text)).toThrow(message))

test('what people type means what they meant', () => {
  const typed =
    "withdrawn: v1.2.1\nwaivers:\nchangelog: .\\docs\\CHANGES.md\nbumps: { ✨ Added: minor }\nnightly: { workflow: .github/workflows/n.yml, job: 2027, max-age-hours: '12' }"
  expect(parsePolicy('p.yml', typed).policy).toMatchObject({
    withdrawn: ['1.2.1'],
    waivers: [],
    changelog: 'docs/CHANGES.md',
    bumps: { added: 'minor', breaking: 'minor' },
    nightly: [{ workflow: 'n.yml', job: '2027', 'max-age-hours': 12 }],
  })
  expect(['/a//b/', './.github/./x', '!./a'].map(cleanPath)).toEqual(['a/b', '.github/x', '!a'])
})

test('the JSON Schema takes a policy and refuses an unknown key', () => {
  const valid = new Ajv({ strict: false }).compile(JSON.parse(read('policy.schema.json')))
  expect(
    [WHOLE_POLICY, 'formats: {}\nnightly: false', 'nightly: { age: 1 }'].map((text) => valid(parse(text))),
  ).toEqual([true, true, false])
})

describe('a policy of format 1', () => {
  /** Every value as written, whether it stood alone or in a list. */
  const valuesOf = (data, path = '') =>
    typeof data === 'object'
      ? Object.entries(data).flatMap(([name, inner]) => valuesOf(inner, Array.isArray(data) ? path : `${path}.${name}`))
      : [`${path}=${data}`.toLowerCase()]

  test.each(['every-key', 'beam-runtime', 'python-sdk'])('opens whole: %s', (name) => {
    const text = read(`__tests__/fixtures/policy-1/${name}.yml`)
    const { policy } = applyOverrides('p.yml', parsePolicy('p.yml', text), {})
    expect(valuesOf(policy)).toEqual(expect.arrayContaining(valuesOf(parse(text))))
  })
})

describe('against the previous policy', () => {
  const usage = (more = '') =>
    `formats:\n  a:\n    version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION }\n    ${more}`
  const whole = (text) => (text.includes('formats') ? text : `${usage()}\n${text}`)
  const rule = (value) => `surfaces: { s: { files: a.yml, key: a, removed: ${value} } }`
  const files = { 'a.yml': 'a: [x]', 'lowest.py': 'LOWEST = 1\nSAME = 3' }
  const kinds = async (spec, inputs) => {
    const { report } = await runAction(scenario({ files, ...spec }), { inputs, direct: true })
    expect(report.verdict).not.toBe('error')
    return report.findings
      .filter(({ code }) => code.startsWith('policy.'))
      .map(({ code, subject }) => (code === 'policy.weakened' ? subject : 'changed'))
      .join()
  }
  const compared = (before, after, inputs) =>
    kinds({ policy: whole(before), change: { [POLICY]: whole(after) } }, inputs)
  const located = (symbol) => `formats: { a: { version: { file: lowest.py, symbol: ${symbol} } } }`

  test.each([
    ['', 'nightly: { job: dataflow }', ''],
    ['', 'waivers: [{ version: 1.0.0, code: golden.missing, subject: a, reason: b }]', ''],
    ['', 'formats: {}', 'formats.a'],
    ['formats: {}', '', 'changed'],
    ['', located('LOWEST'), 'formats.a.version'],
    ['', located('SAME'), 'changed'],
    [located('GONE'), located('SAME'), 'changed'],
    [usage('protos: proto'), 'formats: { a: { protos: proto } }', 'formats.a.version'],
    ['formats: { a: { protos: proto } }', usage('protos: proto'), 'changed'],
    [usage('protos: proto'), '', 'formats.a.protos'],
    [usage('golden: tests/golden'), '', 'formats.a.golden'],
    [usage('golden: tests/golden'), usage('golden: tests/golden/v3'), 'changed'],
    ['', usage('needs: minor'), 'formats.a.needs'],
    ['', usage('needs: { note: x }'), 'formats.a.needs'],
    [usage('needs: { note: x }'), usage('needs: minor'), 'formats.a.needs'],
    [usage('needs: { note: x }'), '', 'formats.a.needs'],
    [usage('needs: minor'), usage('needs: nothing'), 'formats.a.needs'],
    [usage('needs: minor'), '', 'changed'],
    [usage('needs: minor'), usage('needs: { note: x }'), 'changed'],
    ['', usage('since: 2.1.1'), 'formats.a.since'],
    ['', usage('since: 2.1.0'), 'changed'],
    [rule('allowed'), '', 'surfaces.s'],
    [rule('deprecation'), rule('breaking'), 'surfaces.s.removed'],
    [rule('breaking'), rule('{ note: x }'), 'surfaces.s.removed'],
    [rule('breaking'), rule('migration'), 'changed'],
    [rule('{ note: x }'), rule('{ note: y }'), 'changed'],
    ['withdrawn: [1.0.0, 1.1.0]', 'withdrawn: [1.1.0, 1.0.0]', ''],
    ['', 'withdrawn: 1.0.0', 'changed'],
    ['bumps: { added: minor }', '', 'bumps.added'],
    ['bumps: { added: patch }', '', 'changed'],
    ['', 'bumps: { added: patch }', 'changed'],
    ['bumps: { breaking: major }', '', 'bumps.breaking'],
    ['', 'bumps: { breaking: major }', 'changed'],
    ['', 'nightly: false', 'nightly'],
    ['nightly: false', '', 'changed'],
    ['', 'nightly: { covers: [] }', 'nightly.covers'],
    ['', 'nightly: { covers: src }', 'changed'],
    ['', 'nightly: { workflow: b.yml }', 'nightly.workflow'],
    ['', 'nightly: { max-age-hours: 49 }', 'nightly.max-age-hours'],
    ['', 'nightly: { max-age-hours: 47 }', 'changed'],
    ['', 'nightly: { tests: upgrade }', 'changed'],
    ['', 'nightly: { tests: false }', 'nightly.tests'],
    ['nightly: { tests: upgrade }', 'nightly: { tests: . }', 'nightly.tests'],
    ['nightly: { step: a }', 'nightly: { step: a, results: none }', 'nightly.results'],
    ['nightly: { require-label: true }', '', 'nightly.require-label'],
    ['', 'nightly: { classes: { state-loss: Lost } }', 'nightly.classes.state-loss'],
    ['', 'nightly: { classes: { infra: Quota } }', 'changed'],
  ])('%j to %j: %s', async (before, after, expected) => expect(await compared(before, after)).toBe(expected))

  test('a key may move to an input, but not change on the way', async () => {
    expect(await compared('nightly: { job: dataflow* }', '', { 'nightly-job': 'dataflow*' })).toBe('')
    expect(await compared('nightly: { job: a }', '', { 'nightly-job': 'dataflow' })).toBe('nightly.job')
  })

  test.each([
    ['nightly: false', 'nightly'],
    ['nightly: { max-age-hours: 49 }', 'nightly.max-age-hours'],
    ['nightly: { tests: false }', 'nightly.tests'],
    ['nightly: { covers: README.md }', 'nightly.covers'],
    ['nightly: { step: Upgrade tests, results: none }', 'nightly.results'],
    ['nightly: { job: data*, max-age-hours: 12, tests: upgrade }', ''],
  ])('a first policy with %j, after a release under the gate: %s', async (text, expected) =>
    expect(await kinds({ change: { [POLICY]: whole(text) } })).toBe(expected),
  )

  test('a first policy is free after a release from before the gate', async () => {
    const change = { [POLICY]: whole('nightly: false'), [RELEASE]: FILES[RELEASE] }
    expect(await kinds({ files: { [RELEASE]: null }, change })).toBe('')
  })
})

describe('the policy', () => {
  const retype = replace(PROTO, 'int64', 'bool')
  const waiving = (subject, version = '2.2.0') =>
    extend(
      POLICY,
      `waivers: [{ version: ${version}, code: proto.incompatible, subject: ${subject}, reason: Never stored. }]`,
    )
  const changing = (change, more) => ({ policy: WHOLE_POLICY, change, ...more })
  const first = (expected) => (result) => expect(result.report.findings[0]).toMatchObject(expected)
  const preview = { tagged: false, notes: null, run: { event: 'pull_request', ref: 'refs/pull/1/merge' } }
  judges([
    ['unchanged', changing(), 'pass', '| Policy | ✅ passed | No rule changed since `v2.1.0`. |'],
    ['absent', {}, 'pass', '| Policy | ➖ not checked | `v2.1.0` had no policy file'],
    [
      'of a first release',
      changing({}, { past: [] }),
      'pass',
      '| Policy | ➖ not checked | There is no previous release',
    ],
    [
      'with a new key',
      changing(extend(POLICY, 'fragments: news')),
      'pass',
      '`fragments` is new: `news`.',
      'Changed since `v2.1.0`. See 1 warning below.',
      first({ file: POLICY }),
    ],
    [
      'with another value',
      changing(extend(POLICY, 'nightly: { max-age-hours: 9 }')),
      'pass',
      'changed from `48` to `9`.',
    ],
    [
      'without a value',
      changing({ [POLICY]: WHOLE_POLICY }, { policy: `${WHOLE_POLICY}fragments: news` }),
      'pass',
      '`fragments` is gone (it was `news`).',
    ],
    [
      'without a section',
      changing(replace(POLICY, / {2}api:[^]*/, '')),
      'block policy.weakened',
      '`surfaces.api` is gone, which',
      first({ file: POLICY }),
    ],
    [
      'without its nightly',
      changing(extend(POLICY, 'nightly: false')),
      'block policy.weakened',
      '`nightly` is turned off',
    ],
    [
      'with `since` put off, to hide a change',
      changing([raise(2), replace(POLICY, '    golden', '    since: 9.0.0\n    golden')]),
      'block policy.weakened',
    ],
    [
      'with a format that guards nothing',
      { policy: 'formats:\n  a: { since: 1.0.0 }' },
      'error error.config',
      first({ line: 2 }),
      'guards nothing',
    ],
    [
      'with `results` and no step',
      { policy: 'formats: {}\nnightly: { results: none }' },
      'error error.config',
      'needs `nightly.step`',
    ],
    [
      'with an input that is no regex',
      { inputs: { 'nightly-tests': '(' } },
      'error error.config',
      '`nightly.tests` is not a JavaScript regular expression',
    ],
    [
      'with a symbol and no file',
      { inputs: { 'schema-file': '', 'schema-symbol': 'V' } },
      'error error.config',
      '`schema-symbol` is set',
    ],
    [
      'with an input that agrees',
      changing(
        {},
        {
          policy: `${WHOLE_POLICY}nightly: { workflow: nightly.yml }`,
          inputs: { 'nightly-workflow': '.github/workflows/nightly.yml' },
        },
      ),
      'pass',
      outputs({ warnings: '' }),
    ],
    [
      'with a nightly that only an input turns on',
      changing({}, { policy: `${WHOLE_POLICY}nightly: false`, inputs: { 'nightly-job': 'lint' } }),
      'block nightly.missing',
      'where the policy says `false`',
    ],
    [
      'a waiver of another code',
      changing([
        retype,
        extend(POLICY, 'waivers: [{ version: 2.2.0, code: proto.unreadable, subject: Usage.total, reason: No. }]'),
      ]),
      'block proto.incompatible',
    ],
    [
      'a waiver of an earlier release',
      changing([retype, waiving('Usage.total', '2.1.0')]),
      'block proto.incompatible',
      '- { code: proto.incompatible, subject: meter.Usage.total, reason: WHY }',
    ],
    [
      'a waiver of one pre-release',
      changing([retype, waiving('Usage.total', '2.2.0rc1')], { tag: 'v2.2.0rc1' }),
      'pass',
      first({ subject: 'meter.Usage.total', file: PROTO, line: 5 }),
    ],
    [
      'a waiver of another pre-release',
      changing([retype, waiving('Usage.total', '2.2.0rc1')], { tag: 'v2.2.0rc2' }),
      'block proto.incompatible',
    ],
    [
      'a later waiver in a preview',
      changing([retype, waiving('Usage.total', '3.0.0')], { ...preview, notes: undefined }),
      'pass',
    ],
    [
      'a spent waiver in a preview',
      changing([retype, waiving('Usage.total', '2.1.0')], preview),
      'block proto.incompatible',
    ],
    [
      'a waiver in a preview with no release',
      changing(
        [
          { [PROTO]: null },
          extend(POLICY, 'waivers: [{ version: 0.1.0, code: proto.unreadable, subject: usage, reason: Later. }]'),
        ],
        { ...preview, past: [] },
      ),
      'pass',
    ],
    [
      'weakened',
      changing(replace(POLICY, /.*golden.*\n/, '')),
      'block policy.weakened',
      'subject: formats.usage.golden',
    ],
    [
      'weakened under another path',
      changing({ 'gate.yml': 'formats: {}' }, { inputs: { config: 'gate.yml' } }),
      'block policy.weakened',
    ],
    [
      'unreadable at the last release',
      changing({ [POLICY]: WHOLE_POLICY }, { policy: 'formats: [' }),
      'block policy.weakened',
    ],
    [
      'overridden by an input',
      changing({}, { policy: `${WHOLE_POLICY}nightly: { job: other }`, inputs: { 'nightly-job': 'dataflow' } }),
      'pass',
      outputs({ warnings: 'policy.changed' }),
    ],
    ['saved as .yaml', { files: { '.github/release-gate.yaml': WHOLE_POLICY } }, 'error error.config'],
    [
      'with a mistake',
      { policy: 'formats: {}\nnighty: false' },
      'error error.config',
      ({ stdout }) => expect(stdout).toContain(`file=${POLICY},line=2::`),
    ],
    ['without a format', { policy: 'formats:\n' }, 'error error.config', 'formats: {}'],
    [
      'a waiver',
      changing([retype, waiving('Usage.total')]),
      'pass',
      outputs({ warnings: 'policy.waived' }),
      'Never stored.',
    ],
    [
      'a waiver, for the pre-release too',
      changing([retype, waiving('meter.Usage.total')], { tag: 'v2.2.0rc1' }),
      'pass',
    ],
    ['a waiver of part of a name', changing([retype, waiving('total')]), 'block proto.incompatible'],
    ['a waiver of another release', changing([retype, waiving('Usage.total', '2.3.0')]), 'block proto.incompatible'],
  ])
})
