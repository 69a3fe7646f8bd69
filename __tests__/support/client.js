// Calls src/github directly, for tests that need no gate.
import { Client } from '../../src/github/client.js'
import { onClock } from './clock.js'
import { FakeGitHub, TOKEN } from './fake-github.js'
import { GitStore } from './git-store.js'
import { REPOSITORY } from './payloads.js'
import { serving } from './run.js'

/** A server with one commit on `main`. */
export function hubWith(files = { 'README.md': '# Meter\n' }, ...faults) {
  const hub = new FakeGitHub(new GitStore())
  hub.git.commit(files)
  hub.faults.push(...faults.map((fault) => ({ ...fault })))
  return hub
}

export const withClient = (hub, use, apiPath = '') =>
  serving(hub, () =>
    onClock(hub.clock, () => use(new Client({ url: hub.url + apiPath, repository: REPOSITORY, token: TOKEN }))),
  )

export const askedOf = (hub, pattern) => hub.requests.filter(({ line }) => pattern.test(line))
