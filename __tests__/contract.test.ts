import {
  API,
  BREAKING,
  extend,
  FILES,
  migration,
  PIPELINE,
  POLICY,
  PROTO,
  raise,
  replace,
  STATE,
  WHOLE_POLICY,
} from './support/project.js'
import { judges, outputs } from './support/table.js'

const changing = (change, more) => ({ policy: WHOLE_POLICY, change, ...more })
const announced = (change, more) => changing(change, { notes: BREAKING, ...more })
const fixture = { 'tests/golden/v3/more.bin': 'x' }

describe('formats', () => {
  const asFiles = (files) => WHOLE_POLICY.replace(/migrations: .*/, `migrations: { files: '${files}' }`)
  const golden4 = { 'tests/golden/v4/a': 'a' }
  judges([
    [
      'a migration in a minor, by inputs',
      { change: raise(4), notes: BREAKING },
      'pass',
      outputs({ 'migration-release': 'true', 'required-bump': 'minor', warnings: 'format.unchecked' }),
    ],
    [
      'a migration in a patch, unannounced',
      { change: raise(4), tag: 'v2.1.1' },
      'block version.bump-too-small,changelog.breaking-missing',
      '`v2.2.0`',
    ],
    ['a lowered version', { change: raise(2) }, 'block format.downgraded'],
    ['a computed version', { change: raise('3 + 1') }, 'block format.unreadable'],
    [
      'a version file in UTF-16',
      { change: { [STATE]: Buffer.from(`\ufeff${FILES[STATE]}`, 'utf16le') } },
      'block format.unreadable',
      'UTF-16',
    ],
    [
      'a moved file, with its old path as a fallback',
      {
        inputs: { 'schema-file': `src/meter/v.py\r\n${STATE}` },
        change: { [STATE]: null, 'src/meter/v.py': 'CURRENT_STATE_SCHEMA_VERSION = 4' },
      },
      'block changelog.breaking-missing',
    ],
    [
      'a moved file, without',
      { inputs: { 'schema-file': 'v.py' }, change: { 'v.py': 'CURRENT_STATE_SCHEMA_VERSION = 3' } },
      'block format.unreadable',
    ],
    [
      'a moved file, by each release’s own policy',
      changing([{ [STATE]: null, 'src/meter/v.py': FILES[STATE] }, replace(POLICY, STATE, 'src/meter/v.py')]),
      'pass',
    ],
    ['a whole migration', announced(migration(4)), 'pass', outputs({ warnings: '' })],
    [
      'one step of two',
      announced([migration(5), golden4]),
      'block format.migration-missing',
      'the step 3 to 4 of `Usage`',
    ],
    [
      'a step that was written ahead, in an unchanged file',
      announced([raise(4), golden4], { files: { 'src/meter/ahead.py': '@upgrades(Usage, since=3)' } }),
      'pass',
    ],
    [
      'a step only in a docstring',
      announced([raise(4), golden4, extend(STATE, '"""\n@upgrades(Usage, since=3)\n"""\n')]),
      'block format.migration-missing',
    ],
    [
      'a step for version 30',
      announced([raise(4), golden4, extend(STATE, '@upgrades(Usage, since=30)')]),
      'block format.migration-missing',
    ],
    [
      'an old step deleted',
      changing(replace(STATE, '@upgrades(Usage, since=2)', '')),
      'block format.migration-missing',
    ],
    [
      'an old step deleted with its item',
      changing([replace(STATE, '@upgrades(Usage', '@upgrades(Other'), replace(POLICY, '[Usage]', '[Other]')]),
      'block format.migration-missing,policy.weakened',
    ],
    [
      'an old step moved',
      changing([replace(STATE, '@upgrades(Usage, since=2)', ''), { 'src/meter/old.py': '@upgrades(Usage, since=2)' }]),
      'pass',
    ],
    [
      'steps as padded file names',
      announced([raise(4), golden4, { 'db/0004_unit.sql': '' }], { policy: asFiles('db/{to}_*.sql') }),
      'pass',
    ],
    [
      'a file for step 14',
      announced([raise(4), golden4, { 'db/m14.sql': '' }], { policy: asFiles('db/*{to}.sql') }),
      'block format.migration-missing',
    ],
    ['a jump past the limit', announced(raise(20270102)), 'block format.migration-missing', 'limit of 1000'],
  ])
})

describe('golden files', () => {
  const named = WHOLE_POLICY.replace('tests/golden/v{version}', 'tests/data/*_v{version}.bin')
  judges([
    [
      'rewritten',
      changing({ 'tests/golden/v3/usage.bin': 'x' }),
      'block golden.modified',
      'subject: tests/golden/v3/usage.bin',
    ],
    ['deleted', changing({ 'tests/golden/v3/usage.bin': null }), 'block golden.modified'],
    [
      'moved with the policy',
      changing([
        { 'tests/golden/v3/usage.bin': null, 'corpus/3/usage.bin': FILES['tests/golden/v3/usage.bin'] },
        replace(POLICY, 'tests/golden/v', 'corpus/'),
      ]),
      'pass',
    ],
    [
      'rewritten behind a link',
      changing({ 'data/a.bin': 'b' }, { files: { 'data/a.bin': 'a', 'tests/golden/v2': { linkTo: '../../data' } } }),
      'block golden.modified',
    ],
    [
      'only a dotfile for the new version',
      announced([migration(4), { 'tests/golden/v4/usage.bin': null, 'tests/golden/v4/.gitkeep': '' }]),
      'block golden.missing',
    ],
    ['named by version', announced([migration(4), { 'tests/data/usage_v4.bin': 'x' }], { policy: named }), 'pass'],
    ['named by version, and missing', announced(migration(4), { policy: named }), 'block golden.missing'],
    [
      'none for a new field',
      changing(replace(PROTO, '}', 'bool late = 3; }')),
      'block golden.missing',
      'meter.Usage.late',
    ],
    ['one for a new field', changing([replace(PROTO, '}', 'bool late = 3; }'), fixture]), 'pass'],
  ])
})

describe('protos', () => {
  const library = {
    'proto/meter/unit.proto': 'package meter; import public "kinds.proto"; message Unit {}',
    'vendor/kinds.proto': 'package meter.kinds; enum Kind { A = 0; }',
    'proto/outer.proto': 'message Unit {}',
    'proto/unrelated.proto': 'this is not read',
    [PROTO]:
      'package meter;\nimport "meter/unit.proto"; import "outer.proto";\nmessage Usage { Unit unit = 1; kinds.Kind kind = 2; }',
  }
  const importing = (from, to) => changing(replace(PROTO, from, to), { files: library })
  judges([
    [
      'a retyped field',
      changing(replace(PROTO, 'int64', 'sint64')),
      'block proto.incompatible',
      ({ stdout }) => expect(stdout).toContain(`::error title=proto.incompatible,file=${PROTO},line=5::`),
    ],
    [
      'a reserved field in a patch',
      changing(replace(PROTO, 'string unit = 2', 'reserved 2'), { tag: 'v2.1.1' }),
      'block version.bump-too-small',
    ],
    [
      'a deleted file',
      changing({ 'proto/old.proto': null }, { files: { 'proto/old.proto': 'message Old {}' } }),
      'block changelog.breaking-missing',
    ],
    ['a renamed file', changing({ [PROTO]: null, 'proto/all.proto': FILES[PROTO] }), 'pass'],
    [
      'a new enum value',
      changing(replace('proto/e.proto', '}', 'B = 1; }'), { files: { 'proto/e.proto': 'enum E { A = 0; }' } }),
      'pass',
      outputs({ warnings: 'proto.enum-added' }),
    ],
    ['a syntax error', changing(replace(PROTO, '= 1;', '= 1')), 'block proto.unreadable', `${PROTO}:6`],
    ['none at all', { policy: WHOLE_POLICY.replace('proto/**', 'protos/**') }, 'block proto.unreadable'],
    [
      'moved away from a release without a policy',
      {
        inputs: { 'schema-file': '' },
        change: {
          [POLICY]: WHOLE_POLICY.replace('proto/**', 'api/**'),
          [PROTO]: null,
          'api/usage.proto': 'message Other {}',
        },
      },
      'block proto.unreadable',
      'old place',
    ],
    [
      'a glob that was mended',
      changing([replace(POLICY, 'protos/**', 'proto/**'), replace(PROTO, 'int64', 'bool')], {
        policy: WHOLE_POLICY.replace('proto/**', 'protos/**'),
      }),
      'block proto.incompatible',
    ],
    [
      'a file left out of a narrower glob',
      changing([replace(POLICY, 'proto/**', 'proto/other/**'), replace(PROTO, 'int64', 'bool')], {
        files: { 'proto/other/a.proto': '' },
      }),
      'block proto.incompatible,policy.weakened',
    ],
    ['an imported type respelled', importing(/Unit unit(.*) kinds/, '.meter.Unit unit$1 meter.kinds'), 'pass'],
    [
      'another imported type of the same name',
      importing('Unit unit', '.Unit unit'),
      'block proto.incompatible',
      'from `meter.Unit` to `Unit`',
    ],
    [
      'an import dropped, so the name means another type',
      importing('import "meter/unit.proto";', ''),
      'block proto.incompatible',
    ],
    [
      'a truncated tree',
      changing(replace(PROTO, 'int64', 'bool'), { prepare: ({ hub }) => (hub.treeLimit = 2) }),
      'block proto.incompatible',
    ],
  ])
})

describe('surfaces', () => {
  const withoutGauge = replace(API, /.*Gauge.*\n/, '')
  const deprecate = replace(API, '"stable"', '"deprecated"')
  const kinds = (list) => ({ 'events.yml': `kinds: [${list}]` })
  const keyed = `${WHOLE_POLICY}  events: { files: events.yml, key: kinds }\n`
  judges([
    ['a renamed state id', changing(replace(PIPELINE, '"usage"', '"use"')), 'block surface.note-missing'],
    [
      'a renamed state id, with guidance',
      changing(replace(PIPELINE, '"usage"', '"use"'), { notes: '- Pass `--transform_name_mapping`.' }),
      'pass',
    ],
    ['another coder', changing(replace(PIPELINE, 'ProtoCoder', 'JsonCoder')), 'block surface.needs-migration'],
    ['another coder, migrated', announced([migration(4), replace(PIPELINE, 'ProtoCoder', 'JsonCoder')]), 'pass'],
    ['a comment after a value', changing(replace(PIPELINE, '(Usage))', '(Usage))  # (stored)')), 'pass'],
    ['a stable name removed', announced(replace(API, /.*Meter.*\n/, '')), 'block surface.not-deprecated'],
    ['a deprecated name removed', announced(withoutGauge, { past: ['v2.1.0', 'v2.1.1'] }), 'pass'],
    [
      'a name deprecated only in a patch',
      announced(replace(API, /.*Meter.*\n/, ''), { past: ['v2.1.0', { tag: 'v2.1.1', change: deprecate }] }),
      'block surface.not-deprecated',
      'v2.1.0',
    ],
    [
      'a name deprecated since the first release that passed',
      announced(replace(API, /.*Meter.*\n/, ''), {
        past: [
          { tag: 'v2.1.0', record: 'failure' },
          { tag: 'v2.1.1', change: deprecate },
        ],
      }),
      'pass',
    ],
    ['a vocabulary that grows', changing(kinds('a, b, c'), { policy: keyed, files: kinds('a, b') }), 'pass'],
    [
      'a vocabulary that shrinks',
      changing(kinds('a'), { policy: keyed, files: kinds('a, b') }),
      'block surface.forbidden',
    ],
    [
      'a file that does not parse',
      changing(kinds('a, [b'), { policy: keyed, files: kinds('a, b') }),
      'block surface.unreadable',
      'not valid YAML',
    ],
    ['a new surface', changing([kinds('a'), { [POLICY]: keyed }]), 'pass'],
    [
      'a surface that the last release lacked, on adoption',
      { inputs: { 'schema-file': '' }, change: [kinds('a'), { [POLICY]: keyed }] },
      'block surface.unreadable',
      'since',
    ],
    [
      'a pattern that never ends',
      {
        policy: `${WHOLE_POLICY}  slow: { files: a.txt, pattern: '(?<name>(a+)+)b' }`,
        files: { 'a.txt': 'a'.repeat(60) },
      },
      'error error.config',
      'time limit',
    ],
  ])
})

describe('fragments and notes', () => {
  const plus = (keys, more) => ({ policy: WHOLE_POLICY.replace('manifests: pyproject.toml', keys), ...more })
  const fragment = { 'news/7.breaking.md': 'State moves.' }
  judges([
    [
      'a fragment for a pre-release',
      plus('fragments: news', { tag: 'v2.2.0a1', notes: null, change: [migration(4), fragment] }),
      'pass',
      outputs({ warnings: '' }),
    ],
    [
      'a fragment for a final release',
      plus('fragments: news', { change: [migration(4), fragment] }),
      'block changelog.breaking-missing',
    ],
    ['a fragment that the last release had', plus('fragments: news', { tag: 'v2.1.1', files: fragment }), 'pass'],
    ['no section', { notes: null }, 'pass', outputs({ warnings: 'changelog.no-section' })],
    ['a named changelog that is not there', { inputs: { changelog: 'docs/news.md' } }, 'error error.config'],
    [
      'a changelog behind a link',
      {
        change: raise(4),
        late: { 'CHANGELOG.md': { linkTo: 'docs/news.md' }, 'docs/news.md': `## 2.2.0\n${BREAKING}` },
      },
      'pass',
    ],
    [
      'notes as an input',
      { change: raise(4), inputs: { notes: BREAKING } },
      'pass',
      outputs({ 'release-notes': BREAKING }),
    ],
  ])
})
