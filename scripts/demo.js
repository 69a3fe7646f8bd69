// Runs the built action on five releases of a small project, against a fake GitHub on loopback.
import { redJob } from '../__tests__/support/nightly.js'
import { scenario } from '../__tests__/support/project.js'
import { runAction } from '../__tests__/support/run.js'
import * as meter from './demo/project.js'
import { wrap } from './demo/wrap.js'
import { changesOf, runExample } from './upgrade/examples.js'

// The nightly of the last release is a real run of the upgrade test.
const LOSS = changesOf('file-store').find(({ name }) => name === 'renamed-file')
const nightly = await runExample(LOSS)

const RELEASES = [
  {
    title: 'A new migration, and a new field with its version, in a minor release',
    expected: 'pass',
    tag: 'v2.2.0',
    change: [meter.NEW_MIGRATION, meter.NEW_FIELD, meter.NEW_CACHE_VERSION],
    notes: '### Breaking changes\n\n- Cached entries gain a unit. Empty the cache before you roll back.',
  },
  {
    title: 'The nightly is green on GitHub, but only unit tests ran',
    expected: 'block nightly.skipped',
    jobs: meter.UNIT_TESTS_ONLY,
  },
  { title: 'A released migration was edited', expected: 'block migration.edited', change: meter.EDITED_MIGRATION },
  {
    title: 'A stored class gained a field, and nobody raised its version',
    expected: 'block surface.needs-migration',
    change: meter.NEW_FIELD,
  },
  {
    title: 'The upgrade test loses state, and the gate reads that in its log',
    expected: 'block nightly.state-loss',
    prelude: `$ release-gate upgrade\n${nightly.log}\nThe next day, the gate judges the tag:\n`,
    policy: meter.PROJECT.policy.replace('tests: test_upgrade', 'require-label: true'),
    jobs: redJob(nightly.log),
  },
]

/** The first release shows the whole log. Of a blocked one, the headline and the findings are enough. */
function excerpt(log) {
  const [headline, ...rest] = log.split('\n\n')
  return [headline, ...rest.filter((paragraph) => paragraph.startsWith('x '))].join('\n\n')
}

for (const [at, { title, expected, prelude, ...release }] of RELEASES.entries()) {
  const { stdout, said, code, hub } = await runAction(scenario({ ...meter.PROJECT, ...release }))
  const log = stdout.replace(/^::.*\n/gm, '').trimEnd()
  console.log(`━━ ${at + 1}. ${title}\n`)
  if (prelude) console.log(wrap(prelude, process.stdout.columns))
  console.log(wrap(said.startsWith('block') ? excerpt(log) : log, process.stdout.columns))
  console.log(`\nThe step exits with ${code}, and the status release-gate is ${hub.stateOf('release-gate')}.\n`)
  if (said !== expected) {
    console.error(`Expected "${expected}", not "${said}".`)
    process.exitCode = 1
  }
}
