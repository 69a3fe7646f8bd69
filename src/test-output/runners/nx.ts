import type { Runner } from './runner.js'
import { beginTask } from './tasks.js'

export const nx: Runner = (output) => ({
  rules: [
    // 🔁 > nx run store:test  [local cache]
    [/(?:[^ -~]{1,3} +)?> nx run (\S+)(.*)/, (id, rest) => beginTask(output, id, /\[[^\]]*\bcache\b/.test(rest))],
    [
      /(?:> +)?NX +(?:Successfully ran|Ran|Running) targets? /,
      () => {
        output.replay = undefined
      },
    ],
  ],
})
