// Runs the policy's commands: their environment, their time, and what they print.
import { alarm } from '../clock.js'
import { inMiB, LIMITS } from '../limits.js'
import { count } from '../text.js'
import type { Log } from './log.js'
import { Excerpt, LineSplitter } from './output.js'
import { STREAMS, type Processes, type Stream } from './processes.js'
import { NoVerdict, type Ending, type Variables } from './session.js'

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
  cwd: string
  env: Variables
  minutes: number
  signal: AbortSignal
  /** Its standard output is returned, and not shown. */
  printsState: boolean
  /** It is expected to fail, so its complaints would only alarm. */
  quiet?: boolean
}

/** Throws if it is interrupted. */
export async function runCommand(command: Command, processes: Processes, log: Log): Promise<Ending> {
  const { title, line, cwd, env, minutes, signal, printsState, quiet } = command
  signal.throwIfAborted()
  const excerpt = new Excerpt()
  const splitters = { stdout: new LineSplitter(log.mask), stderr: new LineSplitter(log.mask) }
  const show = (lines: string[], stream: Stream) => {
    for (const text of lines) excerpt.add(text, stream)
    if (!quiet) log.quote(lines)
  }

  const stopper = new AbortController()
  const stop = () => stopper.abort()
  const chunks: Buffer[] = []
  let size = 0
  const onOutput = (stream: Stream, bytes: Buffer, own: boolean) => {
    if (!printsState || !own || stream === 'stderr') show(splitters[stream].add(bytes), stream)
    else if ((size += bytes.length) > LIMITS.readBytes) stop()
    else chunks.push(bytes)
  }

  const cancelAlarm = alarm(minutes * 60_000, stop)
  signal.addEventListener('abort', stop)
  const code = await log.timed(title, () =>
    processes.run(line, { cwd, env, onOutput, stop: stopper.signal }).finally(() => {
      cancelAlarm()
      signal.removeEventListener('abort', stop)
      for (const stream of STREAMS) show(splitters[stream].rest(), stream)
    }),
  )
  signal.throwIfAborted()
  if (size > LIMITS.readBytes) {
    throw new NoVerdict(
      `\`read\` printed more than the limit of ${inMiB(LIMITS.readBytes)}.`,
      'Have `write` make less state, or have `read` print a checksum for each large value.',
    )
  }

  const printed = Buffer.concat(chunks)
  if (code === 0 && !stopper.signal.aborted) return { printed }
  // A program may have given its reason in place of the state.
  for (const text of [...splitters.stdout.add(printed), ...splitters.stdout.rest()]) excerpt.add(text, 'stdout')
  const how = stopper.signal.aborted ? `did not end within ${count(minutes, 'minute')}` : `exited with ${code}`
  return { printed, failure: excerpt.explain(how) }
}
