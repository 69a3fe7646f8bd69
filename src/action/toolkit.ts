import * as core from '@actions/core'
import { context } from '@actions/github'
import type { Runner } from './runner.js'

/** GitHub's runner, through its toolkit. */
export const toolkit: Runner = {
  env: process.env,
  context,
  input: core.getInput,
  setSecret: core.setSecret,
  log: core.info,
  debug: core.debug,
  annotate: (level, text, annotation) => (level === 'error' ? core.error : core.warning)(text, annotation),
  setOutput: core.setOutput,
  cancelled: new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve())
  }),
  async writeSummary(markdown) {
    if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown).write()
  },
}
