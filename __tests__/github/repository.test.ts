import { execFileSync } from 'node:child_process'
import { openClone } from '../../src/repository/git.js'
import { gitHubRepository } from '../../src/repository/github.js'
import { isEmpty } from '../../src/repository/repository.js'
import { Snapshot } from '../../src/repository/snapshot.js'
import { askedOf, hubWith, withClient } from '../support/client.js'
import { inScratch } from '../support/run.js'

const numbered = (count, content = (at) => `N = ${at}\n`) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`src/${at}.py`, content(at)]))
const withRepository = (hub, use, apiPath) => withClient(hub, (client) => use(gitHubRepository(client)), apiPath)

async function expectToRead(repository, commit, contents) {
  const files = await new Snapshot(repository, commit).glob(Object.keys(contents))
  const bytes = await Promise.all(files.map((file) => repository.blob(file)))
  const wrong = files.filter(({ path }, at) => !Buffer.from(contents[path]).equals(bytes[at]))
  expect([files.length, wrong]).toEqual([Object.keys(contents).length, []])
}

/** Reads every file rightly, and tells how many batches and single reads that took. */
async function costOf(contents, ...faults) {
  const hub = hubWith(contents, ...faults)
  await withRepository(hub, (repository) => expectToRead(repository, hub.git.head, contents))
  expect(hub.clock.slept).toEqual([])
  return [askedOf(hub, /graphql/).length, askedOf(hub, /blobs/).length]
}

describe('files that are read together', () => {
  const ofSize = (size) => (at) => String(at).padEnd(size)
  test.each([
    ['ten', numbered(10), [0, 10]],
    ['eleven', numbered(11), [1, 0]],
    ['150', numbered(150), [1, 0]],
    ['151', numbered(151), [2, 0]],
    ['2 MiB', numbered(16, ofSize(2 ** 17)), [1, 0]],
    ['over 2 MiB', numbered(16, ofSize(2 ** 17 + 1)), [2, 0]],
    ['twenty of one content', numbered(20, () => 'same'), [0, 1]],
    ['one as long as a batch delivers', { ...numbered(11), big: 'x'.repeat(500_000) }, [1, 0]],
    ['one that is longer', { ...numbered(11), big: 'x'.repeat(500_001) }, [1, 1]],
    ['a BOM, CRLF and an empty file', { ...numbered(11), a: '\ufeffé\r\n', b: '' }, [1, 0]],
    ['binary and Latin-1', { ...numbered(11), a: Buffer.from([0, 1]), b: Buffer.from([0xe9]) }, [1, 2]],
  ])('%s', async (_, contents, cost) => expect(await costOf(contents)).toEqual(cost))

  const answer = (repository) => ({ json: { data: { repository }, errors: [{ type: 'RESOURCE_LIMITS_EXCEEDED' }] } })
  test.each([
    ['is absent', { status: 404 }, 11],
    ['fails', { status: 502 }, 11],
    ['is rate limited', { status: 403, headers: { 'retry-after': '30' } }, 11],
    ['hangs', { hang: true }, 11],
    ['is cut', { cut: true }, 11],
    ['is empty', { empty: true }, 11],
    ['has only errors', answer(null), 11],
    ['delivers one', answer({ b0: { text: 'N = 0\n' }, b1: null, b2: {}, b3: { text: null } }), 10],
    ['swaps, cuts and changes', answer({ b0: { text: 'N = 1\n' }, b1: { text: 'N =' }, b2: { text: 'N = 7\n' } }), 11],
  ])('come over REST at once where GraphQL %s', async (_, fault, singles) => {
    expect(await costOf(numbered(11), { when: /graphql/, ...fault })).toEqual([1, singles])
  })

  test.each([
    [48, 1],
    [49, 2],
  ])('after a failed batch, %s more make %s batches in all', async (count, batches) => {
    const first = Object.fromEntries([...'abcdefghijk'].map((name) => [name, name]))
    const hub = hubWith([first, numbered(count)], { when: /graphql/, status: 502, times: 1 })
    await withRepository(hub, async (repository) => {
      await expectToRead(repository, hub.git.head, first)
      await expectToRead(repository, hub.git.head, numbered(count))
    })
    expect(askedOf(hub, /graphql/)).toHaveLength(batches)
  })

  test('come in a batch on Enterprise Server too', async () => {
    const hub = hubWith(numbered(11))
    await withRepository(hub, (repository) => expectToRead(repository, hub.git.head, numbered(11)), '/api/v3')
    expect(hub.requests.map(({ line }) => line).slice(1)).toEqual(['POST /api/graphql'])
  })
})

test('other bytes of the right length are not taken for a file', async () => {
  const hub = hubWith({ a: '[1]' }, { when: /blobs/, json: [2] })
  const reading = withRepository(hub, (repository) => expectToRead(repository, hub.git.head, { a: '[1]' }))
  await expect(reading).rejects.toThrow('are not this file')
})

describe('a preloaded file', () => {
  test('is read once for each commit, with its tree', async () => {
    const hub = hubWith({ 'a/b': 'old' })
    const commits = { old: hub.git.head, new: hub.git.commit({ 'a/b': 'new' }) }
    await withRepository(hub, async (repository) => {
      for (const commit of [commits.old, commits.new, commits.old]) repository.preload(commit, 'a/b')
      for (const [text, commit] of Object.entries(commits)) await expectToRead(repository, commit, { 'a/b': text })
    })
    expect([/contents/, /trees/, /blobs/].map((kind) => askedOf(hub, kind).length)).toEqual([2, 2, 0])
  })

  test.each([{ status: 500 }, { json: { content: 'bmV3' } }])('is read by its id after %j', async (fault) => {
    const hub = hubWith({ a: 'old' }, { when: /contents/, ...fault })
    await withRepository(hub, (repository) => {
      repository.preload(hub.git.head, 'a')
      return expectToRead(repository, hub.git.head, { a: 'old' })
    })
    expect([askedOf(hub, /blobs/).length, hub.clock.slept]).toEqual([1, []])
  })
})

test.each([
  ['asks for no diff', [], ['2']],
  ['takes the first page where the second is refused', [{ when: /page=2/, status: 422 }], ['2', '1']],
])('a comparison %s', async (_, faults, pages) => {
  const hub = hubWith(undefined, ...faults)
  const commits = [hub.git.head, hub.git.commit({ a: 'a' })]
  expect(await withRepository(hub, (repository) => repository.relation(...commits))).toBe('ancestor')
  expect(hub.requests.map(({ line }) => new URLSearchParams(line).get('page'))).toEqual(pages)
})

describe.each([
  ['the API', withRepository],
  ['a clone', (hub, use) => inScratch(async (folder) => use(await openClone(hub.git.checkOut(folder, 'none'))))],
])('%s', (_, open) => {
  test('lists a submodule by its commit, and knows an empty file', async () => {
    const sha = 'c'.repeat(40)
    const hub = hubWith({ 'lib/a': '', 'lib/b': 'b', 'lib/vendor': { submodule: sha } })
    await open(hub, async (repository) => {
      const snapshot = new Snapshot(repository, hub.git.head)
      const files = await snapshot.glob(['**'])
      const submodule = { path: 'lib/vendor', sha, submodule: true }
      expect([files.map(isEmpty), files[2]]).toEqual([[true, false, false], submodule])
      expect(await snapshot.glob(['lib/vendor'])).toEqual([submodule])
      expect(await snapshot.read(submodule, (text) => text)).toEqual({ value: `Subproject commit ${sha}\n` })
    })
  })

  test('knows branches and ancestry', async () => {
    const hub = hubWith()
    const first = hub.git.head
    const side = hub.git.commit({ a: 'a' }, { branch: 'release/1.3' })
    const main = hub.git.commit({ b: 'b' })
    await open(hub, async (repository) => {
      expect(await repository.branches()).toEqual([
        { name: 'main', commit: main },
        { name: 'release/1.3', commit: side },
      ])
      const relations = await Promise.all([first, main, side].map((commit) => repository.relation(main, commit)))
      expect(relations).toEqual(['descendant', 'same', 'unrelated'])
      const onSide = await Promise.all([first, main, side].map((commit) => repository.onBranch(commit, 'release/1.3')))
      expect([...onSide, await repository.onBranch(first, 'gone')]).toEqual([true, false, true, false])
    })
  })
})

test("a clone's branches include its remotes', each once", () =>
  inScratch(async (folder) => {
    const { git } = hubWith()
    const [first, second] = [git.head, git.commit({ a: 'a' })]
    git.refs.set('refs/remotes/origin/main', second).set('refs/remotes/fork/main', first)
    git.checkOut(folder, 'none')
    execFileSync('git', ['-C', folder, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/main'])
    expect(await (await openClone(folder)).branches()).toEqual([
      { name: 'main', commit: second },
      { name: 'main', commit: first },
    ])
  }))
