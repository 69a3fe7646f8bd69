import type { FormatVersion } from '../../format-version.js'
import { compileGlob } from '../../glob.js'
import { pathTemplate, slotsOf } from '../../readers/template.js'
import type { Snapshot } from '../../repository/snapshot.js'

export interface GoldenFile {
  path: string
  sha: string
  version?: FormatVersion
  /** Names the file apart from where the policy puts the folder, so that the folder may move. */
  key: string
}

export async function listGolden(files: Snapshot, template: string): Promise<GoldenFile[]> {
  const { globs, regex } = pathTemplate(template)
  const { base } = compileGlob(template)
  return (await files.glob(globs)).flatMap(({ path, sha }) => {
    const match = regex.exec(path)
    const inner = match?.groups?.below ?? path.slice(base ? base.length + 1 : 0)
    if (!match || /(?:^|\/)\./.test(inner)) return []
    const version = slotsOf(match.groups)?.version
    return [{ path, sha, version, key: `${version ?? ''}/${inner}` }]
  })
}
