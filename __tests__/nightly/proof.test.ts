// What one execution of the nightly's job must show.
import { anyRaised, isUnknownRed, upgradeTestFailed } from '../../src/checks/nightly/lasting-reds.js'
import { whyNotDeclared } from '../../src/checks/nightly/rules/declared.js'
import { judgeLegs } from '../../src/checks/nightly/rules/legs/index.js'
import { COMMIT, legsOf, proves } from '../support/legs.js'
import { isChore } from '../../src/checks/nightly/rules/legs/chores.js'
import {
  banner,
  bareJob,
  checkout,
  greenJob,
  job,
  passing,
  pytest,
  raising,
  redJob,
  step,
  zip,
} from '../support/nightly.js'
import { BREAKING, migration, WHOLE_POLICY } from '../support/project.js'
import { decides } from './direct.js'

const REFUSED = 'UpdateCompatibilityFailure: the coder of Sum changed'
const LOST = 'StateLossFailure: totals are gone'
const NO_QUOTA = 'InfraFailure: no quota'
const BOOTSTRAP = 'SELF-UPDATE (BOOTSTRAP)'

const lines = (...all) => all.join('\n')
const nightly = (keys) => ({ keys })
const regex = nightly({ tests: 'test_upgrade' })
const named = nightly({ step: 'Upgrade*' })
const script = nightly({ step: 'Upgrade tests', results: 'none' })

const prints = (...output) => ({ jobs: greenJob(lines(...output)) })
const steps = (...all) => ({ jobs: job('success', all) })
const redSteps = (...all) => ({ jobs: job('failure', all) })
const upgrade = step('Upgrade tests', 'success', passing())
const tolerated = (name, output = 'no', more = {}) => step(name, 'success', output, { exit: 1, ...more })
const action = (more) => step('Upgrade tests', 'success', '', { uses: './upgrade', ...more })
const called = (name, base = greenJob()) => ({ ...base, name })

const UNIT = pytest('3 passed', 'tests/test_sum.py ...')
const UNIT_FAILS = pytest('1 failed', 'tests/test_sum.py F')
const OTHER_SKIPPED = pytest('2 passed, 1 skipped', 'tests/test_sum.py s', 'tests/test_upgrade.py ..')
const goPackage = (name) => lines('=== RUN   TestSum', '--- PASS: TestSum (0.00s)', 'PASS', `ok  \t${name}\t0.5s`)
const UNFINISHED = '==== test session starts ===='

/** The first finding quotes exactly these lines. */
const quotes =
  (...expected) =>
  (proof) =>
    expect(proof.findings[0].evidence).toEqual(expected)
const counts = (passed, failed, skipped) => (proof) => expect(proof.tests).toEqual({ passed, failed, skipped })
const lacks =
  (words) =>
  ({ text }) =>
    expect(text).not.toContain(words)
const gives = (expected) => (proof) => expect(proof).toMatchObject(expected)

describe('the upgrade test', () => {
  proves([
    [
      'is named in the summary',
      prints(UNIT, passing()),
      'pass',
      '5 tests passed, with no label. The proof is `tests/test_upgrade.py`.',
      gives({ evidence: 'unlabelled' }),
      counts(5, 0, 0),
    ],
    [
      'is not a unit test',
      prints(UNIT),
      'block nightly.skipped',
      'nightly-tests',
      quotes('tests/test_sum.py'),
      lacks('The proof is'),
    ],
    ['needs a name', prints('2 passed in 1.00s'), 'block nightly.unproven', 'nightly-tests: false'],
    ['may be among tests without names', prints(UNIT, '2 passed in 1.00s'), 'block nightly.unproven'],
    [
      'is any test with `tests: false`',
      { ...nightly({ tests: false }), ...prints('2 passed in 1.00s') },
      'pass',
      lacks('The proof is'),
    ],
    [
      'is any test beside a label',
      prints(banner('2.1.0'), UNIT),
      'pass',
      'The proof is `tests/test_sum.py`',
      gives({ evidence: 'cross-version' }),
    ],
    ['is not a label alone', prints(banner('2.1.0')), 'block nightly.unproven'],
    [
      'is not a label, with a regex',
      { ...regex, ...prints(banner('2.1.0'), UNIT) },
      'block nightly.skipped',
      'matches `test_upgrade`',
    ],
    ['may have any name that a regex gives', { keys: { tests: 'test_sum' }, ...prints(UNIT) }, 'pass'],
    [
      'needs a name for a regex',
      { ...regex, ...prints('2 passed in 1.00s') },
      'block nightly.unproven',
      'matches `test_upgrade`',
    ],
    ...['Migration', 'SAVEPOINT', 'update_compat', 'backwardscompat', 'state-compat', 'VersionCompat'].map((name) => [
      `may be called ${name}`,
      prints(pytest('1 passed', `tests/test_${name}.py .`)),
      'pass',
    ]),
    ['is not called update', prints(pytest('1 passed', 'tests/test_update_profile.py .')), 'block nightly.skipped'],
    ['is not a go module', prints(goPackage('github.com/acme/migrator/sum')), 'block nightly.skipped'],
    ['may be a go package', prints(goPackage('github.com/acme/meter/upgrade/e2e')), 'pass'],
    ...['upgrade (3.12)', 'nightly / Dataflow', 'test (migrations)'].map((name) => [
      `has a usual name in the job ${name}`,
      { jobs: called(name) },
      'pass',
    ]),
    [
      'is not known by a usual name in a general job',
      { jobs: called('test', greenJob(lines(UNIT, passing()))) },
      'block nightly.unproven',
      'nightly-tests',
      quotes('tests/test_upgrade.py'),
    ],
    ['is known there by its label', { jobs: called('test', greenJob(passing(banner('2.1.0')))) }, 'pass'],
    ['is known there by a regex', { ...regex, jobs: called('test') }, 'pass'],
    ['is known there by its step', { ...named, jobs: called('test') }, 'pass'],
    [
      'is not known by a general step',
      { keys: { step: 'Test' }, jobs: called('test', job('success', [step('Test', 'success', passing())])) },
      'block nightly.unproven',
    ],
    ['is a plain script', { ...script, ...prints('done') }, 'pass', 'the step `Upgrade tests` succeeded'],
  ])
})

describe('a green job', () => {
  const leftOut = (name) => step(name, 'success', '[INFO] Tests are skipped.')
  const quiet = lines('ok  \tmeter/up\t0.5s', '?   \tmeter/util\t[no test files]')
  proves([
    [
      'that was skipped',
      { jobs: bareJob('skipped') },
      'block nightly.skipped',
      (proof) => expect(proof.tests).toBeUndefined(),
    ],
    ['with no results', prints('Nothing to do'), 'block nightly.unproven', 'results: none'],
    [
      'of Gradle',
      prints('> Task :test', 'BUILD SUCCESSFUL in 9s'),
      'block nightly.unproven',
      'nightly.junit',
      quotes(':test'),
    ],
    ['whose log has expired', { jobs: greenJob(passing(), { log: 410 }) }, 'block nightly.unproven', 'the log is gone'],
    ['whose log has expired with its age', { jobs: greenJob('', { log: 410 }), stale: true }, 'pass'],
    ['that is stale and proves nothing', { ...prints(UNIT), stale: true }, 'block nightly.skipped'],
    [
      'whose steps GitHub no longer lists',
      { jobs: greenJob('', { steps: [step('Set up runner', 'success', passing())] }) },
      'block nightly.unproven',
      'lists no steps',
    ],
    [
      'whose second session selected nothing',
      prints(passing(), pytest('9 deselected')),
      'block nightly.skipped',
      'no test was selected',
    ],
    [
      'whose other session selected nothing, with a regex',
      { ...regex, ...prints(passing(), pytest('9 deselected')) },
      'pass',
    ],
    [
      'whose session selected nothing, with a regex',
      { ...regex, ...prints(pytest('9 deselected')) },
      'block nightly.skipped',
    ],
    ['whose session did not finish', prints(passing(), UNFINISHED), 'block nightly.unproven', 'did not finish'],
    [
      'whose session was stopped early',
      prints(passing('!!!!! _pytest.outcomes.Exit: no credentials !!!!!')),
      'block nightly.unproven',
    ],
    ['of go without -v', prints(passing(), quiet), 'block nightly.unproven', 'go test -v'],
    ['of go without -v, beside the named test', { ...regex, ...prints(passing(), quiet) }, 'pass'],
    [
      'of go without -v, and without the named test',
      { ...regex, ...prints(UNIT, quiet) },
      'block nightly.unproven',
      'go test -v',
    ],
    ['whose script selected no test', { ...script, ...prints(pytest('9 deselected')) }, 'block nightly.skipped'],
    ['whose script skipped its task', { ...script, ...prints('> Task :upgradeTest SKIPPED') }, 'block nightly.skipped'],
    [
      'whose script ran one task of two',
      { ...script, ...prints('> Task :a:upgradeTest SKIPPED', '> Task :b:upgradeTest') },
      'pass',
    ],
    ['whose script selected tests once', { ...script, ...prints(pytest('9 deselected'), UNIT) }, 'pass'],
    ['whose script ran go without -v', { ...script, ...prints(quiet) }, 'pass'],
    ['after a build that left its tests out', steps(leftOut('Build'), upgrade), 'pass'],
    [
      'before a step that left its tests out',
      steps(upgrade, leftOut('Test')),
      'block nightly.skipped',
      quotes('Tests are skipped.'),
    ],
    [
      'with a failed test behind || true',
      prints(raising('KeyError: 1')),
      'block nightly.failed',
      '1 test failed, though the job reads green',
      '0 tests passed, 1 failed,',
      counts(0, 1, 0),
    ],
    ['with another failed test behind || true', { ...regex, ...prints(passing(), UNIT_FAILS) }, 'block nightly.failed'],
    [
      "with an unknown runner's failure",
      prints(passing(), 'Tests: 2, Assertions: 1, Failures: 1.'),
      'block nightly.failed',
    ],
    ['with a rerun test', prints(pytest('2 passed, 1 rerun', NO_QUOTA)), 'block nightly.retried'],
    ['with a rerun test that failed again', prints(pytest('1 failed, 1 rerun')), 'block nightly.failed'],
    ['that got over an infra failure', prints(NO_QUOTA, passing()), 'pass'],
    ['whose script got over an infra failure', { ...script, ...prints(NO_QUOTA) }, 'pass'],
    ['with an infra failure and no results', prints(NO_QUOTA), 'block nightly.infra'],
    ['with an infra failure and a failed test', prints(passing(), raising(NO_QUOTA)), 'block nightly.infra'],
    ['with an infra failure and a skip', prints(NO_QUOTA, OTHER_SKIPPED), 'block nightly.infra'],
    ['with an infra failure and a crash', prints(NO_QUOTA, passing(), UNFINISHED), 'block nightly.infra'],
    ['with an infra failure in a tolerated step', steps(upgrade, tolerated('Soak', NO_QUOTA)), 'block nightly.infra'],
    ['that logged a state loss', prints(LOST, passing()), 'block nightly.state-loss'],
    ['that logged a refused update', prints(REFUSED, passing()), 'block nightly.compatibility'],
  ])
})

describe('a skipped test', () => {
  const ownSkip = pytest('1 passed, 2 skipped', 'tests/test_sum.py s', 'tests/test_upgrade.py .s')
  const example = lines(
    'Running tests/upgrade.rs (x)',
    'running 2 tests',
    'test src/a.rs - f (line 1) ... ignored',
    'test result: ok. 1 passed; 0 failed; 1 ignored; 0 measured',
  )
  proves([
    [
      'blocks',
      prints(OTHER_SKIPPED),
      'block nightly.skipped',
      '1 test was skipped',
      'nightly-tests',
      'tests/test_sum.py s',
      counts(2, 0, 1),
    ],
    [
      'blocks with `tests: false`',
      { ...nightly({ tests: false }), ...prints(ownSkip) },
      'block nightly.skipped',
      '2 tests were',
      'tests/test_sum.py s',
    ],
    ['blocks a script', { ...script, ...prints('  1 passing (1ms)', '  1 pending') }, 'block nightly.skipped'],
    [
      'of an unknown runner blocks',
      { ...regex, ...prints(passing(), '# skip  1') },
      'block nightly.skipped',
      '1 test was',
      quotes('# skip  1'),
    ],
    [
      'may be another than the regex names',
      { ...regex, ...prints(OTHER_SKIPPED) },
      'pass',
      '2 tests passed, 1 skipped,',
    ],
    [
      'may not be one that the regex names',
      { ...regex, ...prints(ownSkip) },
      'block nightly.skipped',
      quotes('tests/test_upgrade.py .s'),
      lacks('If they are other tests'),
    ],
    [
      'may not be without a name',
      { ...regex, ...prints(passing(), '1 skipped in 1.00s') },
      'block nightly.skipped',
      'If they are other tests',
      quotes('1 skipped in 1.00s'),
    ],
    ['is not a doc example', prints(example), 'pass', counts(1, 0, 1)],
  ])
})

describe('a step', () => {
  const inner = (...all) => ({ ...script, ...steps(action({ inner: all })) })
  proves([
    [
      'that was skipped blocks',
      steps(upgrade, step('Soak', 'skipped')),
      'block nightly.skipped',
      '`Soak`',
      'nightly-tests',
    ],
    [
      'that was skipped is the last, and called Post',
      steps(upgrade, step('Post upgrade checks', 'skipped')),
      'block nightly.skipped',
    ],
    [
      'that was skipped is the named one',
      { ...named, ...steps(step('Unit', 'success', passing()), step('Upgrade tests', 'skipped')) },
      'block nightly.skipped',
      lacks('If it does not run'),
    ],
    [
      "that was skipped is the runner's Post step",
      { keys: { step: '*tests' }, ...steps(upgrade, step('Post Upgrade tests', 'skipped')) },
      'pass',
    ],
    [
      'that was tolerated blocks',
      steps(upgrade, tolerated('Soak')),
      'block nightly.failed',
      'continue-on-error',
      quotes('Process completed with exit code 1.'),
    ],
    [
      'that timed out and was tolerated blocks',
      steps(upgrade, step('Soak', 'success', '##[error]The operation was canceled.')),
      'block nightly.failed',
    ],
    ['may be a chore', steps(step('Install tools', 'skipped'), upgrade, tolerated('Clean up')), 'pass'],
    [
      'that skipped tests is no chore',
      { keys: { junit: 'results' }, ...steps(upgrade, tolerated('Report', '1 skipped in 1.00s')) },
      'block nightly.failed',
    ],
    [
      'that failed tests is no chore',
      { keys: { junit: 'results' }, ...steps(upgrade, tolerated('Report', '1 failed in 1.00s')) },
      'block nightly.failed',
    ],
    ['that ran tests is no chore', steps(upgrade, tolerated('Report', UNIT)), 'block nightly.failed'],
    [
      'does not matter with a regex',
      { ...regex, ...steps(upgrade, step('Soak', 'skipped'), tolerated('Fuzz', UNIT_FAILS)) },
      'pass',
    ],
    [
      'with a usual name may not be skipped, with a regex',
      { ...regex, ...steps(step('Unit', 'success', passing()), step('Upgrade test', 'skipped')) },
      'block nightly.skipped',
      'nightly-step',
    ],
    [
      'with a usual name may not be tolerated',
      { ...regex, ...steps(upgrade, tolerated('Migrate')) },
      'block nightly.failed',
    ],
    [
      'with a usual name must select a test',
      {
        ...regex,
        ...steps(step('Unit', 'success', passing()), step('Upgrade test', 'success', pytest('9 deselected'))),
      },
      'block nightly.skipped',
      '`Upgrade test` selected no test',
      '9 deselected',
    ],
    [
      'of another name need not',
      { ...regex, ...steps(upgrade, step('Fuzz', 'success', pytest('9 deselected'))) },
      'pass',
    ],
    ...[
      'ok  \tmeter/up\t0.5s\n?   \tmeter/util\t[no test files]',
      '> Task :a:upgradeTest SKIPPED\n> Task :b:upgradeTest',
    ].map((output) => [
      `with a usual name may run its tests quietly: ${output.slice(0, 6)}`,
      { ...regex, ...steps(upgrade, step('Migrations', 'success', output)) },
      'pass',
    ]),
    [
      'with a usual name may be a chore',
      { ...regex, ...steps(upgrade, step('Upload upgrade logs', 'skipped')) },
      'pass',
    ],
    [
      'may not fail the test that the regex names',
      { ...regex, ...steps(upgrade, tolerated('Again', raising('KeyError: 1'))) },
      'block nightly.failed',
    ],
    [
      'may not fail a test without a name',
      { ...regex, ...steps(upgrade, tolerated('Again', '1 failed in 1.00s')) },
      'block nightly.failed',
    ],
    [
      'may not fail another test without a regex',
      steps(upgrade, tolerated('Fuzz', UNIT_FAILS)),
      'block nightly.failed',
      '1 test failed',
    ],
    [
      'that is named matters with a regex',
      {
        keys: { ...regex.keys, ...named.keys },
        ...steps(tolerated('Upgrade tests', lines(passing(), UNIT_FAILS))),
      },
      'block nightly.failed',
      '1 test failed',
    ],
    [
      'that is named is all that counts',
      { ...named, ...steps(tolerated('Unit', pytest('1 skipped')), upgrade, step('Soak', 'skipped')) },
      'pass',
      counts(2, 0, 0),
    ],
    [
      'that is named borrows no results',
      {
        ...named,
        ...steps(
          step('A', 'success', passing()),
          step('Upgrade tests', 'success', 'No secret', { seconds: 0.1 }),
          step('B', 'success', passing()),
        ),
      },
      'block nightly.unproven',
    ],
    ['that is named must exist', { keys: { step: 'Soak' } }, 'block nightly.missing', '`Upgrade tests`'],
    [
      'that is absent hides no class',
      { keys: { step: 'Soak' }, jobs: redJob(raising(LOST)) },
      'block nightly.missing,nightly.state-loss',
    ],
    [
      'that is absent hides no red',
      { keys: { step: 'Soak' }, jobs: redJob(UNIT_FAILS) },
      'block nightly.missing,nightly.failed',
    ],
    [
      'that is absent is all that is wrong with a green job',
      { keys: { step: 'Soak' }, ...steps(tolerated('Fuzz')) },
      'block nightly.missing',
    ],
    [
      'of a script failed quietly',
      { ...script, ...steps(tolerated('Upgrade tests')) },
      'block nightly.failed',
      lacks('succeeded'),
    ],
    ['is an action that logged an error', { ...script, ...steps(action({ exit: 1 })) }, 'block nightly.failed'],
    [
      'is an action that logged a notice',
      { ...script, ...steps(action({ output: '##[error][notice] pip is old\n##[error][warning] so is this' })) },
      'pass',
    ],
    [
      'is a composite whose steps were all skipped',
      inner(step('a', 'skipped'), step('b', 'skipped')),
      'block nightly.skipped',
    ],
    [
      'is a composite around such a composite',
      inner(step('a', 'success', '##[start-action id=b]\n##[end-action id=b;outcome=skipped]', { uses: './b' })),
      'block nightly.skipped',
    ],
    ['is a composite that ran a step', inner(step('a', 'skipped'), step('b')), 'pass'],
    ['is a composite in which a step failed', inner(step('a'), tolerated('b')), 'block nightly.failed'],
    [
      'ran beside another',
      { ...named, ...steps(upgrade, step('Lint', 'success', 'clean', { beside: true, seconds: 90 })) },
      'pass',
      counts(2, 0, 0),
    ],
    [
      'failed beside another',
      { ...script, ...steps(action({ exit: 1, seconds: 60 }), step('Lint', 'success', 'clean', { beside: true })) },
      'block nightly.failed',
    ],
  ])

  test.each([
    'Upload test results',
    'Publish the report',
    '🧹 Clean up after the tests',
    'Upload logs and test results',
    'Upload (gzip) logs',
    'Teardown',
    'Restore the cache',
    'Create issue',
    'Open a tracking issue',
    'Checkout',
    'Checkout sources',
    'Setup Go',
    'Shutdown',
    'Run pip install',
    'Check out',
    'Run actions/checkout@v5',
    'Set up Go (Linux)',
    'Install the last release',
    'Dump logs and events',
    'Test report',
    'Docker logs on failure',
    'Slack notification',
    'Coverage report (Linux)',
    'Open an issue',
    'Run actions/upload-artifact@v5',
    'Run uv sync',
    'Run sudo apt-get install -y jq',
    'Run rm -rf out',
    'Coverage upload',
    'Start a tmate session',
    'Cancel leftover jobs',
    'Install with uv',
    'Clean up after the upgrade',
  ])('%s is a chore', (name) => expect(isChore(name)).toBe(true))

  test.each([
    'Soak',
    'Build',
    'Install tests',
    'Debug tests (Linux)',
    'Test upload',
    'Install and test',
    'Set up, then run the suite',
    'Upgrade and report',
    'Verify the logs',
    'Upgrade dependencies',
    'Run tests and upload logs',
    'Run npm ci && npm test',
    'Run make upgrade',
    'Run acme/soak@v1',
    'Run npm ci && npm test -- upgrade',
    'Install,  verify',
    'Install (old) tests',
    'Reinstall',
    'Restore from the savepoint',
    'Logs of the soak',
    'Soak with debug logs',
    'Soak without the cache',
    'Install tests with logs',
    'Delete-key migration',
    'Cache compatibility',
    'Shutdown scenario',
    'Post upgrade checks',
  ])('%s is no chore', (name) => expect(isChore(name)).toBe(false))
})

describe('the script of `results: none`', () => {
  const running = (text, shell) => ({
    ...script,
    ...steps(step('Upgrade tests', 'success', 'done', { script: text, shell })),
  })
  const rows = (said, words, all) =>
    all.map((one) => [`${JSON.stringify(one)} is ${said}`, running(...[one].flat()), said, words])
  proves([
    ...rows('block nightly.unproven', 'set -o pipefail', [
      './up.sh 2>&1 | tee log',
      './up.sh | /usr/bin/tee log',
      './up.sh |& tee log\necho done',
      './up.sh \\\n  --all |\n  tee log',
      'set -e\n./up.sh | tee log\nset -o pipefail',
      '# set -o pipefail\n./up.sh | tee log',
      'echo start && ./up.sh | tee log',
      ['set +o pipefail\n./up.sh | tee log', 'bash -e -o pipefail {0}'],
      ['./up.sh | tee log', 'sh -e {0}'],
      './up.sh | tail -50',
      './up.sh | /usr/bin/tail',
      './up.sh | xcpretty',
      './up.sh | tail >log 2>&1',
      './up.sh | grep -iv warning',
      './up.sh | tail && ./check.sh',
      './up.sh|tail&&./check.sh',
      'make build\n./up.sh | tail',
      'make build && A=1 timeout 9 bash up | ./colour.py',
      'docker compose up -d\ndocker compose run upgrade 2>&1 | sed s/a/b/',
      'make build\n"$TESTS/up.sh" | xcpretty',
      'make build\ngo test ./... | go-junit-report',
      './old dump | sort >a\n./new dump | sort >b\ndiff a b',
    ]),
    ...rows('block nightly.unproven', 'no command that can', [
      './up.sh || true',
      './up.sh ||\n  :',
      'cd tests\nexport A=1\n./up.sh || echo "It failed; sorry"',
      '. .venv/bin/activate; ./up.sh || exit 0',
      'curl -s http://127.0.0.1/up.sh | bash',
      'echo y | ./up.sh | ./colour.py',
      './up.sh || /bin/true',
      'set +e\n./up.sh\necho done',
      'set +e\n./up.sh\nexit 0',
      '  cd tests \n  ./up.sh || true # It is flaky.',
      'echo TODO',
      ['./up.sh\necho done', 'bash {0}'],
    ]),
    ...rows('pass', 'succeeded', [
      'set -euo pipefail\n./up.sh | tee log',
      'set -o pipefail; ./up.sh | tail',
      './up.sh | diff - expected',
      './up.sh | sort | grep -q PASSED',
      'yes | ./up.sh',
      './up.sh\ndocker logs db | tail',
      './up.sh\ndocker compose -f a.yml logs | head -40',
      './up.sh\nkubectl -n a get pods | grep -v Done',
      './up.sh\ngit diff | head',
      './up.sh\n./app --version | head -1',
      './up.sh\nV=$(./app version | cut -c2-)',
      './up.sh\nexport V=$(./app version | cut -c2-)',
      './up.sh\nif ./app status | tail -1; then :; fi',
      './up.sh\n./report.sh | tail || true',
      './up.sh\ncurl -s http://127.0.0.1/a.tgz | tar xz',
      './up.sh\ngunzip -c a.gz | psql',
      './up.sh\n./app dump | grep -q row',
      './up.sh\nenv | sort',
      ['./up.sh | tee log', '/usr/bin/bash --noprofile --norc -e -o pipefail {0}'],
      ['./up.ps1 | tee log\necho done', 'pwsh -command ". {0}"'],
      './up.sh | tee log\nexit ${PIPESTATUS[0]}',
      'echo 1 | sudo tee /proc/a\n./up.sh',
      'rm old || true\n./up.sh\necho done',
      './up.sh || tee log',
      './up.sh --then "a | tee b || true"',
      './up.sh || { echo no; exit 1; }',
      'cd tests && ./up.sh',
      './up.sh +e\necho done',
      'set +e\n./up.sh\ncode=$?\nexit $code',
      'set +e\n./up.sh || exit 1\necho done',
      ['set -o errexit\n./up.sh\necho done', 'bash {0}'],
      ['./up.sh', 'bash {0}'],
    ]),
    [
      "is not a composite action's",
      { ...script, ...steps(action({ inner: [step('a', 'success', '', { script: 'rm a || true' }), step('b')] })) },
      'pass',
    ],
    ['is not judged where tests are named', steps({ ...upgrade, script: 'pytest | tee log' }), 'pass'],
  ])
})

describe('shards', () => {
  const any = (other, keys = regex.keys, first = greenJob()) => ({
    keys: { ...keys, legs: 'any' },
    jobs: [called('dataflow (1)', first), called('dataflow (2)', other)],
  })
  const unit = greenJob(UNIT)
  const otherSkip = greenJob(pytest('1 passed, 1 skipped', 'tests/test_sum.py .s'))
  const report = (classname) => Buffer.from(`<testsuite><testcase classname="${classname}" name="a"/></testsuite>`)
  const reporting = (...classes) => ({
    ...any(greenJob('built'), { junit: 'results-*' }, greenJob('built')),
    artifacts: classes.map((name) => ({ name: `results-${name}`, bytes: report(name) })),
  })
  proves([
    ['are offered the key', { ...any(unit), ...regex }, 'block nightly.skipped', '`legs: any`', 'waive'],
    [
      'are not offered it where none has the test',
      { ...any(unit, {}, unit), ...regex },
      'block nightly.skipped',
      lacks('legs:'),
    ],
    ['need the proof in one', any(unit), 'pass'],
    ['need it by a usual name too', any(otherSkip, {}), 'pass'],
    ['need it by a label too', any(unit, {}, greenJob(lines(banner('2.1.0'), UNIT))), 'pass'],
    ['need no test in one that only prints the label', any(greenJob(lines(banner('2.1.0'), UNIT))), 'pass'],
    ['need it in some', any(unit, regex.keys, unit), 'block nightly.skipped'],
    ['may run no test', any(greenJob(pytest('9 deselected'))), 'pass'],
    ['may skip another step', any(job('success', [step('Soak', 'skipped')]), {}), 'pass'],
    ['may lack the step of a script', any(job('success', []), script.keys), 'pass'],
    [
      'may not skip the upgrade test',
      any(greenJob(pytest('1 skipped', 'tests/test_upgrade.py s'))),
      'block nightly.skipped',
    ],
    ['may not skip a test without a name', any(greenJob('1 skipped in 1.00s')), 'block nightly.skipped'],
    [
      "may not skip the upgrade test's step",
      any(job('success', [step('Upgrade tests', 'skipped')])),
      'block nightly.skipped',
    ],
    ['may not be skipped', any(bareJob('skipped')), 'block nightly.skipped'],
    ['may not fail', any(redJob(UNIT_FAILS)), 'block nightly.failed'],
    ['may not hide a failure', any(job('success', [tolerated('Tests')])), 'block nightly.failed'],
    ['may tolerate a chore', any(job('success', [tolerated('Clean up')])), 'pass'],
    ['may not crash', any(greenJob(UNFINISHED)), 'block nightly.unproven'],
    ['may not lose their log', any({ ...unit, log: 410 }), 'block nightly.unproven'],
    ['need the proof in one report', reporting('UpgradeIT', 'SumTest'), 'pass'],
    ['need it in some report', reporting('SumTest', 'MeanTest'), 'block nightly.skipped'],
    ['need a report of each', reporting('UpgradeIT'), 'block nightly.unproven'],
  ])
})

describe('the upgrade test has failed with no class', () => {
  const red = (...output) => ({ jobs: redJob(lines(...output)) })
  const timedOut = "##[error]The action 'Upgrade tests' has timed out after 9 minutes."
  const report = (classname) => ({
    keys: { junit: 'results' },
    artifacts: [
      {
        name: 'results',
        bytes: Buffer.from(`<testsuite><testcase classname="${classname}" name="a"><failure/></testcase></testsuite>`),
      },
    ],
  })
  test.each([
    ['by its name', red(raising('KeyError: 1')), true],
    ['in a green job', prints(raising('KeyError: 1')), true],
    ['without a name', red('1 failed in 1.00s'), true],
    ['beside a label', red(banner('2.1.0'), UNIT_FAILS), true],
    ['in a session that crashed', red(UNFINISHED), true],
    ["by an unknown runner's word", red('Tests: 2, Assertions: 1, Failures: 1.'), true],
    ['before it was run again', prints(pytest('2 passed, 1 rerun', 'tests/test_upgrade.py R..')), true],
    ['beside an infra failure', red(raising(NO_QUOTA, 'KeyError: 1')), true],
    ['in a report', { ...report('UpgradeIT'), ...red('FAILED') }, true],
    ['in the log, for lack of a report', { keys: { junit: 'results' }, ...red(raising('KeyError: 1')) }, true],
    ['in its step, for lack of a report', { keys: { junit: 'results' }, ...red('FAILED') }, true],
    [
      'not in another step, for lack of one',
      { keys: { junit: 'results' }, ...redSteps(step('Log in', 'failure', 'no')) },
      false,
    ],
    ['not in its step, where the log shows another test', { keys: { junit: 'results' }, ...red(UNIT_FAILS) }, false],
    ['not as a script without its log', { ...script, jobs: redJob('no', { log: 410 }) }, false],
    ['as a script', { ...script, ...red('12 rows are gone') }, true],
    [
      'as an action that logged no error',
      { ...script, ...redSteps(action({ conclusion: 'failure', silent: true })) },
      true,
    ],
    ['not in its step, where the log shows it passing', { keys: { junit: 'results' }, ...red(passing()) }, false],
    ['as a script that was tolerated', { ...script, ...steps(tolerated('Upgrade tests')) }, true],
    ['as any test of a script', { ...script, ...prints(UNIT_FAILS) }, true],
    ['not where it passed', prints(passing()), false],
    ['not where another test failed', red(UNIT_FAILS), false],
    ['not where another failed beside its label', red(banner('2.1.0'), passing(), UNIT_FAILS), false],
    ['not where another failed in a report', { ...report('SumTest'), ...red('1 failed in 1.00s') }, false],
    [
      'not where another may have been run again',
      prints(pytest('3 passed, 1 rerun', 'tests/test_sum.py R.', 'tests/test_upgrade.py ..')),
      false,
    ],
    ['not where it passed before a crash', red(passing(), UNFINISHED), false],
    ['not where it timed out', red(UNFINISHED, timedOut), false],
    ['not where its runner was lost', redSteps(step('Upgrade tests', 'cancelled', UNFINISHED)), false],
    ['not where it never began', { ...named, ...red('No module named pytest') }, false],
    ['not with a class', red(raising(REFUSED)), false],
    ['not with an infra failure', red(raising(NO_QUOTA)), false],
    ['not as a script that passed', { ...script, ...redSteps(upgrade, step('Tear down', 'failure')) }, false],
    ['not as a script with an infra failure', { ...script, ...red(NO_QUOTA) }, false],
    ['not as a script that timed out', { ...script, ...red(timedOut) }, false],
  ])('%s', async (_, spec, failed) =>
    expect((await legsOf(spec)).map((leg) => upgradeTestFailed(leg))).toEqual([failed]),
  )
})

describe('a red job', () => {
  const failing = (name, output = '') => step(name, 'failure', output)
  const off = step('Upgrade tests', 'skipped')
  const timedOut = "##[error]The action 'Upgrade tests' has timed out after 9 minutes."
  proves([
    [
      'by compatibility',
      {
        jobs: redJob(
          lines(banner('2.1.0'), raising(REFUSED), `FAILED tests/test_upgrade.py::test_0 - ${REFUSED.slice(0, 40)}...`),
        ),
      },
      'block nightly.compatibility',
      'from `2.1.0` to `9.9.9.dev0`',
      quotes(REFUSED),
    ],
    [
      'with its reason on a later line',
      { jobs: redJob(raising(lines(REFUSED, 'E       launch version: 2.1.0', 'E       Sum has another coder'))) },
      'block nightly.compatibility',
      quotes(REFUSED, 'Sum has another coder'),
      lacks('from `2.1.0`'),
    ],
    [
      'keeps its banner',
      { jobs: redJob(lines(banner('2.0.0'), raising(REFUSED))) },
      'block nightly.compatibility',
      gives({ labels: { launchVersions: ['2.0.0'] } }),
    ],
    [
      'links to its run, for lack of a page of its own',
      { jobs: redJob('no') },
      'block nightly.failed',
      gives({ findings: [{ url: expect.stringContaining('/actions/runs/1'), evidence: [] }] }),
    ],
    ['by state loss', { jobs: redJob(raising(LOST)) }, 'block nightly.state-loss'],
    [
      'by infra, whose banner is beside the point',
      { jobs: redJob(lines(banner('1.0.0'), raising(NO_QUOTA, 'KeyError: 1'))) },
      'block nightly.infra',
      lacks('from `1.0.0`'),
      gives({ labels: { launchVersions: [] } }),
    ],
    ['by infra after tests that passed', { jobs: redJob(lines(passing(), NO_QUOTA)) }, 'block nightly.infra'],
    [
      'by a class of its own',
      { ...nightly({ classes: { infra: ['quota.Exhausted'] } }), jobs: redJob(raising('quota.Exhausted: CPUS')) },
      'block nightly.infra',
    ],
    ['by no class', { jobs: redJob(raising('KeyError: 1')) }, 'block nightly.failed', '1 test failed.'],
    ['by no class, though a test was run again', { jobs: redJob(pytest('1 passed, 1 rerun')) }, 'block nightly.failed'],
    [
      'by a class and another failure',
      { jobs: redJob(raising(LOST, 'KeyError: 1')) },
      'block nightly.state-loss,nightly.failed',
      '1 test failed for another reason',
    ],
    [
      'by a class and another step',
      redSteps(failing('Soak'), failing('Upgrade tests', raising(LOST))),
      'block nightly.state-loss,nightly.failed',
      '`Soak` failed',
    ],
    [
      'by a class that an unknown runner counts',
      { jobs: redJob(lines(LOST, 'Tests: 2, Assertions: 1, Errors: 1.')) },
      'block nightly.state-loss',
    ],
    ['by a class in a tolerated step', steps(tolerated('Upgrade tests', raising(LOST))), 'block nightly.state-loss'],
    [
      'with a step skipped before the failure',
      redSteps(step('Soak', 'skipped'), failing('Upgrade tests', raising(LOST))),
      'block nightly.state-loss,nightly.skipped',
    ],
    [
      'with a step skipped by the failure',
      redSteps(failing('Upgrade tests', raising(LOST)), step('Soak', 'skipped')),
      'block nightly.state-loss',
    ],
    [
      'before the tests',
      redSteps(failing('Log in', 'denied'), off, step('Finish')),
      'block nightly.infra',
      '`Log in` failed before',
    ],
    [
      'before the tests, without its log',
      { jobs: job('failure', [failing('Log in'), off], { log: 410 }) },
      'block nightly.infra',
    ],
    ['in tests that began', redSteps(failing('Unit', UNFINISHED), off), 'block nightly.failed'],
    [
      'after tests that failed',
      redSteps(step('Unit', 'success', UNIT_FAILS), failing('Judge'), off),
      'block nightly.failed',
    ],
    [
      'in the named step, with no output',
      { ...named, ...redSteps(failing('Upgrade tests', 'no make'), step('Upload', 'skipped')) },
      'block nightly.failed',
    ],
    [
      'after the tests',
      redSteps(step('Upload', 'skipped'), upgrade, failing('Tear down', 'busy'), step('Finish')),
      'block nightly.failed',
      '`Tear down` failed',
    ],
    ['with no failed step', redSteps(upgrade), 'block nightly.failed', 'the result is `failure`'],
    ['by a step timeout', { jobs: redJob(lines(UNFINISHED, timedOut)) }, 'block nightly.infra', 'timed out'],
    ['by a timeout', { jobs: job('timed_out', [upgrade]) }, 'block nightly.infra'],
    [
      'cancelled after a state loss',
      { jobs: job('cancelled', [step('Upgrade tests', 'cancelled', LOST)]) },
      'block nightly.infra,nightly.state-loss',
      'cancelled',
    ],
    ['cancelled before the named step', { keys: { step: 'Soak' }, jobs: job('cancelled', []) }, 'block nightly.infra'],
    ['that never started', { jobs: bareJob('failure') }, 'block nightly.infra', 'no step ever started'],
    ['that lost its runner', redSteps(upgrade, step('Soak', null)), 'block nightly.infra', 'the runner was lost'],
    [
      'that lost its runner and its log',
      { jobs: job('failure', [upgrade], { log: 404 }) },
      'block nightly.infra',
      'the runner was lost',
    ],
  ])
})

test.each([
  ['a rerun', pytest('2 passed, 1 rerun'), '1 rerun'],
  ['an empty session', pytest('9 deselected'), '9 deselected'],
  ['a quiet go', 'ok  \tmeter/up\t0.5s', 'meter/up'],
  ['a session that was stopped', passing('!!! Exit: no credentials !!!'), 'no credentials'],
  ['a failed test', UNIT_FAILS, 'tests/test_sum.py F'],
  ["an unknown runner's failure", 'Tests: 2, Assertions: 1, Failures: 1.', 'Failures: 1'],
  ['a tolerated timeout', '##[error]The operation was canceled.', 'was canceled'],
])('the finding quotes %s', async (_, output, words) => {
  const { findings } = judgeLegs(await legsOf(prints(output)), {}, false)
  expect(findings[0].evidence).toContainEqual(expect.stringContaining(words))
})

describe('a replay', () => {
  const task = (name, cache, output = '') =>
    lines(`##[group]${name}`, `cache ${cache} 5b0e71c2`, output, '##[endgroup]')
  const [cached, fresh] = ['hit, replaying logs', 'miss, executing'].map(
    (cache) => (name, output) => task(name, cache, output),
  )
  const go = (name, time) => lines(`=== RUN   ${name}`, `--- PASS: ${name} (0.00s)`, `ok  \tmeter/a\t${time}`)
  proves([
    [
      'is no proof',
      prints(cached('store:test', passing())),
      'block nightly.unproven',
      'cache',
      quotes('store:test came from a cache'),
    ],
    ['of the build is fine', prints(cached('store:build'), fresh('store:test', passing())), 'pass'],
    ['of other tests is fine', prints(cached('sum:test', UNIT), fresh('store:test', passing())), 'pass'],
    [
      'of tests without names is not',
      prints(cached('sum:test', '1 passed in 1.00s'), fresh('store:test', passing())),
      'block nightly.unproven',
    ],
    [
      'of an upgrade task is not',
      prints(cached('sum:test'), cached('store:upgrade'), passing()),
      'block nightly.unproven',
    ],
    [
      'of any test blocks with `tests: false`',
      { ...nightly({ tests: false }), ...prints(cached('sum:test'), passing()) },
      'block nightly.unproven',
    ],
    [
      'blocks a script',
      { ...script, ...prints(cached('store:test')) },
      'block nightly.unproven',
      quotes('store:test came from a cache'),
    ],
    [
      'of the upgrade test blocks beside a fresh one',
      prints(go('TestSum', '(cached)'), go('TestUpgrade', '(cached)').replace('/a', '/b'), passing()),
      'block nightly.unproven',
      quotes('ok meter/b (cached)'),
    ],
    [
      'blocks where a label stands for the name',
      prints(banner('2.1.0'), go('TestHop', '(cached)'), UNIT),
      'block nightly.unproven',
      quotes('ok meter/a (cached)'),
    ],
  ])
})

describe('what a runner keeps to itself', () => {
  const artifacts = [
    { name: 'results', bytes: Buffer.from('<testsuite><testcase classname="UpgradeIT" name="a"/></testsuite>') },
  ]
  const reported = { keys: { junit: 'results' }, artifacts, ...prints('built') }
  const hidden = { signals: { 'output-hidden': 'store:test', hint: 'Pass `--loud`.' } }
  const expected = { signals: { 'hidden-skip': 'keeps totals' } }
  const cached = { signals: { 'last-task-replayed': 'oldState' } }
  proves([
    [
      'is no proof',
      { ...script, ...hidden, ...prints('done') },
      'block nightly.unproven',
      'Pass `--loud`.',
      quotes('store:test'),
    ],
    ['may stand beside the proof', hidden, 'pass'],
    ['may be in a report', { ...reported, ...hidden }, 'pass'],
    ['adds its hint to a skip', { ...hidden, ...prints(OTHER_SKIPPED) }, 'block nightly.skipped', '--loud'],
    ['adds none to a red', { ...hidden, jobs: redJob(UNIT_FAILS) }, 'block nightly.failed', lacks('--loud')],
    [
      'may be a failure that the report calls a pass',
      { ...reported, ...expected },
      'block nightly.skipped',
      quotes('keeps totals'),
    ],
    ['is counted as a skip without a report', expected, 'pass'],
    [
      'may be a cached last task',
      { ...script, ...cached, ...prints('done') },
      'block nightly.unproven',
      'oldState came from a cache',
    ],
    ['may be one after tests that ran', { ...script, ...cached, ...prints(UNIT) }, 'pass'],
  ])
})

describe('a label', () => {
  const required = nightly({ 'require-label': true })
  proves([
    ['may be required', required, 'block nightly.unproven', 'neither'],
    ['that is required is there', { ...required, ...prints(passing(banner('2.1.0'))) }, 'pass'],
    [
      'that is required may be the bootstrap',
      { ...required, ...prints(passing(BOOTSTRAP)) },
      'pass',
      BOOTSTRAP,
      gives({ evidence: 'bootstrap' }),
    ],
    [
      'that is required needs its launch version',
      { ...required, ...prints(passing('[CROSS-VERSION]')) },
      'block nightly.unproven',
      'launch version',
    ],
    ['need not have a launch version otherwise', prints(passing('[CROSS-VERSION]')), 'pass'],
    [
      'gives the launch version',
      prints(passing(banner('2.0.0'))),
      'pass',
      gives({ labels: { bootstrap: false, launchVersions: ['2.0.0'] } }),
    ],
    [
      'is what makes a launch version count',
      prints(passing('launch version: 2.0.0')),
      'pass',
      gives({ labels: { launchVersions: [] } }),
    ],
    ['tells a self-update', prints(passing(BOOTSTRAP)), 'pass', gives({ labels: { bootstrap: true } })],
    ['may be hidden', { source: { bootstrapIn: 'tests/plan.py' } }, 'block nightly.unproven', 'tests/plan.py'],
  ])
})

describe('a checkout', () => {
  const checksOut = (...all) =>
    steps(...all.map((one) => step('Fetch', 'success', checkout(one), { uses: 'actions/checkout@v5' })), upgrade)
  proves([
    [
      'of another branch is untested code',
      checksOut({}, { repository: 'Example/Meter', branch: 'next' }),
      'block nightly.untested',
      '`next`',
    ],
    ["of another branch may stand beside the run's commit", checksOut({ branch: 'next' }, { commit: COMMIT }), 'pass'],
    ["of the run's branch is fine", checksOut({ branch: 'main' }), 'pass'],
    ['of a tag alone is untested code', checksOut({}), 'block nightly.untested', '`c0c0c0c` was checked out'],
    ["of a tag may stand beside the run's branch", checksOut({}, { branch: 'main' }), 'pass'],
    ["of a tag on the run's commit is fine", checksOut({ commit: COMMIT }), 'pass'],
    [
      "of the run's branch may have got other code",
      { ...checksOut({ branch: 'main' }), source: { branchMovedTo: 'c0'.repeat(20) } },
      'block nightly.untested',
      'the branch `main` at `c0c0c0c`',
    ],
    ['that never got a commit says nothing', prints('Syncing repository: example/meter', passing()), 'pass'],
    ['of another repository is fine', checksOut({ repository: 'example/meter-tools', branch: 'next' }), 'pass'],
  ])
})

describe('several jobs', () => {
  const [build, update] = [called('dataflow / build', greenJob('built')), called('dataflow / update')]
  const withRegex = (...jobs) => ({ ...regex, jobs })
  const unit = greenJob(UNIT)
  proves([
    [
      'of a matrix each give proof',
      withRegex(called('dataflow (a)'), called('dataflow (b)', unit)),
      'block nightly.skipped',
      'In the job `dataflow (b)`',
    ],
    [
      'share a finding',
      { jobs: [called('dataflow (a)', unit), called('dataflow (b)', unit)] },
      'block nightly.skipped',
      'In the jobs `dataflow (a)` and `dataflow (b)`',
    ],
    [
      'share at most eight lines',
      { jobs: [...'abcdefghi'].map((leg) => called(`dataflow (${leg})`, redJob(raising(`${LOST} in ${leg}`)))) },
      'block nightly.state-loss',
      (proof) => expect(proof.findings[0].evidence).toHaveLength(8),
    ],
    [
      'are judged while one still runs',
      { jobs: [called('dataflow (a)'), bareJob(null, 'dataflow (b)')] },
      'pass',
      counts(2, 0, 0),
    ],
    [
      'are counted though one has lost its log',
      { jobs: [called('dataflow (a)'), called('dataflow (b)', greenJob('', { log: 410 }))] },
      'block nightly.unproven',
      counts(2, 0, 0),
    ],
    ['of a reusable workflow each give proof', { jobs: [build, update] }, 'block nightly.unproven'],
    [
      'need only not be red, with a regex',
      withRegex(
        build,
        update,
        bareJob('skipped', 'dataflow / notify'),
        called('dataflow / unit', greenJob(pytest('1 skipped, 1 rerun'))),
      ),
      'pass',
    ],
    [
      'need not have the named step',
      { keys: { ...regex.keys, ...named.keys }, jobs: [called('dataflow / build', job('success', [])), update] },
      'pass',
    ],
    [
      'may tolerate any step',
      withRegex(update, called('dataflow / build', job('success', [tolerated('Migrate')]))),
      'pass',
    ],
    ['may not be red', withRegex(update, called('dataflow / build', redJob('no'))), 'block nightly.failed'],
    [
      'may not skip the upgrade test',
      withRegex(update, called('dataflow / again', greenJob(pytest('1 skipped', 'tests/test_upgrade.py s')))),
      'block nightly.skipped',
    ],
    [
      'must have the upgrade test among them',
      withRegex(build, called('dataflow / update', unit)),
      'block nightly.skipped,nightly.unproven',
    ],
    [
      'need it in each leg of the inner matrix',
      withRegex(build, called('dataflow / update (a / 1)'), called('dataflow / update (b / 2)', unit)),
      'block nightly.skipped',
    ],
    [
      'need it in each leg of the outer matrix',
      withRegex(called('dataflow (a) / update'), called('dataflow (b) / build', unit)),
      'block nightly.skipped',
    ],
  ])
})

describe('what is not there yet', () => {
  const ended = (minutes, jobs, more) => ({ jobs, hours: (minutes + 1) / 60, ...more })
  const noLog = greenJob(passing(), { log: 404 })
  const junit = nightly({ junit: 'results' })
  proves([
    ['is pending just after the job', ended(4, noLog), 'block nightly.pending', 'its log'],
    ['is gone later', ended(6, noLog), 'block nightly.unproven'],
    [
      'is pending while the run goes on',
      { ...junit, ...ended(60, greenJob(), { running: true }) },
      'block nightly.pending',
      '`results`',
    ],
    [
      'leaves a red of the log standing',
      { ...junit, ...ended(1, redJob(raising(LOST, NO_QUOTA))) },
      'block nightly.pending,nightly.state-loss',
    ],
    ['is not awaited from a job that never started', ended(1, bareJob('failure')), 'block nightly.infra'],
    ['is not awaited from a cancelled job', ended(1, job('cancelled', [upgrade], { log: 404 })), 'block nightly.infra'],
    [
      'is not a damaged artifact',
      { ...junit, ...ended(1, greenJob(), { artifacts: [{ name: 'results', bytes: Buffer.from('<a') }] }) },
      'block nightly.unproven',
    ],
  ])
})

describe('a red without its log', () => {
  const gone = (...all) => ({ jobs: job('failure', all, { log: 410 }) })
  const [logIn, off] = [step('Log in', 'failure'), step('Upgrade tests', 'skipped')]
  const report = { name: 'results', bytes: Buffer.from('<testsuite failures="1"/>') }
  test.each([
    ['may have been of any kind', gone(step('Upgrade tests', 'failure')), true],
    ['may have been so, though a step was skipped after it', gone(logIn, off), true],
    [
      'may have been so with no failed step',
      {
        ...gone(upgrade),
        keys: { junit: 'results' },
        artifacts: [{ ...report, bytes: Buffer.from('<testsuite><testcase name="a"/></testsuite>') }],
      },
      true,
    ],
    ['never reached the named step', { ...named, ...gone(logIn, off) }, false],
    ['reached one of the named steps', { ...named, ...gone(step('Upgrade a', 'failure'), off) }, true],
    ['had lost its runner', gone(step('Upgrade tests', null)), false],
    ['left a report', { ...gone(logIn), keys: { junit: 'results' }, artifacts: [report] }, false],
    ['is not one with a log', { jobs: redJob('no') }, false],
  ])('%s', async (_, spec, unknown) => expect((await legsOf(spec)).map(isUnknownRed)).toEqual([unknown]))
})

test('a class that one leg raised counts for all', async () => {
  const legs = await legsOf({ jobs: [greenJob(), redJob(raising(LOST))] })
  expect([anyRaised(legs, 'state-loss'), anyRaised(legs, 'compatibility')]).toEqual([true, false])
})

const REFUSAL = 'block nightly.compatibility'
const isRefusedFor =
  (words) =>
  ({ legs }) =>
    expect(legs.map(whyNotDeclared).find(Boolean)).toEqual(words && expect.stringContaining(words))

describe('a refused update may be declared', () => {
  const fromOther = raising(REFUSED).replace('test_upgrade', 'test_sum')
  const notFromTest = isRefusedFor('not known to come from the upgrade test')
  proves([
    ['from the upgrade test', { jobs: redJob(raising(REFUSED)) }, REFUSAL, isRefusedFor()],
    [
      'beside a green leg',
      { jobs: [called('dataflow (a)'), called('dataflow (b)', redJob(raising(REFUSED)))] },
      REFUSAL,
      isRefusedFor(),
    ],
    ['from any test beside a label', { jobs: redJob(lines(banner('2.1.0'), fromOther)) }, REFUSAL, isRefusedFor()],
    ['from a script', { ...script, jobs: redJob(REFUSED) }, REFUSAL, isRefusedFor()],
    ['not from another test', { jobs: redJob(fromOther) }, REFUSAL, notFromTest],
    [
      'not from another test as well',
      { jobs: redJob(lines(raising(REFUSED), fromOther.replaceAll('test_0', 'test_1'))) },
      REFUSAL,
      notFromTest,
    ],
    ['not from no test', { jobs: redJob(REFUSED) }, REFUSAL, notFromTest],
    [
      'not beside a session that crashed',
      { jobs: redJob(lines(raising(REFUSED), UNFINISHED)) },
      REFUSAL,
      isRefusedFor('did not finish'),
    ],
    [
      'not beside a tolerated step',
      redSteps(tolerated('Soak'), step('Upgrade tests', 'failure', raising(REFUSED))),
      `${REFUSAL},nightly.failed`,
    ],
  ])
})

describe('a JUnit artifact', () => {
  const one = (inside = '', classname = 'UpgradeIT') =>
    `<testcase classname="${classname}" name="totals">${inside}</testcase>`
  const report = (cases, attributes = '') => `<testsuite ${attributes}>${cases}</testsuite>`
  const upload = (cases = one(), more = {}) => ({
    name: 'results',
    bytes: zip({ 'r.xml': report(cases, more.attributes) }),
    ...more,
  })
  const built = greenJob('BUILD SUCCESSFUL')
  const having = (artifacts, run = { jobs: built }, keys = {}) => ({
    ...run,
    artifacts,
    keys: { junit: 'results', ...keys },
  })
  const beside = (...output) => having([upload()], prints(...output))
  const matrix = (...artifacts) =>
    having(artifacts, { jobs: [called('dataflow (a)', built), called('dataflow (b)', built)] }, { junit: 'results-*' })
  const [a, b] = [{ name: 'results-a' }, { name: 'results-b' }]
  const stamped = (hours) =>
    having([
      upload(one(), { attributes: `timestamp="${new Date(Date.now() - (5 + hours) * 3600_000).toISOString()}"` }),
    ])
  const sumFails = one('<failure message="x"/>', 'SumTest')
  const refused = `<failure message="${REFUSED}"/>`
  const reusable = [
    called('dataflow / build', greenJob('built', { steps: [step('Set up job')] })),
    called('dataflow / update', built),
  ]
  proves([
    ['is proof', having([upload()]), 'pass', 'The proof is `UpgradeIT.totals`', counts(1, 0, 0)],
    ['need not be zipped', having([{ name: 'results', bytes: Buffer.from(report(one())) }]), 'pass'],
    ['must have the upgrade test', having([upload(one('', 'SumTest'))]), 'block nightly.skipped'],
    ['shows a skip', having([upload(one('<skipped message="no cluster"/>'))]), 'block nightly.skipped', 'no cluster'],
    ['shows a flake', having([upload(one('<flakyFailure message="x"/>'))]), 'block nightly.retried'],
    ["shows another test's failure", having([upload(one() + sumFails)]), 'block nightly.failed'],
    [
      'may fail and skip other tests than the regex names',
      having([upload(one() + sumFails + one('<skipped/>', 'SumTest'))], undefined, { tests: 'Upgrade' }),
      'pass',
    ],
    [
      'may not fail the test that the regex names',
      having([upload(one() + sumFails + one('<failure/>'))], undefined, { tests: 'Upgrade' }),
      'block nightly.failed',
      '1 test failed',
    ],
    [
      "names a red job's class",
      having([upload(one(refused))], { jobs: redJob('FAILED') }),
      'block nightly.compatibility',
    ],
    [
      "leaves a red job's class to the log",
      having([upload(one('<failure/>'))], { jobs: redJob(REFUSED) }),
      'block nightly.compatibility',
    ],
    [
      'accounts for one failed step',
      having([upload(one(refused))], redSteps(step('Tests', 'failure'), step('Soak', 'failure'))),
      'block nightly.compatibility,nightly.failed',
      '`Soak`',
    ],
    ['does not hide a rerun in the log', beside(pytest('1 passed, 1 rerun')), 'block nightly.retried'],
    ['does not hide a session that crashed', beside(UNFINISHED), 'block nightly.unproven'],
    ['does not hide that no test ran', beside(pytest('no tests ran')), 'block nightly.skipped'],
    ['may stand beside a session without tests', beside(UNIT, pytest('no tests ran')), 'pass'],
    ['makes up for a quiet go log', beside('ok  \tmeter\t0.5s', '?   \tmeter/util\t[no test files]'), 'pass'],
    [
      "is not from Gradle's cache",
      beside('> Task :a:test', '> Task :b:test FROM-CACHE'),
      'block nightly.unproven',
      quotes(':b:test (FROM-CACHE) came from a cache'),
    ],
    ['is not up to date', beside('> Task :test UP-TO-DATE'), 'block nightly.unproven'],
    [
      'may not come from the cache after it ran',
      beside('> Task :test', '> Task :test FROM-CACHE'),
      'block nightly.unproven',
    ],
    ['is not up to date in an older Gradle', beside(':test UP-TO-DATE'), 'block nightly.unproven'],
    ['may be up to date after it ran', beside('> Task :test', '> Task :test UP-TO-DATE'), 'pass'],
    [
      'may be of an upgrade task beside cached ones',
      beside(
        '> Task :compileTestJava FROM-CACHE',
        '> Task :a:test',
        '> Task :b:test FROM-CACHE',
        '> Task :upgradeTest',
      ),
      'pass',
    ],
    ['may be stamped under a day before the job', stamped(23.9), 'pass'],
    ['may not be stamped over a day before it', stamped(24.1), 'block nightly.unproven', 'is stamped'],

    ['is absent', having([upload(one(), { name: 'coverage' })]), 'block nightly.unproven', '`coverage`', '`results`'],
    ['has expired', having([upload(one(), { expired: true })]), 'block nightly.unproven', 'has expired'],
    [
      'holds no report',
      having([{ name: 'results', bytes: Buffer.from('<coverage/>') }]),
      'block nightly.unproven',
      'no JUnit XML',
    ],

    ['is one for each leg', matrix(upload(one(), a), upload(one(), b)), 'pass', counts(2, 0, 0)],
    ['is empty for one leg', matrix(upload(one(), a), upload('', b)), 'block nightly.skipped', 'no test was selected'],
    [
      'lacks the upgrade test for one leg',
      matrix(upload(one(), a), upload(one('', 'SumTest'), b)),
      'block nightly.skipped',
    ],
    [
      'may hold the merged reports of all legs',
      {
        ...matrix({ name: 'results', bytes: zip({ 'a.xml': report(one()), 'b.xml': report(one()) }) }),
        keys: { junit: 'results' },
      },
      'pass',
    ],
    [
      'must then have one for each',
      { ...matrix(upload()), keys: { junit: 'results' } },
      'block nightly.unproven',
      '1 of the 2 legs',
    ],
    [
      'is from before the job',
      having([upload(one(), { created_at: 0 })]),
      'block nightly.unproven',
      'is older than this try',
    ],
    ['is absent, and so is any other', having([]), 'block nightly.unproven', 'was not uploaded, or has expired.'],
    ['is missing for one leg', matrix(upload(one(), a)), 'block nightly.unproven', '1 of the 2 legs'],
    [
      'is needed from one job of a reusable workflow',
      having([upload()], { jobs: reusable }, { tests: 'Upgrade' }),
      'pass',
    ],
    [
      "of other tests does not make a reusable workflow's job the upgrade test's",
      having([upload(one('', 'SumTest'))], { jobs: reusable }, { tests: 'Upgrade' }),
      'block nightly.unproven',
      'In the jobs',
    ],
    [
      "counts once beside a reusable workflow's other job",
      having([upload(one() + one('<failure/>'))], { jobs: reusable }, { tests: 'Upgrade' }),
      'block nightly.failed',
      'In the job `dataflow / update`',
    ],
    [
      'that is absent leaves a declared red in doubt',
      having([], { jobs: redJob(REFUSED) }, { tests: false }),
      'block nightly.compatibility',
      isRefusedFor('the JUnit artifact was not uploaded'),
    ],
    [
      'that is absent leaves it so beside a failure that the log does not explain',
      having([], { jobs: redJob(raising(REFUSED, 'KeyError: 1')) }),
      'block nightly.compatibility',
      isRefusedFor('the JUnit artifact'),
    ],
    [
      'that is absent does not where the log explains all',
      having([], { jobs: redJob(raising(REFUSED)) }),
      REFUSAL,
      isRefusedFor(),
    ],
    [
      "shows another test's failure beside a declared red",
      having([upload(one(refused) + sumFails)], { jobs: redJob('FAILED') }, { tests: 'Upgrade' }),
      'block nightly.compatibility,nightly.failed',
    ],
  ])
})

describe('through the whole gate', () => {
  const holding = (path, more) => ({ files: { 'tests/test_upgrade.py': '', [path]: `print("${BOOTSTRAP}")`, ...more } })
  const helpers = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`tests/a${at}.py`, `N = ${at}`]))
  const policy = `${WHOLE_POLICY}nightly: { junit: results }\n`
  const upload = (inside, more) => ({
    name: 'results',
    bytes: Buffer.from(
      `<testsuite name="pytest"><testcase classname="tests.test_upgrade" name="totals">${inside}</testcase></testsuite>`,
    ),
    ...more,
  })
  const defined = (definitions, own = step('Keepsakes', 'skipped'), more = {}) => ({
    files: {
      '.github/workflows/nightly.yml': JSON.stringify({
        jobs: Object.fromEntries(
          definitions.map((keys, at) => [`job${at}`, { name: 'dataflow', steps: [{ name: 'Keepsakes', ...keys }] }]),
        ),
      }),
    },
    jobs: job('success', [upgrade, own], more),
  })
  const WORKFLOW = '.github/workflows/nightly.yml'
  const usesAction = (keys, name = 'Upgrade tests', id = 'dataflow') => ({
    policy: `${WHOLE_POLICY}nightly: { step: ${name}, results: none }\n`,
    files: { [WORKFLOW]: JSON.stringify({ jobs: { [id]: { steps: [{ name, uses: './upgrade', ...keys }] } } }) },
    ...steps(action({ name })),
  })
  const uploads = { uses: 'actions/upload-artifact@v5' }
  const rerun = (...artifacts) => ({ policy, runs: [{ attempts: [redJob('FAILED'), greenJob('built')], artifacts }] })
  const declared = (output) => ({
    policy: WHOLE_POLICY,
    change: migration(4),
    notes: `${BREAKING}\n\nIn-place update: unsupported. Drain the job first.`,
    jobs: redJob(output),
  })
  decides([
    [
      'the proof is in the summary and the report',
      {},
      'pass',
      'The proof is `tests/test_upgrade.py`',
      ({ report }) => expect(report.tests).toEqual({ passed: 2, failed: 0, skipped: 0 }),
    ],
    ['an input names the test', { inputs: { 'nightly-tests': 'test_sum' }, ...prints(UNIT) }, 'pass'],
    [
      "a declared red is not another test's",
      declared(raising(REFUSED).replace('test_upgrade', 'test_sum')),
      REFUSAL,
      'The notes declare this, but',
    ],
    ['a skipped step is a chore by its action', defined([uploads]), 'pass'],
    [
      'a step whose inner steps were skipped is a chore by its action',
      defined([uploads], step('Keepsakes', 'success', '', { uses: './keep', inner: [step('Zip', 'skipped')] })),
      'pass',
    ],
    [
      'a step that timed out is a chore by its action',
      defined(
        [uploads],
        step('Keepsakes', 'success', "##[error]The action 'Keepsakes' has timed out after 1 minutes."),
      ),
      'pass',
    ],
    ['a tolerated step is a chore by its action', defined([uploads], tolerated('Keepsakes')), 'pass'],
    ...['failure()', '${{ failure() || cancelled() }}', "failure() && runner.os == 'Linux'"].map((condition) => [
      `a step is a chore under if: ${condition}`,
      defined([{ if: condition, run: 'make keep' }]),
      'pass',
    ]),
    ...['!cancelled()', 'failure() || vars.SOAK', 'failure() && vars.A || vars.B', false].map((condition) => [
      `a step is no chore under if: ${condition}`,
      defined([{ if: condition, run: 'make keep' }]),
      'block nightly.skipped',
    ]),
    [
      'a step that is named for tests is no chore by its action',
      defined([{ name: 'Soak tests', uses: 'acme/install@v1' }], step('Soak tests', 'skipped')),
      'block nightly.skipped',
    ],
    ...['acme/setup-and-test@v1', 'reportportal/run-tests-action@v2', 'acme/ci/install_upgrade@main'].flatMap(
      (uses) => [
        [`a step that uses ${uses} is no chore`, defined([{ uses }]), 'block nightly.skipped'],
        [
          `nor is one that is named after ${uses}`,
          defined([], step(`Run ${uses}`, 'skipped')),
          'block nightly.skipped',
        ],
      ],
    ),
    ['an action that reports on tests is a chore', defined([{ uses: 'dorny/test-reporter@v2' }]), 'pass'],
    ['a step is no chore by any action', defined([{ uses: 'acme/soak@v1' }]), 'block nightly.skipped'],
    ['a step is no chore if one of its name is none', defined([uploads, { run: 'make' }]), 'block nightly.skipped'],
    ['a step that the workflow lacks is no chore', defined([]), 'block nightly.skipped'],
    [
      'a step is a chore by the workflow that is called',
      {
        files: {
          [WORKFLOW]: 'jobs: { call: { name: dataflow, uses: ./.github/workflows/up.yml } }',
          '.github/workflows/up.yml': "jobs: { up: { steps: [{ name: 'Keep ${{ matrix.os }}', if: failure() }] } }",
        },
        jobs: job('success', [upgrade, step('Keep linux', 'skipped')], { name: 'dataflow / up (linux)' }),
      },
      'pass',
    ],
    ...["steps.cache.outputs.cache-hit != 'true'", '${{ !steps.old-build.outputs.cache-hit }}'].map((condition) => [
      `a step that a cache spares is a chore under if: ${condition}`,
      defined([{ if: condition, run: 'make old' }]),
      'pass',
    ]),
    ...[{ run: 'uv run pytest -m up' }, { name: 'Soak tests', run: 'make soak' }].map((keys) => [
      `tests that a cache spares are no chore: ${keys.run}`,
      defined([{ if: "steps.cache.outputs.cache-hit != 'true'", ...keys }], step(keys.name ?? 'Keepsakes', 'skipped')),
      'block nightly.skipped',
    ]),
    ...[
      ['pip install pytest', 'pass'],
      ['make clean-test', 'pass'],
      ['pip install . && python -m pytest', 'block nightly.skipped'],
      ['cd a\nA=1 go test ./...', 'block nightly.skipped'],
      ['./gradlew :store:test', 'block nightly.skipped'],
    ].map(([run, said]) => [
      `a step that is named like a chore, and runs ${JSON.stringify(run)}`,
      defined([{ name: 'Install the old release', run }], step('Install the old release', 'skipped')),
      said,
    ]),
    ['an action is proof', usesAction({}), 'pass'],
    ['an action is proof without continue-on-error', usesAction({ 'continue-on-error': false }), 'pass'],
    [
      'an action is none with it',
      usesAction({ 'continue-on-error': true }),
      'block nightly.unproven',
      'continue-on-error',
    ],
    [
      'an action is none where it may have it',
      usesAction({ 'continue-on-error': '${{ matrix.new }}' }),
      'block nightly.unproven',
    ],
    [
      'nor is one without a name',
      usesAction({ name: undefined, 'continue-on-error': true }, 'Run ./upgrade'),
      'block nightly.unproven',
    ],
    ['a script is proof with it', usesAction({ uses: undefined, run: 'make', 'continue-on-error': true }), 'pass'],
    [
      'an action is proof where another job has it',
      usesAction({ 'continue-on-error': true }, undefined, 'lint'),
      'pass',
    ],
    ["a label may be hidden by the test's file", holding('tests/test_upgrade.py'), 'block nightly.unproven', '-rA'],
    [
      "a label may be hidden by the test's folder",
      holding('tests/harness/plan.py'),
      'block nightly.unproven',
      'tests/harness/plan.py',
    ],
    [
      'a label may be hidden where pytest ran in a subfolder',
      { files: { 'sdk/tests/test_upgrade.py': BOOTSTRAP } },
      'block nightly.unproven',
    ],
    [
      'a label may be hidden by the last of many upgrade tests',
      {
        ...holding('tests/live/test_upgrade.py'),
        ...prints(
          pytest(
            '21 passed',
            ...Array.from({ length: 20 }, (_, at) => `tests/unit/test_migration_${at}.py .`),
            'tests/live/test_upgrade.py .',
          ),
        ),
      },
      'block nightly.unproven',
      'tests/live/test_upgrade.py',
    ],
    ['a label may be hidden in the hundredth file', holding('tests/z.py', helpers(98)), 'block nightly.unproven'],
    ['a label is not looked for in more files', holding('tests/z.py', helpers(99)), 'pass'],
    [
      'a label is looked for in Python first',
      holding('tests/z/z.py', Object.fromEntries(Object.keys(helpers(99)).map((path) => [`${path}.txt`, path]))),
      'block nightly.unproven',
    ],
    [
      'a label is looked for in the nearest files first',
      holding(
        'tests/z.py',
        Object.fromEntries(Object.keys(helpers(99)).map((path) => [path.replace('/', '/a/'), path])),
      ),
      'block nightly.unproven',
    ],
    [
      'a label is not looked for in data',
      holding('tests/a.txt', { 'tests/a.txt': BOOTSTRAP.padEnd(2 ** 20 + 1) }),
      'pass',
    ],
    [
      'a label is not looked for beside a red',
      { ...holding('tests/plan.py'), jobs: redJob(passing()) },
      'block nightly.failed',
    ],
    ...['../tests/test_upgrade.py', 'tests\\test_upgrade.py'].map((shown) => [
      `a label may be hidden where pytest names ${shown}`,
      { ...holding('tests/plan.py'), ...prints(pytest('1 passed', `${shown} .`)) },
      'block nightly.unproven',
    ]),
    [
      'a label may be hidden beside a test at the root',
      { files: { 'test_upgrade.py': '', 'plan.py': BOOTSTRAP }, ...prints(pytest('1 passed', 'test_upgrade.py .')) },
      'block nightly.unproven',
    ],
    ['a label is not looked for in other folders', holding('tools/plan.py'), 'pass'],
    ['a label is not looked for in prose', holding('tests/README.md'), 'pass'],
    [
      'a label is not hidden where one shows',
      { ...holding('tests/plan.py'), ...prints(passing(banner('2.1.0'))) },
      'pass',
    ],
    ['a label may be hidden for a first release', { ...holding('tests/plan.py'), past: [] }, 'pass'],
    [
      'a label may be hidden beside a report',
      {
        policy,
        files: { 'tests/test_upgrade.py': BOOTSTRAP },
        runs: [{ jobs: greenJob('built'), artifacts: [upload('')] }],
      },
      'block nightly.unproven',
    ],
    ["an earlier attempt's report is no proof", rerun(upload('', { attempt: 1 })), 'block nightly.unproven'],
    [
      "a later attempt's report does not hide an earlier one's red",
      rerun(upload('', { attempt: 2 }), upload(`<failure message="${LOST}"/>`, { attempt: 1 })),
      'block nightly.retried',
    ],
    [
      "a later attempt's report is not that of a leg which was not run again",
      {
        policy: `${WHOLE_POLICY}nightly: { junit: 'results-*' }\n`,
        runs: [
          {
            attempts: [
              [called('dataflow (a)', greenJob('built')), called('dataflow (b)', redJob(NO_QUOTA))],
              [called('dataflow (b)', greenJob('built'))],
            ],
            artifacts: [upload('', { name: 'results-b', attempt: 2 })],
          },
        ],
      },
      'block nightly.unproven',
    ],
    [
      "a second attempt's report does not hide the first's red",
      {
        policy,
        runs: [
          {
            attempts: [redJob('FAILED'), redJob('FAILED'), greenJob('built')],
            artifacts: [
              upload(`<failure message="${LOST}"/>`, { attempt: 1 }),
              upload(`<error message="${NO_QUOTA}"/>`, { attempt: 2 }),
              upload(''),
            ],
          },
        ],
      },
      'block nightly.retried',
    ],
    [
      "a report replaces an earlier attempt's",
      rerun(upload(''), upload(`<error message="${NO_QUOTA}"/>`, { attempt: 1 })),
      'pass',
    ],
    [
      "an earlier attempt's report shows its red",
      rerun(upload(''), upload(`<error message="${LOST}"/>`, { attempt: 1 })),
      'block nightly.retried',
    ],
  ])
})
