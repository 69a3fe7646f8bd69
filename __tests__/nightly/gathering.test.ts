// The parts of gathering, each alone, and what gathering may cost.
import { artifactsOf, junitOf, readUpload, uploaderOf } from '../../src/checks/nightly/gather/artifacts.js'
import { hasRealChange, untestedFiles } from '../../src/checks/nightly/gather/differing-files.js'
import { findHiddenLabel, prefetchTestFiles } from '../../src/checks/nightly/gather/hidden-label.js'
import { roleFinder } from '../../src/checks/nightly/gather/roles.js'
import { isInOrder, isOwn, newestFirst } from '../../src/checks/nightly/gather/runs.js'
import { sameCodeRuns } from '../../src/checks/nightly/gather/same-code-runs.js'
import { WorkflowFiles } from '../../src/checks/nightly/gather/workflow-files.js'
import { tooLarge } from '../../src/repository/repository.js'
import { Snapshot } from '../../src/repository/snapshot.js'
import { Evidence } from '../../src/test-output/evidence.js'
import { zipSync } from 'fflate'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { MINUTE, times } from './nights.js'

/** Each commit maps paths to texts. `read` notes each file whose bytes were asked for. */
function repositoryOf(commits, refuse = () => undefined) {
  const read = []
  const folder = async (files) => {
    const below = (name) => files.filter(([[first]]) => first === name).map(([parts, text]) => [parts.slice(1), text])
    const entry = ([[name, ...rest], text]) =>
      rest.length
        ? { kind: 'folder', sha: JSON.stringify(below(name)) }
        : { kind: 'file', sha: text, size: text.length }
    return new Map(files.map((file) => [file[0][0], entry(file)]))
  }
  const repository = {
    tags: async () => [],
    root: (commit) => folder(Object.entries(commits[commit]).map(([path, text]) => [path.split('/'), text])),
    folder: (sha) => folder(JSON.parse(sha)),
    blob: async ({ path, sha }) => (read.push(path), refuse(path), Buffer.from(sha)),
  }
  return {
    read,
    repository,
    revisionAt: (commit) => ({ files: new Snapshot(repository, commit) }),
    head: { files: { repository } },
    policy: {},
  }
}

describe('a list of runs', () => {
  test('is sorted by time, then by number, then by id', () => {
    const runs = [
      [2, 1, 1],
      [1, 3, 2],
      [1, 2, 9],
      [1, 2, 8],
    ].map(([created_at, run_number, id]) => ({ created_at, run_number, id }))
    expect([runs.toReversed().sort(newestFirst), runs.toSorted(newestFirst)]).toEqual([runs, runs])
  })

  test.each([
    [[30, 20, 20, 0], true],
    [[0, 10], true],
    [[0, 10.1], false],
    [[90, 0, 11], false],
  ])('that began at the minutes %j is in order: %s', (minutes, expected) =>
    expect(isInOrder(minutes.map((at) => ({ created_at: at * MINUTE })))).toBe(expected),
  )
})

test("a run whose fork is gone is not the repository's own", () =>
  expect(isOwn({ head_repository: null, repository: { id: 1 }, event: 'push' })).toBe(false))

describe('the runs of the same code', () => {
  /** A run is `COMMIT HOURS`, and maybe `red`, `skipped`, `again`, `schedule` or `elsewhere`. */
  const runOf = (text, id) => ({
    id,
    text,
    head_sha: text.split(' ')[0],
    created_at: start - Number(text.split(' ')[1]) * 60 * MINUTE,
    conclusion: /red/.test(text) ? 'failure' : /skipped/.test(text) ? 'skipped' : 'success',
    run_attempt: /again/.test(text) ? 2 : 1,
    event: /schedule/.test(text) ? 'schedule' : 'push',
    head_branch: /elsewhere/.test(text) ? 'x' : /trunk/.test(text) ? 'trunk' : 'main',
  })
  const start = Date.now()

  /** The first run is the judged one, of `same`. Commits whose names start alike have the same code. */
  async function search(texts, { judged = 'same', hides = false } = {}) {
    const runs = texts.map(runOf)
    const seen = { compared: [], pages: 0, workflow: false }
    const reader = {
      subject: {
        head: {
          files: { commit: judged, repository: { relation: async (one) => (/old/.test(one) ? 'ancestor' : 'same') } },
        },
      },
      workflows: { defaultBranch: async () => 'trunk' },
      workflowAt: () => ({ mayHideFailures: async () => ((seen.workflow = true), hides) }),
      isOfJudged: ({ head_sha }) => head_sha === judged,
      counts: ({ event }) => event === 'schedule',
      code: {
        isKnown: async (commit) => !/gone/.test(commit),
        isUnchanged: async (commit) => (seen.compared.push(commit), commit.startsWith('same')),
      },
      async runs(enough) {
        const sorted = runs.toSorted(newestFirst)
        for (let pages = 1; ; pages++) {
          seen.pages = Math.max(seen.pages, pages)
          const listed = sorted.slice(0, pages * 100)
          if (listed.length === sorted.length || enough(listed)) return listed
        }
      },
    }
    const found = await sameCodeRuns(reader, 'same', runs[0], ['main'])
    return { ...seen, found: found.map(({ text }) => text) }
  }
  const others = (count, from, more = '') => times(count, (at) => `other${from + at} ${from + at / 100} ${more}`)

  test.each([
    // The runs beside the judged one, which is 50 hours old; those that are found.
    [['same 1', 'same 60', 'same 335.9', 'same 336.1'], 3],
    [['same-a 51', 'same-b 52', 'same-c 53', 'other 54'], 3],
    [['same-a 50'], 1],
    [['same-a 51 trunk'], 1],
    [['same-a 51 elsewhere'], 0],
    [['same-a 49'], 0],
    [['other 51', 'same-a 52'], 0],
    [['other 51', 'same-a 52 skipped'], 0],
    [['other 51', 'same-a 52 again'], 1],
    [['other 51', 'same-gone 52 red'], 0],
    [['same-a 49 red'], 1],
    [[...others(8, 1, 'red'), 'same-a 51 red elsewhere', 'same-b 52 red'], 2],
    [[...others(8, 90, 'red'), 'same-a 49 red'], 1],
    [[...others(8, 51, 'red'), 'same-a 1 red'], 0],
    [[...others(13, 51, 'red schedule'), 'same-a 60 red schedule'], 1],
    [[...others(14, 51, 'red schedule'), 'same-a 60 red schedule'], 0],
    [[...others(14, 51, 'red'), 'same-a 60 red schedule'], 1],
    [[...others(7, 51, 'red'), 'same-a 59 red', 'same-b 60 red'], 2],
  ])('among %j are %d', async (runs, count) => expect((await search(['same 50', ...runs])).found).toHaveLength(count))

  test("are looked for from the commit's first run, and the commit is not compared with itself", async () => {
    const { found, compared } = await search(['same 1', 'other 20', 'same 30', 'same-a 31', 'old 32', 'same-b 99'])
    expect([found, compared.includes('same')]).toEqual([['same 30', 'same-a 31', 'same-b 99'], false])
  })

  test('include the runs of the judged commit that came after the judged run', async () => {
    const { found } = await search(['same 5', 'new 4 red', 'other 4', 'new 5 red', 'new 6 red'], { judged: 'new' })
    expect(found).toEqual(['new 4 red'])
  })

  test.each([
    [8, false, 9, false],
    [9, false, 9, true],
    [9, true, 10, true],
  ])('with %d greens, where failures can hide: %s, are %d', async (greens, hides, count, workflow) => {
    const seen = await search(['same 1', ...times(greens, (at) => `same ${2 + at}`), 'same 99 red'], { hides })
    expect([seen.found.length, seen.workflow]).toEqual([count, workflow])
  })

  test.each([
    // A run among 900 of the last hours; how many pages are read.
    ['old 2 schedule', 2],
    ['old 3.5 schedule', 4],
    ['old 2', 10],
    ['other 2 schedule', 10],
    ['same-old 2 schedule', 10],
    ['old-gone 2 schedule', 10],
  ])('are listed as far as a nightly of older code: %s', async (run, pages) =>
    expect((await search(['same 0.5', run, ...others(900, 1, 'elsewhere')])).pages).toBe(pages),
  )

  test.each([
    [50, 1],
    [150, 2],
    [250, 3],
  ])('are listed no further than 14 days, which %d runs fill', async (count, pages) =>
    expect((await search(['same 1', ...others(count, 2), ...others(900, 400)])).pages).toBe(pages),
  )
})

describe('a hidden label', () => {
  const LABEL = 'SELF-UPDATE (BOOTSTRAP)'
  const PYTHON = Object.fromEntries(times(99, (at) => [`t/a${at}.py`, `N = ${at}`]))
  const DEEPER = Object.fromEntries(times(99, (at) => [`t/a/a${at}.py`, `N = ${at}`]))

  test.each([
    // What pytest calls the test; the files beside `t/test_up.py`; the one that holds the label, if it is found.
    ['t/test_up.py', { 't/a.md.py': LABEL }, 't/a.md.py'],
    ['t/test_up.py', { 't/a.RST': LABEL }, undefined],
    ['t/test_up.py', { 't/a.txt': LABEL.padEnd(2 ** 20) }, 't/a.txt'],
    ['t/test_up.py', { 'sdk/t/test_up.py': LABEL }, undefined],
    ['t/test_up.py', { 't/a.txt': LABEL, ...PYTHON }, undefined],
    ['t/test_up.py', { ...PYTHON, 't/z.txt': LABEL }, undefined],
    ['t/test_up.py', { 't/0/a.py': LABEL, ...PYTHON }, undefined],
    ['t/test_up.py', { 't/a.py': LABEL, 't/test_up.py': LABEL }, 't/test_up.py'],
    ['/t/test_up.py', { 't/a.py': LABEL }, 't/a.py'],
    ['../../t/test_up.py', { 't/a.py': LABEL }, 't/a.py'],
    ['.\\t\\test_up.py', { 't/a.py': LABEL }, 't/a.py'],
    ['u/test_up.py', { 't/a.py': LABEL }, undefined],
    ['test_root.py', { 'test_root.py': '', 'lib/a.py': LABEL }, 'lib/a.py'],
    ['t/test_up.py', { ...DEEPER, 't/z.py': LABEL }, 't/z.py'],
  ])('of %s, row %#', async (shown, files, holder) => {
    const all = new Evidence()
    all.add('proof-file', shown)
    const { files: snapshot } = repositoryOf({ c: { 't/test_up.py': '', ...files } }).revisionAt('c')
    expect(await findHiddenLabel({ job: { conclusion: 'success' }, all }, snapshot)).toBe(holder)
  })

  test.each([
    [{}, 'tests/a/test_upgrade.py tests/a/plan.py'],
    [{ tests: 'sum' }, 'test/test_sum.py'],
    [{ tests: 'nothing' }, ''],
    [{ tests: false }, ''],
    [{ results: 'none' }, ''],
    [{ 'require-label': true }, ''],
  ])("is looked for early under %j, beside the likeliest test's file", async (policy, expected) => {
    const paths = ['tests/a/plan.py', 'tests/a/test_upgrade.py', 'tests/b/test_upgrade.py', 'test/test_sum.py']
    const { repository, read } = repositoryOf({ c: Object.fromEntries(paths.map((path) => [path, path])) })
    prefetchTestFiles(repository, 'c', policy)
    await nextTurn()
    expect(read.join(' ')).toBe(expected)
  })
})

describe('an artifact', () => {
  const execution = (run_attempt, started_at, completed_at) => ({ run_attempt, started_at, completed_at })
  const [first, firstLate, second, third] = [execution(1, 10), execution(1, 15), execution(2, 20), execution(3, 30)]
  test.each([
    // The executions that are read, and the artifacts as name and time; those that are theirs.
    [[first], 'a9 b10 c19 d20 e31', 'b10 c19'],
    [[second], 'a19 b20 c29 d30', 'b20 c29'],
    [[third], 'a11 a21 a30 a32', 'a30 a32'],
    [[first], 'a11 a21', 'a11'],
    [[firstLate, first], 'a11', 'a11'],
    [[first, second], 'a11 b12 b21 c31', 'a11 b21'],
    [[first, second], 'a11 a20', 'a20'],
  ])('of %j among %s', (jobs, listed, own) => {
    const artifacts = listed.split(' ').map((text) => ({ text, name: text[0], created_at: Number(text.slice(1)) }))
    const found = artifactsOf(jobs, [first, firstLate, second, third], artifacts)
    expect(found.map(({ text }) => text).join(' ')).toBe(own)
  })

  test.each([
    // The policy's name; each upload's time and reports, with `!` for the upgrade test; each job's start, with `?` for
    // another job of a called workflow and `~` for a shard. Then the problem, and how many parts must each be proof.
    ['r', '5:1!', '5', undefined, 1],
    ['r', '4:1!', '5', 'is older than', 1],
    ['r*', '4:1! 4:1!', '3 5', 'is older than', 2],
    ['r*', '5:1! 5:1 5:0', '5', undefined, 1],
    ['r*', '5:1', '5 5?', undefined, 1],
    ['r*', '5:2!', '5 5', '1 of the 2 legs', 1],
    ['r', '5:1! 5:1!', '5 5', undefined, 2],
    ['r*', '5:1! 5:1! 5:1', '5 5 5?', undefined, 2],
    ['r*', '5:1! 5:1', '5 5 5?', '1 of the 2 legs', 1],
    ['r', '5:2!', '5 5', undefined, 1],
    ['r', '5:3! 5:1', '5 5 5', '2 of the 3 legs', 2],
    ['r', '5:0', '5', 'holds no JUnit XML', 1],
    ['r*', '5:1! 5:1', '5 5', undefined, 2],
    ['r*', '5:1! 5:1', '5 5~', undefined, 1],
    ['r*', '5:1! 5:1', '5 5~ 5?', undefined, 1],
    ['r*', '5:1!', '5 5~', '1 of the 2 legs', 1],
  ])('called %s, as %s, of the jobs %s', (name, uploads, jobs, problem, parts) => {
    const own = uploads.split(' ').map((text) => {
      const evidence = new Evidence()
      evidence.add(text.endsWith('!') ? 'proof' : 'named')
      return { artifact: { created_at: Number(text[0]) }, reports: Number(text[2]), evidence }
    })
    const roles = jobs
      .split(' ')
      .map((text) => [
        { name: 'a', started_at: Number(text[0]) },
        { '?': 'other job', '~': 'shard' }[text[1]] ?? 'proof',
      ])
    const junit = junitOf({ name, listed: [], anyNamed: true, own }, new Map(roles), jobs.includes('~'))
    expect([junit.problem, junit.parts.length]).toEqual([problem && expect.stringContaining(problem), parts])
  })

  test('that unzips past the limit is an error, since it may hold a red', async () => {
    const bytes = Buffer.from(zipSync({ 'a.xml': new Uint8Array(1) }, { level: 0 }))
    // The size that the zip's directory states.
    bytes.writeUInt32LE(2 ** 30, bytes.indexOf('PK\x01\x02') + 24)
    await expect(readUpload({ download: async () => bytes }, { name: 'r' }, [first], {})).rejects.toThrow('unzips to')
  })

  test.each([
    [4, -1],
    [5, 0],
    [10, 1],
    [20, 1],
    [21, 2],
    [31, 0],
    [41, -1],
  ])('made at %d is from the job %d', (created_at, expected) => {
    const jobs = [execution(1, 5, 40), execution(1, 10, 20), execution(1, 10, 30)]
    expect(uploaderOf({ created_at }, jobs)).toBe(jobs[expected])
  })
})

test.each([
  // The jobs, with `!` where the upgrade test shows; the policy; the first letter of each job's role.
  ['!a (1),a (2)', { tests: 'x' }, 'pp'],
  ['!up-1,up-2', { tests: 'x' }, 'pp'],
  ['!a (1),a (2)', { legs: 'any' }, 'ps'],
  ['a (1),a (2)', { legs: 'any' }, 'pp'],
  ['!a / up,a / build', {}, 'pp'],
  ['!a / up (1),a / up (2),a / build', { tests: 'x', legs: 'any' }, 'pso'],
  ['!a (1) / up,a (1) / build,a (2) / build', { tests: 'x' }, 'pop'],
  ['!a (x / y),a (x / z)', { tests: 'x' }, 'pp'],
  ['!a (x / y) / up,a (x / y) / build', { tests: 'x' }, 'po'],
  ['!a (1) / up,a (2) / up,a (2) / build', { tests: 'x' }, 'ppo'],
  ['!a / up (1),a / upload,a / up (2)', { tests: 'x' }, 'pop'],
  ['!a,a / build', { tests: 'x' }, 'pp'],
  ['!a (1) / up,a (1) / build', { tests: false }, 'pp'],
  ['!b / a / up,b / a / build,c / a / build', { tests: 'x' }, 'pop'],
])('the roles of %s under %j are %s', (names, policy, roles) => {
  const jobs = names.split(',').map((name) => ({ name: name.replace('!', ''), shows: name.startsWith('!') }))
  const roleOf = roleFinder(
    jobs,
    jobs.filter(({ shows }) => shows),
    policy,
  )
  expect(jobs.map((job) => roleOf(job)[0]).join('')).toBe(roles)
})

describe('a workflow', () => {
  const workflowOf = (texts) => {
    const file = async (path) => (texts[path.replace('.github/workflows/', '')] === undefined ? undefined : { path })
    const read = async ({ path }, parse) => ({ value: await parse(texts[path.replace('.github/workflows/', '')]) })
    return new WorkflowFiles({ file, read }, 'a.yml')
  }

  test('has those that it calls, each once', async () => {
    const calls = (...names) => names.map((name) => `uses: ./.github/workflows/${name}`).join('\n')
    const texts = await workflowOf({
      'a.yml': calls('gone.yml', 'b-1.yaml'),
      'b-1.yaml': calls('a.yml', 'c.yml'),
      'c.yml': '',
      'd.yml': '',
    }).texts()
    expect([...texts.keys()].map((path) => path.split('/')[2])).toEqual(['a.yml', 'b-1.yaml', 'c.yml'])
  })

  test.each([
    ['run: a||true', true],
    ['run: a || echo no', true],
    ['run: a|tee b', true],
    ['run: a  |  tee b', true],
    ['run: a |& tail -50', true],
    ['run: a | ./report', true],
    ['run: a | /usr/bin/tee b', true],
    ['run: a | "$REPORTER"', true],
    ['run: a | Tee-Object b', true],
    ['run: |\n  a |\n    tee b', true],
    ['run: |\n  a - |\n    tee b', true],
    ['run: |\n  a | \\\n    tee b', true],
    ['run: a || failed=1', true],
    ['run: a ||\n  ./notify', true],
    ["run: a ${{ matrix.new && '|| true' }}", true],
    ['shell: bash -l {0}', true],
    ['shell: bash', false],
    ['run: |\n  a\nargs:\n  - |-\n    b', false],
    ['run: |+ # Two\r\n  a\r\nwith: |\r\n  b', false],
    ['- if: a || b\n  run: c', false],
    ['if: a || b\nrun: c | d', true],
    ["run: a ${{ inputs.b || 'c' }}", false],
    ['run: ${{ a }} | ${{ b }}', true],
    ['run: set +e', true],
    ['uses: a/b/.github/workflows/c.yaml@v1', true],
    ['run: a || exit 0', true],
    ['run: a || exit 1', false],
    ['uses: ./.github/workflows/quiet.yml', false],
    ['uses: ./.github/workflows/piped.yml', true],
  ])('with %s may hide a failure: %s', async (text, hides) =>
    expect(await workflowOf({ 'a.yml': text, 'quiet.yml': '', 'piped.yml': 'a | tee b' }).mayHideFailures()).toBe(
      hides,
    ),
  )

  test("defines a job's steps by the names that GitHub shows", async () => {
    const steps = [
      { id: 0, name: ' On ${{ a }} and ${{ b }} ' },
      { id: 1, run: 'make a\nmake b\nmake c' },
      { id: 2, uses: 'a/b@v1' },
      'no step',
    ]
    expect(await workflowOf({ 'a.yml': 'jobs: [a]' }).jobs()).toEqual([])
    const jobs = { up: { name: 'Up ${{ matrix.os }}', steps }, lint: { steps: [{ id: 3, run: 'make a' }] }, call: {} }
    const job = {
      name: 'Up linux',
      steps: ['On 1 and 2', 'Run make a', 'Run a/b@v1', 'On 1'].map((name) => ({ name })),
    }
    const definitions = await workflowOf({ 'a.yml': JSON.stringify({ jobs }) }).definitionsOf(job)
    expect([...definitions.values()].map((all) => all.map(({ id }) => id).join())).toEqual(['0', '1', '2', ''])
  })
})

describe('the files that differ', () => {
  const ALL = [{ globs: ['**'], keeps: () => true }]
  const files = (count, text) => Object.fromEntries(times(count, (at) => [`f${100 + at}.py`, `${text(at)}\nN = ${at}`]))
  const compare = async (was, is, ask = untestedFiles, refuse) => {
    const subject = repositoryOf({ was, is }, refuse)
    return { found: await ask(subject, ['was', 'is'], ALL), read: new Set(subject.read).size }
  }
  const edited = (count, real) => [files(count, () => '# a'), files(count, (at) => (at === real ? 'b' : '# b'))]

  test.each([
    [7, 8],
    [8, 158],
    [157, 158],
    [158, 160],
  ])('are read in batches: with an edit of file %d, %d are read', async (real, read) =>
    expect(await compare(...edited(160, real))).toEqual({ found: [`f${100 + real}.py`], read }),
  )

  test('are read in smaller batches where they are large', async () => {
    const large = (text) => Object.fromEntries(times(3, (at) => [`f${at}.txt`, `${text}${at}`.padEnd(2 ** 20, '\0')]))
    expect((await compare(large('a'), large('b'))).read).toBe(2)
  })

  test('are read on, past harmless edits, for one that is real', async () => {
    expect(await compare(...edited(9, 8), hasRealChange)).toEqual({ found: true, read: 9 })
    expect(await compare(...edited(9), hasRealChange)).toEqual({ found: false, read: 9 })
  })

  test('are not read where one came or went, unless edits are to be named', async () => {
    const [was, is] = [
      { 'a.py': 'A', 'b.py': 'B' },
      { 'a.py': 'C', 'c.py': 'D' },
    ]
    expect(await compare(was, is, hasRealChange)).toEqual({ found: true, read: 0 })
    expect(await compare(was, is)).toEqual({ found: ['a.py', 'c.py', 'b.py'], read: 1 })
  })

  test('include one that turns out too large to read, and hide no other error', async () => {
    const throwing = (error) =>
      compare(...edited(1), undefined, () => {
        throw error
      })
    expect((await throwing(tooLarge('f100.py'))).found).toEqual(['f100.py'])
    const refusals = [tooLarge('f100.py')]
    const onlyOneSide = () => {
      if (refusals.length) throw refusals.pop()
    }
    expect((await compare(...edited(1), undefined, onlyOneSide)).found).toEqual(['f100.py'])
    await expect(throwing(tooLarge('other.py'))).rejects.toThrow('other.py')
    await expect(throwing(new Error('broken'))).rejects.toThrow('broken')
  })
})
