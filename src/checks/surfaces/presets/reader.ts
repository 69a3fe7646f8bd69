// A surface with a `preset`.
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
} from './index.js'
import type { Preset } from './names.js'

export const presetReader = (preset: Preset): Reader<PresetFile> => ({
  reads: isPresetSource,
  read: (path, text) => readPresetFile(preset, path, text),
  names: presetNames,
  changes: (before, after, surface) => describeChanges(presetNames(before), presetNames(after), surface),
  needsAllFiles: (before, after) => [...before, ...after].some(needsOtherFiles) || constantsDiffer(before, after),
  doubt(files) {
    const found = presetNames(files).find(({ unknown }) => unknown)
    const reason = `takes a name from ${quote(found?.unknown ?? '')}, which no file of the surface declares`
    return found && { file: found.file, line: found.line, reason }
  },
})
