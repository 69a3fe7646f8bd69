import { posix } from 'node:path'
import { Unreadable } from '../../errors.js'
import type { Located } from '../../source/constant.js'
import { lineOfKey, parseStructured, valueAt } from '../../source/structured.js'

export const WORKSPACE_VERSION = 'workspace.package.version'
const VERSION_KEYS = new Map([
  ['pyproject.toml', ['project.version', 'tool.poetry.version']],
  ['package.json', ['version']],
  ['Cargo.toml', ['package.version', WORKSPACE_VERSION]],
])
export const MANIFEST_NAMES = [...VERSION_KEYS.keys()]

/** `inherited`: a crate that takes its version from a workspace above it. */
export async function readManifest(path: string, text: string): Promise<Located | 'inherited'> {
  const keys = VERSION_KEYS.get(posix.basename(path))
  if (!keys)
    throw new Unreadable(`is none of ${MANIFEST_NAMES.join(', ')}, so the policy must say where its version is`)
  const data = await parseStructured(path, text)
  for (const key of keys) {
    const value = valueAt(data, key)
    if (typeof value === 'string') return { value, line: lineOfKey(text, key) }
  }
  if (valueAt(data, 'package.version.workspace') === true) return 'inherited'
  throw new Unreadable(valueAt(data, 'project.dynamic') ? 'has a dynamic version' : 'states no version')
}
