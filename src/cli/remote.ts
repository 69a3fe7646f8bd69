// Finds the repository on GitHub, and a token for it.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { once } from '../async.js'
import { ConfigError } from '../errors.js'
import { gitHubSources } from '../github-sources.js'
import { Client } from '../github/client.js'
import { listTags } from '../github/refs.js'
import { git } from '../repository/git-process.js'
import { quote } from '../text.js'

/** `acme/meter` */
const NAME = /^[\w.-]+\/[\w.-]+$/
/** What comes before the name: `https://github.com/`, `ssh://git@github.com/` or `git@github.com:` */
const HOST = /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:)/

/** The address of `origin`, or of the only remote. */
async function remoteUrl(): Promise<string> {
  // Each line is as `remote.origin.url git@github.com:acme/meter.git`.
  const { output } = await git('.', 'config', '--get-regexp', String.raw`^remote\..*\.url$`)
  const remotes = output.split('\n').map((line) => line.split(' '))
  const remote = remotes.length === 1 ? remotes[0] : remotes.find(([key]) => key === 'remote.origin.url')
  return remote?.[1] ?? ''
}

async function repositoryName(given: string | undefined): Promise<string> {
  if (given && NAME.test(given)) return given
  if (given) throw new ConfigError(`${quote(given)} is not a repository's name.`, 'Write `--repo OWNER/NAME`.')
  const url = await remoteUrl()
  const name = url.replace(HOST, '').replace(/(\.git)?\/?$/, '')
  if (HOST.test(url) && NAME.test(name)) return name
  throw new ConfigError(
    'No git remote called `origin` names a repository on GitHub.',
    'Pass `--repo OWNER/NAME`, or `--offline` to leave out the nightly.',
  )
}

async function token(apiUrl: string): Promise<string> {
  const { GH_TOKEN, GITHUB_TOKEN } = process.env
  // Only the token that gh holds for this very host may be sent to it.
  const host = URL.canParse(apiUrl) ? new URL(apiUrl).host.replace(/^api\./, '') : ''
  const fromGh = () =>
    // Stryker disable next-line ObjectLiteral: without this environment, the tests would ask the machine's own gh.
    promisify(execFile)('gh', ['auth', 'token', '--hostname', host], { env: process.env }).then(
      ({ stdout }) => stdout,
      () => '',
    )
  const found = (GH_TOKEN || GITHUB_TOKEN || (await fromGh())).trim()
  if (!found)
    throw new ConfigError(
      'There is no GitHub token.',
      'Set `GH_TOKEN`, run `gh auth login`, or pass `--offline` to leave out the nightly.',
    )
  return found
}

export async function connect(repo: string | undefined) {
  // Stryker disable all: a planted fault here would send the tests to GitHub itself.
  const url = process.env.GITHUB_API_URL || 'https://api.github.com'
  const client = new Client({ url, repository: await repositoryName(repo), token: await token(url) })
  // Stryker restore all
  return {
    // A tag on a commit that was never pushed has no record.
    github: gitHubSources(client, [404, 422]),
    tags: once(() => listTags(client)),
  }
}
