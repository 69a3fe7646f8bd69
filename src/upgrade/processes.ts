// Runs command lines, and ends whatever they leave behind.
import { spawn, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readdir, readFile } from 'node:fs/promises'
import { constants } from 'node:os'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Variables } from './session.js'

/**
 * Runs `$1`, and then prints a zero byte and `$2` on both streams. A server in the background keeps them open, so only that mark shows
 * that the command's output is complete.
 */
const WRAPPER = String.raw`
# Should this program be killed outright, descriptor 3 closes, and the group ends with it.
(read -r <&3; kill -KILL 0) >/dev/null 2>&1 &
exec 3<&-
# Node's pipes are sockets, on which "> /dev/stderr" fails.
exec > >(trap '' TERM; exec cat) 2> >(trap '' TERM; exec cat >&2)
bash -eo pipefail -c "$1"
status=$?
printf '\0%s' "$2"; printf '\0%s' "$2" >&2
exit $status`

/** How long a process has to end by itself. */
const GRACE_MS = 2000

export interface Run {
  cwd: string
  env: Variables
  /** `own` is false for what comes after the command's end, from a process that it left behind. */
  onOutput: (stream: 'stdout' | 'stderr', bytes: Buffer, own: boolean) => void
  /** Ends the command, with all that it started. */
  stop: AbortSignal
}

function send(signal: NodeJS.Signals, ids: number[]): void {
  for (const id of ids) {
    try {
      process.kill(id, signal)
    } catch {
      // It has ended already.
    }
  }
}

/** Hands on all but the mark. Settles at the mark, or at the stream's end. */
function readUpTo(mark: Buffer, stream: Readable, take: (bytes: Buffer, own: boolean) => void): Promise<void> {
  return new Promise((done) => {
    let own = true
    let held: Buffer = Buffer.alloc(0)
    stream.on('data', (chunk: Buffer) => {
      if (!own) return take(chunk, false)
      const bytes = held.length ? Buffer.concat([held, chunk]) : chunk
      const at = bytes.indexOf(mark)
      if (at === -1) {
        // A chunk may end inside the mark, whose first byte is a zero.
        const start = bytes.indexOf(0, -mark.length)
        held = bytes.subarray(start === -1 ? bytes.length : start)
        return take(bytes.subarray(0, bytes.length - held.length), true)
      }
      own = false
      take(bytes.subarray(0, at), true)
      take(bytes.subarray(at + mark.length), false)
      done()
    })
    stream.on('close', done)
  })
}

interface Group {
  child: ChildProcess
  /** Nothing holds its output open any more. */
  closed: boolean
}

export class Processes {
  private readonly groups = new Set<Group>()

  /** `badge` is a `NAME=value` that only the commands have in their environment. */
  constructor(private readonly badge: string) {}

  /** Returns the exit code, which for a signal is 128 plus its number. */
  async run(line: string, { cwd, env, onOutput, stop }: Run): Promise<number> {
    const mark = randomUUID()
    const child = spawn('bash', ['-c', WRAPPER, 'release-gate', line, mark], {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    })
    await once(child, 'spawn')
    const streams = (['stdout', 'stderr'] as const).map((name) => [name, child[name] as Readable] as const)
    const group = { child, closed: false }
    this.groups.add(group)
    void Promise.all(streams.map(([, stream]) => once(stream, 'close'))).then(() => (group.closed = true))

    const output = Promise.all(
      streams.map(([name, stream]) => readUpTo(Buffer.from(`\0${mark}`), stream, (...got) => onOutput(name, ...got))),
    )
    const exit = once(child, 'exit') as Promise<[number | null, NodeJS.Signals]>
    const stopped = stop.aborted ? Promise.resolve() : once(stop, 'abort')
    await Promise.race([Promise.all([exit, output]), stopped])
    if (stop.aborted) await this.end([group], () => Promise.resolve([]))
    const [code, signal] = await exit
    return code ?? 128 + constants.signals[signal]
  }

  endAll(): Promise<void> {
    return this.end([...this.groups], () => this.withBadge())
  }

  private async end(groups: Group[], others: () => Promise<number[]>): Promise<void> {
    if (!this.groups.size) return
    const ids = groups.flatMap(({ child }) => (child.pid ? -child.pid : []))
    send('SIGTERM', [...ids, ...(await others())])
    for (const deadline = Date.now() + GRACE_MS; Date.now() < deadline; await sleep(10)) {
      if (groups.every(({ closed }) => closed) && !(await others()).length) break
    }
    send('SIGKILL', [...ids, ...(await others())])
    for (const { child } of groups) for (const stream of child.stdio) stream?.destroy()
  }

  /** A daemon leaves its process group, but keeps its environment. Only Linux shows that. */
  private async withBadge(): Promise<number[]> {
    const ids = (await readdir('/proc').catch(() => [])).map(Number).filter(Boolean)
    const environments = await Promise.all(ids.map((id) => readFile(`/proc/${id}/environ`, 'utf8').catch(() => '')))
    return ids.filter((_, at) => environments[at]?.split('\0').includes(this.badge))
  }
}
