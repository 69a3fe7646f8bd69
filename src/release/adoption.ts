import { findPolicyFile } from '../policy/load.js'
import type { Snapshot } from '../repository/snapshot.js'

/** Whether a commit is from before the project took up the gate: no policy file, and no workflow that mentions it. */
export async function predatesGate(files: Snapshot, policyPath: string): Promise<boolean> {
  if (await findPolicyFile(files, policyPath)) return false
  const workflows = await files.glob(['.github/workflows/*.{yml,yaml}'])
  const readings = await Promise.all(workflows.map((file) => files.read(file, (text) => /release-gate/i.test(text))))
  return !readings.some(({ value }) => value)
}
