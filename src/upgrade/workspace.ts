// The temporary folders, and the commands that run in them.
import { execFile } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { mkdir, mkdtemp, realpath, rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import type { Revision } from '../checks/scope.js'
import { PHASES, type Phase, type Upgrade } from '../checks/upgrade/policy.js'
import type { Policy } from '../policy/schema.js'
import { quote } from '../text.js'
import { Checkouts } from './checkout.js'
import { Commands, inherited, type Command, type Ending } from './commands.js'
import type { Host } from './host.js'
import { versionOf } from './releases.js'
import { NoVerdict, type Side, type Variables } from './session.js'

/** Ctrl-C does not stop it. It takes read-only folders too, such as Go's module cache. */
const REMOVE = `trap '' INT; rm -rf "$0" 2>/dev/null || { chmod -R u+rwx "$0"; rm -rf "$0"; }`
export const remove = (folder: string): Promise<unknown> => promisify(execFile)('sh', ['-c', REMOVE, folder])

export const makeScratch = async (env: Variables): Promise<string> =>
  realpath(await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'release-gate-')))

export class Workspace {
  readonly state: string
  /** Nine digits, so that it fits any column or field. */
  readonly token = String(randomInt(100_000_000, 1_000_000_000))
  /** The side that is checked out. */
  current?: Side
  private readonly folder: string
  private readonly checkouts: Checkouts
  private readonly commands: Commands
  private readonly copy: string[]

  constructor(
    readonly scratch: string,
    private readonly upgrade: Upgrade,
    private readonly host: Host,
    top: string,
  ) {
    const { env, log, signal, gitVariables } = host
    // Some builds take their name from the folder's.
    this.folder = join(scratch, 'checkout', basename(top))
    this.state = join(scratch, 'state')
    this.copy = upgrade.copy ?? []
    this.checkouts = new Checkouts(top, scratch, { ...inherited(env), ...gitVariables }, signal)
    this.commands = new Commands({
      cwd: this.folder,
      scratch,
      state: this.state,
      env,
      minutes: upgrade['timeout-minutes'],
      log,
    })
  }

  private get hasCommands(): boolean {
    return PHASES.some((phase) => this.upgrade[phase] !== undefined)
  }

  side(name: Side['name'], revision: Revision<Policy>): Side {
    const side: Side = {
      ...revision,
      name,
      run: async (phase, variables) => (await this.run(side, phase, variables)).failure,
    }
    return side
  }

  /** Finds out what is missing before a long build has been waited for. */
  async prepare(old: Side, head: Side): Promise<void> {
    await mkdir(this.state)
    if (!this.hasCommands) return
    for (const path of this.copy.filter((one) => !one.startsWith('!'))) {
      if ((await this.checkouts.filesOf(head.files.commit, [path])).length) continue
      const fix = 'Commit it, or correct `upgrade.copy`. The test sees only what is committed.'
      throw new NoVerdict(`This commit has no ${quote(path)}, which \`upgrade.copy\` names.`, fix)
    }
    if (old.files.commit === head.files.commit || (await this.checkouts.hasTag(old.label))) return
    await this.host.log.timed(`fetch ${old.label}`, () => this.checkouts.fetch(old.label))
  }

  /** Every file is written anew, so that no build of the other side looks up to date. */
  async checkOut(side: Side, head: Side): Promise<void> {
    if (!this.hasCommands) return
    await this.host.log.timed(`${side.name}: check out ${side.label}`, async () => {
      // The last checkout stays in place until this one is whole, since `cleanup` needs one.
      const [next, last] = [join(this.scratch, 'next'), join(this.scratch, 'last')]
      await this.checkouts.checkOut(side.files.commit, next)
      if (side !== head) await this.checkouts.lay(head.files.commit, this.copy, next)
      await mkdir(this.folder, { recursive: true })
      await rename(this.folder, last)
      await rename(next, this.folder)
      this.current = side
      // What cannot be removed is warned of at the end.
      await remove(last).catch(() => undefined)
    })
  }

  async run(side: Side, phase: Phase, variables?: Variables, more?: Partial<Command>): Promise<Ending> {
    const line = this.upgrade[phase]
    if (line === undefined) return { printed: Buffer.alloc(0) }
    const own = {
      UPGRADE_SIDE: side.name,
      UPGRADE_VERSION: versionOf(side),
      UPGRADE_TOKEN: phase === 'write' ? this.token : undefined,
    }
    return this.commands.run({
      title: `${side.name}: ${phase}`,
      line,
      variables: { ...own, ...variables },
      signal: this.host.signal,
      prints: phase === 'read' ? 'state' : undefined,
      ...more,
    })
  }

  /** Runs `read` with nothing that tells the release: no version, and of the checkout only the `copy` paths. */
  async readWithoutRelease(side: Side, head: Side): Promise<Buffer> {
    const aside = join(this.scratch, 'aside')
    await rename(this.folder, aside)
    try {
      for (const { files } of new Set([side, head])) await this.checkouts.lay(files.commit, this.copy, this.folder)
      const title = `${side.name}: read without the release`
      return (await this.run(side, 'read', { UPGRADE_VERSION: undefined }, { title, quiet: true })).printed
    } finally {
      await remove(this.folder)
      await rename(aside, this.folder)
    }
  }

  endProcesses(): Promise<void> {
    return this.commands.endProcesses()
  }
}
