// Runs the built action on three releases of a small project, against a fake GitHub on loopback.
import { banner, bareJob, greenJob, passing } from '../__tests__/support/nightly.js'
import { BREAKING, migration, scenario, WHOLE_POLICY } from '../__tests__/support/project.js'
import { runAction } from '../__tests__/support/run.js'

const proven = greenJob(passing(banner('2.1.0')))
const RELEASES = [
  [
    'A migration in a minor release, announced and tested',
    'pass',
    { change: migration(4), notes: BREAKING, jobs: proven },
  ],
  [
    'The nightly is green on GitHub, but its upgrade job was skipped',
    'block nightly.skipped',
    { jobs: [greenJob('', { name: 'lint' }), bareJob('skipped')] },
  ],
  [
    'A migration in a patch release',
    'block version.bump-too-small',
    { tag: 'v2.1.1', change: migration(4), notes: BREAKING, jobs: proven },
  ],
]

for (const [at, [title, expected, release]] of RELEASES.entries()) {
  const { stdout, said, code, hub } = await runAction(scenario({ policy: WHOLE_POLICY, ...release }))
  console.log(`━━ ${at + 1}. ${title}\n`)
  console.log(stdout.replace(/^::.*\n/gm, '').trimEnd())
  console.log(`\nThe step exits with ${code}, and the status release-gate is ${hub.stateOf('release-gate')}.\n`)
  if (said !== expected) {
    console.error(`Expected "${expected}", not "${said}".`)
    process.exitCode = 1
  }
}
