// The files that count when two commits are compared.
import { isCoveredByDefault, isProse, isReleaseNotes, type NotesPlaces } from './paths.js'

/** The files that match `globs`, and that `keeps` accepts. */
export interface Selection {
  globs: string[]
  keeps: (path: string) => boolean
}

const EVERY_FILE = ['**']
const whole = (globs: string[]): Selection => ({ globs, keeps: () => true })

/** What the nightly must have tested. `named` are the globs of the formats and migrations. */
export function coveredFiles(covers: string[] | undefined, named: string[][], notes: NotesPlaces): Selection[] {
  // Every release edits its notes after the nightly, so a wide glob does not mean them.
  const own: Selection = covers
    ? { globs: covers, keeps: (path) => covers.includes(path) || !isReleaseNotes(path, notes) }
    : { globs: EVERY_FILE, keeps: (path) => isCoveredByDefault(path, notes) }
  return [own, ...named.map(whole)]
}

/** What can mend a red: all but prose. Prose counts where a glob asks for it, as `prompts/*.md` does and `src` does not. */
export function mendingFiles(covers: string[] | undefined, named: string[][], notes: NotesPlaces): Selection[] {
  const asksForProse = (glob: string) => glob.startsWith('!') || isProse(glob, notes) || isProse(`${glob}/`, notes)
  const askedFor = [covers ?? [], ...named].map((globs) => whole(globs.filter(asksForProse)))
  return [{ globs: EVERY_FILE, keeps: (path) => !isProse(path, notes) }, ...askedFor]
}
