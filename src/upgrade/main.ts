import { toolkit } from '../action/toolkit.js'
import { exit } from '../exit.js'
import { runUpgradeAction } from './action.js'

// Until the verdict is known, any way of ending is a failure.
process.exitCode = 1
await exit((await runUpgradeAction(toolkit)) ? 0 : 1)
