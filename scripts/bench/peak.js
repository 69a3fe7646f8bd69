// Preloaded into a measured process: prints its peak memory in kB.
import { existsSync, readFileSync, writeSync } from 'node:fs'

// On Linux, maxRSS starts at the size of the parent.
const STATUS = '/proc/self/status'
const peak = () =>
  existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1] : process.resourceUsage().maxRSS

process.on('exit', () => writeSync(2, String(peak())))
