// Runs command lines, and ends whatever they leave behind.
import { spawn, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { constants } from 'node:os'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../errors.js'
import { quote } from '../text.js'
import { NoVerdict, type Variables } from './session.js'

/** A daemon leaves its process group, but it keeps this descriptor or its environment. Only Linux shows either. */
const BADGE = 19

/**
 * Runs `$1`, and then prints a zero byte and `$2` on both streams. A server in the background keeps them open, so only
 * that mark shows that the command's output is complete.
 */
const WRAPPER = String.raw`
# Should this program be killed outright, descriptor 3 closes, and the group ends with it.
(read -r <&3; kill -KILL 0) >/dev/null 2>&1 &
exec 3<&- ${BADGE}<"$3"
# Node's pipes are sockets, on which "> /dev/stderr" fails.
exec > >(trap '' TERM; exec cat) 2> >(trap '' TERM; exec cat >&2)
bash -eo pipefail -c "$1"
status=$?
printf '\0%s' "$2"; printf '\0%s' "$2" >&2
exit $status`

/** How long a process has to end by itself. */
const GRACE_MS = 2000

export const STREAMS = ['stdout', 'stderr'] as const
export type Stream = (typeof STREAMS)[number]

interface Run {
  cwd: string
  env: Variables
  /** `own` is false for what comes after the command's end, from a process that it left behind. */
  onOutput: (stream: Stream, bytes: Buffer, own: boolean) => void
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

/** Where our own output is read slowly, the command waits, and nothing piles up in memory. */
function keepPace(stream: Readable): void {
  const full = [process.stdout, process.stderr].find(({ writableNeedDrain }) => writableNeedDrain)
  if (!full || stream.isPaused()) return
  stream.pause()
  const resume = () => stream.resume()
  once(full, 'drain').then(resume, resume)
}

/** Hands on all but the mark. Settles at the mark, or at the stream's end. */
export function readUpTo(mark: Buffer, stream: Readable, take: (bytes: Buffer, own: boolean) => void): Promise<void> {
  return new Promise((done) => {
    let own = true
    let held: Buffer = Buffer.alloc(0)
    stream.on('data', (chunk: Buffer) => {
      keepPace(stream)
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

export class Processes {
  /** Each command has a process group of its own. */
  private readonly leaders = new Set<ChildProcess>()

  /** Only this test's commands know these folders. */
  constructor(
    private readonly scratch: string,
    private readonly state: string,
  ) {}

  /** Returns the exit code, which for a signal is 128 plus its number. */
  async run(line: string, { cwd, env, onOutput, stop }: Run): Promise<number> {
    const mark = randomUUID()
    const child = spawn('bash', ['-c', WRAPPER, 'release-gate', line, mark, this.scratch], {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    })
    await once(child, 'spawn').catch((thrown: unknown) => {
      const fix = 'The test needs `bash` on the `PATH`, and no command may remove the checkout.'
      throw new NoVerdict(`A command could not be started: ${quote(messageOf(thrown))}.`, fix)
    })
    this.leaders.add(child)

    const end = Buffer.from(`\0${mark}`)
    const output = Promise.all(
      STREAMS.map((name) => readUpTo(end, child[name] as Readable, (...got) => onOutput(name, ...got))),
    )
    const exit = once(child, 'exit') as Promise<[number | null, NodeJS.Signals]>
    const stopped = stop.aborted ? Promise.resolve() : once(stop, 'abort')
    await Promise.race([Promise.all([exit, output]), stopped])
    if (stop.aborted) await this.end([child])
    const [code, signal] = await exit
    return code ?? 128 + constants.signals[signal]
  }

  endAll(): Promise<void> {
    return this.end([...this.leaders], () => this.withBadge())
  }

  private async end(leaders: ChildProcess[], others = (): number[] => []): Promise<void> {
    const groups = leaders.flatMap(({ pid }) => (pid ? -pid : []))
    const areSilent = () => leaders.every(({ stdout, stderr }) => stdout?.closed && stderr?.closed)
    send('SIGTERM', [...groups, ...others()])
    const deadline = Date.now() + GRACE_MS
    while (Date.now() < deadline && (!areSilent() || others().length)) await sleep(10)
    send('SIGKILL', [...groups, ...others()])
    for (const leader of leaders) {
      for (const stream of leader.stdio) stream?.destroy()
      this.leaders.delete(leader)
    }
  }

  private withBadge(): number[] {
    const hasBadge = (id: number) => {
      const descriptor = `/proc/${id}/fd/${BADGE}`
      try {
        if (existsSync(descriptor) && readlinkSync(descriptor) === this.scratch) return true
        return readFileSync(`/proc/${id}/environ`, 'utf8').includes(`UPGRADE_STATE=${this.state}\0`)
      } catch {
        // It has ended, or is another user's.
        return false
      }
    }
    const ids = existsSync('/proc') ? readdirSync('/proc').map(Number) : []
    return ids.filter((id) => id && id !== process.pid && hasBadge(id))
  }
}
