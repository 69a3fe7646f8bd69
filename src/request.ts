// What the action or the CLI asks of the gate, and what the gate reads from.
import { ConfigError } from './errors.js'
import type { Workflows } from './github/workflows.js'
import { POLICY_PATH, SCHEMA_SYMBOL } from './policy/defaults.js'
import type { PolicySource } from './policy/load.js'
import { REASON_TO_FILL_IN } from './policy/waiver-text.js'
import type { Repository } from './repository/repository.js'
import { oneLine, quote, shellWord } from './text.js'

export interface Request extends PolicySource {
  commit: string
  tag?: string
  /** Set where `commit` is to be judged wherever the tag points: as the release, or as a candidate for it. */
  pinned?: 'release' | 'candidate'
  /** Set where the tag's own push started the run. `movedFrom` is the object that it pointed at before. */
  push?: { movedFrom?: string }
  pullRequest?: boolean
  /** The commit that a pull request is merged into. */
  base?: string
  /** The branch that the commit is on, or is merged into. */
  branch?: string
  defaultBranch?: string
  ifNoRelease: 'fail' | 'preview'
  previousTag?: string
  /** For an audit: the tag is a past release, held to the policy of this commit. */
  policyCommit?: string
  notes?: string
  waitMinutes: number
  startNightly: boolean
  /** This run of the gate starts no nightly. One that another run started still counts. */
  startsNothing?: boolean
}

export interface Sources {
  repository: Repository
  /** Absent offline. */
  github?: {
    workflows: Workflows
    /** The state of a tag's record at a commit, if it has one. Each is read once. */
    record: (commit: string, tag: string) => Promise<string | undefined>
    /** The commits at which a workflow ran for the tag. Undefined where the token may not list runs. */
    commitsRunFor: (tag: string) => Promise<string[] | undefined>
    /** The tag's published GitHub Release. */
    release: (tag: string) => Promise<{ body: string } | undefined>
  }
}

export function parseWaitMinutes(text = '0'): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text)
  throw new ConfigError(`\`wait-minutes\` is ${quote(text)}.`, 'Set it to a number of minutes, such as `30`.')
}

export const tagName = (ref: string | undefined): string | undefined => ref?.replace(/^refs\/tags\//, '')

/** The command that asks the same in a clone, and waives what blocks. There a pull request is only a branch. */
export function waiveCommand(request: Request, { github }: Sources, previousTag: string | undefined): string {
  const { 'schema-symbol': symbol, ...overrides } = request.overrides
  const values = {
    ref: request.pinned === 'candidate' ? request.commit : undefined,
    'previous-tag': request.pullRequest ? previousTag : request.previousTag,
    config: request.config.path === POLICY_PATH ? undefined : request.config.path,
    ...overrides,
    'schema-symbol': symbol === SCHEMA_SYMBOL ? undefined : symbol,
  }
  // `schema-file` may have several lines, and its flag is then repeated.
  const flags = Object.entries(values).flatMap(([name, value]) =>
    (value?.match(/[^\r\n]+/g) ?? []).flatMap((line) => [`--${name}`, line]),
  )
  const words = [request.tag ?? [], flags, github ? [] : '--offline'].flat().map((word) => shellWord(oneLine(word)))
  return ['release-gate waive', ...words, '--reason', REASON_TO_FILL_IN].join(' ')
}
