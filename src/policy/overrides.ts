// Lays the inputs over the policy file.
import { isDeepStrictEqual } from 'node:util'
import { CHECKS } from '../checks/index.js'
import type { PolicyOrigin } from '../checks/scope.js'
import { isRecord } from '../collections.js'
import { ConfigError } from '../errors.js'
import { quote } from '../text.js'
import { POLICY_PATH, SCHEMA_SYMBOL, type Overrides } from './defaults.js'
import { firstMistake } from './mistakes.js'
import type { PolicyFile } from './parse.js'
import { policySchema, type Policy } from './schema.js'

/** The policy that sets the rules: the file, if there is one, with the inputs laid over it. */
export interface LoadedPolicy extends Pick<PolicyOrigin, 'path' | 'overridden'> {
  policy: Policy
  file?: PolicyFile
}

interface Setting {
  input: string
  path: string[]
  value: unknown
}

function settingsOf(inputs: Overrides): Setting[] {
  const files = inputs['schema-file']?.split(/[\r\n]+/).filter((line) => line.trim()) ?? []
  const symbol = inputs['schema-symbol'] ?? SCHEMA_SYMBOL
  if (!files.length && symbol !== SCHEMA_SYMBOL) {
    throw new ConfigError(
      '`schema-symbol` is set, and `schema-file` is not.',
      'Set `schema-file` to the file that declares it.',
    )
  }
  const tests = inputs['nightly-tests']
  const settings: Setting[] = [
    { input: 'nightly-workflow', path: ['nightly', 'workflow'], value: inputs['nightly-workflow'] },
    { input: 'nightly-job', path: ['nightly', 'job'], value: inputs['nightly-job'] },
    { input: 'nightly-step', path: ['nightly', 'step'], value: inputs['nightly-step'] },
    { input: 'nightly-tests', path: ['nightly', 'tests'], value: tests?.toLowerCase() === 'false' ? false : tests },
    { input: 'nightly-branch', path: ['nightly', 'branch'], value: inputs['nightly-branch'] },
    { input: 'changelog', path: ['changelog'], value: inputs.changelog },
    {
      input: 'schema-file',
      path: ['formats', 'state', 'version'],
      value: files.length ? { file: files, symbol } : undefined,
    },
  ]
  return settings.filter(({ value }) => value !== undefined)
}

/** Of a list of nightlies, inputs are about the first. A section that is `false` stands for all its keys. */
function valueAt(data: unknown, [name, ...rest]: string[]): unknown {
  if (name === undefined || data === false) return data
  const section: unknown = Array.isArray(data) ? data[0] : data
  return isRecord(section) ? valueAt(section[name], rest) : undefined
}

function withValue(data: unknown, path: string[], value: unknown): unknown {
  const [name, ...rest] = path
  if (name === undefined) return value
  if (Array.isArray(data)) return [withValue(data[0], path, value), ...(data as unknown[]).slice(1)]
  const section = isRecord(data) ? data : {}
  return { ...section, [name]: withValue(section[name], rest, value) }
}

function parseWith(written: unknown, settings: Setting[]): Policy {
  const data = settings.reduce((sofar, { path, value }) => withValue(sofar, path, value), written)
  const result = policySchema.safeParse(data, { reportInput: true })
  if (result.success) return result.data
  const { path, complaint } = firstMistake(result.error.issues)
  throw new ConfigError(
    `With the inputs ${settings.map(({ input }) => quote(input)).join(', ')}: ${quote(path.join('.'))} ${complaint}.`,
    'Correct the input.',
  )
}

export function applyOverrides(path: string, file: PolicyFile | undefined, inputs: Overrides): LoadedPolicy {
  const settings = settingsOf(inputs)
  if (!file?.written.formats && !file?.written.upgrade && !settings.some(({ input }) => input === 'schema-file')) {
    throw new ConfigError(
      file
        ? `${quote(path)} declares no format.`
        : `No stored format is declared: ${quote(POLICY_PATH)} is not in this commit, and \`schema-file\` is not set.`,
      'Set `schema-file` to the file that holds the schema version, or commit a policy with `formats` (`release-gate init` writes one, and `--config` tries it before the commit). A project with no stored format says `formats: {}`.',
      file && { file: path },
    )
  }
  const policy = file && !settings.length ? file.policy : parseWith(file?.written ?? {}, settings)
  const [mistake] = CHECKS.flatMap((check) => check.mistakes(policy))
  // Inputs alone set no two keys that could disagree.
  if (mistake && file) throw file.errorFor(mistake)

  const overridden = settings
    .filter((setting) => valueAt(file?.written, setting.path) !== undefined)
    .map(({ input, path: keys }) => ({
      key: keys.join('.'),
      input,
      written: valueAt(file?.policy, keys) ?? false,
      value: valueAt(policy, keys),
    }))
    .filter(({ written, value }) => !isDeepStrictEqual(written, value))
  return { policy, path, file, overridden }
}
