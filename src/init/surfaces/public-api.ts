// A map from each public name to how stable it is.
import { quoteSome } from '../../text.js'
import type { Project } from '../discovery.js'
import { oneOrList, shorten } from '../globs.js'
import type { FoundSurface } from './surface.js'

/** `"Ledger": "stable"` */
const PATTERN = String.raw`["'](?<name>[\w.]+)["']\s*:\s*["'](?<value>stable|extension|deprecated)["']`

export async function findPublicApi(project: Project): Promise<FoundSurface[]> {
  const sources = await project.search({ pattern: 'STABILITY', extensions: ['py', 'ts', 'js'] })
  const paths = sources
    .filter(({ text }) => /\bSTABILITY\b/.test(text) && new RegExp(PATTERN).test(text))
    .map(({ path }) => path)
  if (!paths.length) return []
  return [
    {
      name: 'public api',
      says: `a \`STABILITY\` map in ${quoteSome(paths, 3)}`,
      why: 'A name goes only after a whole minor line as "deprecated".',
      where: {
        files: oneOrList(
          shorten(
            paths,
            project.paths.filter((path) => !paths.includes(path)),
          ),
        ),
        pattern: PATTERN,
      },
      removed: 'deprecation',
      changed: 'allowed',
    },
  ]
}
