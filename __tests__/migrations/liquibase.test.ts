import { fromFormattedSql, fromYaml, unpacked } from '../../src/checks/migrations/tools/liquibase/changelog.js'
import { LIMITS } from '../../src/limits.js'
import { compares } from '../support/compare.js'
import { formatOf, history, rename, swap, under, warns } from './support.js'

const set = (id, body, more = '') => `<changeSet id="${id}" author="jo"${more}>\n${body}\n</changeSet>\n`
const log = (body, more = '') =>
  `<?xml version="1.0"?>\n<databaseChangeLog xmlns="http://a" xmlns:ext="http://b"${more}>\n${body}</databaseChangeLog>\n`
const COLUMN = '<column name="id" type="int"><constraints nullable="false" unique="true"/></column>'
const TABLE = `<createTable tableName="meter">${COLUMN}<column name="site" type="text"/></createTable>`
const SQL = '<sql>ALTER TABLE meter ADD n int; UPDATE meter SET n = 1</sql>'
const FIRST = log(set('1', TABLE) + set('2', SQL))
const xml = history('liquibase', { 'a.xml': FIRST })
const edit = (from, to) => xml({ 'a.xml': swap(from, to) })
const append = (text) => edit('</databaseChangeLog>', `${text}$&`)
const [ONE, TWO] = ['db/a.xml::1::jo', 'db/a.xml::2::jo']

describe('a change set', () => {
  const valid = (sum) => `<validCheckSum>${sum}</validCheckSum>`
  const accepted = (sum, from, to) =>
    history('liquibase', { 'a.xml': log(set('2', valid(sum) + SQL)) })({ 'a.xml': swap(from, to) })
  const variants = history('liquibase', {
    'a.xml': log(set('1', TABLE, ' dbms="h2"') + set('1', SQL, ' dbms="mysql"')),
  })
  compares([
    ['is new', append(set('3', SQL)), 'migrates'],
    [
      'changes',
      edit('"int"', '"bigint"'),
      `migration.edited ${ONE}`,
      '`1::jo` in `db/a.xml` changed since `v1.0.0`. Liquibase will refuse',
      { line: 3, otherSubjects: ['1::jo', '1', 'db/a.xml'] },
    ],
    ['has a constraint changed', edit('"false"', '"true"'), `migration.edited ${ONE}`],
    [
      'has its columns swapped',
      edit(/(<column name="id".*<\/column>)(<column.*?>)/, '$2$1'),
      `migration.edited ${ONE}`,
    ],
    ['has a backfill changed', edit('= 1', '= 2'), `migration.edited ${TWO}`, { line: 6 }],
    ['has a comment in its SQL', edit('= 1', '= 1 -- all'), `migration.edited ${TWO}`],
    ['has its SQL kept to one database', edit('<sql>', '<sql dbms="h2">'), `migration.edited ${TWO}`],
    ['gains an extension’s change', edit(TABLE, '$&<ext:vacuum/>'), `migration.edited ${ONE}`],
    ['has its attributes reordered', edit('nullable="false" unique="true"', "unique='true'\nnullable='false'"), ''],
    [
      'has its SQL laid out anew',
      edit(/<sql>(.*);/, '<sql splitStatements="true"><comment>a</comment><![CDATA[\n\t$1 ;]]>'),
      '',
    ],
    [
      'gains what the checksum leaves out',
      edit(TABLE, '<comment>a</comment><preConditions><a/></preConditions><!-- a -->$&<rollback>b</rollback>'),
      '',
    ],
    ['gains settings', edit('id="1"', '$& failOnError="false" runInTransaction="false" context="a"'), ''],
    ['runs on change', edit(/id="1"([^]*?)"int"/, 'id="1" runOnChange="true"$1"text"'), '', warns()],
    ['always runs', edit(/id="1"([^]*?)"int"/, 'id="1" runAlways="true"$1"text"'), ''],
    [
      'does not run on change',
      edit(/id="1"([^]*?)"int"/, 'id="1" runOnChange="false"$1"text"'),
      `migration.edited ${ONE}`,
    ],
    [
      'is repaired, with a valid checksum',
      edit('= 1</sql>', `= 2</sql><delete tableName="a"/><sql>SELECT 1</sql>${valid('9:a')}`),
      '',
      warns('migration.repaired 6'),
    ],
    [
      'changes its schema, with a valid checksum',
      edit(/n int(.*)/, `n text$1${valid('9:a')}`),
      `migration.edited ${TWO}`,
      '`validCheckSum` lets',
    ],
    ['changes a table, with a valid checksum', edit(/"int"(.*)/, `"text"$1${valid('9:a')}`), `migration.edited ${ONE}`],
    ['is repaired where any checksum is valid', accepted('ANY', '= 1', '= 2'), '', warns('migration.repaired 3')],
    ['is repaired again, with the old valid checksum', accepted('9:a', '= 1', '= 2'), `migration.edited ${TWO}`],
    [
      'is split by database, and differs for one',
      edit(set('2', SQL), set('2', SQL, ' dbms="h2"') + set('2', TABLE, ' dbms="mysql"')),
      `migration.edited ${TWO}`,
    ],
    [
      'is split by database, and stays alike',
      edit(set('2', SQL), set('2', SQL, ' dbms="h2"') + set('2', SQL, ' dbms="mysql"')),
      '',
    ],
    ['is deleted', edit(set('2', SQL), ''), `migration.removed ${TWO}`, 'is gone'],
    [
      'is deleted as another comes',
      edit(set('2', SQL), set('3', '<empty/>')),
      `migration.removed ${TWO}, migrates`,
      'is gone',
    ],
    ['is ignored', edit('id="2"', '$& ignore="true"'), `migration.removed ${TWO}`],
    [
      'gets another author',
      edit(/jo(?=">\n<sql)/, 'al'),
      `migration.removed ${TWO}, migrates`,
      'run it again',
      { line: 6 },
    ],
    [
      'takes a released id',
      append(set('1', SQL)),
      `migration.conflict ${ONE}, migrates`,
      'Give `1::jo` in',
      { line: 9 },
    ],
    ...['dbms', 'context', 'contextFilter', 'labels'].map((key) => [
      `takes it under another ${key}`,
      append(set('1', SQL, ` ${key}="a"`)),
      'migrates',
    ]),
    [
      'goes for one database',
      variants({ 'a.xml': swap(/<changeSet[^]*?<\/changeSet>/, '') }),
      `migration.removed ${ONE}`,
    ],
    [
      'trades its content with its twin',
      variants({ 'a.xml': log(set('1', SQL, ' dbms="h2"') + set('1', TABLE, ' dbms="mysql"')) }),
      `migration.edited ${ONE}, migration.edited ${ONE}`,
    ],
  ])
})

describe('a changelog', () => {
  const ONLY = log(set('1', TABLE))
  const logical = (path) => log(set('1', TABLE), ` logicalFilePath="${path}"`)
  const moves = (from, to, text = ONLY, old = ONLY) => ({
    format: formatOf('liquibase', { folder: to }),
    was: formatOf('liquibase', { folder: from }),
    files: { [`${from}/a.xml`]: old },
    change: rename(`${from}/a.xml`, `${to}/a.xml`, text),
  })
  const include = (name) => `<include file="classpath:/db/${name}"/>`
  const master = (...names) => ({ 'master.xml': log(names.map(include).join('')) })
  const listed = history('liquibase', { ...master('a.xml', 'b.xml'), 'a.xml': ONLY, 'b.xml': ONLY, 'other.xml': ONLY })
  compares([
    ['moves', moves('db', 'schema'), `migration.removed ${ONE}, migrates`, '`logicalFilePath`'],
    ['moves, and keeps its path', moves('app/db', 'schema', logical('classpath:db\\a.xml')), ''],
    ['moves, and claims another path', moves('db', 'schema', logical('b.xml')), `migration.removed ${ONE}, migrates`],
    [
      'moves, and a change set keeps its path',
      moves('db', 'schema', log(set('1', TABLE, ' logicalFilePath="db/a.xml"'), ' logicalFilePath="b"')),
      '',
    ],
    ['drops a logical path that is its own', moves('old', 'app/db', ONLY, logical('db/a.xml')), ''],
    ['moves with its module', moves('src/main/resources/db', 'server/src/main/resources/db'), ''],
    ['moves among the resources', moves('resources/db', 'resources/app/db'), `migration.removed ${ONE}, migrates`],
    ['is new and included', listed({ ...master('a.xml', 'b.xml', 'c.xml'), 'c.xml': ONLY }), 'migrates'],
    [
      'is new and forgotten',
      listed({ 'c.xml': ONLY }),
      'migration.unreadable, migrates',
      'no changelog in the folder includes it',
    ],
    ['is forgotten in a new subfolder', listed({ '2.0/c.xml': ONLY }), 'migration.unreadable, migrates'],
    [
      'lies above those that are included',
      history('liquibase', { ...master('a/a.xml'), 'a/a.xml': ONLY })({ 'b.xml': ONLY }),
      'migrates',
    ],
    ['is no longer included', listed(master('a.xml')), 'migration.unreadable', { file: 'db/b.xml' }],
    ['was never included, and grows', listed({ 'other.xml': FIRST }), 'migrates'],
    [
      'is new, and starts a history of its own',
      listed({ 'c.xml': log(include('a.xml') + set('1', SQL)), 'e.xml': log('') }),
      'migrates',
    ],
    [
      'is new in a folder that is included',
      listed({ 'all.xml': log('<modifyChangeSets><includeAll path="db/"/></modifyChangeSets>'), 'c.xml': ONLY }),
      'migrates',
    ],
    ['is broken', edit('</sql>', ''), 'migration.unreadable', 'is not valid XML', { line: 8 }],
    ['nests too deep', edit(SQL, '<a>'.repeat(100)), 'migration.unreadable', 'nests deeper'],
    ['has an entity', append(set('3', '<sql>&more;</sql>')), 'migrates'],
    [
      'lies beside other files',
      xml({
        'pom.xml': '<a>',
        'b.xml': '<a>databaseChangeLog</a>',
        'a.json': '{',
        'a.yml': '{',
        'a.sql': 'a',
        'a.csv': '',
      }),
      '',
    ],
  ])
})

describe('what a change set reads', () => {
  const types = (...values) =>
    values.map(([dbms, value]) => `<property name="t" value="${value}" dbms="${dbms}"/>`).join('')
  const typed = history('liquibase', {
    'master.xml': log(types(['h2', 'int'], ['h2', 'late'])),
    'a.xml': log(set('1', TABLE.replace('"int"', '"${t}"')) + set('2', SQL)),
  })
  const file = '<sqlFile path="sql/a.sql" relativeToChangelogFile="true"/>'
  const files = history('liquibase', {
    'a.xml': log(
      set('1', file) +
        set('2', '<loadData file="rows/a.csv" tableName="a"/>') +
        set('3', '<createView viewName="v">SELECT 1</createView>'),
    ),
    'sql/a.sql': 'DROP TABLE a;\n',
  })
  const rows = (text) => ({ files: { 'rows/a.csv': 'id\n1\n' }, change: { 'rows/a.csv': text } })
  const raw = history('liquibase', {
    'a.xml': log('<includeAll path="sql" relativeToChangelogFile="true"/>'),
    'sql/a.sql': 'DROP TABLE a;',
  })
  compares([
    ['a property changes', typed({ 'master.xml': swap('int', 'text') }), `migration.edited ${ONE}`, 'The property `t`'],
    [
      'a property is given for another database',
      typed({ 'master.xml': log(types(['h2', 'int'], ['mysql', 'text'])) }),
      '',
    ],
    [
      'a property is given anew in the changelog',
      typed({ 'a.xml': swap('<changeSet', `${types(['h2', 'text'])}$&`) }),
      `migration.edited ${ONE}`,
    ],
    ['a property goes', typed({ 'master.xml': log('') }), `migration.edited ${ONE}`],
    [
      'a property changes, and is for more databases',
      typed({ 'master.xml': log(types(['h2, mysql', 'text'])) }),
      `migration.edited ${ONE}`,
    ],
    ...['añadir.sql', '2 add rows.sql', 'v1+2/b.sql'].map((name) => [
      `a new script is called ${name}`,
      files({ 'a.xml': swap('</data', `${set('4', file.replace('a.sql', name))}$&`), [`sql/${name}`]: 'a' }),
      'migrates',
    ]),
    ['a script changes', files({ 'sql/a.sql': 'DROP TABLE b;' }), `migration.edited ${ONE}`],
    ['a script goes', files({ 'sql/a.sql': null }), `migration.edited ${ONE}`],
    ['a script is laid out anew', files({ 'sql/a.sql': 'DROP\r\n  TABLE a;' }), ''],
    ['a script comes inline', files({ 'sql/a.sql': null, 'a.xml': swap(file, '<sql>DROP TABLE a;</sql>') }), ''],
    ['rows outside the folder change', files({}, rows('id\n2\n')), `migration.edited ${TWO}`],
    ['rows gain a comment', files({}, rows('# a\nid\n\n1\n')), ''],
    [
      'rows go to another table',
      files({ 'a.xml': swap('tableName="a"', 'tableName="b"') }, rows('id\n1\n')),
      `migration.edited ${TWO}`,
    ],
    ['a view changes', files({ 'a.xml': swap('SELECT 1', 'SELECT 2') }), 'migration.edited db/a.xml::3::jo'],
    ['a view is renamed', files({ 'a.xml': swap('"v"', '"w"') }), 'migration.edited db/a.xml::3::jo'],
    [
      'an included script changes',
      raw({ 'sql/a.sql': 'DROP TABLE b;' }),
      'migration.edited db/sql/a.sql::raw::includeAll',
    ],
    ['an included script is new', raw({ 'sql/b.sql': 'DROP TABLE b;', 'sql/README.md': '' }), 'migrates'],
  ])
})

describe('other formats', () => {
  const YAML = `databaseChangeLog:
  - logicalFilePath: db/a.xml
  # changeSet: none
  - changeSet:
      id: 1
      author: jo
      comment: a
      comment: b
      changes:
        - createTable:
            columns:
              - column: { name: id, type: int, constraints: { nullable: false, unique: true } }
              - column: { name: site, type: text }
            tableName: meter
  - changeSet:
      id: 2
      author: jo
      validCheckSum: ['8:a', '9:b']
      changes:
        - sql: { sql: ALTER TABLE meter ADD n int; UPDATE meter SET n = 1 }
`
  const json = (type) =>
    JSON.stringify(
      { databaseChangeLog: [{ changeSet: { id: 1, author: 'jo', changes: [{ addColumn: { type } }] } }] },
      null,
      1,
    )
  const FORMATTED = `
-- liquibase formatted sql logicalFilePath:a
--property name:t value:int

--changeset jo:1
CREATE TABLE a (id \${t});

--changeset "jo b":"second one" context:"a and b"
UPDATE a SET id = 1;
`
  const formatted = history('liquibase', { 'a.sql': FORMATTED })
  const gains = (lines) => formatted({ 'a.sql': swap('UPDATE', `${lines}\n$&`) })
  const SECOND = 'a::second one::jo b'
  compares([
    ['XML becomes YAML', xml(rename('a.xml', 'a.yaml', YAML)), '', warns()],
    [
      'YAML changes',
      history('liquibase', { 'a.yml': YAML })({ 'a.yml': swap('n = 1', 'n = 2') }),
      `migration.edited ${TWO}`,
      { line: 15 },
    ],
    [
      'JSON has a trailing comma and a note',
      history('liquibase', { 'a.json': json('int') })({ 'a.json': swap(/"id"([^]*)\}$/, '"note": 1, "id"$1,}') }),
      '',
    ],
    ['YAML is broken', xml({ 'b.yaml': 'databaseChangeLog: [' }), 'migration.unreadable', 'is not valid YAML'],
    ['YAML holds itself', xml({ 'b.yaml': 'databaseChangeLog: &a [{ a: *a }]' }), 'migration.unreadable'],
    [
      'JSON changes',
      history('liquibase', { 'a.json': json('int') })({ 'a.json': json('text') }),
      'migration.edited db/a.json::1::jo',
      { line: 4 },
    ],
    ['SQL changes', formatted({ 'a.sql': swap('= 1', '= 2') }), `migration.edited ${SECOND}`, { line: 8 }],
    ['SQL’s property changes', formatted({ 'a.sql': swap(':int', ':text') }), 'migration.edited a::1::jo'],
    ['SQL gains an ordinary comment', gains('-- all rows'), `migration.edited ${SECOND}`],
    [
      'SQL gains what Liquibase reads itself',
      gains(
        '--comment: a\n--preconditions onFail:HALT\n--precondition-sql-check a\n--rollback b;\n/* liquibase rollback\nc;\n*/',
      ),
      '',
    ],
    ['SQL gains lines that are ignored', gains('--ignoreLines:start\na\n--ignoreLines:end\n--ignoreLines:2\nb\nc'), ''],
    ['SQL gains a line after those', gains('--ignoreLines:1\nb\nc'), `migration.edited ${SECOND}`],
    ['SQL is repaired', gains('--validCheckSum: 9:a\nDELETE FROM a;'), '', warns('migration.repaired 8')],
    ['SQL runs on change', formatted({ 'a.sql': swap(/\nUPDATE/, ' runOnChange:true\nSELECT') }), ''],
    [
      'SQL gains a change set',
      formatted({ 'a.sql': swap(/$/, '--changeset jo:1 dbms:h2 splitStatements:false\nSELECT 1;') }),
      'migrates',
    ],
    [
      'a pre-release’s change set changes',
      xml({ 'b.xml': log(set('1', SQL)) }, { preReleases: [under('db', { 'b.xml': log(set('1', TABLE)) })] }),
      'migration.edited db/b.xml::1::jo, migrates',
    ],
  ])
})

describe('what could be taken for another', () => {
  const property = (name, value, dbms) => `<property name="${name}" value="${value}" dbms="${dbms}"/>`
  const typed = (name, own) => ({ [name]: log(own + set('1', '<sql>DROP TABLE ${table}</sql>')) })
  const own = history('liquibase', {
    ...typed('a.xml', property('other', 'x', 'h2') + property('table', 'a', 'h2') + property('table', 'b', 'h2,mysql')),
    ...typed('b.xml', property('table', 'c', 'h2,mysql')),
  })
  const reads = (change) => history('liquibase', { 'v1/a.xml': log(set('1', change)), 'a.sql': 'a', 'v1/a.sql': 'b' })
  compares([
    ['a changelog’s own property', own({ 'b.xml': swap('"c"', '"d"') }), 'migration.edited db/b.xml::1::jo'],
    ['one database’s value', own({ 'a.xml': swap('"b"', '"d"') }), `migration.edited ${ONE}`],
    [
      'a property that only one of two changes uses',
      history('liquibase', { 'a.xml': log(property('t', 'a', 'h2') + set('1', SQL + '<sql>DROP TABLE ${t}</sql>')) })({
        'a.xml': swap('"a"', '"b"'),
      }),
      `migration.edited ${ONE}`,
    ],
    ['a property that is not used', own({ 'a.xml': swap('"x"', '"y"') }), ''],
    [
      'a property, with a valid checksum',
      own({ 'b.xml': swap(/"c"([^]*<\/sql>)/, '"d"$1<validCheckSum>ANY</validCheckSum>') }),
      'migration.edited db/b.xml::1::jo',
    ],
    [
      'a script that is looked for only beside the changelog',
      reads('<sqlFile path="v1/a.sql" relativeToChangelogFile="true"/>')({ 'v1/a.sql': 'c' }),
      '',
    ],
    [
      'a script that is looked for above it',
      reads('<sqlFile path="/v1/a.sql"/>')({ 'v1/a.sql': 'c' }),
      'migration.edited db/v1/a.xml::1::jo',
    ],
    [
      'a space in a value',
      reads('<insert><column value="a b"/></insert>')({ 'v1/a.xml': swap('a b', 'ab') }),
      'migration.edited db/v1/a.xml::1::jo',
    ],
    [
      'a space in a condition',
      reads("<delete>a = 'b c'</delete>")({ 'v1/a.xml': swap('b c', 'bc') }),
      'migration.edited db/v1/a.xml::1::jo',
    ],
    [
      'ids that are equal as numbers',
      xml({ 'b.yml': 'databaseChangeLog: [changeSet: { id: 1.1 }, changeSet: { id: 1.10 }]' }),
      'migrates',
    ],
  ])
})

describe('the path that a database records', () => {
  const ONLY = log(set('1', TABLE))
  const claims = (path, include) =>
    history(
      'liquibase',
      { 'a.xml': ONLY, 'master.xml': log(include) },
      'app/db',
    )({
      'a.xml': swap('xmlns=', `logicalFilePath="${path}" $&`),
    })
  const [BARE, BELOW, RELATIVE] = [
    '<include file="/a.xml"/>',
    '<includeAll path="db/"/>',
    '<include file="a.xml" relativeToChangelogFile="true"/>',
  ]
  const included = (from, to) =>
    history('liquibase', { 'a.xml': ONLY, 'master.xml': log(from) })({ 'master.xml': log(to) })
  const GONE = 'migration.removed app/db/a.xml::1::jo'
  compares([
    ['is no bare name by default', claims('a.xml', RELATIVE), `${GONE}, migrates`],
    ['is one where an include says so', claims('a.xml', `${BARE}<include file="none.xml"/>`), ''],
    [
      'is none where the includes disagree',
      claims('a.xml', `${BARE}<include file="db/master.xml"/>`),
      `${GONE}, migrates`,
    ],
    ['starts where the includes start', claims('db/a.xml', BELOW), ''],
    [
      'starts nowhere else',
      claims('app/db/a.xml', BELOW),
      GONE,
      'has a new name, and Liquibase knows it as `db/a.xml`, not',
    ],
    ['stays when the include becomes relative', included(BARE, RELATIVE), ''],
    ['changes with the search path', included(BARE, '<include file="db/a.xml"/>'), `migration.removed ${ONE}`],
    [
      'may be set by the include',
      included(BARE, BARE.replace('/>', ' logicalFilePath="b"/>')),
      `migration.removed ${ONE}, migrates`,
    ],
    [
      'is that of the root for a changelog there',
      history('liquibase', { 'a.xml': ONLY }, 'resources')({ 'a.xml': swap('xmlns=', 'logicalFilePath="a.xml" $&') }),
      '',
    ],
  ])
})

describe('a new definition of a property', () => {
  const property = (value, more = '', name = 't') => `<property name="${name}" value="${value}" ${more}/>`
  const [INT, MYSQL] = [property('int'), property('text', 'dbms="mysql"')]
  const uses = (own, more) => log(own + set('1', '<sql>ALTER TABLE a ADD b ${t}</sql>', more))
  const EDITED = `migration.edited ${ONE}`
  compares([
    ...[
      ['overrides it for a database', INT, MYSQL + INT, EDITED],
      ['overrides it for all but one', INT, property('text', 'dbms="!h2"') + INT, EDITED],
      ['overrides it for all', MYSQL, property('int', 'dbms="all"') + MYSQL, EDITED],
      ['overrides it for a context', INT, property('text', 'context="a"') + INT, EDITED],
      [
        'overrides one that it uses',
        property('${u}') + property('a', '', 'u'),
        property('${u}') + property('b', '', 'u'),
        EDITED,
      ],
      ['comes too late', INT, INT + MYSQL, ''],
      ['says the same', INT, property('int', 'dbms="h2"') + INT, ''],
      ['is for a database that was left out', property('int', 'dbms="!mysql"'), MYSQL + INT, ''],
      [
        'is for another context',
        property('a', 'labels="a"'),
        property('b', 'labels="b"') + property('a', 'labels="a"'),
        '',
      ],
      ['is for a database that the change set is not for', INT, MYSQL + INT, '', ' dbms="h2"'],
      ['is for the change set’s database', INT, property('text'), EDITED, ' dbms="h2"'],
      ['is the first', '', INT, ''],
    ].map(([name, old, now, said, more]) => [
      name,
      history('liquibase', { 'a.xml': uses(old, more) })({ 'a.xml': uses(now, more) }),
      said,
    ]),
    ...[
      ['is in the master', '<include file="a.xml"/>', EDITED],
      ['is in another changelog', '', ''],
    ].map(([name, include, said]) => [
      name,
      history('liquibase', { 'a.xml': uses(INT), 'z.xml': log(include) })({ 'z.xml': log(MYSQL + include) }),
      said,
    ]),
  ])
})

describe('a new script with no header', () => {
  const reading = (...paths) => log(paths.map((path, at) => set(at, `<sqlFile path="${path}"/>`)).join(''))
  const reads = history('liquibase', { 'a.xml': reading('v1/up.sql'), 'v1/up.sql': 'a', 'v1/old.sql': 'b' })
  const includes = (include) => history('liquibase', { 'master.xml': log(include), 'v1/up.sql': 'a' })
  const gains = (text) => ({ 'a.xml': swap('</changeSet>', `${text}$&`), 'v1/undo.sql': 'c' })
  compares([
    ['lies beside one that is read', reads({ 'v2/up.sql': 'c' }), 'migration.unreadable', { file: 'db/v2/up.sql' }],
    [
      'lies beside one that is included',
      includes('<include file="v1/up.sql"/>')({ 'v1/b.SQL': 'c' }),
      'migration.unreadable',
    ],
    [
      'lies beside a folder that is included',
      includes('<includeAll path="v1"/>')({ 'v2/b.sql': 'c' }),
      'migration.unreadable',
    ],
    ['lies above them', reads({ 'backup.sql': 'c', 'v1/up.sql.bak': 'a' }), ''],
    ['is read', reads({ 'a.xml': reading('v1/up.sql', 'classpath:db/v2/up.sql'), 'v2/up.sql': 'c' }), 'migrates'],
    [
      'is read through a property',
      reads({ 'a.xml': reading('v1/up.sql', '${dbms}/b.sql'), 'h2/b.sql': 'c' }),
      'migrates',
    ],
    ['is a rollback', reads(gains('<rollback><sqlFile path="v1/undo.sql"/></rollback>')), ''],
    ['was released, and is no longer read', reads({ 'a.xml': log(set(0, '<sql>a</sql>')), 'v1/b.sql': null }), ''],
  ])
})

describe('formatted SQL as people type it', () => {
  const childrenOf = (text) =>
    fromFormattedSql(text)?.children.map((node) => (node.name === 'changeSet' ? unpacked(node) : node))
  const changeSetOf = (lines) =>
    childrenOf(`--liquibase formatted sql\n--changeset jo:1\n${lines}`)[0].children.slice(2)
  const sql = (value) => ({ name: 'sql', value })
  const valid = (value) => ({ name: 'validCheckSum', value })

  test.each(['--liquibase formatted sql', '\n\n--  Liquibase  Formatted SQL', '--liquibaseformatted sql'])(
    '%j is a header',
    (header) => expect(fromFormattedSql(header)).toEqual({ name: 'databaseChangeLog', value: '', children: [] }),
  )
  test('a header below a statement is none', () =>
    expect(childrenOf('SELECT 1;\n--liquibase formatted sql')).toBeUndefined())

  test('a value in quotes may hold spaces, and a line keeps its number after ignored ones', () =>
    expect(
      childrenOf(
        '--liquibase formatted sql\n--property name:t value:"big int"\n--ignoreLines:start\na\n--ignoreLines:end\n--changeset jo:1',
      ),
    ).toEqual([
      {
        name: 'property',
        value: '',
        children: [
          { name: 'name', value: 't' },
          { name: 'value', value: 'big int' },
        ],
      },
      {
        name: 'changeSet',
        value: '',
        line: 6,
        children: [{ name: 'author', value: 'jo' }, { name: 'id', value: '1' }, sql('')],
      },
    ]))

  test.each([
    ['-- validCheckSum 9:abc ', [sql(''), valid('9:abc')]],
    ['a --validCheckSum: 9:a', [sql('a --validCheckSum: 9:a\n')]],
    [`-- ignoreLines:10\n${'a\n'.repeat(10)}b`, [sql('b\n')]],
    ['a --ignoreLines:1\nb', [sql('a --ignoreLines:1\nb\n')]],
    ['--ignoreLines:1 more\nb', [sql('--ignoreLines:1 more\nb\n')]],
  ])('%j', (lines, expected) => expect(changeSetOf(lines)).toEqual(expected))
})

describe('what the checksum must tell apart, and what it must not', () => {
  const EDITED = `migration.edited ${ONE}`
  const becomes = (old, now, more) =>
    history('liquibase', { 'a.xml': log(set('1', old)), ...more })({ 'a.xml': log(set('1', now)) })
  const inYaml = (change, id = 'changeSet:') =>
    `other: { a: b }\nshared: &shared { tableName: a }\ndatabaseChangeLog:\n- ${id}\n    id: 1\n    author: jo\n    changes: [${change}]\n`
  const yaml = (old, now, id) => history('liquibase', { 'a.yml': inYaml(old) })({ 'a.yml': inYaml(now, id) })
  const load = '<loadData file="a.csv" tableName="a"/>'
  compares([
    ['two changes become one', becomes('<sql>a</sql><sql>b</sql>', '<sql>ab</sql>'), EDITED],
    ['an attribute moves into its neighbour', becomes('<a b="1" c="2"/>', '<a b="1c=2"/>'), EDITED],
    ['an attribute moves into a child', becomes('<a z="1"><b c="1"/></a>', '<a><b c="1" z="1"/></a>'), EDITED],
    ['a text is indented', becomes('<delete>a</delete>', '<delete>\n  a\n</delete>'), ''],
    ['a namespace gets a prefix', becomes('<vacuum/>', '<ext:vacuum xmlns:ext="http://b"/>'), ''],
    ['an extension only starts like `sql`', becomes('<sqlite>a b</sqlite>', '<sqlite>ab</sqlite>'), EDITED],
    ['an extension only ends like it', becomes('<pgsql>a b</pgsql>', '<pgsql>ab</pgsql>'), EDITED],
    [
      'a row holds a `#`',
      history('liquibase', { 'a.xml': log(set('1', load)), 'a.csv': 'id\na#1\n' })({ 'a.csv': 'id\na#2\n' }),
      EDITED,
    ],
    ['YAML merges its keys in', yaml('dropTable: { tableName: a }', 'dropTable: { <<: *shared }'), ''],
    [
      'YAML has a space before a colon',
      yaml('dropTable: { tableName: a }', 'dropTable: { tableName: b }', 'changeSet :'),
      'migration.edited db/a.yml::1::jo',
      { line: 4 },
    ],
    [
      'YAML lists its valid checksums',
      history('liquibase', { 'a.yml': inYaml('sql: SELECT 1') })({
        'a.yml': `${inYaml('sql: SELECT 2')}    validCheckSums: [all]`,
      }),
      '',
    ],
    ['JSON is no changelog', xml({ 'b.json': '{ "a": { "changeSet": { "id": 1 } } }' }), ''],
    [
      'a change set has its attributes on the next line',
      xml({ 'a.xml': swap(/<changeSet (id="1"[^]*?)"int"/, '<changeSet\n$1"text"') }),
      EDITED,
      { line: 3 },
    ],
  ])

  test.each([
    ['items at the margin', 'databaseChangeLog:\n- a: |\n    - x\n# c\n- b: y', ['a=- x\n', 'b=y']],
    ['an alias to an earlier item', 'databaseChangeLog:\n  - a: &n x\n  - b: *n', ['a=x', 'b=x']],
    ['another list after it', 'databaseChangeLog:\n  - a: x\nother:\n  - b: y\n  - c: z', ['a=x']],
    ['a list inside a key', 'databaseChangeLog:\n  changes:\n  - a: x\n  - b: y\n  c: z', ['a=x', 'b=y', 'c=z']],
  ])('YAML with %s', async (_, text, expected) => {
    expect((await fromYaml(text)).children.map(({ name, value }) => `${name}=${value}`)).toEqual(expected)
  })

  test('an error in YAML has its true line', async () => {
    await expect(fromYaml('databaseChangeLog:\n- a: x\n- b: y\n- c: d: e')).rejects.toMatchObject({ line: 4 })
  })

  test('YAML is refused past the limit of entries', async () => {
    const { entries } = LIMITS
    LIMITS.entries = 3
    try {
      await expect(fromYaml('databaseChangeLog: [a, b, c]')).rejects.toThrow('limit of 3 keys and items for YAML')
    } finally {
      LIMITS.entries = entries
    }
  })
})
