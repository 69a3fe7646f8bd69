import Ajv from 'ajv'
import { parse } from 'yaml'
import { cleanPath } from '../src/glob.js'
import { applyOverrides } from '../src/policy/overrides.js'
import { parsePolicy } from '../src/policy/parse.js'
import { judgePolicy } from '../src/checks/policy/rules.js'
import { WHOLE_POLICY } from './support/project.js'
import { read } from './support/run.js'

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
  ['nightly: no', '`nightly` must be `false` or a map, not `no`'],
  ['nightly: { max-age-hours: 2d }', '`nightly.max-age-hours` must be a number, not `2d`'],
  ['formats:\n  a:', '`formats.a` must be a map, not empty'],
  ['formats: { a: { version: { file: a.py } } }', 'needs exactly one of `symbol`, `key` or `pattern`'],
  ['formats: { a: { version: { file: ../a.py, key: v } } }', 'must stay inside the repository'],
  ["formats: { a: { version: { file: a, pattern: 'V = \\d' } } }", 'needs a group'],
  [format('since: 1.2'), '`p.yml:4`: `formats.a.since` must be a version such as 1.4.0, not `1.2`'],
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
  [
    'waivers: [{ version: 1.0.0, code: nightly.stale, subject: a, reason: b }]',
    '`waivers.0.code` must be `golden.modified`',
  ],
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
    nightly: { workflow: 'n.yml', job: '2027', 'max-age-hours': 12 },
  })
  expect(['/a//b/', './.github/./x', '!./a'].map(cleanPath)).toEqual(['a/b', '.github/x', '!a'])
})

test('the JSON Schema takes a policy and refuses an unknown key', () => {
  const valid = new Ajv({ strict: false }).compile(JSON.parse(read('policy.schema.json')))
  expect(
    [WHOLE_POLICY, 'formats: {}\nnightly: false', 'nightly: { age: 1 }'].map((text) => valid(parse(text))),
  ).toEqual([true, true, false])
})

describe('against the previous policy', () => {
  const file = (text) => parsePolicy('p.yml', text.includes('formats') ? text : `${format('')}\n${text}`)
  const compared = (before, after, inputs = {}) =>
    judgePolicy(applyOverrides('p.yml', file(after), inputs), { label: 'v1', policy: file(before) })
      .findings.map(({ code, subject }) => (code === 'policy.weakened' ? subject : 'changed'))
      .join()
  const rule = (value) => surface(`key: a\n    removed: ${value}`)

  test.each([
    ['', 'nightly: { job: dataflow, covers: ["**/*.py"] }', ''],
    ['', 'formats: {}', 'formats.a'],
    [format('golden: g'), '', 'formats.a.golden'],
    [format('golden: g'), format('golden: h'), 'changed'],
    [rule('allowed'), '', 'surfaces.s'],
    [rule('deprecation'), rule('breaking'), 'surfaces.s.removed'],
    [rule('breaking'), rule('{ note: x }'), 'surfaces.s.removed'],
    [rule('breaking'), rule('migration'), 'changed'],
    [rule('{ note: x }'), rule('{ note: y }'), 'changed'],
    ['manifests: [a, b]', 'manifests: [b, a]', ''],
    ['manifests: [a, b]', 'manifests: a', 'manifests'],
    ['manifests: [p/a/package.json]', 'manifests: p/*/package.json', 'changed'],
    ['manifests: p/*', "manifests: [p/*, '!p/b']", 'manifests'],
    ['bumps: { added: minor }', '', 'bumps.added'],
    ['bumps: { breaking: major }', '', 'bumps.breaking'],
    ['', 'bumps: { breaking: major }', 'changed'],
    ['', 'nightly: false', 'nightly'],
    ['nightly: false', '', 'changed'],
    ['', 'nightly: { covers: [] }', 'nightly.covers'],
    ['', 'nightly: { workflow: b.yml }', 'nightly.workflow'],
    ['', 'nightly: { tests: a }', 'changed'],
    ['nightly: { tests: a }', 'nightly: { tests: . }', 'nightly.tests'],
    ['nightly: { step: a }', 'nightly: { step: a, results: none }', 'nightly.results'],
    ['nightly: { require-label: true }', '', 'nightly.require-label'],
    ['', 'nightly: { classes: { state-loss: Lost } }', 'nightly.classes.state-loss'],
    ['', 'nightly: { classes: { infra: Quota } }', 'changed'],
  ])('%j to %j: %s', (before, after, expected) => expect(compared(before, after)).toBe(expected))

  test('a key may move to an input, but not change on the way', () => {
    expect(compared('nightly: { job: a }', '', { 'nightly-job': 'a' })).toBe('')
    expect(compared('nightly: { job: a }', '', { 'nightly-job': 'lint' })).toBe('nightly.job')
  })
})
