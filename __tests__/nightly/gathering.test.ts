// The parts of gathering, each alone, and what gathering may cost.
import { artifactsOf, junitOf, uploaderOf } from '../../src/checks/nightly/gather/artifacts.js'
import { hasRealChange, untestedFiles } from '../../src/checks/nightly/gather/differing-files.js'
import { roleFinder } from '../../src/checks/nightly/gather/roles.js'
import { isInOrder, newestFirst } from '../../src/checks/nightly/gather/runs.js'
import { WorkflowFiles } from '../../src/checks/nightly/gather/workflow-files.js'
import { tooLarge } from '../../src/repository/repository.js'
import { Snapshot } from '../../src/repository/snapshot.js'
import { Evidence } from '../../src/test-output/evidence.js'
import { MINUTE, times } from './nights.js'

/** Commits that are flat lists of files. `read` notes each file whose bytes were asked for. */
function repositoryOf(commits, refuse = () => undefined) {
  const read = []
  const entry = ([name, text]) => [name, { kind: 'file', sha: text, size: text.length }]
  const repository = {
    tags: async () => [],
    root: async (commit) => new Map(Object.entries(commits[commit]).map(entry)),
    blob: async ({ path, sha }) => (read.push(path), refuse(path), Buffer.from(sha)),
  }
  return {
    read,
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
    // another job of a called workflow. Then the problem, and how many parts must each be proof.
    ['r', '5:1!', '5', undefined, 1],
    ['r', '4:1!', '5', 'is older than', 1],
    ['r*', '4:1! 4:1!', '3 5', 'is older than', 2],
    ['r*', '5:1! 5:1 5:0', '5', undefined, 1],
    ['r*', '5:1', '5 5?', undefined, 1],
    ['r*', '5:2!', '5 5', '1 of the 2 legs', 1],
    ['r', '5:1! 5:1!', '5 5', undefined, 2],
    ['r*', '5:1! 5:1! 5:1', '5 5 5?', undefined, 2],
    ['r*', '5:1! 5:1', '5 5 5?', '1 of the 2 legs', 1],
  ])('called %s, as %s, of the jobs %s', (name, uploads, jobs, problem, parts) => {
    const own = uploads.split(' ').map((text) => {
      const evidence = new Evidence()
      evidence.add(text.endsWith('!') ? 'proof' : 'named')
      return { artifact: { created_at: Number(text[0]) }, reports: Number(text[2]), evidence }
    })
    const roles = jobs
      .split(' ')
      .map((text) => [{ name: 'a', started_at: Number(text[0]) }, text[1] ? 'other job' : 'proof'])
    const junit = junitOf({ name, listed: [], anyNamed: true, own }, new Map(roles), false)
    expect([junit.problem, junit.parts.length]).toEqual([problem && expect.stringContaining(problem), parts])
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
  ['!a (1),a (2)', { legs: 'any' }, 'ps'],
  ['a (1),a (2)', { legs: 'any' }, 'pp'],
  ['!a / up,a / build', {}, 'pp'],
  ['!a / up (1),a / up (2),a / build', { tests: 'x', legs: 'any' }, 'pso'],
  ['!a (1) / up,a (1) / build,a (2) / build', { tests: 'x' }, 'pop'],
  ['!a (x / y),a (x / z)', { tests: 'x' }, 'pp'],
  ['!a (x / y) / up,a (x / y) / build', { tests: 'x' }, 'po'],
  ['!a (1) / up,a (2) / up,a (2) / build', { tests: 'x' }, 'ppo'],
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
    ['run: set +e', true],
    ['uses: a/b/.github/workflows/c.yaml@v1', true],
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
    await expect(throwing(tooLarge('other.py'))).rejects.toThrow('other.py')
    await expect(throwing(new Error('broken'))).rejects.toThrow('broken')
  })
})
