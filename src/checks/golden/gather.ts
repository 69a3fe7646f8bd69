import type { FormatVersion } from '../../format-version.js'
import { compileGlob } from '../../glob.js'
import { pathTemplate, slotsOf } from '../../source/template.js'
import { isEmpty } from '../../repository/repository.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { oldestOf, versionsOf, type FormatFacts } from '../formats/gather.js'
import type { Oldest } from '../formats/oldest.js'
import { gatherProtos, type ProtoFacts } from '../protos/gather.js'
import { inForce, specAt, type Revision, type Scope } from '../scope.js'
import type { Policy } from './policy.js'

export interface GoldenFile {
  path: string
  sha: string
  isEmpty: boolean
  version?: FormatVersion
  /** Names the file apart from where the policy puts the folder, so that the folder may move. */
  key: string
}

export interface GoldenFacts {
  name: string
  template: string
  before: GoldenFile[]
  after: GoldenFile[]
  versions?: FormatFacts
  oldest?: Oldest
  protos?: ProtoFacts
}

async function listGolden(files: Snapshot, template: string): Promise<GoldenFile[]> {
  const { globs, regex } = pathTemplate(template)
  const { base } = compileGlob(template)
  return (await files.glob(globs)).flatMap(({ path, sha }) => {
    const match = regex.exec(path)
    const inner = match?.groups?.below ?? path.slice(base ? base.length + 1 : 0)
    if (!match || /(?:^|\/)\./.test(inner)) return []
    const version = slotsOf(match.groups)?.version
    return [{ path, sha, isEmpty: isEmpty({ path, sha }), version, key: `${version ?? ''}/${inner}` }]
  })
}

async function gatherFormat(scope: Scope<Policy>, name: string, template: string): Promise<GoldenFacts> {
  const listAt = async (revision: Revision<Policy>) => {
    const own = await specAt<Policy, string | false>(revision, template, ({ formats }) => formats[name]?.golden)
    return listGolden(revision.files, own || template)
  }
  const [before, after, versions, oldest, protos] = await Promise.all([
    scope.previous ? listAt(scope.previous) : [],
    listAt(scope.head),
    versionsOf(scope, name),
    oldestOf(scope, name),
    gatherProtos(scope),
  ])
  return { name, template, before, after, versions, oldest, protos: protos.find((format) => format.name === name) }
}

export const gatherGolden = (scope: Scope<Policy>): Promise<GoldenFacts[]> =>
  Promise.all(
    inForce(scope, scope.policy.formats).flatMap(([name, { golden }]) =>
      golden ? gatherFormat(scope, name, golden) : [],
    ),
  )
