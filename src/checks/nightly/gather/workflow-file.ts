import type { NightlyReader } from './reader.js'

/** The nightly's workflow as a commit has it. Undefined where it has none, or none that can be read. */
export async function readWorkflow<Value>(
  { subject, policy }: NightlyReader,
  commit: string,
  read: (text: string) => Value | Promise<Value>,
): Promise<Value | undefined> {
  const { files } = subject.revisionAt(commit)
  const file = await files.file(`.github/workflows/${policy.workflow}`)
  return file && (await files.read(file, read)).value
}

export const workflowText = (reader: NightlyReader, commit: string): Promise<string | undefined> =>
  readWorkflow(reader, commit, (text) => text)
