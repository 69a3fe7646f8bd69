// nx, and lerna, which runs on it.
import type { Runner } from './runner.js'
import { beginTask, kindOfTask, noteTask, taskOf } from './tasks.js'

/** `[local cache]`, `[existing outputs match the cache, left as is]` */
const CACHED = /\[[^\]]*\bcache\b/
const MOST_PROJECTS = 5000

export const nx: Runner = (output) => {
  function shownTask(id: string, remark: string): void {
    beginTask(output, id, CACHED.test(remark))
    if (output.projects.size < MOST_PROJECTS) output.projects.set(id.replace(/:.*/, ''), output.replay)
  }

  function hiddenTask(id: string, remark: string): void {
    const cached = CACHED.test(remark)
    noteTask(output, taskOf(id), id, cached)
    if (cached || kindOfTask(taskOf(id)) === 'build') return
    output.see('output-hidden', 1, id)
    output.hint('Run nx with `--output-style=static`, so that it shows what a passing task printed.')
  }

  return {
    rules: [
      // 🔁 > nx run store:test  [local cache]
      ['>✅❌⏩🔁', /(?:[✅❌⏩] +|🔁 +)?> nx run (\S+)(.*)/, shownTask],
      // > @acme/store:test  [local cache]
      ['>⏩🔁', /(?:⏩ +|🔁 +)?> (\S+:\S+)( {2}\[.*\bcache\b.*)/, shownTask],
      // ✔  nx run store:test  [local cache]
      ['✔√', /[✔√] +nx run (\S+)(.*)/, hiddenTask],
      ['>N', /(?:> +)?NX +No tasks were run/, () => output.see('empty')],
      [
        '>N',
        /(?:> +)?NX +(?:Successfully ran|Ran|Running) targets? /,
        () => {
          output.replay = undefined
        },
      ],
    ],
  }
}
