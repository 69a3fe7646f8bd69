// Runs the CLI in this process, which is many times quicker than starting it.
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { runCli } from '../../src/cli/run.js'
import { streams } from '../../src/cli/terminal.js'
import { onClock } from '../support/clock.js'
import { scenario, WHOLE_POLICY } from '../support/project.js'
import { inCheckout } from '../support/run.js'

/** Gives what `use` wrote. With `columns`, both streams are a terminal of that width. */
export async function captured(use, { columns, env = {} } = {}) {
  const written = { stdout: '', stderr: '' }
  const stream = (name) => ({ isTTY: columns !== undefined, columns, write: (text) => (written[name] += text) })
  const before = { streams: { ...streams }, env: process.env }
  Object.assign(streams, { out: stream('stdout'), error: stream('stderr') })
  process.env = env
  try {
    const code = await use()
    return { code, ...written }
  } finally {
    Object.assign(streams, before.streams)
    process.env = before.env
  }
}

/** The CLI leaves its `git cat-file` to end with the process, so here it is ended by hand. */
export async function runIn(cwd, args) {
  const [home, children] = [process.cwd(), []]
  const note = (started) => children.push(started.process)
  subscribe('child_process', note)
  process.chdir(cwd)
  try {
    return await runCli(args)
  } finally {
    process.chdir(home)
    unsubscribe('child_process', note)
    for (const child of children) child.stdin?.end()
  }
}

/** As `inCheckout`. The `cli` that `use` gets takes a line or a list of words, and `spawned` is the real program. */
export function checkout(spec, use) {
  const world = scenario({ policy: WHOLE_POLICY, tagged: false, ...spec })
  spec.prepare?.(world)
  return inCheckout(world, (tools) => {
    const cli = (line, { cwd = tools.folder, env, columns } = {}) => {
      const args = Array.isArray(line) ? line : line.split(' ').filter(Boolean)
      return captured(() => onClock(world.hub.clock, () => runIn(cwd, args)), {
        columns,
        env: { ...tools.env, ...env },
      })
    }
    const json = async (line, options) => JSON.parse((await cli(`${line} --json`, options)).stdout)
    return use({ ...tools, world, cli, json, spawned: tools.cli })
  })
}

export const oneLineError = (text) => ({
  code: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^release-gate: .*${text}.*\\n$`)),
})
