// Two ways to run the action in an environment. Both give `{ code, stdout, stderr, outputs, summary }`.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onClock } from './clock.js'
import { execute } from './process.js'

const escape = (text) => text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A')
const escapeProperty = (value) => escape(String(value)).replaceAll(':', '%3A').replaceAll(',', '%2C')

/** A workflow command as @actions/core prints it, such as `::error title=a,line=3::text`. */
function command(name, text, properties = {}) {
  const given = Object.entries(properties).filter(([, value]) => value)
  const list = given.map(([key, value]) => `${key}=${escapeProperty(value)}`).join(',')
  return `::${name}${list && ` ${list}`}::${escape(text)}`
}

/** Calls src/ in this process, on a virtual clock. Given a `hub`, it calls that with no HTTP between. */
export async function runSource({ env, payload, clock, cancelled = new Promise(() => {}), action, hub }) {
  const runAction = action ?? (await import('../../src/action/run.js')).runAction
  const result = { stdout: '', stderr: '', outputs: {}, summary: '' }
  const print = (line) => void (result.stdout += `${line}\n`)
  const runner = {
    env,
    context: {
      eventName: env.GITHUB_EVENT_NAME,
      payload,
      apiUrl: env.GITHUB_API_URL,
      serverUrl: env.GITHUB_SERVER_URL ?? 'https://github.com',
      runId: Number(env.GITHUB_RUN_ID),
    },
    input: (name) => (env[`INPUT_${name.toUpperCase()}`] ?? '').trim(),
    setSecret: (secret) => print(command('add-mask', secret)),
    log: print,
    debug: (text) => print(command('debug', text)),
    annotate: (level, text, { title, file, startLine }) =>
      print(command(level, text, { title, file, line: startLine })),
    setOutput: (name, value) => void (result.outputs[name] = String(value ?? '')),
    cancelled,
    writeSummary: async (markdown) => void (result.summary += markdown),
  }
  const { DirectClient } = hub ? await import('../github/direct.js') : {}
  const passed = await onClock(clock, () => runAction(runner, hub ? () => new DirectClient(hub) : undefined))
  return { ...result, code: passed ? 0 : 1 }
}

/** Starts a built action as GitHub's runner does. `args` are node's. */
export async function runBundle({ env, payload, folder, args }) {
  const files = { GITHUB_EVENT_PATH: JSON.stringify(payload), GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '' }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const paths = Object.fromEntries(Object.keys(files).map((name) => [name, join(folder, name)]))
  const result = await execute(process.execPath, args, { cwd: folder, env: { ...paths, ...env } })
  // An output is `NAME<<END`, its value, and `END`, each on a line of its own.
  const outputs = readFileSync(paths.GITHUB_OUTPUT, 'utf8').matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)
  return {
    ...result,
    outputs: Object.fromEntries([...outputs].map(([, name, , value]) => [name, value])),
    summary: readFileSync(paths.GITHUB_STEP_SUMMARY, 'utf8'),
  }
}
