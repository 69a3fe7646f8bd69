// Checks a commit out into a repository of its own, which borrows the objects of the user's. That one is only read.
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { git } from '../repository/git-process.js'
import { quote } from '../text.js'
import { NoVerdict, type Variables } from './session.js'

/** Settings of the user's repository that would leave files out, or tie the new index to it. */
const PLAIN_INDEX = ['core.sparseCheckout', 'core.splitIndex', 'core.fsmonitor', 'index.sparse', 'submodule.recurse']
  .map((name) => ['-c', `${name}=false`])
  .flat()

const items = (output: string) => output.split('\0').filter(Boolean)

export class Checkouts {
  constructor(
    private readonly top: string,
    private readonly scratch: string,
    private readonly env: Variables,
    private readonly signal: AbortSignal,
  ) {}

  async has(commit: string, source = this.top): Promise<boolean> {
    return (await git(source, 'cat-file', '-e', commit)).ok
  }

  /** Only the objects are fetched. The user's refs stay as they are. */
  async fetch(tag: string): Promise<void> {
    const shallow = (await this.git(this.top, ['rev-parse', '--is-shallow-repository'])) === 'true'
    const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-write-fetch-head']
    await this.git(this.top, ['fetch', ...quietly, ...(shallow ? ['--depth=1'] : []), 'origin', `refs/tags/${tag}`])
  }

  /** Builds ask git for their version, so the checkout has the history and the tags. */
  async checkOut(commit: string, folder: string, tag?: string, source = this.top): Promise<void> {
    const [facts, tags, origin] = await Promise.all([
      this.git(source, ['rev-parse', '--show-object-format', '--git-common-dir']),
      this.git(source, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']),
      this.git(source, ['config', '--default=', 'remote.origin.url']),
    ])
    const [format = '', common = ''] = facts.split('\n')
    const [borrowed, own] = [resolve(source, common), join(folder, '.git')]
    await this.git(source, ['init', '--quiet', '--template=', `--object-format=${format}`, folder], {
      GIT_DEFAULT_REF_FORMAT: 'files',
    })
    await writeFile(join(own, 'objects/info/alternates'), `${join(borrowed, 'objects')}\n`)
    if (existsSync(join(borrowed, 'shallow'))) await copyFile(join(borrowed, 'shallow'), join(own, 'shallow'))
    const lacksTag = tag !== undefined && !`${tags}\n`.includes(` refs/tags/${tag}\n`)
    const refs = [tags, lacksTag && `${commit} refs/tags/${tag}`].filter(Boolean)
    await writeFile(join(own, 'packed-refs'), refs.map((lines) => `${lines}\n`).join(''))
    await writeFile(join(own, 'HEAD'), `${commit}\n`)
    // A submodule's address may be relative to this one.
    if (origin) await this.git(folder, ['config', 'remote.origin.url', origin])
    // It runs in the user's repository, whose filters (LFS) and remotes (a partial clone) may be needed.
    await this.git(source, [...PLAIN_INDEX, `--work-tree=${folder}`, 'read-tree', '--reset', '-u', commit], {
      GIT_INDEX_FILE: join(own, 'index'),
    })
    if (existsSync(join(folder, '.gitmodules'))) await this.checkOutSubmodules(folder, source)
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
    const lacking = (await this.filesOf(commit, paths)).filter((file) => !existsSync(join(folder, file)))
    if (!lacking.length) return
    const index = { GIT_INDEX_FILE: join(this.scratch, 'index') }
    const inFolder = (args: string[], input?: string) =>
      this.git(this.top, [...PLAIN_INDEX, `--work-tree=${folder}`, ...args], index, input)
    await inFolder(['read-tree', commit])
    await inFolder(['checkout-index', '--stdin', '-z'], lacking.join('\0'))
    await rm(index.GIT_INDEX_FILE)
  }

  private async checkOutSubmodules(folder: string, source: string): Promise<void> {
    for (const entry of items(await this.git(folder, ['ls-files', '--stage', '-z']))) {
      // `160000 1a2b… 0<tab>vendor/zlib`
      const [, commit, path] = /^160000 (\w+) \d\t(.*)/s.exec(entry) ?? []
      if (!commit || !path) continue
      const local = join(source, path)
      if (existsSync(join(local, '.git')) && (await this.has(commit, local))) {
        await this.checkOut(commit, join(folder, path), undefined, local)
      } else await this.git(folder, ['submodule', 'update', '--quiet', '--init', '--recursive', '--', path])
    }
  }

  private git(cwd: string, args: string[], variables?: Variables, input = ''): Promise<string> {
    const env = { ...this.env, GIT_TERMINAL_PROMPT: '0', ...variables }
    return new Promise((succeed, fail) => {
      const child = execFile(
        'git',
        args,
        { cwd, env, signal: this.signal, maxBuffer: Infinity },
        (error, output, said) => {
          if (!error) return succeed(output.replace(/\n$/, ''))
          const cause = /^(?:fatal|error): (.*)/m.exec(said)?.[1] ?? error.message
          const fix = 'Make sure that this clone holds both releases with their submodules, or can fetch them.'
          fail(new NoVerdict(`git could not check a release out: ${quote(cause)}.`, fix))
        },
      )
      child.stdin?.on('error', () => undefined).end(input)
    })
  }
}
