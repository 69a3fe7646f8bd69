import { CHECKS } from '../src/checks/index.js'
import { dependenciesOf } from '../src/checks/judge.js'
import { applyWaivers } from '../src/checks/waivers.js'
import { ConfigError } from '../src/errors.js'
import { parsePolicy } from '../src/policy/parse.js'
import { waiversInForce, waiversWritten } from '../src/checks/waivers-in-force.js'
import { parseVersion } from '../src/version.js'
import { BREAKING, extend, migration, POLICY, PROTO, replace, WHOLE_POLICY } from './support/project.js'
import { judges, outputs } from './support/table.js'

const CODE = 'proto.incompatible'
const policyOf = (...waivers) => {
  const whole = waivers.map((one) => ({ code: CODE, subject: 'a', reason: 'Unused.', ...one }))
  return parsePolicy('p.yml', JSON.stringify({ waivers: whole })).policy
}

describe('the checks', () => {
  const titlesBefore = (title) => dependenciesOf(CHECKS.find((check) => check.title === title)).map((one) => one.title)

  test('the bump, the notes and the nightly hear of every change', () => {
    const changes = CHECKS.filter(({ judgesChanges }) => judgesChanges).map(({ title }) => title)
    expect([...titlesBefore('Version'), 'Version'].sort()).toEqual(changes.sort())
    expect(titlesBefore('Release notes')).toEqual(titlesBefore('Version').slice(0, -1))
    expect(titlesBefore('Nightly')).toEqual(expect.arrayContaining([...changes, 'Policy']))
  })
})

describe('a waiver is in force', () => {
  test.each([
    ['with no version, for the next release', {}, [], '1.4.0', 'a'],
    ['and in a preview', {}, [], '', 'a'],
    ['but not once a release has had it', {}, [{}], '1.4.0', ''],
    ['nor if that named its version', {}, [{ version: '1.3.0' }], '1.4.0', ''],
    ['nor if it is only laid out anew', { reason: ' Never \n used.\n' }, [{ reason: 'Never used.' }], '1.4.0', ''],
    ['again, for a new reason', { reason: 'Still unused.' }, [{}], '1.4.0', 'a'],
    ['for another code', { code: 'golden.missing' }, [{}], '1.4.0', 'a'],
    ['only for what a list gained', { subject: ['b', 'a', 'c'] }, [{ subject: ['a', 'c'] }], '1.4.0', 'b'],
    ['for its version, whatever came before', { version: '1.4.0' }, [{ version: '1.4.0' }], '1.4.0', 'a'],
    ['for a pre-release of its version', { version: '1.4.0' }, [], '1.4.0-rc.1', 'a'],
    ['for no other version', { version: '1.5.0' }, [], '1.4.0', ''],
    ['in a preview, for any later version', { version: '1.5.0' }, [], '', 'a'],
    ['but not for the previous one', { version: '1.3.0' }, [], '', ''],
  ])('%s', async (_, waiver, earlier, version, expected) => {
    const previous = { version: parseVersion('1.3.0'), policy: async () => policyOf(...earlier) }
    const inForce = await waiversInForce(policyOf(waiver).waivers, parseVersion(version), previous)
    expect(inForce.map(({ subject }) => subject)).toEqual(expected ? [[expected]] : [])
  })

  test.each([
    ['no policy', undefined],
    ['an unreadable policy', new ConfigError('', '')],
  ])('after a release with %s', async (_, policy) => {
    expect(await waiversInForce(policyOf({}).waivers, undefined, { policy: async () => policy })).toHaveLength(1)
  })

  test("in an audit, if the release had it, or today's policy names a version", async () => {
    const policy = policyOf({ subject: 'next' }, { subject: 'named', version: '1.4.0' })
    const subjects = async (own) =>
      (await waiversWritten({ policy, past: true, head: { policy: async () => own } })).flatMap(
        ({ subject }) => subject,
      )
    expect([await subjects(policyOf({ subject: 'own' })), await subjects()]).toEqual([['named', 'own'], ['named']])
  })

  test('for a first release', async () => {
    expect(await waiversInForce(policyOf({}).waivers, undefined, undefined)).toHaveLength(1)
  })
})

describe('a subject', () => {
  test.each([
    ['A.x', ['A.x', 'A.xy', 'BA.x'], ['A.x']],
    [
      ['A.x', 'B.y'],
      ['A.x', 'A.y', 'B.y'],
      ['A.x', 'B.y'],
    ],
    ['A.*', ['A.x', 'A.b.y', 'AB.x', 'B.A.x'], ['A.x', 'A.b.y']],
    ['*.x', ['A.x', 'A.xy'], ['A.x']],
    ['*', ['a/b', 'two\nlines', undefined], ['a/b', 'two\nlines', undefined]],
    ['a', [undefined], []],
    ['db/*.sql', ['db/*.sql', 'db/1.sql'], ['db/*.sql']],
  ])('%j among %j', (subject, subjects, expected) => {
    const findings = subjects.map((one) => ({ code: CODE, severity: 'block', subject: one, waivable: true }))
    const waived = applyWaivers(findings, policyOf({ subject }).waivers).filter((found) => found.waived)
    expect(waived.map((found) => found.subject)).toStrictEqual(expected)
  })

  test('reaches no other code, and no finding that cannot be waived', () => {
    const findings = [
      { code: CODE, subject: 'a' },
      { code: 'golden.missing', subject: 'a', waivable: true },
    ]
    expect(applyWaivers(findings, policyOf({ subject: '*' }).waivers)).toEqual(findings)
  })

  test('is not made exact by a finding of another code', () => {
    const findings = [
      { code: 'golden.missing', subject: 'a*' },
      { code: CODE, subject: 'ab', waivable: true },
    ]
    expect(applyWaivers(findings, policyOf({ subject: 'a*' }).waivers)[1].code).toBe('policy.waived')
  })

  test('is not an empty list', () => expect(() => policyOf({ subject: [] })).toThrow('`waivers.0.subject` is empty'))
})

describe('in the gate', () => {
  const waiver = (code, subject) => `waivers: [{ code: ${code}, subject: '${subject}', reason: Agreed. }]\n`
  const retype = replace(PROTO, 'int64', 'bool')
  const patch = (subject, ...more) => ({
    policy: WHOLE_POLICY,
    tag: 'v2.1.1',
    notes: BREAKING,
    change: [extend(POLICY, waiver('version.bump-too-small', subject)), ...more],
  })
  judges([
    [
      'a waiver with no version',
      { policy: WHOLE_POLICY, change: [retype, extend(POLICY, waiver(CODE, 'Usage.*'))] },
      'pass',
      outputs({ warnings: 'policy.waived' }),
      'The waiver ends with this release.',
    ],
    ['a spent one', { policy: WHOLE_POLICY + waiver(CODE, 'Usage.*'), change: retype }, `block ${CODE}`],
    ...[
      ['none', ['v2.1.0']],
      ['v2.0.0', ['v2.0.0', 'v2.1.0']],
      ['none', ['v2.1.0', { tag: 'v2.1.1', record: 'failure' }]],
    ].map(([named, tags]) => [
      `a spent one, with the previous tag ${named} of ${tags.length}`,
      {
        policy: WHOLE_POLICY,
        past: tags.map((tag) => (tag === 'v2.1.0' ? { tag, change: extend(POLICY, waiver(CODE, '*')) } : tag)),
        change: retype,
        inputs: { 'previous-tag': named },
      },
      `block ${CODE}`,
    ]),
    [
      'one that only a refused tag has had',
      {
        policy: WHOLE_POLICY,
        past: ['v2.1.0', { tag: 'v2.1.1', record: 'failure', change: [retype, extend(POLICY, waiver(CODE, '*'))] }],
      },
      'pass',
    ],
    [
      'a waived finding hides no other against a refused tag',
      {
        policy: WHOLE_POLICY,
        past: ['v2.1.0', { tag: 'v2.1.1', record: 'failure', change: replace(PROTO, 'string', 'int32') }],
        change: [retype, replace(PROTO, 'int32', 'string'), extend(POLICY, waiver(CODE, 'Usage.total'))],
      },
      `block ${CODE}`,
      ({ report }) => expect(report.findings[0].subject).toBe('meter.Usage.unit'),
      outputs({ 'migration-release': 'false' }),
    ],
    ['a bump that only the notes ask for', patch('breaking'), 'pass', outputs({ 'migration-release': 'false' })],
    [
      'the rows tell a pass from a warning and from no check',
      { change: migration(4), notes: BREAKING },
      'pass',
      outputs({ 'migration-release': 'true' }),
      '1 breaking. |',
      ' See 1 warning below. |',
      '| Version | ✅ passed |',
      '| Protos | ➖ not checked |',
    ],
    ['a bump that another type of entry asks for', patch('added'), 'block version.bump-too-small'],
    ['a bump that a migration asks for', patch('*', migration(4)), 'block version.bump-too-small'],
  ])
})

describe('an emergency', () => {
  const policy = `${WHOLE_POLICY}nightly: { waivable: true }\n`
  const waiver = extend(POLICY, "waivers: [{ code: nightly.missing, subject: '*', reason: The cluster is down. }]")
  const status =
    (text) =>
    ({ hub }) =>
      expect(hub.statuses.filter(({ state }) => state === 'success').map(({ description }) => description)).toEqual([
        text,
        text,
      ])
  judges([
    [
      'is shown to have no proof',
      { policy, change: waiver, runs: [] },
      'pass',
      '| Nightly | ➖ not checked | Waived in an emergency',
      status('Passed: v2.2.0 may be released, with no proof: the nightly was waived'),
      ({ report }) => expect(report.emergency).toBe(true),
    ],
    ['is none if the proof is there', { policy, change: waiver }, 'pass', status('Passed: v2.2.0 may be released')],
  ])
})

describe('`warn`', () => {
  const policy = (codes) => `${WHOLE_POLICY}warn: ${codes}\n`
  const retype = replace(PROTO, 'int64', 'bool')
  const patch = { policy: policy('version.bump-too-small'), tag: 'v2.1.1', notes: BREAKING }
  const changes = (from, to) => ({ policy: policy(from), change: { [POLICY]: policy(to) } })
  judges([
    ['turns a block into a warning', { policy: policy(CODE), change: retype }, 'pass', outputs({ warnings: CODE })],
    ['of that code alone', { policy: policy('golden.missing'), change: retype }, `block ${CODE}`],
    ['reaches what a waiver could', patch, 'pass', 'The policy lists this under `warn`.'],
    ['and nothing else', { ...patch, change: migration(4) }, 'block version.bump-too-small'],
    ['weakens the policy with a further code', changes(CODE, `[${CODE}, golden.missing]`), 'block policy.weakened'],
    ['also in a first policy', { change: { [POLICY]: policy(CODE) } }, 'block policy.weakened'],
    ['and not with one fewer', changes(`[${CODE}, golden.missing]`, CODE), 'pass'],
    ...['nightly.infra', 'policy.weakened', 'upgrade.lost', 'format.downgraded'].map((code) => [
      `cannot take ${code}`,
      { policy: policy(`[${code}]`) },
      'error error.config',
      code,
    ]),
  ])
})
