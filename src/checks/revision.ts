import { isDeepStrictEqual } from 'node:util'
import { early, memo, once } from '../async.js'
import { ConfigError } from '../errors.js'
import { POLICY_PATH } from '../policy/defaults.js'
import type { PolicyFile } from '../policy/parse.js'
import type { Policy } from '../policy/schema.js'
import type { File } from '../repository/repository.js'
import type { Problem, Snapshot } from '../repository/snapshot.js'
import { quote } from '../text.js'
import type { Version } from '../version.js'

/** One commit, with the policy that it holds. */
export interface Revision {
  /** A tag's name, or a short commit. */
  label: string
  version?: Version
  files: Snapshot
  /** A policy that cannot be read is an answer here, since nobody can mend a past release. */
  policy: () => Promise<PolicyFile | ConfigError | undefined>
}

export const unreadableFile = ({ file, line, reason }: Problem, fix = 'Save it as UTF-8.'): ConfigError =>
  new ConfigError(`${quote(file)} ${reason}.`, fix, { file, line })

export const loadPolicyParser = once(() => early(import('../policy/parse.js')))
const parsedPolicies = memo<string, Map<string, PolicyFile>>(() => new Map())

export async function readPolicy(files: Snapshot, file: File): Promise<PolicyFile> {
  const [{ value, problem }, { parsePolicy }] = await Promise.all([
    files.read(file, (text) => text),
    loadPolicyParser(),
  ])
  if (problem) throw unreadableFile(problem)
  const known = parsedPolicies(file.path)
  const parsed = known.get(file.sha) ?? parsePolicy(file.path, value)
  known.set(file.sha, parsed)
  return parsed
}

/** The policy of another commit: at today's path, or at the default one if it has moved since. */
export async function ownPolicy(
  files: Snapshot,
  path: string,
  today: Policy,
): Promise<PolicyFile | ConfigError | undefined> {
  const file = (await files.file(path)) ?? (await files.file(POLICY_PATH))
  if (!file) return undefined
  try {
    const own = await readPolicy(files, file)
    return file.path === path || own.policy['tag-prefix'] === today['tag-prefix'] ? own : undefined
  } catch (thrown) {
    if (thrown instanceof ConfigError && thrown.place.file === file.path) return thrown
    throw thrown
  }
}

export async function policyOf({ policy }: Revision): Promise<Policy | undefined> {
  const own = await policy()
  return own instanceof ConfigError ? undefined : own?.policy
}

/**
 * Reads a revision the way its own policy says, or today's where that is silent.
 * The two nearly always agree, so the reading starts while the policy loads.
 */
export async function readAs<Spec, Result>(
  revision: Revision,
  today: Spec,
  pick: (policy: Policy) => Spec | undefined,
  read: (spec: Spec) => Promise<Result>,
): Promise<Result> {
  const guess = early(read(today))
  const policy = await policyOf(revision)
  const own = policy && pick(policy)
  return own === undefined || isDeepStrictEqual(own, today) ? guess : read(own)
}
