import type { Runner } from './runner.js'
import { beginTask } from './tasks.js'

export const turbo: Runner = (output) => ({
  rules: [
    // cache hit, replaying logs f63c9943cbc152fd
    [
      /cache (hit|miss|bypass)(?: \(outputs already on disk\))?, (?:replaying|suppressing|executing|force executing)/,
      (state) => beginTask(output, output.title, state === 'hit'),
    ],
    [
      /Tasks: +\d+ successful, \d+ total/,
      () => {
        output.replay = undefined
      },
    ],
  ],
})
