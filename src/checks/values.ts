import { describeWay, locateValue } from '../source/locate.js'
import type { Problem, Snapshot } from '../repository/snapshot.js'
import { quoteAll } from '../text.js'
import type { Locator } from './locator.js'

/** A value and where it stands, or why there is none. `absent` tells "not there" from "not understood". */
export type Value =
  | { value: string; file: string; line?: number; problem?: undefined; absent?: undefined }
  | { value?: undefined; problem: Problem; absent: boolean }

export async function readValue(files: Snapshot, locator: Locator): Promise<Value> {
  const file = (await Promise.all(locator.file.map((path) => files.file(path)))).find(Boolean)
  if (!file) {
    const [first = '', ...others] = locator.file
    return {
      problem: {
        file: first,
        reason: `does not exist${others.length ? `, nor does ${quoteAll(others, 5, 'or')}` : ''}`,
      },
      absent: true,
    }
  }
  const { value: found, problem } = await files.read(file, (text) => locateValue(file.path, text, locator))
  if (problem) return { problem, absent: false }
  return found
    ? { ...found, file: file.path }
    : { problem: { file: file.path, reason: `has no ${describeWay(locator)}` }, absent: true }
}
