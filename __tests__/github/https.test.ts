// The built action over HTTPS, direct and through a proxy, all on loopback.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { generate } from 'selfsigned'
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici'
import { defaultBranch } from '../../src/github/refs.js'
import { hubWith, withClient } from '../support/client.js'
import { TOKEN } from '../support/fake-github.js'
import { scenario } from '../support/project.js'
import { BUILT, inScratch, runAction } from '../support/run.js'

// The toolkit never sends 127.0.0.1 to a proxy, but does the same address in its IPv6 spelling.
const respelled = (url) => url.replace('127.0.0.1', '[::ffff:127.0.0.1]')
const portOf = (address) => /\d+$/.exec(address)[0]

const altNames = ['127.0.0.1', '::ffff:7f00:1'].map((ip) => ({ type: 7, ip }))
const { private: key, cert } = await generate([{ name: 'commonName', value: 'loopback' }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames }],
})

/** `env` is given the server and the proxy's host. */
async function runOver({ secure = true, env }) {
  const world = scenario()
  const { hub } = world
  if (secure) hub.tls = { key, cert }
  const tunnels = []
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push({ to: portOf(url) === portOf(hub.url) ? 'api' : 'storage', login: headers['proxy-authorization'] })
    const upstream = connect(portOf(url), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    for (const end of [socket, upstream]) end.on('error', () => {})
    socket.pipe(upstream).pipe(socket)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const result = await inScratch((folder) => {
    const trusted = join(folder, 'trusted.pem')
    writeFileSync(trusted, cert)
    const more = () => ({ NODE_EXTRA_CA_CERTS: trusted, ...env?.(hub, `127.0.0.1:${proxy.address().port}`) })
    return runAction(world, { root: BUILT, env: more })
  }).finally(() => proxy.close())
  return { ...result, tunnels, tunnelled: new Set(tunnels.map(({ to }) => to)) }
}

function enterpriseBehind(hub, proxies) {
  hub.storageUrl = respelled(hub.storageUrl)
  return { GITHUB_API_URL: `${respelled(hub.url)}/api/v3/`, ...proxies }
}

test.concurrent('direct, with the token for the API alone', async () => {
  const { said, hub, stdout, stderr, summary } = await runOver({})
  const sent = hub.requests.map(
    ({ headers, token }) => `${portOf(headers.host)} ${token} ${headers['x-github-api-version']}`,
  )
  expect([said, stderr]).toEqual(['pass', ''])
  expect(new Set(sent)).toEqual(
    new Set([`${portOf(hub.url)} token ${TOKEN} 2022-11-28`, `${portOf(hub.storageUrl)} undefined undefined`]),
  )
  expect(stdout).toContain(`::add-mask::${TOKEN}`)
  expect(stdout.replace(`::add-mask::${TOKEN}`, '') + summary).not.toContain(TOKEN)
})

test.concurrent.each(['https_proxy', 'http_proxy'])('through %s, with a login', async (name) => {
  const env = (hub, proxy) => enterpriseBehind(hub, { [name]: `http://me:p%40ss@${proxy}` })
  const { said, tunnelled, tunnels } = await runOver({ secure: name === 'https_proxy', env })
  expect([said, tunnelled]).toEqual(['pass', new Set(['api', 'storage'])])
  expect(new Set(tunnels.map(({ login }) => login))).toEqual(new Set([`Basic ${btoa('me:p@ss')}`]))
})

test.concurrent('storage goes through the proxy even where the API does not', async () => {
  const env = (hub, proxy) => ({
    ...enterpriseBehind(hub, { HTTPS_PROXY: `http://${proxy}` }),
    GITHUB_API_URL: hub.url,
  })
  const { said, tunnelled } = await runOver({ env })
  expect([said, tunnelled]).toEqual(['pass', new Set(['storage'])])
})

test.concurrent('no_proxy keeps storage from the proxy', async () => {
  const env = (hub, proxy) =>
    enterpriseBehind(hub, { https_proxy: `http://${proxy}`, no_proxy: new URL(respelled(hub.storageUrl)).host })
  // No verdict is asked for, since a machine without IPv6 cannot reach that spelling by itself.
  const { hub, tunnelled } = await runOver({ env })
  expect([hub.downloads.size > 0, tunnelled]).toEqual([true, new Set(['api'])])
})

describe('in this process', () => {
  const secured = () => Object.assign(hubWith(), { tls: { key, cert } })

  test('a certificate that is not trusted gets no request', async () => {
    const hub = secured()
    await expect(withClient(hub, defaultBranch)).rejects.toMatchObject({
      message: expect.stringContaining('certificate'),
      fix: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
    })
    expect(hub.requests).toEqual([])
  })

  test('a redirect away from HTTPS is not followed', async () => {
    const hub = secured()
    const usual = getGlobalDispatcher()
    setGlobalDispatcher(new Agent({ connect: { ca: cert } }))
    const asking = withClient(hub, (client) => {
      hub.faults.push({ when: /./, status: 302, headers: { location: hub.url.replace('https:', 'http:') } })
      return defaultBranch(client)
    })
    await expect(asking.finally(() => setGlobalDispatcher(usual))).rejects.toThrow('a redirect away from HTTPS')
  })
})
