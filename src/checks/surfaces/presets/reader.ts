// A surface with a `preset`.
import type { Problem } from '../../../repository/snapshot.js'
import { quote } from '../../../text.js'
import { describeChanges } from '../names.js'
import type { Reader } from '../reader.js'
import {
  constantsDiffer,
  isPresetSource,
  needsOtherFiles,
  presetNames,
  readPresetFile,
  type PresetFile,
  type PresetName,
} from './index.js'
import type { Preset } from './names.js'

function unknownConstant(names: PresetName[]): Problem | undefined {
  const found = names.find(({ unknown }) => unknown)
  const reason = `takes a name from ${quote(found?.unknown ?? '')}, which no file of the surface declares`
  return found && { file: found.file, line: found.line, reason }
}

export const presetReader = (preset: Preset): Reader<PresetFile> => ({
  reads: isPresetSource,
  read: (path, text) => readPresetFile(preset, path, text),
  names: presetNames,
  compare(before, after, surface) {
    const [was, is] = [presetNames(before), presetNames(after)]
    return {
      changes: describeChanges(was, is, surface),
      problemBefore: unknownConstant(was),
      problemAfter: unknownConstant(is),
    }
  },
  needsUnchanged(before, after) {
    const isNeeded = [...before, ...after].some(needsOtherFiles) || constantsDiffer(before, after)
    return () => isNeeded
  },
})
