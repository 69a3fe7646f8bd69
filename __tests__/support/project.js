// Meter, a small stream job whose releases the tests, the demo and the benchmark judge.
import { FakeGitHub } from './fake-github.js'
import { GitStore } from './git-store.js'
import { greenJob } from './nightly.js'

export const STATE = 'src/meter/state.py'
export const PIPELINE = 'src/meter/pipeline.py'
export const API = 'src/meter/__init__.py'
export const PROTO = 'proto/meter/usage.proto'
export const POLICY = '.github/release-gate.yml'
export const RELEASE = '.github/workflows/release.yml'

export const FILES = {
  'CHANGELOG.md': '# Changelog\n',
  'pyproject.toml': '[project]\nname = "meter"\nversion = "0.0.0"\n',
  '.github/workflows/nightly.yml': `name: Nightly
on: { schedule: [{ cron: '30 2 * * *' }] }
jobs:
  lint: { runs-on: ubuntu-latest, steps: [{ run: ruff check }] }
  dataflow:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - { name: Upgrade tests, run: pytest -m upgrade }
`,
  [RELEASE]: 'on: push\njobs: { gate: { steps: [{ uses: example/release-gate@v1 }] } }\n',
  [STATE]: 'CURRENT_STATE_SCHEMA_VERSION = 3\n\n@upgrades(Usage, since=2)\ndef add_unit(usage): ...\n',
  [PIPELINE]: `import apache_beam as beam

class Total(beam.DoFn):
    USAGE = ReadModifyWriteStateSpec("usage", ProtoCoder(Usage))

def build(readings):
    return readings | "Sum" >> beam.ParDo(Total())
`,
  [API]: 'STABILITY = {\n  "Meter": "stable",\n  "Gauge": "deprecated",\n}\n',
  [PROTO]: 'syntax = "proto3";\npackage meter;\n\nmessage Usage {\n  int64 total = 1;\n  string unit = 2;\n}\n',
  'tests/golden/v3/usage.bin': Buffer.from([8, 42]),
}

export const WHOLE_POLICY = `manifests: pyproject.toml
formats:
  usage:
    version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION }
    migrations: { files: src/meter/*.py, pattern: '@upgrades\\({item}, since={from}\\)', items: [Usage] }
    golden: tests/golden/v{version}
    protos: proto/**/*.proto
surfaces:
  cells:
    files: ${PIPELINE}
    pattern: 'StateSpec\\("(?<name>\\w+)", (?<value>.+)\\)'
    removed: { note: transform_name_mapping }
    changed: migration
  api:
    files: src/*/__init__.py
    pattern: '"(?<name>\\w+)": "(?<value>\\w+)"'
    removed: deprecation
    changed: allowed
`

export const replace = (path, from, to) => ({
  [path]: (text) => {
    if (text.replace(from, to) === text) throw new Error(`${path} does not hold ${from}`)
    return text.replace(from, to)
  },
})
export const extend = (path, more) => ({ [path]: (text) => text + more })
export const raise = (to) => replace(STATE, /VERSION = \d+/, `VERSION = ${to}`)
export const migration = (to) => [
  raise(to),
  extend(STATE, `\n@upgrades(Usage, since=${to - 1})\ndef step(usage): ...\n`),
  { [`tests/golden/v${to}/usage.bin`]: Buffer.from([8, to]) },
]

export const FIX = '### Fixed\n\n- Late readings count once.'
export const BREAKING = '### Breaking changes\n\n- Stored usage gains a unit, and migrates when it is first read.'

/** What a release commit changes. Notes of null leave the changelog alone. */
export function releaseEdit(tag, notes = FIX) {
  const version = tag.replace(/^\D*/, '')
  return {
    'pyproject.toml': (text) => text.replace(/version = ".*"/, `version = "${version}"`),
    'CHANGELOG.md': (text) =>
      text && notes ? text.replace('\n', () => `\n\n## ${version}\n\n${notes}\n`) : (text ?? null),
  }
}

/**
 * A history: `files`, the `past` releases, the `change` that the nightly tested, and the release commit with `late`.
 * `runs` are options of `addRun`, whose `on` names one of those commits.
 */
export function scenario({
  files,
  policy,
  past = ['v2.1.0'],
  change,
  late,
  tag = 'v2.2.0',
  notes,
  tagged = true,
  jobs = greenJob(),
  runs = [{ jobs }],
} = {}) {
  const git = new GitStore()
  const hub = new FakeGitHub(git)
  const commits = { first: git.commit([FILES, policy && { [POLICY]: policy }, files]) }
  for (const entry of past) {
    const earlier = typeof entry === 'string' ? { tag: entry } : entry
    const sha = (commits[earlier.tag] = git.commit([releaseEdit(earlier.tag, earlier.notes), earlier.change]))
    git.tag(earlier.tag)
    if (earlier.record) hub.statuses.push({ sha, context: `release-gate/${earlier.tag}`, state: earlier.record })
  }
  commits.change = git.commit([{ 'README.md': '# Meter\n' }, change])
  commits.release = git.commit([releaseEdit(tag, notes), late])
  if (tagged) git.tag(tag)
  for (const { on = 'change', ...run } of runs) hub.addRun({ commit: commits[on], ...run })
  return { git, hub, commits, tag, inputs: policy ? {} : { 'schema-file': STATE } }
}
