// However the test ends, no folder and no process outlives it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { onClock, VirtualClock } from '../support/clock.js'
import { BUILT } from '../support/run.js'
import { COMMANDS, inProject, reportOf } from './project.js'

const NOTE = 'echo $! >>"$NOTES"'
/** A server, a daemon with no environment, a daemon with no descriptors, and a folder that cannot be written. */
const LITTER = `sleep 90 & ${NOTE}; setsid env -i sleep 90 & ${NOTE}; setsid sleep 90 19<&- & ${NOTE}; mkdir -p a/b; chmod 500 a`
const HANG = `sleep 90 & ${NOTE}; echo waiting; wait`
const project = (keys) => ({
  upgrade: { ...COMMANDS, setup: LITTER, cleanup: 'kill -0 $(head -3 "$NOTES") && echo all were alive', ...keys },
})

function isAlive(id) {
  try {
    return !/\) [ZX] /.test(readFileSync(`/proc/${id}/stat`, 'utf8'))
  } catch {
    return false
  }
}
const started = ({ NOTES }) => readFileSync(NOTES, 'utf8').trim().split('\n')

async function until(holds) {
  for (let tries = 0; tries < 3000 && !holds(); tries++) await sleep(20)
}

function expectNothingLeft({ env, scratch, folder }, output) {
  expect(output).toContain('all were alive')
  expect(started(env).filter(isAlive)).toEqual([])
  expect(readdirSync(scratch).sort()).toEqual(['notes', 'store'])
  expect(existsSync(join(folder, '.git/worktrees'))).toBe(false)
}

test('after a failure', () =>
  inProject(project({ write: 'exit 3' }), async (place) => {
    const { said, stderr } = await reportOf(place.cli)
    expect(said).toBe('error upgrade.no-verdict')
    expectNothingLeft(place, stderr)
  }))

test('after a timeout', () =>
  inProject(project({ migrate: `[ $UPGRADE_SIDE = old ] || { ${HANG}; }` }), async (place) => {
    const clock = new VirtualClock()
    const run = onClock(clock, () => reportOf(place.cli))
    // Three for each `setup`, and then the one that hangs.
    await until(() => existsSync(place.env.NOTES) && started(place.env).length === 7)
    clock.advance(30 * 60_000)
    const { said, stderr } = await run
    expect(said).toBe('block upgrade.refused')
    expect(stderr).toMatch(/`migrate` did not end within 30 minutes[^]*raise `upgrade.timeout-minutes`/)
    expectNothingLeft(place, stderr)
  }))

/** Starts the real program, and sends it a signal once `write` is waiting. */
async function interrupt({ folder, env }, signal) {
  const child = spawn(process.execPath, [join(BUILT, 'dist/cli.js'), 'upgrade', '--offline'], { cwd: folder, env })
  let output = ''
  child.stdout.on('data', (chunk) => {
    if (!output.includes('waiting') && `${chunk}`.includes('waiting')) child.kill(signal)
    output += chunk
  })
  const [code] = await once(child, 'close')
  return { code, output }
}

test('after Ctrl-C', () =>
  inProject(project({ write: HANG }), async (place) => {
    const { code, output } = await interrupt(place, 'SIGINT')
    expect([code, output]).toEqual([2, expect.stringContaining('InfraFailure: The test was interrupted.')])
    expectNothingLeft(place, output)
  }))

test('if it is killed outright, its commands end with it', () =>
  inProject({ upgrade: { ...COMMANDS, write: HANG } }, async (place) => {
    await interrupt(place, 'SIGKILL')
    const [id] = started(place.env)
    await until(() => !isAlive(id))
    expect(isAlive(id)).toBe(false)
  }))
