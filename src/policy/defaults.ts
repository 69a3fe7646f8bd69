// Apart from the schema, so that the first requests need not wait for it.
export const POLICY_PATH = '.github/release-gate.yml'
export const NIGHTLY_WORKFLOW = 'nightly.yml'
export const NIGHTLY_JOB = 'dataflow'
export const SCHEMA_SYMBOL = 'CURRENT_STATE_SCHEMA_VERSION'

/** The inputs that stand in for policy keys. The action and the CLI take the same ones. */
export const OVERRIDES = [
  'nightly-workflow',
  'nightly-job',
  'nightly-step',
  'nightly-tests',
  'nightly-branch',
  'changelog',
  'schema-file',
  'schema-symbol',
] as const
export type Overrides = Partial<Record<(typeof OVERRIDES)[number], string>>

/** GitHub names a workflow by its file alone. */
export const workflowFile = (path: string): string => path.trim().replace(/^.*[/\\]/, '')
