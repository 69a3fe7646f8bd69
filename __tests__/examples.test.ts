import { banner, greenJob, passing } from './support/nightly.js'
import { API, BREAKING, migration, PIPELINE, POLICY, replace } from './support/project.js'
import { read } from './support/run.js'
import { judges } from './support/table.js'

describe('the Beam policy', () => {
  const CODERS = 'src/meter/coders.py'
  const release = (more) => ({
    policy: read('examples/policies/beam-runtime.yml'),
    files: { [CODERS]: 'def encode(usage):\n    return usage.SerializeToString()\n' },
    jobs: greenJob(passing(banner('2.1.0'))),
    ...more,
  })
  judges([
    ['passes a whole migration', release({ change: migration(4), notes: BREAKING }), 'pass'],
    [
      'blocks a renamed transform',
      release({ change: replace(PIPELINE, '"Sum"', '"Add"') }),
      'block surface.note-missing',
    ],
    [
      'blocks another encoding',
      release({ change: replace(CODERS, 'return', 'return b"2" +') }),
      'block surface.forbidden',
    ],
  ])
})

describe('the SDK policy', () => {
  const [OUTBOX, EVENTS] = ['src/meter/outbox.py', 'schema/events.json']
  const release = (more) => ({
    policy: read('examples/policies/python-sdk.yml'),
    files: {
      [OUTBOX]: 'OUTBOX_FORMAT_VERSION = 1\nQUEUE_KEY = "queue:{name}"\n',
      [EVENTS]: '{ "version": 1, "properties": { "kind": { "enum": ["start", "stop"] } } }',
      'packages/redis/pyproject.toml': `[project]\nversion = "${more.tag?.slice(1) ?? '0.4.0'}"`,
    },
    past: ['v0.3.0'],
    tag: 'v0.4.0',
    runs: [],
    ...more,
  })
  judges([
    [
      'passes the removal of a deprecated name',
      release({ change: replace(API, /.*Gauge.*/, ''), notes: BREAKING }),
      'pass',
      'nightly: false',
    ],
    [
      'blocks an addition in a patch',
      release({ tag: 'v0.3.1', change: { 'changelog.d/9.added.md': 'Replay.' } }),
      'block version.bump-too-small',
    ],
    ['blocks a lost event kind', release({ change: replace(EVENTS, ', "stop"', '') }), 'block surface.forbidden'],
    [
      'blocks a silent change of layout',
      release({ change: replace(OUTBOX, 'queue:', 'q:') }),
      'block surface.note-missing',
    ],
  ])
})

describe("the gate's own policy", () => {
  const CODES = 'src/checks/nightly/codes.ts'
  const paths = [POLICY, 'action.yml', CODES, 'policy.schema.json']
  const release = (change) => ({
    policy: read(POLICY),
    files: { ...Object.fromEntries(paths.map((path) => [path, read(path)])), 'package.json': '{ "version": "2.2.0" }' },
    jobs: [
      greenJob(passing(banner('2.1.0')), { name: 'upgrade' }),
      {
        ...greenJob(),
        name: 'test (24)',
        steps: greenJob('PASS __tests__/policy.test.ts\nTests:       9 passed, 9 total').steps.map((step) => ({
          ...step,
          name: step.output ? 'Test' : step.name,
        })),
      },
    ],
    change,
  })
  const breaking = 'block version.bump-too-small,changelog.breaking-missing'
  judges([
    [
      'passes a reworded description',
      release(replace('action.yml', 'The name of that constant.', 'Its name.')),
      'pass',
    ],
    [
      'guards an input, though an output has its name',
      release(replace('action.yml', '  previous-tag:', '  since:')),
      breaking,
    ],
    ['guards a default', release(replace('action.yml', 'default: fail', 'default: preview')), breaking],
    ['guards an output', release(replace('action.yml', '  run-url:', '  url:')), breaking],
    ['guards a code', release(replace(CODES, 'nightly.stale', 'nightly.old')), breaking],
    [
      'guards a policy key',
      release(replace('policy.schema.json', /"require-label"/g, '"label"')),
      'block surface.forbidden',
    ],
  ])
})
