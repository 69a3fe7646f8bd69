import { execFile, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { Socket } from 'node:net'
import { ConfigError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { quote } from '../text.js'

// A partial clone would otherwise fetch what it lacks.
const env = { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', GIT_OPTIONAL_LOCKS: '0' }

export interface GitResult {
  ok: boolean
  output: string
  complaint: string
}

export function git(cwd: string, ...args: string[]): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    execFile('git', args, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (error?.code === 'ENOENT') reject(new ConfigError('git was not found.', 'Install git, or add it to PATH.'))
      else resolve({ ok: !error, output: stdout.trimEnd(), complaint: stderr.trim().split('\n')[0] ?? '' })
    })
  })
}

export interface GitObject {
  sha: string
  /** Absent where the object is over the size limit. */
  bytes?: Buffer
}

interface Incoming extends GitObject {
  size: number
  received: number
}

/** Reads objects through one `git cat-file --batch`. */
export class ObjectReader {
  private readonly child: ChildProcessWithoutNullStreams
  private readonly waiting = new Set<{ resolve: (found?: GitObject) => void; reject: (error: Error) => void }>()
  private header = ''
  private incoming?: Incoming
  private failure?: Error

  constructor(cwd: string) {
    this.child = spawn('git', ['cat-file', '--batch'], { cwd, env })
    let complaint = ''
    const fail = () => {
      const fix = 'In a partial clone, run `git fetch --refetch --no-filter`. Otherwise see `git fsck`.'
      this.failure = new ConfigError(`git could not read an object: ${quote(complaint)}.`, fix)
      for (const { reject } of this.waiting) reject(this.failure)
    }
    this.child.stderr.on('data', (chunk: Buffer) => (complaint = chunk.toString()))
    this.child.stdout.on('data', (chunk: Buffer) => this.receive(chunk))
    this.child.stdin.on('error', () => undefined)
    this.child.on('error', fail).on('close', fail)
    this.keepAlive(false)
  }

  read(name: string): Promise<GitObject | undefined> {
    if (this.failure) return Promise.reject(this.failure)
    if (this.waiting.size === 0) this.keepAlive(true)
    const { stdin } = this.child
    // The names of one tick go in one write.
    if (!stdin.writableCorked) {
      stdin.cork()
      process.nextTick(() => stdin.uncork())
    }
    stdin.write(`${name.replaceAll('\n', ' ')}\n`)
    return new Promise((resolve, reject) => this.waiting.add({ resolve, reject }))
  }

  /** Each answer is `SHA TYPE SIZE`, the content and a newline; or one line that says the name is missing. */
  private receive(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      const { incoming } = this
      if (incoming) {
        const end = Math.min(chunk.length, at + incoming.size + 1 - incoming.received)
        if (incoming.bytes) chunk.copy(incoming.bytes, incoming.received, at, end)
        incoming.received += end - at
        at = end
        if (incoming.received > incoming.size) this.answer(incoming)
        continue
      }
      const end = chunk.indexOf('\n', at)
      this.header += chunk.toString('latin1', at, end === -1 ? undefined : end)
      if (end === -1) return
      at = end + 1
      const [, sha, digits] = /^([0-9a-f]+) \w+ (\d+)$/.exec(this.header) ?? []
      const size = Number(digits)
      this.header = ''
      if (!sha) this.answer()
      else this.incoming = { sha, size, received: 0, bytes: size > LIMITS.fileBytes ? undefined : Buffer.alloc(size) }
    }
  }

  private answer(found?: GitObject): void {
    this.incoming = undefined
    const [first] = this.waiting
    if (!first) return
    this.waiting.delete(first)
    if (this.waiting.size === 0) this.keepAlive(false)
    first.resolve(found)
  }

  /** An idle git must not keep this process from ending. */
  private keepAlive(busy: boolean): void {
    const { child } = this
    const pipes = [child.stdout, child.stderr].filter((pipe) => pipe instanceof Socket)
    for (const handle of [child, ...pipes]) {
      if (busy) handle.ref()
      else handle.unref()
    }
  }
}
