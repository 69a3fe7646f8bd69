// The rules alone, on catalogues and failures that are typed here. The engines' tests show that real ones look like these.
import { POSTGRES } from '../../src/source/languages/index.js'
import { forAnyOrphan, forAnyRow, onlyForGeneratedRows, tablesIn } from '../../src/upgrade/database/rules/any-row.js'
import { assertIsAboutMigrations, oldDoesNotInstall } from '../../src/upgrade/database/rules/refusals.js'
import { mayLackValue } from '../../src/upgrade/database/rules/required.js'
import { cascades, clearedReferences, notFilled, otherLosses } from '../../src/upgrade/database/rules/rows.js'
import { drift, dropped, otherDifferences } from '../../src/upgrade/database/rules/schemas.js'
import { statementsOf } from '../../src/upgrade/database/scripts/statements.js'

const wording = {
  nullIn: /NULL in (?<table>\w+)\.(?<column>\w+)/,
  cannotAdd: /cannot add/,
  stillReferredTo: /FOREIGN KEY/,
  lacks: /no such module/,
}
const named = (name, more) => [name.toLowerCase(), { name, key: name.toLowerCase(), ...more }]

/** A table is its columns: `id owner!` has a required one, and `a>account:cascade` a foreign key. With `=`, it kept its mark. */
function catalogue(tables, definitions = []) {
  const tableOf = ([name, spec]) => {
    const words = spec.match(/\w\S*/g).map((word) => word.split(/[>:]/))
    const columns = words.map(([word]) =>
      named(word.replace(/\W/g, ''), { type: 'text', required: word.includes('!'), automatic: word.includes('#') }),
    )
    const foreignKeys = words.flatMap(([column, parent, onDelete]) =>
      parent ? { columns: [column], parent, onDelete } : [],
    )
    return named(name, { columns: new Map(columns), foreignKeys, isMarked: spec.includes('=') })
  }
  return { tables: new Map(Object.entries(tables).map(tableOf)), definitions }
}
const script = (sql) => statementsOf('a.sql', sql, POSTGRES)
const counts = (amounts) => new Map(Object.entries(amounts))
const change = (old, upgraded, sql, growth = {}) => ({
  old: catalogue(old),
  upgraded: catalogue({ ...old, ...upgraded }),
  growth: counts(growth),
  pending: sql && script(sql),
  wording,
})
const subjects = (findings) => findings.map(({ subject }) => subject).join(' ')

describe('a required column got no value', () => {
  /** The last statement but one fails. The backfill after it comes too late. */
  function blamed(sql, empty = 'post.owner', columns = 'id title owner!') {
    const seen = change(
      { team: 'id', post: 'id title' },
      { team: 'id title!', post: columns },
      `${sql}; UPDATE post SET owner = 1`,
    )
    return forAnyRow({ words: `NULL in ${empty}`, statement: seen.pending.at(-2) }, seen)?.subject
  }
  const ADD = 'ALTER TABLE post ADD owner text;'
  const REQUIRE = 'ALTER TABLE post ALTER owner SET NOT NULL'
  const copy = (insert, columns = 'id int, title text, owner text NOT NULL') =>
    `CREATE TABLE new_post (${columns}); INSERT INTO new_post ${insert}`

  test.each([
    'ALTER TABLE post ADD COLUMN IF NOT EXISTS "Owner" numeric(9, 2) NOT NULL',
    'ALTER TABLE post ADD owner int PRIMARY KEY',
    ADD + REQUIRE,
    `${ADD} UPDATE post SET title = 1; ALTER TABLE post ADD FOREIGN KEY (owner) REFERENCES team ON UPDATE CASCADE; ${REQUIRE}`,
  ])('for any row in %s', (sql) => expect(blamed(sql)).toBe('post.owner'))

  test.each([
    'ALTER TABLE post ADD owner text GENERATED ALWAYS AS (title) STORED NOT NULL',
    'ALTER TABLE post ADD owner text, ADD other text NOT NULL',
    `${ADD} UPDATE post SET owner = title; ${REQUIRE}`,
    `${ADD} MERGE INTO post USING owner; ${REQUIRE}`,
    `${ADD} ALTER TABLE post ALTER owner TYPE varchar(9) USING title; ${REQUIRE}`,
    `ALTER TABLE post RENAME title TO owner; ${REQUIRE}`,
    `${ADD} DO $$ BEGIN UPDATE post SET owner = title; ${REQUIRE}; END $$`,
  ])('only for some in %s', (sql) => expect(blamed(sql)).toBe(undefined))

  test.each([
    ['an old column', 'post.title', undefined],
    ['one that the engine fills', 'post.owner', 'id title owner!#'],
  ])('only for some in %s', (_, empty, columns) => expect(blamed(ADD + REQUIRE, empty, columns)).toBe(undefined))

  test.each([
    copy('(id, title) SELECT id, title FROM post'),
    copy('(id, owner) SELECT id, NULL FROM post'),
    copy('("owner", id) SELECT DISTINCT null AS owner, id FROM post p WHERE id > 0'),
    copy("SELECT coalesce(id, abs(0)), 'a, b) from c', (NULL) FROM post"),
    copy('(SELECT id, (SELECT max(id) FROM team), CAST(NULL AS varchar(9)) FROM post)'),
    copy(
      'SELECT *, NULL::text FROM post',
      "id int, title text DEFAULT 'a, b', owner text, n int AS (1), UNIQUE (id, title)",
    ),
    copy('SELECT NULL, p.* FROM post p', 'owner text, id int, title text'),
    copy('SELECT id * 2, NULL, * FROM post', 'checked int, owner text, id int, title text'),
    `CREATE TABLE new_post (owner text); ${copy('SELECT id, title, NULL FROM post')}`,
    'CREATE TEMP TABLE IF NOT EXISTS temp.new_post (owner text); INSERT OR ABORT INTO temp.new_post SELECT NULL FROM post',
    "INSERT INTO 'new_post' ('owner') SELECT NULL FROM post",
    'DO $$ BEGIN INSERT INTO log(owner) SELECT 1; INSERT INTO new_post(id) SELECT id FROM post; END $$',
    copy('SELECT id, title, owner FROM post'),
    ADD + copy('SELECT id, title, old.owner FROM post AS old'),
    ADD + copy('SELECT * FROM post'),
    ADD + copy('SELECT 1, * FROM post', 'n int, id int, owner text, title text'),
  ])('for any row that is copied in %s', (sql) => expect(blamed(sql, 'new_post.owner')).toBe('post.owner'))

  test.each([
    copy('SELECT id, NULL, title FROM post'),
    copy('SELECT id, NULL, nullif(title, 1) FROM post'),
    copy("SELECT id, NULL, CASE title WHEN 'a' THEN 'b' ELSE NULL END FROM post"),
    copy('SELECT id, NULL, coalesce(NULL, title) FROM post'),
    copy('(id, title, owner) SELECT id, NULL, (SELECT NULL AS a WHERE false UNION SELECT title) FROM post'),
    copy('SELECT *, NULL FROM post', 'id int, owner text, title text, PRIMARY KEY (id)'),
    copy('SELECT NULL, * FROM post', 'id int, owner text, title text'),
    copy('SELECT * FROM post'),
    'INSERT INTO new_post SELECT NULL, title FROM post',
    'DO $$ BEGIN INSERT INTO new_post (id) SELECT 1 WHERE false; INSERT INTO new_post (owner) SELECT title FROM post; END $$',
    ADD + copy('SELECT id, title, coalesce(owner, title) FROM post'),
    ADD + copy('SELECT id, title, owner_name FROM post'),
    ADD + copy('SELECT id, title, former_owner FROM post'),
    ADD + copy('SELECT id, title, owner FROM post JOIN team USING (id)'),
    `${ADD} UPDATE post SET owner = title; ${copy('SELECT * FROM post')}`,
  ])('only for some that are copied in %s', (sql) => expect(blamed(sql, 'new_post.owner')).toBe(undefined))

  test("the finding can be waived by the column, or by its table, which is not the copy's source", () => {
    const seen = change(
      { po: 'id', post: 'id' },
      {},
      'WITH a AS (SELECT FROM po) INSERT INTO post (id) SELECT id FROM a',
    )
    expect(forAnyRow({ words: 'NULL in post.owner', statement: seen.pending[0] }, seen)).toMatchObject({
      code: 'upgrade.refused',
      message: '`a.sql` fails to add `post.owner` as soon as the table has a row: `NULL in post.owner`.',
      fix: expect.stringMatching(/constant default.*waive it/),
      otherSubjects: ['post'],
      waivable: true,
    })
  })
})

test.each([
  [{ required: true }, wording, true],
  [{ required: false }, wording, false],
  [{ required: true, default: "'not_current_'" }, wording, false],
  [{ default: 'CURRENT_DATE' }, wording, true],
  [{ default: 'random()' }, wording, true],
  [{ default: 'random()' }, {}, false],
])('whether %j may lack a value', (column, words, expected) =>
  expect(mayLackValue(column, { wording: words })).toBe(expected),
)

test.each([
  ['ALTER TABLE main.post ADD COLUMN Mail', 'cannot add', 'Post.Mail'],
  ['ALTER TABLE post ADD note', 'cannot add', 'Post.Note'],
  ['ALTER TABLE gone ADD since', 'cannot add', 'gone.since'],
  [undefined, 'cannot add', 'team.mail'],
  [undefined, 'ADD owner: cannot add', 'Post.owner'],
])('which column %s could not add: %s', (sql, words, subject) => {
  const seen = change({ team: 'id', Post: 'id' }, { team: 'id note mail!', Post: 'id Note Mail owner!' })
  expect(forAnyRow({ words, statement: sql && script(sql)[0] }, seen).subject).toBe(subject)
})

test('a command cannot add a column that is gone in the end', () =>
  expect(forAnyRow({ words: 'cannot add' }, change({ post: 'id' })).subject).toBe('*.*'))

describe('a foreign key refuses', () => {
  const refusal = (sql) => ({ words: 'FOREIGN KEY', statement: sql && script(sql)[0] })
  const schema = (post, account = 'id') => change({ Account: account, post })

  test.each([
    ['DROP TABLE IF EXISTS main.account', schema('id'), 'Account'],
    ['DROP TABLE account_old', schema('id'), 'account_old'],
    ['DELETE FROM account', schema('a>account:refuse'), undefined],
    [undefined, schema('a>account:refuse'), 'Account'],
    [undefined, schema('a>account:refuse', 'id ='), undefined],
    [undefined, schema('a>account:cascade b>post:refuse'), undefined],
  ])('%s (%#)', (sql, seen, subject) => expect(forAnyRow(refusal(sql), seen)?.subject).toBe(subject))

  test('a row with no parent, which only a statement tells from a drop', () => {
    const seen = schema('a>account:refuse')
    expect(forAnyOrphan(refusal(), seen)).toBe(undefined)
    expect(forAnyOrphan({ words: 'cannot add' }, seen)).toBeDefined()
    expect(forAnyOrphan(refusal('DROP TABLE account'), seen)).toMatchObject({
      message: expect.stringContaining('fails to drop `Account` as soon as a row refers to it'),
      fix: expect.stringMatching(/^Turn foreign keys off.*waive it/),
      waivable: true,
    })
  })
})

describe('the tables that a failure is about', () => {
  const seen = change({ post: 'id', 'shop.Team': 'id', post_tag: 'id' })

  test.each([
    ['UPDATE team SET a = (SELECT 1 FROM post)', 'post_tag', 'shop.Team post'],
    ['SELECT 1', 'TEAM, then post, and not post_tag_key', 'shop.Team post'],
    [undefined, 'new_post_tag_key', 'post_tag post'],
    [undefined, 'poster', ''],
  ])('%s: %s', (sql, words, expected) => {
    const tables = tablesIn({ words: 'failed', output: [words], statement: sql && script(sql)[0] }, seen)
    expect(tables.map(({ name }) => name).join(' ')).toBe(expected)
  })

  test.each([
    ['UPDATE post', { subject: 'post', message: '`a.sql` fails on generated rows of `post` with NULLs: `no`.' }],
    ['CALL it()', { subject: 'a.sql', message: '`a.sql` fails on generated rows with NULLs: `no`.' }],
    [undefined, { evidence: ['why'], message: '`migrate` fails on generated rows with NULLs: `no`.' }],
  ])('name the risk of %s', (sql, expected) => {
    const refusal = { words: 'no', output: ['why'], statement: sql && script(sql)[0] }
    expect(onlyForGeneratedRows(refusal, seen, 'NULLs')).toMatchObject(expected)
  })
})

describe('a failure says nothing about the migrations', () => {
  const judge = (refusal, scripts) => () =>
    assertIsAboutMigrations({ words: 'no', ...refusal }, { wording }, { scripts })
  const statement = { ...script('SELECT 1')[0], placeholders: ['${a}'] }

  test.each([
    [{ cause: 'server' }, undefined, 'how the database is set up'],
    [{ output: ['no such module'] }, undefined, 'how the database is set up'],
    [{ cause: 'statement', statement }, undefined, 'for its placeholders'],
    [{ cause: 'statement' }, { code: '2_a.go' }, "without the folder's code"],
  ])('in case %#', (refusal, scripts, text) => expect(judge(refusal, scripts)).toThrow(text))

  test('unless a row is at fault', () => expect(judge({ cause: 'constraint', statement }, { code: 'a' })).not.toThrow())

  test.each([
    [statement, 'the app makes first'],
    [undefined, 'work in both releases'],
  ])('in the previous release (%#)', (failed, fix) => {
    const { finding } = oldDoesNotInstall({ words: 'no', statement: failed }, 'v1')
    expect(finding).toMatchObject({
      message: expect.stringContaining('release, `v1`'),
      fix: expect.stringContaining(fix),
    })
  })
})

describe('rows are gone', () => {
  const OLD = { account: 'id', account_log: 'id', post: 'a>account:cascade =' }
  const before = counts({ account: 4, post: 4 })
  const DROP = 'DROP TABLE account'
  const REBUILT = { post: 'a>account:cascade' }

  test.each(
    [
      ['after the drop', DROP, { post: 0 }, 'post'],
      ['in part', DROP, { post: 3 }, 'post'],
      ['not at all', DROP, { post: 4 }, ''],
      ['with their table', DROP, { post: undefined }, ''],
      ['as they would with no rows', DROP, { post: 3 }, '', {}, { post: -1 }],
      ['as they would, but to the last', DROP, { post: 0 }, 'post', {}, { post: -4 }],
      ['after the drop of another table', 'DROP TABLE account_log; DROP TABLE notes', { post: 0 }, ''],
      ['while the parent has its mark', DROP, { post: 0 }, '', { account: 'id =' }],
      ['as both start over', `DROP TABLE post; ${DROP}`, { account: 1, post: 0 }, '', REBUILT, { account: 1 }],
      ['as only the child does', `DROP TABLE post; ${DROP}`, { account: 2, post: 0 }, 'post', REBUILT, { account: 1 }],
      ['as the parent goes first', `${DROP}; DROP TABLE post`, { account: 0, post: 0 }, 'post', REBUILT],
      ['as a command drops the parent', true, { post: 1 }, 'post'],
      ['as it does so, and adds one', true, { post: 2 }, 'post', {}, { post: 1 }],
      ['but more are left than a cascade spares', true, { post: 2 }, ''],
      ['as a command empties the parent too', true, { account: 0, post: 0 }, 'post'],
      ['as a command starts both over', true, { account: 0, post: 0 }, '', REBUILT],
      ['with foreign keys off', false, { post: 0 }, ''],
    ].map(([name, ...row]) => [name, row]),
  )('%s', (_, [drops, after, lost, upgraded, growth]) => {
    const tally = { before, after: counts({ account: 4, ...after }), drops: drops.length ? script(drops) : drops }
    expect(subjects(cascades(tally, change(OLD, upgraded, undefined, growth)))).toBe(lost)
  })

  test.each([
    ['a>account:refuse', 'a>account:cascade', 4, 'post'],
    ['a>account:refuse', 'a>account:set', 4, ''],
    ['a>account:cascade', 'a', 0, ''],
  ])('where %s becomes %s, of %i', (was, is, post, lost) => {
    const tally = { before: counts({ post }), after: counts({ account: 4, post: 0 }), drops: script(DROP) }
    expect(subjects(cascades(tally, change({ account: 'id', post: was }, { post: is })))).toBe(lost)
  })

  test.each([
    [
      'write',
      'DELETE FROM account; SELECT FROM post;\nTRUNCATE post',
      'upgrade.lost',
      2,
      '`a.sql` removes 3 rows of 4 from `post`, which `write`',
    ],
    ['generated', undefined, 'upgrade.risk', undefined, 'The upgrade removes 3 rows of 4 from `post`, which the test'],
  ])('of %s, with no cascade', (whose, sql, code, line, text) => {
    const seen = change(OLD, {}, sql)
    const tally = { before, after: counts({ account: 4, post: 1 }), drops: [] }
    const [found, ...others] = otherLosses([...seen.old.tables.values()], whose, tally, seen)
    expect([found.code, found.line, found.message, others]).toEqual([code, line, `${text} had filled.`, []])
  })

  test.each([
    ['a>account:set', DROP, 'post.a'],
    ['a>account:set', 'DROP TABLE post', ''],
    ['a>account:cascade', DROP, ''],
    ['a>post:set', 'DROP TABLE post', ''],
    ['a>gone:set', 'DROP TABLE gone', ''],
  ])('or only their references, with %s and %s', (post, sql, cleared) =>
    expect(subjects(clearedReferences({ drops: script(sql) }, change({ account: 'id', post })))).toBe(cleared),
  )

  test('or never went in', () => {
    expect(notFilled({ name: 't' }, { words: 'why' }).message).toMatch(/^`t` took no .* empty: `why`\.$/)
    expect(notFilled({ name: 't' }).message).toMatch(/ empty\.$/)
  })
})

describe('schemas', () => {
  const [small, large] = [catalogue({ post: 'id' }), catalogue({ post: 'id title', tag: 'id' })]

  test('drift names the statement that an upgrade does not run', () => {
    const onlyFresh = script('CREATE TABLE title (id int);\nCREATE TABLE post (title text)')
    expect(drift(small, large, onlyFresh).map(({ line, message }) => [line, message])).toEqual([
      [2, expect.stringMatching(/the column `post.title`, .* that part of `a.sql`\.$/)],
      [undefined, expect.stringMatching(/the table `tag`, which a fresh install has\.$/)],
    ])
  })

  test('a drop names the statement that did it', () => {
    const pending = script('SELECT title FROM post, tag;\nALTER TABLE post RENAME title TO a')
    expect(dropped({ old: large, upgraded: small, pending }).map(({ line, message }) => [line, message])).toEqual([
      [2, 'The column `post.title` is gone after `a.sql`.'],
      [undefined, 'The table `tag` is gone after the upgrade.'],
    ])
  })

  test('other differences leave out what hangs on the drift', () => {
    const fresh = catalogue({ post: 'id! title', tag: 'id' }, ['index on post (title)', 'index on post (id)', 'both'])
    expect(otherDifferences(catalogue({ post: 'id' }, ['both']), fresh)).toMatchObject([
      {
        message: expect.stringContaining('3 definitions'),
        evidence: [
          'only fresh:    post.id text not null',
          'only fresh:    index on post (id)',
          'only upgraded: post.id text',
        ],
      },
    ])
  })
})
