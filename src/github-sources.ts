import { memo } from './async.js'
import type { Client } from './github/client.js'
import { readRecord } from './github/records.js'
import { readRelease } from './github/releases.js'
import { commitsRunFor } from './github/tag-runs.js'
import { Workflows } from './github/workflows.js'
import type { Sources } from './request.js'

/** `noSuchCommit` lists the answers that mean a commit is not on GitHub, and so has no record. */
export function gitHubSources(client: Client, noSuchCommit: number[] = []): NonNullable<Sources['github']> {
  const recordsAt = memo((commit: string) => memo((tag: string) => readRecord(client, commit, tag, noSuchCommit)))
  return {
    workflows: new Workflows(client),
    record: (commit, tag) => recordsAt(commit)(tag),
    commitsRunFor: memo((tag: string) => commitsRunFor(client, tag)),
    release: memo((tag: string) => readRelease(client, tag)),
  }
}
