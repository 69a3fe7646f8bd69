import { exit } from '../exit.js'
import { errorFinding } from '../report/report.js'
import { runAction } from './run.js'
import { toolkit } from './toolkit.js'

// Until the verdict is known, any way of ending is a failure.
process.exitCode = 1
const passed = await runAction(toolkit).catch((thrown: unknown) =>
  toolkit.annotate('error', errorFinding(thrown).message, {}),
)
await exit(passed === true ? 0 : 1)
