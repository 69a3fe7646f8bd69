import { findPolicyFile } from '../policy/load.js'
import type { Snapshot } from '../repository/snapshot.js'

/** `uses: acme/release-gate@v1`, but not a workflow or a local action of that name. */
const USES_THE_ACTION = /\buses["']?:\s+["']?[\w.-]+\/release-gate@/i
/** Where a command starts: on a line of a script, after `run:` or `&&`, or as what `npx` and its like run. */
const COMMAND_START = /^\s*|\brun:\s+["']?|[;&|(]\s*|\b(?:npx|bunx|exec|dlx)\s+(?:-\S*\s+)*/
/** `release-gate check`, `./bin/release-gate audit`, `github:acme/release-gate#v1 check` */
const CLI_COMMAND = /^(?:\S*\/)?release-gate(?:[@#]\S+)?\s+(?:check|audit|upgrade)\b/

function runsTheGate(workflow: string): boolean {
  const mentions = workflow.split('\n').filter((line) => /release-gate/i.test(line))
  return mentions
    .map((line) => line.replace(/(?:^|\s)#.*/, ''))
    .some((line) => USES_THE_ACTION.test(line) || line.split(COMMAND_START).some((part) => CLI_COMMAND.test(part)))
}

/** Whether a commit is from before the project took up the gate: no policy file, and no workflow that runs it. */
export async function predatesGate(files: Snapshot, policyPath: string): Promise<boolean> {
  if (await findPolicyFile(files, policyPath)) return false
  const workflows = await files.glob(['.github/workflows/*.{yml,yaml}'])
  const readings = await Promise.all(workflows.map((file) => files.read(file, runsTheGate)))
  return !readings.some(({ value }) => value)
}
