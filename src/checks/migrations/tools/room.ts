import { lineFinder } from '../../../text.js'
import { inCode, type Difference } from '../code/difference.js'
import { byNumber, directlyIn, named, type Tool } from './tool.js'

const HASH = /"identityHash"\s*:\s*"([^"\n]*)"/

/** Room compares this hash, and nothing else in the file. */
const inHash: Difference = (before, after) => {
  const [old, now] = [HASH.exec(before.text), HASH.exec(after.text)]
  if (!old || !now) return inCode(before, after)
  return old[1] === now[1] ? undefined : lineFinder(after.text)(now.index)
}

export const tool: Tool = {
  title: 'Room',
  read: (folder) =>
    named(directlyIn(folder), /^(?<version>\d+)\.json$/).map(({ file, groups: { version } }) => ({
      ...byNumber(file, version),
      // Nothing migrates to the first version.
      kind: version === '1' ? 'baseline' : undefined,
    })),
  // `schemas/` holds a folder for each database class.
  historyInEachFolder: true,
  difference: inHash,
  says: {
    edited: 'Room will throw when it opens a database that was created with the released schema',
    removed: 'Room needs it to generate and test the migrations from that version',
  },
  mend: { create: 'a higher `version` in `@Database`' },
}
