// Large inputs, each at a scale of 1 and of 10.
import { greenJob, passing, raising, redJob, zip } from '../../__tests__/support/nightly.js'
import { BREAKING, extend, migration, POLICY, PROTO, replace, WHOLE_POLICY } from '../../__tests__/support/project.js'
import { COMMANDS, STORE } from '../../__tests__/upgrade/project.js'

const times = (length, make) => Array.from({ length }, (_, at) => make(at))
const files = (length, make) => Object.fromEntries(times(length, make))

const message = (at) =>
  `message Record${at} {\n${times(10, (n) => `  // What ${n} holds.\n  ${n % 3 ? 'string' : 'Record0'} field${n} = ${n + 1};\n`).join('')}}\n`
const protoPath = (at) => `proto/group${at % 25}/file${at}.proto`
export const protos = (count) =>
  files(count, (at) => [protoPath(at), `syntax = "proto3";\npackage p${at};\n${times(10, message).join('')}`])
const sources = (count) =>
  files(count, (at) => [`lib/a${at % 20}/b${at % 97}/m${at}.py`, `def f${at}(value):\n    return value + ${at}\n`])

export const ORDINARY = { policy: WHOLE_POLICY, past: ['v2.0.0', 'v2.1.0'], change: migration(4), notes: BREAKING }
export const ONE_PROTO_CHANGED = { policy: WHOLE_POLICY, files: protos(2000), change: replace(PROTO, 'int64', 'bool') }

export function longLog(megabytes) {
  const openers = [
    'INFO ',
    '[worker-3] ',
    '\x1b[33mWARN\x1b[0m ',
    '  at ',
    'tests/upgrade: ',
    'step ',
    '2027/01/02 ',
    '- ',
  ]
  const lines = times(
    8000,
    (at) => `${openers[at % 8]}watermark of partition ${at} advanced; 12 bundles committed, 0 failed, lag 340 ms`,
  ).join('\n')
  return greenJob(function* (stamped) {
    const chunk = stamped(lines)
    for (let sent = 0; sent < megabytes * 1e6; sent += chunk.length) yield chunk
    yield stamped(passing())
  })
}

function report(megabytes) {
  const cases = times(
    megabytes * 5000,
    (at) =>
      `<testcase classname="meter.upgrade.Case${at % 90}" name="keeps_total_${at}" time="0.01"><system-out>${'checkpoint restored; '.repeat(4)}</system-out></testcase>`,
  )
  return zip({ 'report.xml': `<testsuite>${cases.join('\n')}</testsuite>` })
}

const changelog = (megabytes) =>
  times(
    megabytes * 1000,
    (at) =>
      `\n## 1.${at}.0 - 2026-01-01\n\n### Fixed\n\n${'- A reading that arrives late is counted once, not twice ([#12](https://example.com/12)).\n'.repeat(11)}`,
  ).join('')
const many = (jobs) => ({ ...ORDINARY, jobs })

const folderOf = (tool) => `formats: { db: { migrations: { folder: db, tool: ${tool} }, needs: nothing } }`
const revision = (at) => [
  `db/r${at}.py`,
  `revision = "r${at}"\ndown_revision = ${at ? `"r${at - 1}"` : 'None'}\n\ndef upgrade():\n    op.add_column("usage", sa.Column("c${at}"))\n`,
]
const script = (at) => [`db/${at + 1}_step.up.sql`, `ALTER TABLE usage ADD COLUMN c${at} BIGINT NOT NULL DEFAULT 0;\n`]
const struct = (at) => [
  `store/m${at % 40}/entry${at}.rs`,
  `#[derive(Serialize)]\npub struct Entry${at} {\n${times(12, (n) => `    pub field${n}: Vec<u64>,\n`).join('')}}\n`,
]
const withHeader = (all, header) => Object.fromEntries(Object.entries(all).map(([path, text]) => [path, header + text]))

const linked = (at) => [
  `store/m${at % 40}/part${at}.rs`,
  `pub struct Part${at} { a: u64, b: Part${2 * at + 1}, c: Part${2 * at + 2} }\n`,
]
const changeSet = (at) =>
  `<changeSet id="${at}" author="a"><addColumn tableName="usage"><column name="c${at}" type="int"/></addColumn></changeSet>\n`
const changeLog = (count) => ({
  'db/changelog.xml': `<databaseChangeLog>\n${times(count, changeSet).join('')}</databaseChangeLog>\n`,
})
const seed = (megabytes) => ({
  'db/1_seed.up.sql': "INSERT INTO usage VALUES (12, 'a reading of the meter');\n".repeat(18_400 * megabytes),
})
const squash = (count) => ({
  policy: folderOf('flyway'),
  files: files(count, (at) => [`db/V${at + 1}__step.sql`, `SELECT ${at};\n`]),
  change: files(count - 1, (at) => [`db/V${at + 1}__step.sql`, null]),
})
const table = (at) =>
  `CREATE TABLE t${at} (id integer PRIMARY KEY, name text NOT NULL, parent integer REFERENCES t${at >> 1} (id));\n`

/** A name with its size, the scenario, and the CLI's command where that is not `check`. */
export const WIDE = (scale) => [
  [
    `${200 * scale} changed protos`,
    () => ({
      policy: WHOLE_POLICY,
      files: protos(200 * scale),
      change: times(200 * scale, (at) => extend(protoPath(at), 'message Added {}\n')),
    }),
  ],
  [
    `${1000 * scale} Alembic revisions, one of them new`,
    () => ({
      policy: folderOf('alembic'),
      files: files(1000 * scale, revision),
      change: files(1, () => revision(1000 * scale)),
    }),
  ],
  [
    `${1000 * scale} SQL migrations, each with a new comment`,
    () => ({
      policy: folderOf('golang-migrate'),
      files: files(1000 * scale, script),
      change: withHeader(files(1000 * scale, script), '-- MIT\n'),
    }),
  ],
  [
    `${200 * scale} changed files of a \`symbols\` surface`,
    () => ({
      policy: "formats: {}\nsurfaces: { stored: { files: 'store/**', symbols: 'Entry*' } }",
      files: files(200 * scale, struct),
      change: withHeader(files(200 * scale, struct), 'use std::fmt;\n'),
    }),
  ],
  [
    `${200 * scale} files with a new comment since the nightly`,
    () => ({ ...ORDINARY, files: sources(200 * scale), late: withHeader(sources(200 * scale), '# MIT\n') }),
  ],
  [
    `${100 * scale} runs on push`,
    () => ({
      ...ORDINARY,
      policy: `${WHOLE_POLICY}nightly: { events: push }`,
      runs: times(100 * scale, (at) => ({
        jobs: greenJob(),
        event: 'push',
        on: at ? 'v2.1.0' : 'release',
        hours: 1 + (3 * at) / scale,
      })),
    }),
  ],
  [`${5 * scale} MB changelog`, () => ({ ...ORDINARY, files: extend('CHANGELOG.md', changelog(5 * scale)) })],
  [
    `${50 * scale} MB JUnit report`,
    () => ({
      ...ORDINARY,
      policy: `${WHOLE_POLICY}nightly: { junit: results }`,
      runs: [{ jobs: greenJob(), artifacts: [{ name: 'results', bytes: report(50 * scale) }] }],
    }),
  ],
  [`${50 * scale} MB log`, () => many(longLog(50 * scale))],
  [
    `${40 * scale}-leg matrix`,
    () => many(times(40 * scale, (at) => greenJob(passing(), { name: `dataflow (${at})` }))),
  ],
  [
    `${14 * scale} red runs on one commit`,
    () => ({
      ...ORDINARY,
      runs: [
        { jobs: greenJob() },
        ...times(14 * scale, (at) => ({
          jobs: redJob(raising('InfraFailure: no quota')),
          hours: 6 + (23 * at) / scale,
        })),
      ],
    }),
  ],
  [
    `${20_000 * scale} files, tree truncated`,
    () => ({ ...ORDINARY, files: sources(20_000 * scale), treeLimit: 10_000 * scale }),
  ],
  [
    `\`audit\` of ${200 * scale} releases`,
    () => ({
      policy: WHOLE_POLICY,
      files: [sources(2000), protos(200)],
      past: times(200 * scale, (at) => ({
        tag: `v1.${at}.0`,
        notes: '- A fix.\n'.repeat(20),
        change: extend(protoPath(at % 200), `message Added${at} {}\n`),
      })),
    }),
    'audit',
  ],
  [
    `${200 * scale} files whose types one symbol holds`,
    () => ({
      policy: "formats: {}\nsurfaces: { stored: { files: 'store/**', symbols: Part0 } }",
      files: files(200 * scale, linked),
      change: withHeader(files(1, linked), 'use std::fmt;\n'),
    }),
  ],
  [
    `${1000 * scale} Liquibase change sets, one of them new`,
    () => ({ policy: folderOf('liquibase'), files: changeLog(1000 * scale), change: changeLog(1000 * scale + 1) }),
  ],
  [
    `${4 * scale} MB seed migration with a new comment`,
    () => ({
      policy: folderOf('golang-migrate'),
      files: seed(4 * scale),
      change: withHeader(seed(4 * scale), '-- MIT\n'),
    }),
  ],
  [`\`waive\` of ${150 * scale} findings`, () => squash(150 * scale), 'waive v2.2.0 --reason Squashed'],
  [
    `\`upgrade\` by commands, ${1000 * scale} files`,
    () => ({ policy: JSON.stringify({ upgrade: COMMANDS }), files: [STORE, sources(1000 * scale)] }),
    'upgrade',
  ],
  [
    `\`upgrade\` of ${60 * scale} SQLite tables`,
    () => ({
      policy: `${folderOf('golang-migrate')}\nupgrade: { database: sqlite }`,
      files: { 'db/1_all.up.sql': times(60 * scale, table).join('') },
      change: { 'db/2_note.up.sql': 'ALTER TABLE t0 ADD note text;\n' },
    }),
    'upgrade',
  ],
  [`\`init\` on ${20_000 * scale} files`, () => ({ files: sources(20_000 * scale) }), 'init --yes'],
]

const untagged = { ...ORDINARY, tagged: false }

/** A name, the scenario, and how the action is started where that is not by the tag's push. */
export const OCCASIONS = [
  [
    'A changed proto and policy',
    {
      ...ORDINARY,
      change: [migration(4), replace(PROTO, '}', 'bool late = 3; }'), extend(POLICY, 'bumps: { added: minor }')],
    },
  ],
  ['After a refused tag', { ...ORDINARY, past: [...ORDINARY.past, { tag: 'v2.1.1', record: 'failure' }] }],
  [
    'A workflow that only the policy names',
    {
      ...ORDINARY,
      policy: `${WHOLE_POLICY}nightly: { workflow: soak.yml }`,
      runs: [{ jobs: greenJob(), workflow: 'soak.yml' }],
    },
  ],
  ['After a patch whose record expired', { ...ORDINARY, past: ['v2.0.0', 'v2.0.1', 'v2.1.0', 'v2.1.1'] }],
  [
    'A new migration in a folder',
    { policy: folderOf('alembic'), files: files(30, revision), change: files(1, () => revision(30)) },
  ],
  ['A candidate', untagged, { ref: 'refs/heads/main' }],
  ['A pull request', untagged, { event: 'pull_request', ref: 'refs/pull/1/merge' }],
]
