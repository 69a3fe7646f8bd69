// Runs the built action and CLI against the fake server, each in a scratch folder.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'
import { TOKEN } from './fake-github.js'
import { REPOSITORY, WEB } from './payloads.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const read = (path) => readFileSync(join(ROOT, path), 'utf8')
export const ACTION = parse(read('action.yml'))

export async function inScratch(use) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'release-gate-')))
  try {
    return await use(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export function execute(command, args, options) {
  const started = performance.now()
  return new Promise((resolve) => {
    const child = execFile(command, args, { maxBuffer: Infinity, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr, ms: performance.now() - started }),
    )
    child.stdin.end()
  })
}

export async function serving(hub, use) {
  await hub.listen()
  try {
    return await use()
  } finally {
    hub.close()
  }
}

/** By default, the push of the scenario's tag. `env` may be a function, which is called once the server listens. */
export function runAction(
  world,
  {
    inputs,
    event = 'push',
    ref = `refs/tags/${world.tag}`,
    sha = world.commits.release,
    payload = {},
    env,
    root = ROOT,
    node = [],
  } = {},
) {
  const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [
    name,
    name === 'github-token' ? TOKEN : (input.default ?? ''),
  ])
  const given = Object.entries({ ...Object.fromEntries(defaults), ...world.inputs, ...inputs })
  return inScratch((folder) =>
    serving(world.hub, async () => {
      const files = { GITHUB_EVENT_PATH: JSON.stringify(payload), GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '' }
      for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
      const result = await execute(process.execPath, [...node, join(root, ACTION.runs.main)], {
        cwd: folder,
        env: {
          ...Object.fromEntries(Object.keys(files).map((name) => [name, join(folder, name)])),
          ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
          GITHUB_API_URL: world.hub.url,
          GITHUB_REPOSITORY: REPOSITORY,
          GITHUB_EVENT_NAME: event,
          GITHUB_REF: ref,
          GITHUB_SHA: sha,
          GITHUB_RUN_ID: '7',
          RUNNER_TEMP: folder,
          ...(typeof env === 'function' ? env() : env),
        },
      })
      const written = (name) => readFileSync(join(folder, name), 'utf8')
      const outputs = Object.fromEntries(
        [...written('GITHUB_OUTPUT').matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [
          name,
          value,
        ]),
      )
      const report = outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8'))
      return {
        ...result,
        outputs,
        report,
        summary: written('GITHUB_STEP_SUMMARY'),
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
        execute(process.execPath, [join(ROOT, 'dist/cli.js'), ...line.split(' ').filter(Boolean)], {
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
