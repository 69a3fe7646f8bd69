// What Flink's versioned serializers write. A savepoint keeps the version beside the bytes, and nothing else about them.
import { escapeGlob } from '../../glob.js'
import { quote } from '../../text.js'
import type { Project } from '../discovery.js'
import { stemOf } from '../paths.js'
import { findVersionedFormats, type VersionedFormat } from '../formats/versions.js'
import { declarationsIn } from './declared.js'
import type { FoundSurface } from './surface.js'

async function surfaceOf({ read }: Project, { name, path }: VersionedFormat): Promise<FoundSurface[]> {
  const text = await read(path)
  if (!/\bimplements\s+SimpleVersionedSerializer\b/.test(text)) return []
  const owner = stemOf(path)
  const writers = declarationsIn(path, text).filter(
    (one) => one.path.at(-2) === owner && one.path.at(-1)?.startsWith('serialize'),
  )
  if (!writers.length || writers.some(({ unclearAt }) => unclearAt)) return []
  return [
    {
      name: `bytes of ${name}`,
      says: `what ${quote(owner)} writes`,
      why: 'Old savepoints are read with this code unless its version is raised.',
      where: { files: escapeGlob(path), symbols: `${owner}.serialize*` },
      formats: [name],
      removed: 'allowed',
    },
  ]
}

export async function findSerializers(project: Project): Promise<FoundSurface[]> {
  const { formats } = await findVersionedFormats(project)
  return (await Promise.all(formats.map((format) => surfaceOf(project, format)))).flat()
}
