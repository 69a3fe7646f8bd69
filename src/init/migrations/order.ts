// Whether an app runs a migration that sorts before one that it has run.
import { codesOf } from '../../report/report.js'
import { quote, quoteSome } from '../../text.js'
import type { Draft, Project } from '../discovery.js'
import { SOURCE_EXTENSIONS } from '../paths.js'
import { judgeLast } from '../tuning.js'
import { loadTool } from '../../checks/migrations/tools/index.js'
import type { FolderFormat } from './formats.js'

const EXTENSIONS = [...SOURCE_EXTENSIONS, 'properties', 'yml', 'yaml', 'conf', 'toml', 'gradle', 'kts']
const RELEASES_TRIED = 20

/** `20240131120000_users.sql`, `2024-01-31-users.js` */
const hasTimestamps = ({ folders }: FolderFormat) =>
  folders.every(({ path, files }) => /^\/20\d\d[-_.]?\d\d[-_.]?\d\d/.test(files.at(-1)?.slice(path.length) ?? ''))

/** The tool is not known, so only its habits tell. Once may have been an accident. */
async function whyNumberedInAnyOrder(
  project: Project,
  format: FolderFormat,
  policy: Draft,
): Promise<string | undefined> {
  if (hasTimestamps(format)) return 'a tool that names migrations by the time records each one that it ran'
  const reports = await judgeLast(project, RELEASES_TRIED, policy)
  const late = reports.filter((report) => codesOf(report, 'block').includes('migration.out-of-order'))
  return late.length > 1
    ? `${quoteSome(
        late.map(({ tag = '' }) => tag),
        3,
      )} added migrations out of order`
    : undefined
}

/** `policy` has this format alone. */
export async function whyAnyOrder(project: Project, format: FolderFormat, policy: Draft): Promise<string | undefined> {
  if (format.tool === 'numbered') return whyNumberedInAnyOrder(project, format, policy)
  const pattern = (await loadTool(format.tool)).anyOrderSetting
  const [permission] = pattern ? await project.search({ pattern, extensions: EXTENSIONS }) : []
  return permission && `${quote(permission.path)} permits that`
}
