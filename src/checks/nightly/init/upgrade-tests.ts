// The test files that check what an earlier version stored.
import { posix } from 'node:path'
import type { Project, SourceFile } from '../../discovery.js'
import { isForeign, isInTestFolder, isTestFile, stemOf, wordsOf } from '../../discovery/paths.js'
import { USUAL_NAME } from '../results/names.js'

export interface UpgradeTest extends SourceFile {
  /** Its name says upgrade or compatibility. One that only says migration may test less. */
  plain: boolean
}

/** `chaos-tests`, `upgrade-deps`, `websocket_upgrade`, `self_upgrade`: not about stored state. */
export const OTHER_UPGRADE =
  /chaos|dependab|renovate|(?<![a-z])(?:deps?|dependenc(?:y|ies)|lock(?:file)?s?|pre-commit|websockets?|ws|h2c|http\d?|tls|self|plan|billing|subscription|banner|prompt|notice|modal|dialog|pyupgrade)(?![a-z])/i
const CODE = /\.(?:py|go|rs|java|kt|scala|[cm]?[jt]s|cs|rb)$/
/** What helps tests, and is none: `conftest.py`, `_update/versions.py`, `migration_helpers.ts`. */
const HELPER = /(?:^|\/)(?:_[a-z]|conftest|mod\.rs|fixtures?\/|testdata\/)|(?:helpers?|utils?|harness|base)\.\w+$/i
const STORED = /schema|database|\bdb|sql|state|stor(?:e|age)|persist|disk|snapshot|savepoint|checkpoint|format|alembic/i
const OF_THE_STORE =
  /^(?:tests?|it|case|e|\d+|v|integration|all|schemas?|db|database|data|sql|sqlite|postgres|pg|mysql|alembic|state|stor(?:e|age)|format|legacy)$/
const MOST_READ = 200

function isTest(path: string): boolean {
  if (!CODE.test(path) || isForeign(path) || HELPER.test(path)) return false
  return isTestFile(path) || (path.endsWith('.rs') && isInTestFolder(path))
}

/** A file counts by its own name, or by that of its folder of tests: `tests/upgrade/test_all.py`. */
export function telltaleOf(path: string): string | undefined {
  const folder = posix.basename(posix.dirname(path))
  const names = isInTestFolder(path) || path.endsWith('.go') ? [stemOf(path), folder] : [stemOf(path)]
  return names.find((name) => USUAL_NAME.test(name))
}

/** `test_schema_migration` is about the database. `session-migration` may be about anything. */
function isAboutState({ path, text, plain }: UpgradeTest): boolean {
  const name = telltaleOf(path) ?? ''
  // SQL has savepoints too.
  if (/savepoint/i.test(name)) return /flink/i.test(text)
  const namesTheStore = wordsOf(name).every((word) => USUAL_NAME.test(word) || OF_THE_STORE.test(word))
  return STORED.test(text) && (plain || namesTheStore || /flink/i.test(text))
}

export async function findUpgradeTests({ paths, read }: Project): Promise<UpgradeTest[]> {
  const named = paths.filter(
    (path) => USUAL_NAME.test(path) && isTest(path) && telltaleOf(path) && !OTHER_UPGRADE.test(path),
  )
  const isPlain = (path: string) => USUAL_NAME.test((telltaleOf(path) ?? '').replace(/migrat/gi, ''))
  const plainFirst = named.sort((a, b) => Number(isPlain(b)) - Number(isPlain(a))).slice(0, MOST_READ)
  const tests = await Promise.all(
    plainFirst.map(async (path) => ({ path, text: await read(path), plain: isPlain(path) })),
  )
  return tests.filter(isAboutState)
}
