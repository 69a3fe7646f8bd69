// The files that count when two commits are compared.
import type { NightlyPolicy } from '../policy.js'
import {
  GITHUB_SETTINGS,
  isCoveredByDefault,
  isHousekeeping,
  isProse,
  isReleaseNotes,
  matchesGlobs,
  WORKFLOWS,
  type NotesPlaces,
} from './paths.js'

/** The files that match `globs`, and that `keeps` accepts. */
export interface Selection {
  globs: string[]
  keeps: (path: string) => boolean
}

/** All that a policy says of paths. */
export interface Paths extends Pick<NightlyPolicy, 'covers' | 'ignore' | 'workflow'>, NotesPlaces {
  /** The globs of the formats and migrations. Their files count even where they are ignored. */
  formats: string[][]
  policyFile: string
}

const EVERY_FILE = ['**']
const whole = (globs: string[]): Selection => ({ globs, keeps: () => true })

export const unlessIgnored = ({ ignore = [], policyFile }: Paths, { globs, keeps }: Selection): Selection => ({
  globs,
  keeps: (path) => path !== policyFile && keeps(path) && !matchesGlobs(path, ignore),
})

/** What the nightly must have tested. */
export function coveredFiles(paths: Paths): Selection[] {
  const { covers, formats } = paths
  // Every release edits its notes after the nightly, so a wide glob does not mean them.
  const own: Selection = covers
    ? { globs: covers, keeps: (path) => covers.includes(path) || !isReleaseNotes(path, paths) }
    : { globs: EVERY_FILE, keeps: (path) => isCoveredByDefault(path, paths) }
  return [unlessIgnored(paths, own), ...formats.map(whole)]
}

/** What can mend a red: code, tests and the nightly's own workflow. */
export function mendingFiles(paths: Paths): Selection[] {
  const { covers = [], ignore = [], formats, workflow } = paths
  const isNoCode = (path: string) => isProse(path, paths) || isHousekeeping(path)
  const isOtherSetting = (path: string) => path !== WORKFLOWS + workflow && matchesGlobs(path, GITHUB_SETTINGS)
  const code: Selection = { globs: EVERY_FILE, keeps: (path) => !isNoCode(path) && !isOtherSetting(path) }
  // Prose counts where a glob asks for it, as `prompts/*.md` does and `src` does not.
  const proseIn = (globs: string[]) =>
    whole(globs.filter((glob) => glob.startsWith('!') || isNoCode(glob) || isNoCode(`${glob}/`)))
  const ignoredIn = (globs: string[]): Selection => ({
    globs,
    keeps: (path) => matchesGlobs(path, ignore) && !isNoCode(path),
  })
  return [
    ...[code, proseIn(covers)].map((selection) => unlessIgnored(paths, selection)),
    ...formats.flatMap((globs) => [proseIn(globs), ignoredIn(globs)]),
  ]
}
