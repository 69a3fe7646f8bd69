// Reads the policy of a commit.
import { once } from '../async.js'
import { gatheredOnce } from '../checks/scope.js'
import { ConfigError, unreadableFile } from '../errors.js'
import type { File, Repository } from '../repository/repository.js'
import type { Snapshot } from '../repository/snapshot.js'
import { quote } from '../text.js'
import { POLICY_PATH, type Overrides } from './defaults.js'
import { applyOverrides, type LoadedPolicy } from './overrides.js'
import type { PolicyFile } from './parse.js'

export interface PolicySource {
  /** With `text`, the policy is that and not the commit's file. */
  config: { path: string; text?: string }
  overrides: Overrides
}

/** The YAML parser is large, and a workflow with inputs alone never needs it. */
export const loadPolicyParser = once(() => import('./parse.js'))

/** Most commits of a repository hold the same text. */
const parsedIn = gatheredOnce<Repository, Map<string, PolicyFile>>(() => new Map())

async function parseOnce({ repository }: Snapshot, path: string, text: string): Promise<PolicyFile> {
  const { parsePolicy } = await loadPolicyParser()
  const known = parsedIn(repository)
  const key = `${path}\0${text}`
  const parsed = known.get(key) ?? parsePolicy(path, text)
  known.set(key, parsed)
  return parsed
}

async function readPolicy(files: Snapshot, file: File): Promise<PolicyFile> {
  const { value, problem } = await files.read(file, (text) => text)
  if (problem) throw unreadableFile(problem)
  return parseOnce(files, file.path, value)
}

export async function loadPolicy(files: Snapshot, { config, overrides }: PolicySource): Promise<LoadedPolicy> {
  const { path, text } = config
  if (text !== undefined) return applyOverrides(path, await parseOnce(files, path, text), overrides)
  const file = await files.file(path)
  if (file) return applyOverrides(path, await readPolicy(files, file), overrides)
  if (path !== POLICY_PATH) {
    throw new ConfigError(`The policy ${quote(path)} is not in this commit.`, 'Correct `config`, or commit the file.')
  }
  const misnamed = path.replace(/yml$/, 'yaml')
  if (await files.file(misnamed)) {
    throw new ConfigError(
      `${quote(misnamed)} would be ignored: the policy is ${quote(path)}.`,
      'Rename it, or name it with `config`.',
      { file: misnamed },
    )
  }
  return applyOverrides(path, undefined, overrides)
}

/** Another commit's policy file: at today's path, or at the default one if it has moved since. */
export async function findPolicyFile(files: Snapshot, path: string): Promise<File | undefined> {
  return (await files.file(path)) ?? files.file(POLICY_PATH)
}

/** An unreadable policy is returned as its error, since nobody can mend a past release. */
export async function earlierPolicy(
  files: Snapshot,
  today: LoadedPolicy,
): Promise<PolicyFile | ConfigError | undefined> {
  const file = await findPolicyFile(files, today.path)
  if (!file) return undefined
  try {
    const own = await readPolicy(files, file)
    // In a monorepo, the file at the default path may be another package's.
    const isThisPackage = file.path === today.path || own.policy['tag-prefix'] === today.policy['tag-prefix']
    return isThisPackage ? own : undefined
  } catch (thrown) {
    if (thrown instanceof ConfigError && thrown.place.file === file.path) return thrown
    throw thrown
  }
}
