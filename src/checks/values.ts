import { early } from '../async.js'
import { describeSearch, locateValue } from '../source/locate.js'
import type { Problem, Snapshot } from '../repository/snapshot.js'
import { quoteAll } from '../text.js'
import type { Locator } from './locator.js'

/** A value and where it stands, or why there is none. `absent` tells "not there" from "not understood". */
export type Value =
  | { value: string; file: string; line?: number; problem?: undefined; absent?: undefined }
  | { value?: undefined; problem: Problem; absent: boolean }

/** Of several files, the first that declares the value counts. One that is not understood may do so, and is a problem. */
export async function readValue(files: Snapshot, locator: Locator): Promise<Value> {
  const present = (await Promise.all(locator.file.map((path) => files.file(path)))).filter((file) => file !== undefined)
  // Asked for together, a later file costs no further round trip.
  const readings = present.map((file) => ({
    file: file.path,
    reading: early(files.read(file, (text) => locateValue(file.path, text, locator))),
  }))
  for (const { file, reading } of readings) {
    const { value: found, problem } = await reading
    if (problem) return { problem, absent: false }
    if (found) return { ...found, file }
  }
  const [file = '', ...others] = present.length ? present.map(({ path }) => path) : locator.file
  const reason = present.length ? `has no ${describeSearch(locator)}` : 'does not exist'
  const nor = others.length ? `, nor does ${quoteAll(others, 'or')}` : ''
  return { problem: { file, reason: reason + nor }, absent: true }
}
