// What actions/checkout says that it checked out.

export interface Checkout {
  /** `OWNER/NAME` */
  repository: string
  /** Absent for a tag or a bare commit. */
  branch?: string
  commit?: string
}

const MOST_CHECKOUTS = 100
const REPOSITORY = /^Syncing repository: (\S+)$/
/** `[command]/usr/bin/git checkout --progress --force -B main refs/remotes/origin/main` */
const BRANCH = /^\[command\].* checkout .*-B (\S+) refs\/remotes\//
/** The answer to `git log -1 --format=%H`, which older versions quote. */
const COMMIT = /^'?([0-9a-f]{40}(?:[0-9a-f]{24})?)'?$/

export class Checkouts {
  readonly all: Checkout[] = []
  private current?: Checkout

  get isUnderWay(): boolean {
    return this.current !== undefined
  }

  read(line: string): void {
    if (line.startsWith('Syncing repository: ')) this.begin(REPOSITORY.exec(line)?.[1])
    if (!this.current || line.length > 1000) return
    this.current.branch ??= BRANCH.exec(line)?.[1]
    this.current.commit = COMMIT.exec(line)?.[1]
    if (this.current.commit) this.endStep()
  }

  endStep(): void {
    this.current = undefined
  }

  private begin(repository?: string): void {
    if (!repository || this.all.length >= MOST_CHECKOUTS) return
    this.current = { repository }
    this.all.push(this.current)
  }
}
