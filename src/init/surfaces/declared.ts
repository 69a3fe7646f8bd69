import { Unreadable } from '../../errors.js'
import { readDeclarations, type Declaration } from '../../source/declarations/index.js'

/** A file that cannot be read declares nothing that a policy could name. */
export function declarationsIn(path: string, text: string): Declaration[] {
  try {
    return readDeclarations(path, text).declarations
  } catch (thrown) {
    if (thrown instanceof Unreadable) return []
    throw thrown
  }
}
