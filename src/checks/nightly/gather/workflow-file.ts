import type { NightlyReader } from './reader.js'

/** The nightly's workflow as a commit has it. Undefined where it has none, or none that can be read. */
export async function workflowText({ subject, policy }: NightlyReader, commit: string): Promise<string | undefined> {
  const { files } = subject.revisionAt(commit)
  const file = await files.file(`.github/workflows/${policy.workflow}`)
  return file && (await files.read(file, (text) => text)).value
}
