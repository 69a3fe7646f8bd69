// Runs the policy's commands: their environment, their time, and what they print.
import { alarm } from '../clock.js'
import { inMiB, LIMITS } from '../limits.js'
import { count } from '../text.js'
import type { Log } from './log.js'
import { Excerpt, LineSplitter } from './output.js'
import { Processes } from './processes.js'
import { NoVerdict, type Failure, type Variables } from './session.js'

const NEVER_INHERITED = [
  // A real database of the caller's.
  /^(?:DATABASE_URL|DATABASE_FILE|PG.*|UPGRADE_POSTGRES_URL)$/,
  // The action's inputs, and GitHub's tokens.
  /^(?:INPUT_.*|(?:GH|GITHUB)(?:_ENTERPRISE)?_TOKEN|ACTIONS_(?:RUNTIME_TOKEN|ID_TOKEN_REQUEST_.*))$/,
  // Inside a git hook, these lead back to the user's checkout.
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/,
  /^UPGRADE_(?:TOKEN|VERSION)$/,
]
/** Through these files a command could write the test's summary and outputs, or steer later steps. */
const RUNNER_FILE = /^GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/

export function inherited(env: Variables): Variables {
  const kept = Object.entries(env).filter(([name]) => !NEVER_INHERITED.some((pattern) => pattern.test(name)))
  return Object.fromEntries(kept.map(([name, value]) => [name, RUNNER_FILE.test(name) ? '/dev/null' : value]))
}

export interface Command {
  title: string
  line: string
  variables: Variables
  signal: AbortSignal
  /** Its standard output is state, which is returned and not shown. */
  prints?: 'state'
  /** It is expected to fail, so its complaints would only alarm. */
  quiet?: boolean
}

export interface Ending {
  failure?: Failure
  printed: Buffer
}

interface Place {
  cwd: string
  scratch: string
  state: string
  env: Variables
  minutes: number
  log: Log
}

const tooMuch = () =>
  new NoVerdict(
    `\`read\` printed more than the limit of ${inMiB(LIMITS.readBytes)}.`,
    'Have `write` make less state, or have `read` print a checksum for each large value.',
  )

export class Commands {
  private readonly processes: Processes

  constructor(private readonly place: Place) {
    this.processes = new Processes(place.scratch, place.state)
  }

  /** Throws if it is interrupted. */
  async run({ title, line, variables, signal, prints, quiet }: Command): Promise<Ending> {
    signal.throwIfAborted()
    const { cwd, state, env, minutes, log } = this.place
    const excerpt = new Excerpt()
    const splitters = { stdout: new LineSplitter(log.mask), stderr: new LineSplitter(log.mask) }
    const show = (lines: string[], stream: 'stdout' | 'stderr') => {
      for (const text of lines) excerpt.add(text, stream)
      if (!quiet) log.quote(lines)
    }

    const stopper = new AbortController()
    const stop = () => stopper.abort()
    const printed: Buffer[] = []
    let printedBytes = 0
    const onOutput = (stream: 'stdout' | 'stderr', bytes: Buffer, own: boolean) => {
      if (!prints || !own || stream === 'stderr') show(splitters[stream].add(bytes), stream)
      else if ((printedBytes += bytes.length) > LIMITS.readBytes) stop()
      else printed.push(bytes)
    }

    const cancelAlarm = alarm(minutes * 60_000, stop)
    signal.addEventListener('abort', stop)
    const code = await log.timed(title, async () => {
      // A script that starts with `cd "$GITHUB_WORKSPACE"` must not leave this side's checkout.
      const places = { UPGRADE_STATE: state, PWD: cwd, GITHUB_WORKSPACE: env.GITHUB_WORKSPACE && cwd }
      const own = { ...inherited(env), ...places, ...variables }
      const exitCode = await this.processes.run(line, { cwd, env: own, onOutput, stop: stopper.signal }).finally(() => {
        cancelAlarm()
        signal.removeEventListener('abort', stop)
      })
      for (const stream of ['stdout', 'stderr'] as const) show(splitters[stream].rest(), stream)
      return exitCode
    })
    signal.throwIfAborted()
    if (printedBytes > LIMITS.readBytes) throw tooMuch()

    const ending = { printed: Buffer.concat(printed) }
    if (code === 0 && !stopper.signal.aborted) return ending
    // A program may have given its reason in place of the state.
    const unshown = new LineSplitter(log.mask)
    for (const text of [...unshown.add(ending.printed), ...unshown.rest()]) excerpt.add(text, 'stdout')
    const how = stopper.signal.aborted ? `did not end within ${count(minutes, 'minute')}` : `exited with ${code}`
    return { ...ending, failure: excerpt.explain(how) }
  }

  endProcesses(): Promise<void> {
    return this.processes.endAll()
  }
}
