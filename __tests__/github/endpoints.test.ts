import { Client } from '../../src/github/client.js'
import { Deadline } from '../../src/github/deadline.js'
import { readRecord, readRecordStates, writeStatus } from '../../src/github/records.js'
import { defaultBranch, deleteTag, listBranches, listTags, peel, readRef } from '../../src/github/refs.js'
import { hasReleaseOrDraft, readRelease } from '../../src/github/releases.js'
import { graphqlAddress } from '../../src/github/requests.js'
import { Workflows } from '../../src/github/workflows.js'
import { askedOf, hubWith, withClient } from '../support/client.js'
import { onClock, VirtualClock } from '../support/clock.js'
import { TOKEN } from '../support/fake-github.js'
import { greenJob } from '../support/nightly.js'

const range = (length, make) => Array.from({ length }, (_, at) => make(at))
const failing = (...faults) => hubWith(undefined, ...faults.map((fault) => ({ when: /./, ...fault })))

describe('trying again', () => {
  const limited = (headers, more) => ({ status: 403, times: 1, headers, ...more })

  test.each([
    ['a 500', { status: 500, times: 2 }, [400, 1600]],
    ['a 408', { status: 408, times: 1 }, [400]],
    ['an answer that is cut', { cut: true, times: 1 }, [400]],
    ['an answer that is empty', { empty: true, times: 1 }, [400]],
    ['an answer that lacks a field', { json: {}, times: 1 }, [400]],
    ['retry-after', limited({ 'retry-after': '60' }), [60_000]],
    ['retry-after on a 503', limited({ 'retry-after': '7' }, { status: 503 }), [7000]],
    ['a retry-after that is past', limited({ 'retry-after': 'Wed, 01 Jan 2020 00:00:00 GMT' }), [1000]],
    ['a spent limit with no reset', limited({ 'x-ratelimit-remaining': '0' }), [60_000]],
    ['a bare 429', { status: 429, times: 1 }, [60_000]],
    ['a secondary limit', limited({}, { message: 'You have exceeded a secondary rate limit.' }), [60_000]],
  ])('%s is waited out', async (_, fault, slept) => {
    const hub = failing(fault)
    expect(await withClient(hub, defaultBranch)).toBe('main')
    expect(hub.clock.slept).toEqual(slept)
  })

  test.each([
    ['a third 500', { status: 500, times: 3 }, 3, 'error.github', 'with 500'],
    ['a 499', { status: 499 }, 1, 'error.github', 'with 499'],
    ['a wait of over a minute', limited({ 'retry-after': '61' }), 1, 'error.github', 'asked to wait 61 s'],
    ['a 403', { status: 403 }, 1, 'error.config', 'contents: read'],
    ['an answer that is always cut', { cut: true }, 3, 'error.github', 'cut short'],
    ['a cut on a closing connection', { cut: true, headers: { connection: 'close' } }, 3, 'error.github', 'cut short'],
    ['silence', { hang: true }, 3, 'error.github', 'no whole answer in 30 s'],
    ['an answer that drips', { drip: true }, 3, 'error.github', 'no whole answer in 30 s'],
    ['a loop of redirects', { status: 307, headers: { location: '/again' } }, 18, 'error.github', 'too many redirects'],
    ['words that hold the token', { status: 400, message: `Bad ${TOKEN} ${TOKEN}` }, 1, 'error.github', 'Bad *** ***'],
  ])('%s is an error', async (_, fault, requests, code, words) => {
    const hub = failing(fault)
    const error = await withClient(hub, defaultBranch).catch((thrown) => thrown)
    expect([error.code, hub.requests.length]).toEqual([code, requests])
    expect(`${error.message} ${error.fix}`).toContain(words)
    expect(error.message).toContain('GET /repos/example/meter')
  })

  test('an answer that drips gets 30 s, and no more', async () => {
    const hub = failing({ drip: true, times: 1 })
    await withClient(hub, defaultBranch)
    expect(hub.clock.elapsed).toBe(30_400)
  })

  test('a write follows a renamed repository, with its token and its body', async () => {
    const hub = hubWith()
    const location = `/api/v3/repos/example/meter/statuses/${hub.git.head}`
    hub.faults.push({ when: /./, times: 1, status: 301, headers: { location } })
    const status = { context: 'a', state: 'success', description: '', url: '' }
    await withClient(hub, (client) => writeStatus(client, hub.git.head, status))
    expect(hub.stateOf('a')).toBe('success')
  })

  test.each(['nowhere', 'localhost:80'])('%s is no address of an API', (url) => {
    expect(() => new Client({ url, repository: 'a/b', token: TOKEN })).toThrow('is not a URL')
  })
})

describe('a download', () => {
  const KiB = 1024
  test.each([
    ['at the least speed goes on', 128 * KiB, 14_999, undefined],
    ['of a byte less ends', 128 * KiB - 1, 14_999, 'less than 256 KiB arrived in 30 s'],
    ['a moment slower ends', 128 * KiB, 15_000, 'less than 256 KiB arrived in 30 s'],
  ])('%s', (_, bytes, everyMs, complaint) => {
    const clock = new VirtualClock()
    async function* chunks() {
      for (let count = 0; count < 10; count++) {
        clock.advance(everyMs)
        yield new Uint8Array(bytes)
      }
    }
    return onClock(clock, async () => {
      const deadline = new Deadline(30)
      for await (const chunk of deadline.extendedBy(chunks())) expect(chunk).toHaveLength(bytes)
      expect(deadline.signal.reason?.message).toBe(complaint)
    })
  })

  test('of a log is held to that speed, and sends storage no token', async () => {
    const hub = hubWith(undefined, { when: /download/, drip: true })
    const [job] = hub.addRun({ jobs: greenJob() }).attempts[0]
    const drain = async (body) => {
      for await (const chunk of body) expect(chunk.length).toBeGreaterThan(0)
    }
    // The drip may be given up before or after its first bytes.
    await expect(withClient(hub, (client) => new Workflows(client).log(job, drain))).rejects.toThrow('in 30 s')
    expect(askedOf(hub, /download/).map(({ token }) => token)).toEqual([undefined, undefined, undefined])
  })
})

test.each([
  ['https://api.github.com', undefined, 'https://api.github.com/graphql'],
  ['https://127.0.0.1/api/v3/', '', 'https://127.0.0.1/api/graphql'],
  ['https://127.0.0.1/api/v3', 'https://127.0.0.1/other', 'https://127.0.0.1/other'],
  ['https://127.0.0.1/api/v3', 'https://127.0.0.2/graphql', 'https://127.0.0.1/api/graphql'],
  ['https://127.0.0.1', 'http://127.0.0.1/graphql', 'https://127.0.0.1/graphql'],
])('beside %s, GraphQL at %s is %s', (api, given, expected) => {
  expect(graphqlAddress(new URL(api), given).href).toBe(expected)
})

describe('starting a run', () => {
  const start = (hub, file = 'nightly.yml') => withClient(hub, (client) => new Workflows(client).dispatch(file, 'main'))
  const startable = (...faults) => Object.assign(failing(...faults), { onDispatch: () => ({ jobs: greenJob() }) })

  test('names the run, which can then be read', async () => {
    const hub = startable()
    const { outcome, id } = await start(hub)
    const runs = await withClient(hub, (client) => Promise.all([id, 1].map((one) => new Workflows(client).run(one))))
    expect([outcome, ...runs]).toEqual(['started', expect.objectContaining({ id, head_sha: hub.git.head }), undefined])
  })

  test('asks Enterprise Server again, without the key that it refuses', async () => {
    const hub = Object.assign(startable(), { enterprise: true })
    expect([await start(hub), hub.dispatched]).toEqual([{ outcome: 'unknown' }, ['main']])
    expect(hub.requests.map(({ body }) => JSON.parse(body))).toEqual([
      { ref: 'main', return_run_details: true },
      { ref: 'main' },
    ])
  })

  const unknown = { outcome: 'unknown' }
  const refused = (reason) => ({ outcome: 'refused', reason })
  test.each([
    ['a lost answer', { lost: true }, unknown, 1],
    ['a cut answer', { cut: true }, unknown, 1],
    ['silence', { hang: true }, unknown, 1],
    ['a 503 that asks for a wait', { status: 503, headers: { 'retry-after': '1' } }, unknown, 1],
    ['a 422', { status: 422, message: 'No trigger' }, refused('No trigger'), 1],
    ['a 404 without words', { status: 404, message: '' }, refused('status 404'), 1],
    ['a 400 that names the key', { status: 400, message: 'return_run_details' }, refused('return_run_details'), 1],
    ['two refusals of the key', { status: 422, message: 'return_run_details' }, refused('return_run_details'), 2],
  ])('is not repeated after %s', async (_, fault, result, requests) => {
    const hub = startable(fault)
    expect([await start(hub), hub.requests.length]).toEqual([result, requests])
  })

  test.each([
    [401, 'token', 1],
    [403, 'actions: write', 1],
    // A request that was throttled started nothing, so it is sent again.
    [429, 'again in 1 min', 3],
  ])('fails on a %s', async (status, words, requests) => {
    const hub = startable({ status })
    await expect(start(hub)).rejects.toMatchObject({ fix: expect.stringContaining(words) })
    expect(hub.requests).toHaveLength(requests)
  })
})

describe('lists', () => {
  test('are read a page at a time, once, until they are forgotten', async () => {
    const hub = hubWith()
    const [run] = range(101, () => hub.addRun({ jobs: greenJob() }))
    await withClient(hub, async (client) => {
      const workflows = new Workflows(client)
      const readAll = async () => {
        await Promise.all([workflows.jobs(run), workflows.artifacts(run), workflows.all(), workflows.state('a.yml')])
        return workflows.runs('nightly.yml', () => false)
      }
      expect(await workflows.runs('nightly.yml', () => true)).toHaveLength(100)
      expect(await readAll()).toHaveLength(101)
      await readAll()
      expect(hub.requests).toHaveLength(6)
      workflows.forget()
      await readAll()
      expect(hub.requests).toHaveLength(12)
    })
  })

  test('end at 100 pages', async () => {
    const hub = failing({ headers: { link: '<next>; rel="next"' } })
    await expect(withClient(hub, listTags)).rejects.toThrow('limit of 100 pages')
    expect(hub.requests).toHaveLength(100)
  })

  test('are not absent where only a later page is', async () => {
    const hub = failing({ when: /page=2/, status: 404 }, { headers: { link: '<next>; rel="next"' } })
    const runs = withClient(hub, (client) => new Workflows(client).runs('nightly.yml', () => false))
    await expect(runs).rejects.toThrow('404')
  })
})

describe('records', () => {
  test('are found in any case, on no more pages than it takes', async () => {
    const hub = hubWith()
    const contexts = range(250, (at) => (at === 150 ? 'Release-Gate/V1' : `ci/${at}`))
    hub.statuses.push(...contexts.map((context) => ({ sha: hub.git.head, context, state: 'failure' })))
    expect(await withClient(hub, (client) => readRecord(client, hub.git.head, 'v1'))).toBe('failure')
    expect(hub.requests).toHaveLength(2)
    expect(await withClient(hub, (client) => readRecord(client, hub.git.head, 'v2'))).toBeUndefined()
  })

  test('have their earlier states too, newest first', async () => {
    const hub = hubWith()
    const states = [
      ['v1', 'success'],
      ['v2', 'failure'],
      ['V1', 'pending'],
    ]
    hub.statuses.push(...states.map(([tag, state]) => ({ sha: hub.git.head, context: `release-gate/${tag}`, state })))
    expect(await withClient(hub, (client) => readRecordStates(client, hub.git.head, 'v1'))).toEqual([
      'pending',
      'success',
    ])
  })

  test('of an unknown commit are an error, unless that is expected', async () => {
    const read = (absent) => withClient(hubWith(), (client) => readRecord(client, 'a'.repeat(40), 'v1', absent))
    await expect(read()).rejects.toMatchObject({ fix: expect.stringContaining('statuses: write') })
    expect(await read([404])).toBeUndefined()
  })

  test('get a description that GitHub takes', async () => {
    const hub = hubWith()
    const status = { context: 'a', state: 'error', description: `\`é\`🚀${'x'.repeat(200)}`, url: 'http://127.0.0.1/7' }
    await withClient(hub, (client) => writeStatus(client, hub.git.head, status))
    const description = expect.stringMatching(/^éx{130,138}\W?$/)
    expect(hub.statuses).toEqual([
      { sha: hub.git.head, context: 'a', state: 'error', description, target_url: status.url },
    ])
  })
})

describe('releases', () => {
  test.each([
    ['v1', { body: 'Notes' }, true],
    ['core/v2', { body: '' }, true],
    ['v3', undefined, true],
    ['v4', undefined, false],
  ])('of %s', async (tag, published, any) => {
    const hub = hubWith()
    hub.releases.push({ tag: 'v1', body: 'Notes' }, { tag: 'core/v2' }, { tag: 'v3', draft: true })
    const read = (client) => Promise.all([readRelease(client, tag), hasReleaseOrDraft(client, tag)])
    expect(await withClient(hub, read)).toEqual([published, any])
  })

  test('count where the list lags', async () => {
    const hub = failing({ when: /releases\?/, json: [] })
    hub.releases.push({ tag: 'v1' })
    expect(await withClient(hub, (client) => hasReleaseOrDraft(client, 'v1'))).toBe(true)
  })
})

test('refs with awkward names are listed, read, peeled and deleted', async () => {
  const hub = hubWith()
  const { git } = hub
  const name = 'core/v1.0.0+a#{b}%'
  git.tag('light', git.head, null)
  git.tag('inner')
  git.tag(name, git.refs.get('refs/tags/inner'), 'Outer')
  await withClient(hub, async (client) => {
    const tag = await readRef(client, `tags/${name}`)
    expect(await listTags(client)).toEqual([tag, expect.anything(), { name: 'light', sha: git.head, annotated: false }])
    expect(await listBranches(client)).toEqual([{ name: 'main', commit: git.head }])
    expect([tag.name, await peel(client, tag)]).toEqual([name, { commit: git.head, message: 'Outer' }])
    await deleteTag(client, name)
    expect([hub.deleted, await readRef(client, `tags/${name}`)]).toEqual([[`tags/${name}`], undefined])
  })
})
