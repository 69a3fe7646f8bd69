// Checks a commit out into a repository of its own, which borrows the objects of the user's. That one's files are never touched.
import { execFile } from 'node:child_process'
import { existsSync, lstatSync } from 'node:fs'
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { memo } from '../async.js'
import { messageOf } from '../errors.js'
import { git } from '../repository/git-process.js'
import { quote } from '../text.js'
import { NoVerdict, type Variables } from './session.js'

/** Settings of the user's repository that would leave files out, or tie the new index to it. */
const PLAIN_INDEX = [
  'core.sparseCheckout',
  'core.splitIndex',
  'core.fsmonitor',
  'index.sparse',
  'submodule.recurse',
].flatMap((name) => ['-c', `${name}=false`])

const items = (output: string) => output.split('\0').filter(Boolean)

/** A link that leads nowhere counts, and so does a file where the path has a folder. */
function isTaken(path: string): boolean {
  try {
    lstatSync(path)
    return true
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code !== 'ENOENT'
  }
}

export class Checkouts {
  private readonly describe = memo((source: string) =>
    Promise.all([
      this.git(source, ['rev-parse', '--show-object-format', '--git-common-dir']),
      this.git(source, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']),
      this.git(source, ['config', '--default=', 'remote.origin.url']),
    ]),
  )

  constructor(
    private readonly top: string,
    private readonly scratch: string,
    private readonly env: Variables,
    private readonly signal: AbortSignal,
  ) {}

  async hasTag(tag: string): Promise<boolean> {
    return (await git(this.top, 'cat-file', '-e', `refs/tags/${tag}`)).ok
  }

  async fetch(tag: string): Promise<void> {
    const shallow = (await this.git(this.top, ['rev-parse', '--is-shallow-repository'])) === 'true'
    const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', ...(shallow ? ['--depth=1'] : [])]
    await this.git(this.top, ['fetch', ...flags, 'origin', 'tag', tag])
  }

  /** Builds ask git for their version, so the checkout has the history and the tags. */
  async checkOut(commit: string, folder: string, source = this.top): Promise<void> {
    const [facts, tags, origin] = await this.describe(source)
    const [format = '', common = ''] = facts.split('\n')
    const [borrowed, own] = [resolve(source, common), join(folder, '.git')]
    await this.git(source, ['init', '--quiet', `--object-format=${format}`, folder], {
      GIT_DEFAULT_REF_FORMAT: 'files',
    })
    await writeFile(join(own, 'objects/info/alternates'), `${join(borrowed, 'objects')}\n`)
    if (existsSync(join(borrowed, 'shallow'))) await copyFile(join(borrowed, 'shallow'), join(own, 'shallow'))
    await writeFile(join(own, 'packed-refs'), tags && `${tags}\n`)
    await writeFile(join(own, 'HEAD'), `${commit}\n`)
    if (origin) await this.git(folder, ['config', 'remote.origin.url', origin])
    // It runs in the user's repository, whose filters (LFS) and remotes (a partial clone) may be needed.
    await this.git(source, [...PLAIN_INDEX, `--work-tree=${folder}`, 'read-tree', '--reset', '-u', commit], {
      GIT_INDEX_FILE: join(own, 'index'),
    })
    if (existsSync(join(folder, '.gitmodules'))) await this.checkOutSubmodules(folder, source, origin || source)
  }

  /** The commit's files at or below these paths, which may be globs. */
  async filesOf(commit: string, paths: string[]): Promise<string[]> {
    if (!paths.length) return []
    const nothing = await this.git(this.top, ['hash-object', '-t', 'tree', '--stdin'])
    const wanted = paths.map((path) => (path.startsWith('!') ? `:(exclude,glob)${path.slice(1)}` : `:(glob)${path}`))
    return items(
      await this.git(this.top, ['diff', '--name-only', '--no-relative', '-z', nothing, commit, '--', ...wanted]),
    )
  }

  /** Adds the commit's files at these paths to a folder. None that is there is replaced. */
  async lay(commit: string, paths: string[], folder: string): Promise<void> {
    await mkdir(folder, { recursive: true })
    const lacking = (await this.filesOf(commit, paths)).filter((file) => !isTaken(join(folder, file)))
    if (!lacking.length) return
    const index = { GIT_INDEX_FILE: join(this.scratch, 'index') }
    const inFolder = (args: string[], input?: string) =>
      this.git(this.top, [...PLAIN_INDEX, `--work-tree=${folder}`, ...args], index, input)
    await inFolder(['read-tree', commit])
    await inFolder(['checkout-index', '--stdin', '-z'], lacking.join('\0'))
    await rm(index.GIT_INDEX_FILE)
  }

  /** A submodule's address may be relative to `origin`. */
  private async checkOutSubmodules(folder: string, source: string, origin: string): Promise<void> {
    for (const entry of items(await this.git(folder, ['ls-files', '--stage', '-z']))) {
      // `160000 1a2b… 0<tab>vendor/zlib`
      const [, commit, path] = /^160000 (\w+) \d\t(.*)/s.exec(entry) ?? []
      if (!commit || !path) continue
      const local = join(source, path)
      if (existsSync(join(local, '.git')) && (await git(local, 'cat-file', '-e', commit)).ok) {
        await this.checkOut(commit, join(folder, path), local)
      } else {
        const update = ['submodule', 'update', '--quiet', '--init', '--recursive', '--', path]
        await this.git(folder, ['-c', `remote.origin.url=${origin}`, ...update])
      }
    }
  }

  private async git(cwd: string, args: string[], variables?: Variables, input = ''): Promise<string> {
    this.signal.throwIfAborted()
    const env = { ...this.env, GIT_TERMINAL_PROMPT: '0', ...variables }
    const running = promisify(execFile)('git', args, { cwd, env, signal: this.signal, maxBuffer: Infinity })
    const ended = new Promise((done) => running.child.on('close', done))
    running.child.stdin?.on('error', () => undefined).end(input)
    try {
      return (await running).stdout.replace(/\n$/, '')
    } catch (thrown) {
      // A git that was interrupted may still be writing files.
      await ended
      const cause = /^(?:fatal|error): (.*)/m.exec(messageOf(thrown))?.[1] ?? messageOf(thrown)
      const fix = 'Make sure that this clone holds both releases with their submodules, or can fetch them.'
      throw new NoVerdict(`git could not check a release out: ${quote(cause)}.`, fix)
    }
  }
}
