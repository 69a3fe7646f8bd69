// Connects and sends the first requests. It imports no check: those load while GitHub answers.
import { sleep } from '../clock.js'
import { GitHubError } from '../errors.js'
import { sendFirstRequests } from '../first-requests.js'
import { gitHubSources } from '../github-sources.js'
import type { Api, Client } from '../github/client.js'
import { gitHubRepository } from '../repository/github.js'
import type { Repository } from '../repository/repository.js'
import type { Sources } from '../request.js'
import { readEvent, type Event } from './event.js'
import { readAccess, readSettings } from './inputs.js'
import type { Runner } from './runner.js'

/** Time for the requests to leave, since loading keeps the processor busy. */
const SENDING_MS = 5

export interface Started {
  event: Event
  client: Client
  sources: Required<Sources>
  readOnly: boolean
}

/** A run on a tag must find some tag. An empty list would make this a first release, with nothing to compare. */
function expectingTags(repository: Repository): Repository {
  const tags = async () => {
    const listed = await repository.tags()
    if (listed.length) return listed
    throw new GitHubError(
      'GitHub lists no tags, not even the one that started this run.',
      'If it was deleted, push it again. Otherwise run the gate again.',
    )
  }
  return { ...repository, tags }
}

export async function start(runner: Runner, connect: (api: Api) => Client): Promise<Started> {
  const { token, tag, readOnly } = readAccess(runner)
  if (token) runner.setSecret(token)
  const event = readEvent(runner, tag)
  const client = connect({ url: event.apiUrl, repository: event.repository, token })
  const repository = event.pinned ? expectingTags(gitHubRepository(client)) : gitHubRepository(client)
  const sources = { repository, github: gitHubSources(client) }
  try {
    sendFirstRequests({ ...event, ...readSettings(runner) }, sources)
  } catch {
    // The verdict names a wrong input.
  }
  await sleep(SENDING_MS)
  return { event, client, sources, readOnly }
}
