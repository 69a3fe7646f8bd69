#!/usr/bin/env node
import { exit } from '../exit.js'
import { runCli } from './run.js'

process.exitCode = 2
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined)
await exit(await runCli(process.argv.slice(2)))
