import { groupFindings, shortenLists } from '../src/report/shorten.js'
import { renderText, unpainted } from '../src/report/terminal.js'
import { waiveCommand } from '../src/request.js'
import { extend, POLICY } from './support/project.js'
import { judges } from './support/table.js'

const many = (amount, make) => Array.from({ length: amount }, (_, at) => make(at + 1))
const finding = (at, more) => ({ code: 'a.b', severity: 'block', message: `No ${at}.`, fix: 'Mend it.', ...more })

describe('findings of one kind', () => {
  const sizes = (findings) => groupFindings(findings).map(({ alike }) => alike?.length ?? 1)

  test('are one from the fifth on', () => {
    expect([sizes(many(4, finding)), sizes(many(5, finding))]).toEqual([[1, 1, 1, 1], [5]])
  })

  test.each([{ code: 'a.c' }, { severity: 'warning' }, { waivable: true }, { waived: { reason: 'x' } }])(
    'do not take in one with %j',
    (other) => expect(sizes([...many(5, finding), finding(6, other)])).toEqual([5, 1]),
  )

  test('keep the advice that they share, and else say whose it is', () => {
    expect(groupFindings(many(5, finding))[0].fix).toBe('Mend it.')
    expect(groupFindings([...many(5, finding), finding(6, { fix: 'No.' })])[0].fix).toBe('For the first: Mend it.')
  })

  test('get one waiver to copy where no command can write it', () => {
    const findings = many(5, (at) => finding(at, { waivable: true, subject: `t${at}` }))
    expect(renderText({ verdict: 'block', checks: [], notices: [], findings }, unpainted)).toContain(
      '    No 5.\n  Next: Mend it.\n  If it is safe, add to `waivers`:\n    - { code: a.b, subject: [t1, t2, t3, t4, t5], reason: WHY }\n',
    )
  })

  const squash = (more) => ({
    policy: 'formats: { db: { migrations: { folder: db, tool: flyway }, needs: nothing } }\n',
    files: Object.fromEntries(many(141, (at) => [`db/V${at}__step.sql`, `select ${at};`])),
    change: [Object.fromEntries(many(140, (at) => [`db/V${at}__step.sql`, null])), more],
  })
  const isShort = ({ stdout, summary, report }) => {
    expect(stdout.match(/^::(error|warning)/gm)).toHaveLength(1)
    expect([stdout, summary].map((text) => text.split('\n').length < 50)).toEqual([true, true])
    expect(report.findings).toHaveLength(140)
  }
  judges([
    [
      'a squash prints once, with one command',
      squash(),
      'block migration.removed',
      isShort,
      'has 140 faults',
      '- And 135 more',
      ({ stdout }) => expect(stdout.match(/release-gate waive v2.2.0 --reason WHY/g)).toHaveLength(2),
    ],
    [
      'and so does its waiver',
      squash(extend(POLICY, "waivers: [{ code: migration.removed, subject: '*', reason: Squashed }]")),
      'pass',
      isShort,
      'Squashed',
    ],
  ])
})

describe('a long list', () => {
  const names = (amount) => many(amount, (at) => `\`file, ${String(at).padStart(9, '0')}. \`, `).join('')

  test('loses its middle', () => {
    expect(shortenLists(`${names(100)}\`y\` and \`z\`. Then ${names(3)}more.`)).toBe(
      `${names(19)}81 more, \`y\` and \`z\`. Then ${names(3)}more.`,
    )
  })

  test.each([`${names(21)}\`z\``, `${names(15)}one. ${names(15)}two.`, '', 'a ` b, c'])('%j stays', (text) => {
    expect(shortenLists(text)).toBe(text)
  })

  judges([
    [
      'stays whole in the report',
      { late: Object.fromEntries(many(100, (at) => [`src/meter/module_${at}.py`, 'X = 1'])) },
      'block nightly.untested',
      ({ report, summary, stdout }) => {
        const named = (text) => new Set(text.match(/module_\d+/g)).size
        expect([JSON.stringify(report), summary, stdout].map(named)).toEqual([100, 14, 14])
      },
    ],
  ])

  test('keeps two items, however long', () => {
    const item = `${'x'.repeat(700)}, `
    expect(shortenLists(`${item.repeat(5)}z`)).toBe(`${item.repeat(2)}3 more, z`)
  })
})

test.each([
  [{}, ''],
  [{ tag: 'v1.0.0', previousTag: 'none' }, 'v1.0.0 --previous-tag none '],
  [{ tag: 'v1.0.0', pinned: 'candidate', commit: 'abc' }, 'v1.0.0 --ref abc '],
  [{ config: { path: 'a b.yml' } }, "--config 'a b.yml' "],
  [
    { overrides: { 'schema-file': 'a.py\r\nb.py', 'schema-symbol': 'V', 'nightly-job': "$(it's)" } },
    "--schema-file a.py --schema-file b.py --nightly-job '$(it'\\''s)' --schema-symbol V ",
  ],
])('the command that waives %j', (request, flags) => {
  const whole = { config: { path: POLICY }, overrides: { 'schema-symbol': 'CURRENT_STATE_SCHEMA_VERSION' }, ...request }
  expect(waiveCommand(whole, { github: {} })).toBe(`release-gate waive ${flags}--reason WHY`)
  expect(waiveCommand(whole, {})).toBe(`release-gate waive ${flags}--offline --reason WHY`)
})
