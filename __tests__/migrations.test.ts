import { compares, policyOf, rowOf, weakens } from './support/compare.js'
import { BREAKING, POLICY } from './support/project.js'
import { judges, outputs } from './support/table.js'
import { migrations } from '../src/checks/migrations/index.js'

const version = { file: 'v.py', symbol: 'V' }
const at = (number) => ({ 'v.py': `V = ${number}` })
const stepsIn = (spec, more) => ({ version, needs: 'nothing', migrations: spec, ...more })

describe('steps that a pattern finds', () => {
  const spec = { files: 'src/*.py', pattern: 'up\\({item}, {from}\\)', items: ['A'] }
  const files = { ...at(3), 'src/old.py': 'up(A, 1)', 'src/new.py': 'up(A, 2)' }
  const changing = (change, more) => ({ format: stepsIn(spec), files, change, ...more })
  const oldest = (number) => ({ format: stepsIn(spec, { oldest: number }) })
  const warnings =
    (...texts) =>
    ({ findings }) =>
      expect(findings.filter(({ code }) => code === 'format.unchecked').map(({ message }) => message)).toEqual(
        texts.map((text) => expect.stringContaining(text)),
      )
  compares([
    [
      'stay',
      changing({ 'src/old.py': 'up(A, 1)\nmore()' }),
      '',
      warnings(),
      rowOf('migrations', true, 'The steps of `db` were compared.'),
    ],
    ['gain one', changing([at(4), { 'src/next.py': 'up(A, 3)' }]), 'migrates', warnings('its golden files were')],
    [
      'lack one',
      changing(at(4)),
      'format.migration-missing, migrates',
      'the step 3 to 4 of `A`',
      '`up\\(A, 3\\)` in `src/*.py`',
      { file: 'v.py', line: 1 },
    ],
    [
      'lose one',
      changing({ 'src/old.py': null }),
      'format.migration-missing',
      'the step from 1 of `A`',
      { file: 'src/old.py' },
    ],
    [
      'lose one that was written ahead',
      changing({ 'src/next.py': null }, { files: { ...files, 'src/next.py': 'up(A, 3)' } }),
      '',
    ],
    ['lose one in a downgrade', changing([at(2), { 'src/new.py': null }]), 'format.downgraded'],
    ['lose one below `oldest`', changing({ 'src/old.py': null }, oldest(2)), ''],
    ['lose one at `oldest`', changing({ 'src/new.py': null }, oldest(2)), 'format.migration-missing'],
    [
      'lose one to a first policy’s `oldest`',
      changing({ 'src/old.py': null }, { ...oldest(2), was: null }),
      'breaking+entry',
    ],
    [
      'lose two, of which one is below it',
      changing({ 'src/old.py': null, 'src/new.py': null }, { ...oldest(2), was: null }),
      'format.migration-missing, breaking+entry',
    ],
    ['keep all under a first policy’s `oldest`', changing({}, { ...oldest(2), was: null }), ''],
    [
      'have an `oldest` at the previous version',
      changing([at(4), { 'src/next.py': 'up(A, 3)' }], oldest(3)),
      'migrates',
    ],
    [
      'have an `oldest` above it',
      changing([at(4), { 'src/next.py': 'up(A, 3)' }], oldest(4)),
      'format.migration-missing, migrates',
      'stored version 3',
      { file: 'policy.yml' },
    ],
    ['are too many', changing(at(1004)), 'format.migration-missing, migrates', 'limit of 1000'],
    ['are just not too many', changing(at(1003)), 'format.migration-missing, migrates', 'with no migration for'],
    [
      'are too many, but not asked for',
      changing(at(1004), { format: stepsIn(undefined) }),
      'migrates',
      warnings('its migration steps and golden files were'),
      rowOf('migrations', false, 'No format sets `migrations`.'),
    ],
    [
      'have nothing to be compared with',
      changing({}, { first: true, ...oldest(2) }),
      '',
      rowOf('migrations', false, 'There is no previous release to compare with.'),
    ],
    [
      'are left out by the policy',
      changing({}, { format: stepsIn({ ...spec, files: 'src/new.py' }), was: stepsIn(spec) }),
      '',
      weakens('migrations.files'),
    ],
  ])
})

describe('steps that are files', () => {
  const files = { ...at(3), 'db/2.sql': 'a;', 'db/3.sql': 'b;', 'db/4.sql': 'c;' }
  const changing = (change, more) => ({ format: stepsIn({ files: 'db/{to}.sql' }), files, change, ...more })
  const oldest = (number) => ({ format: stepsIn({ files: 'db/{to}.sql' }, { oldest: number }) })
  const inFolders = (change) => ({
    format: stepsIn({ files: '*/from{from}' }),
    files: {
      ...at(3),
      'db/from2/a.sql': 'a',
      'db/from2/b.sql': 'b',
      'db/from2/down.sql': 'c',
      'db/from2/README.md': '',
    },
    change,
  })
  compares([
    [
      'one changes',
      changing({ 'db/3.sql': '\nc;' }),
      'migration.edited db/3.sql',
      'changed since `v1.0.0`',
      { file: 'db/3.sql', line: 2, otherSubjects: ['3'] },
    ],
    [
      'one moves with the policy, and changes',
      changing(
        { 'db/3.sql': null, 'db/2.sql': null, 'x/2.sql': 'a;', 'x/3.sql': 'c;' },
        { format: stepsIn({ files: 'x/{to}.sql' }), was: stepsIn({ files: 'db/{to}.sql' }) },
      ),
      'migration.edited db/3.sql',
    ],
    [
      'two of one step trade their contents',
      inFolders({ 'db/from2/a.sql': 'b', 'db/from2/b.sql': 'a' }),
      'migration.edited db/from2/a.sql, migration.edited db/from2/b.sql',
    ],
    [
      'one in a folder with an odd name changes',
      changing(
        { 'a/.undo.d/x.md5/3.sql': 'c;' },
        { format: stepsIn({ files: '**/{to}.sql' }), files: { ...at(3), 'a/.undo.d/x.md5/3.sql': 'b;' } },
      ),
      'migration.edited a/.undo.d/x.md5/3.sql',
    ],
    [
      'one changes beside a format without steps',
      changing({ 'db/3.sql': 'c;' }, { others: { log: { version } } }),
      'migration.edited db/3.sql',
      rowOf('migrations', true, 'The steps of `db` were compared.'),
    ],
    [
      'one changes with no version to go by',
      changing({ 'db/3.sql': 'c;' }, { files: { 'db/3.sql': '' }, was: null }),
      'format.unreadable',
    ],
    ['one gains a comment', changing({ 'db/3.sql': '-- a\nb;' }), ''],
    ['one that was written ahead changes', changing({ 'db/4.sql': 'd;' }), ''],
    [
      'one is renamed and changes',
      changing({ 'db/3.sql': null, 'db/03.sql': 'c;' }),
      'migration.edited db/3.sql',
      { file: 'db/03.sql' },
    ],
    ['one goes', changing({ 'db/3.sql': null }), 'format.migration-missing', 'the step to 3,'],
    ['one is missing', changing(at(5)), 'format.migration-missing, migrates', 'Add a file that matches `db/5.sql`'],
    ['one up to `oldest` changes', changing({ 'db/2.sql': 'c;' }, oldest(2)), ''],
    ['one above `oldest` goes', changing({ 'db/3.sql': null }, oldest(2)), 'format.migration-missing'],
    ['the way down and prose change', inFolders({ 'db/from2/down.sql': 'd', 'db/from2/README.md': null }), ''],
    [
      'one of a step’s files goes',
      inFolders({ 'db/from2/a.sql': null }),
      'migration.edited db/from2/a.sql',
      'is gone',
      { otherSubjects: ['2'] },
    ],
    [
      'a step’s files move',
      inFolders({ 'db/from2/a.sql': null, 'db/from2/b.sql': null, 'x/from2/b.sql': 'b -- b', 'x/from2/z.sql': 'a' }),
      '',
    ],
  ])
})

describe('the policy', () => {
  const folder = { folder: 'db', tool: 'sqlx' }
  const files = { files: 'db/{to}_*.sql' }
  const items = { files: 'db/{to}_{item}.sql', items: ['a', 'b'] }
  const going = (was, is, ...keys) => [
    { was: stepsIn(was), format: stepsIn(is), files: { ...at(1), 'db/1_a.sql': '' } },
    '',
    weakens(...keys),
  ]
  compares([
    ['drops `migrations`', ...going(folder, undefined, 'migrations')],
    ['trades `folder` for `files`', ...going(folder, files, 'migrations.folder', 'migrations.tool')],
    ['trades `files` for `folder`', ...going(files, { ...folder, 'out-of-order': 'allowed' }, 'migrations.files')],
    ['changes the tool', ...going(folder, { ...folder, tool: 'dbmate' }, 'migrations.tool')],
    ['allows any order', ...going(folder, { ...folder, 'out-of-order': 'allowed' }, 'migrations.out-of-order')],
    ['no longer allows it', ...going({ ...folder, 'out-of-order': 'allowed' }, folder)],
    ['thaws the files with a pattern', ...going(files, { ...files, pattern: '^' }, 'migrations.pattern')],
    ['changes a pattern', ...going({ ...files, pattern: '$' }, { ...files, pattern: '^' })],
    ['adds steps with a pattern', ...going(folder, { ...folder, ...files, pattern: '^' })],
    ['drops an item', ...going(items, { ...items, items: ['b'] }, 'migrations.items')],
    ['excludes a file', ...going(items, { ...items, files: [items.files, '!db/1_*'] }, 'migrations.files')],
    ['widens `files`', ...going(files, { files: '*/{to}_*.sql' })],
  ])

  test.each([
    [{}, 'needs `folder` and `tool`, or `files`'],
    [{ folder: 'db' }, 'so it needs `tool`: `'],
    [{ folder: 'db', tool: 'sqitch' }, 'tool'],
    [{ ...files, tool: 'sqlx' }, 'has `tool`, so it needs `folder`'],
    [{ ...files, 'out-of-order': 'allowed' }, 'has `out-of-order`, so it needs `folder`'],
    [{ ...folder, pattern: 'a' }, 'has `pattern`, so it needs `files`'],
    [{ ...folder, items: 'a' }, 'has `items`, so it needs `files`'],
    [{ files: ['db/{to}', 'db/*'] }, 'needs `{from}` or `{to}`'],
    [{ ...items, files: [items.files, files.files] }, 'so it needs `{item}`'],
    [{ files: items.files }, 'so it needs `items`'],
  ])('refuses %j', (spec, complaint) => expect(() => policyOf(stepsIn(spec))).toThrow(complaint))

  test('asks for a version beside `files` alone', () => {
    const mistakes = [folder, files, undefined].map((spec) => migrations.mistakes(policyOf({ migrations: spec })))
    expect(mistakes).toMatchObject([[], [{ path: ['formats', 'db'] }], []])
    expect(migrations.mistakes(policyOf(stepsIn(files)))).toEqual([])
  })

  test('makes the nightly cover folders and steps', () => {
    const covered = (spec) => migrations.covers(policyOf(stepsIn(spec))).files
    expect(covered({ folder: ['a/*', '!a/b'], tool: 'sqlx' })).toEqual([['a/*/**', '!a/b']])
    expect(covered({ ...items, files: [items.files, '!db/x'] })).toEqual([['db/*_*.sql', '!db/x']])
    expect(covered(undefined)).toEqual([])
  })
})

describe('through the action', () => {
  const policy = 'formats:\n  db:\n    migrations: { folder: docs/sql, tool: flyway }\n'
  const files = { 'docs/sql/V01__meters.sql': 'a;' }
  const [edit, next] = [{ 'docs/sql/V01__meters.sql': 'b;' }, { 'docs/sql/V2__units.sql': 'c;' }]
  const waiver = (code) => `${policy}waivers: [{ version: 2.2.0, code: ${code}, subject: '01', reason: Never ran. }]\n`
  const surface = `${policy}surfaces:\n  s: { files: s.txt, pattern: '(?<name>\\w+)', removed: migration }\n`
  judges([
    [
      'a new migration in a patch',
      { policy, files, change: next, tag: 'v2.1.1' },
      'block version.bump-too-small,changelog.breaking-missing',
    ],
    [
      'one that is announced',
      { policy, files, change: next, notes: BREAKING },
      'pass',
      outputs({ 'migration-release': 'true' }),
    ],
    ['one that the nightly did not test', { policy, files, late: next, notes: BREAKING }, 'block nightly.untested'],
    [
      'one that a surface needs',
      { policy: surface, files: [files, { 's.txt': 'a b' }], change: [next, { 's.txt': 'a' }], notes: BREAKING },
      'pass',
    ],
    ['an edit', { policy, files, change: edit }, 'block migration.edited', 'code: migration.edited'],
    [
      'a deletion',
      { policy, files: [files, next], change: { 'docs/sql/V2__units.sql': null } },
      'block migration.removed',
    ],
    [
      'two new ones that sort first',
      { policy, files: next, change: [files, { 'docs/sql/V1__a.sql': '' }], notes: BREAKING },
      'block migration.out-of-order,migration.conflict',
    ],
    ['a waived edit', { policy, files, change: [edit, { [POLICY]: waiver('migration.edited') }] }, 'pass'],
    ['a waiver for what cannot be read', { policy: waiver('migration.unreadable'), files }, 'error error.config'],
    [
      'an edit in a pull request',
      { policy, files, change: edit, tagged: false, run: { event: 'pull_request', ref: 'refs/pull/1/merge' } },
      'block migration.edited',
    ],
  ])
})
