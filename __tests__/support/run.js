// Runs the action and the CLI against the fake server, each in a scratch folder.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'
import { TOKEN } from './fake-github.js'
import { REPOSITORY, WEB } from './payloads.js'
import { execute, inScratch } from './process.js'
import { runBundle, runSource } from './runners.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const read = (path) => readFileSync(join(ROOT, path), 'utf8')
export const ACTION = parse(read('action.yml'))

/** Where dist/ is: built afresh for tests, and the committed one for scripts. */
export const BUILT = process.env.FRESH_BUNDLE ?? ROOT

export { execute, inScratch }

export async function serving(hub, use) {
  await hub.listen()
  try {
    return await use()
  } finally {
    hub.close()
  }
}

/**
 * By default, the push of the scenario's tag. `env` may be a function, which is called once the server listens.
 * Tests run src/ in this process, on the virtual `hub.clock`. With `root: BUILT`, and in scripts, a bundle runs.
 * `direct` calls the server's routes with no HTTP between, which is quicker.
 */
export function runAction(
  world,
  {
    inputs,
    event = 'push',
    ref = `refs/tags/${world.tag}`,
    sha = world.commits.release,
    payload = {},
    env,
    root = process.env.FRESH_BUNDLE ? undefined : ROOT,
    node = [],
    cancelled,
    direct = false,
  } = {},
) {
  const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [
    name,
    name === 'github-token' ? TOKEN : (input.default ?? ''),
  ])
  const given = Object.entries({ ...Object.fromEntries(defaults), ...world.inputs, ...inputs })
  const isDirect = direct && !root
  const withServer = (use) => (isDirect ? use() : serving(world.hub, use))
  return inScratch((folder) =>
    withServer(async () => {
      const environment = {
        ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value ?? '')])),
        GITHUB_API_URL: isDirect ? 'http://127.0.0.1:9' : world.hub.url,
        GITHUB_REPOSITORY: REPOSITORY,
        GITHUB_EVENT_NAME: event,
        GITHUB_REF: ref,
        GITHUB_SHA: sha,
        GITHUB_RUN_ID: '7',
        RUNNER_TEMP: folder,
        ...(typeof env === 'function' ? env() : env),
      }
      const result = root
        ? await runBundle({ env: environment, payload, folder, args: [...node, join(root, ACTION.runs.main)] })
        : await runSource({ env: environment, payload, clock: world.hub.clock, cancelled, hub: isDirect && world.hub })
      const { outputs } = result
      return {
        ...result,
        report: outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8')),
        hub: world.hub,
        said: `${outputs.verdict} ${outputs.reasons}`.trim(),
      }
    }),
  )
}

/** Hands `use` a real checkout of the scenario, and ways to run the CLI and git in it. */
export function inCheckout(world, use) {
  return inScratch((scratch) =>
    serving(world.hub, () => {
      const folder = world.git.checkOut(join(scratch, 'meter'), `${WEB}.git`)
      const env = { PATH: process.env.PATH, HOME: scratch, GITHUB_API_URL: world.hub.url, GH_TOKEN: TOKEN }
      const cli = (line, options) =>
        execute(process.execPath, [join(BUILT, 'dist/cli.js'), ...line.split(' ').filter(Boolean)], {
          cwd: folder,
          ...options,
          env: { ...env, ...options?.env },
        })
      const git = (...args) =>
        execute('git', ['-c', 'user.name=Example', '-c', 'user.email=example@example.com', ...args], {
          cwd: folder,
          env,
        })
      return use({ folder, scratch, env, cli, git })
    }),
  )
}
