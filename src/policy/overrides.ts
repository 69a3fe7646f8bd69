// The inputs that stand in for policy keys. The action and the CLI take the same ones.
import { isDeepStrictEqual } from 'node:util'
import { isRecord } from '../collections.js'
import { ConfigError } from '../errors.js'
import { cleanPath } from '../glob.js'
import { quote } from '../text.js'
import { POLICY_PATH, SCHEMA_SYMBOL, workflowFile } from './defaults.js'
import type { PolicyFile } from './parse.js'
import { nightlySchema, policySchema, type Policy } from './schema.js'

export const OVERRIDES = [
  'nightly-workflow',
  'nightly-job',
  'nightly-step',
  'nightly-branch',
  'changelog',
  'schema-file',
  'schema-symbol',
] as const
export type Overrides = Partial<Record<(typeof OVERRIDES)[number], string>>

export interface Rulebook {
  policy: Policy
  /** Where the policy is, or would be. */
  path: string
  file?: PolicyFile
  /** The keys that the file sets one way and an input another. */
  overridden: { key: string; input: string; written: unknown; value: unknown }[]
}

export function applyOverrides(path: string, file: PolicyFile | undefined, inputs: Overrides): Rulebook {
  const policy = { ...(file?.policy ?? policySchema.parse({})) }
  const overridden: Rulebook['overridden'] = []
  const note = (key: string, input: string, written: unknown, value: unknown) => {
    if (written !== undefined && !isDeepStrictEqual(written, value)) overridden.push({ key, input, written, value })
  }

  const writtenNightly = file?.written.nightly
  for (const key of ['workflow', 'job', 'step', 'branch'] as const) {
    const input = inputs[`nightly-${key}`]
    if (!input) continue
    const value = key === 'workflow' ? workflowFile(input) : input.replace(/^refs\/heads\//, '')
    const isWritten = isRecord(writtenNightly) && key in writtenNightly
    note(`nightly.${key}`, `nightly-${key}`, policy.nightly && (isWritten ? policy.nightly[key] : undefined), value)
    policy.nightly = { ...(policy.nightly || nightlySchema.parse({})), [key]: value }
  }
  if (inputs.changelog) {
    note('changelog', 'changelog', policy.changelog, cleanPath(inputs.changelog))
    policy.changelog = cleanPath(inputs.changelog)
  }

  const files = (inputs['schema-file'] ?? '')
    .split(/[\r\n]+/)
    .map(cleanPath)
    .filter(Boolean)
  if (files.length) {
    const version = { file: files, symbol: inputs['schema-symbol'] ?? SCHEMA_SYMBOL }
    note('formats.state.version', 'schema-file', policy.formats?.state?.version, version)
    policy.formats = { ...policy.formats, state: { ...policy.formats?.state, version } }
  } else if (inputs['schema-symbol'] && inputs['schema-symbol'] !== SCHEMA_SYMBOL) {
    throw new ConfigError(
      '`schema-symbol` is set, and `schema-file` is not.',
      'Set `schema-file` to the file that declares it.',
    )
  }

  if (!policy.formats) {
    throw new ConfigError(
      file
        ? `${quote(path)} declares no format.`
        : `No stored format is declared: ${quote(POLICY_PATH)} is not in this commit, and \`schema-file\` is not set.`,
      'Set `schema-file` to the file that holds the schema version, or commit a policy with `formats` (`release-gate init` writes one). A project with no stored format says `formats: {}`.',
      file && { file: path },
    )
  }
  if (policy.nightly && policy.nightly.results && !policy.nightly.step) {
    throw new ConfigError(
      `${quote(path)}: \`nightly.results\` needs \`nightly.step\`.`,
      'Name the step whose success is the proof.',
      { file: path },
    )
  }
  return { policy, path, file, overridden }
}
