// The temporary folders, and the commands that run in them.
import { execFile } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { mkdir, mkdtemp, realpath, rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { PHASES, type Phase, type Upgrade } from '../checks/upgrade/policy.js'
import { quote } from '../text.js'
import { Checkouts } from './checkout.js'
import { inherited, runCommand, type Command } from './commands.js'
import { Processes } from './processes.js'
import { versionOf, type Plan } from './releases.js'
import { NoVerdict, type Ending, type Failure, type Host, type Side, type Variables } from './session.js'
import type { Signals } from './signals.js'

/** Ctrl-C does not stop it. It takes read-only folders too, such as Go's module cache. */
const REMOVE = `trap '' INT; rm -rf "$0" 2>/dev/null || { chmod -R u+rwx "$0"; rm -rf "$0"; }`
export const remove = (folder: string): Promise<unknown> => promisify(execFile)('sh', ['-c', REMOVE, folder])

export const makeScratch = async (env: Variables): Promise<string> =>
  realpath(await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'release-gate-')))

export class Workspace {
  readonly old: Side
  readonly new: Side
  readonly state: string
  /** Nine digits, so that it fits any column or field. */
  readonly token = String(randomInt(100_000_000, 1_000_000_000))
  readonly processes: Processes
  databaseVariables?: Variables
  private checkedOut?: Side
  private readonly folder: string
  private readonly checkouts: Checkouts
  private readonly upgrade: Upgrade
  private readonly copy: string[]
  private readonly hasCommands: boolean

  constructor(
    readonly scratch: string,
    { upgrade, previous, head, top }: Plan,
    private readonly host: Host & Signals,
  ) {
    this.old = { ...(previous ?? head), name: 'old', run: (phase) => this.run(this.old, phase) }
    this.new = { ...head, name: 'new', run: (phase) => this.run(this.new, phase) }
    this.state = join(scratch, 'state')
    this.processes = new Processes(scratch, this.state)
    // Some builds take their name from the folder's.
    this.folder = join(scratch, 'checkout', basename(top))
    this.checkouts = new Checkouts(top, scratch, { ...inherited(host.env), ...host.gitVariables }, host.signal)
    this.upgrade = upgrade
    this.copy = upgrade.copy ?? []
    this.hasCommands = PHASES.some((phase) => upgrade[phase] !== undefined)
  }

  /** Finds out what is missing before a long build has been waited for. */
  async prepare(): Promise<void> {
    const { old, checkouts } = this
    const { commit } = this.new.files
    await mkdir(this.state)
    if (!this.hasCommands) return
    for (const path of this.copy.filter((one) => !one.startsWith('!'))) {
      if ((await checkouts.filesOf(commit, [path])).length) continue
      const fix = 'Commit it, or correct `upgrade.copy`. The test sees only what is committed.'
      throw new NoVerdict(`This commit has no ${quote(path)}, which \`upgrade.copy\` names.`, fix)
    }
    if (old.files.commit === commit || (await checkouts.hasTag(old.label))) return
    await this.host.log.timed(`fetch ${old.label}`, () => checkouts.fetch(old.label))
  }

  /** Every file is written anew, so that no build of the other side looks up to date. */
  async checkOut(side: Side): Promise<void> {
    if (!this.hasCommands) return
    await this.host.log.timed(`${side.name}: check out ${side.label}`, async () => {
      // The last checkout stays in place until this one is whole, since `cleanup` needs one.
      const [next, last] = [join(this.scratch, 'next'), join(this.scratch, 'last')]
      await this.checkouts.checkOut(side.files.commit, next)
      if (side === this.old) await this.checkouts.lay(this.new.files.commit, this.copy, next)
      await mkdir(this.folder, { recursive: true })
      await rename(this.folder, last)
      await rename(next, this.folder)
      this.checkedOut = side
      // What cannot be removed is warned of at the end.
      await remove(last).catch(() => undefined)
    })
  }

  /** Runs `read` with nothing that tells the release: no version, and of the checkout only the `copy` paths. */
  async readWithoutRelease(side: Side): Promise<Buffer> {
    const aside = join(this.scratch, 'aside')
    await rename(this.folder, aside)
    try {
      for (const { files } of new Set([side, this.new])) await this.checkouts.lay(files.commit, this.copy, this.folder)
      const env = { ...this.variablesFor(side, 'read'), UPGRADE_VERSION: undefined }
      const title = `${side.name}: read without the release`
      return (await this.run(side, 'read', { env, title, quiet: true })).printed
    } finally {
      await remove(this.folder)
      await rename(aside, this.folder)
    }
  }

  async cleanup(): Promise<Failure | undefined> {
    return this.checkedOut && (await this.run(this.checkedOut, 'cleanup', { signal: this.host.secondSignal })).failure
  }

  private variablesFor(side: Side, phase: Phase): Variables {
    return {
      ...inherited(this.host.env),
      ...this.databaseVariables,
      PWD: this.folder,
      // A script that starts with `cd "$GITHUB_WORKSPACE"` must not leave this side's checkout.
      GITHUB_WORKSPACE: this.host.env.GITHUB_WORKSPACE && this.folder,
      UPGRADE_SIDE: side.name,
      UPGRADE_VERSION: versionOf(side),
      UPGRADE_STATE: this.state,
      UPGRADE_TOKEN: phase === 'write' ? this.token : undefined,
    }
  }

  private async run(side: Side, phase: Phase, more?: Partial<Command>): Promise<Ending> {
    const line = this.upgrade[phase]
    if (line === undefined) return { printed: Buffer.alloc(0) }
    const command = {
      title: `${side.name}: ${phase}`,
      line,
      cwd: this.folder,
      env: this.variablesFor(side, phase),
      minutes: this.upgrade['timeout-minutes'],
      signal: this.host.signal,
      printsState: phase === 'read',
    }
    return runCommand({ ...command, ...more }, this.processes, this.host.log)
  }
}
