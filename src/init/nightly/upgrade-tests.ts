// The test files that check what an earlier version stored.
import type { Project, SourceFile } from '../discovery.js'
import { isForeign, isInTestFolder, isTestFile, stemOf, wordsOf } from '../paths.js'
import { USUAL_NAME } from '../../test-output/names.js'

export interface UpgradeTest extends SourceFile {
  /** Its name says upgrade or compatibility. One that only says migration may test less. */
  plain: boolean
  /** Its name and its text show that it is about stored state. Otherwise only a job that is there for it does. */
  sure: boolean
}

/** `init` writes the name into the policy, so it may know more names than the gate does by default. */
export const UPGRADE_NAME = new RegExp(
  `${USUAL_NAME.source}|(?:storage|data|format|schema).?compat|cross.?version`,
  'i',
)

/** `chaos-tests`, `upgrade-deps`, `websocket_upgrade`, `self_upgrade`: not about stored state. */
export const OTHER_UPGRADE =
  /chaos|dependab|renovate|(?<![a-z])(?:deps?|dependenc(?:y|ies)|lock(?:file)?s?|pre-commit|websockets?|ws|h2c|http\d?|tls|self|plan|billing|subscription|banner|prompt|notice|modal|dialog|pyupgrade|pg_upgrade)(?![a-z])/i
/** `compat_test.go` is an upgrade test only if its text speaks of an earlier version. */
const TELLTALE = new RegExp(`${UPGRADE_NAME.source}|compat`, 'i')
const EARLIER =
  /(?<![a-z])(?:old(?:er)?|previous|earlier|prior)[ _]?(?:version|release|format|client)|backwards?.?compat|format.?version/i
const CODE = /\.(?:py|go|rs|java|kt|scala|[cm]?[jt]s|cs|rb)$/
/** What helps tests, and is none: `conftest.py`, `_update/versions.py`, `migration_helpers.ts`. */
const HELPER = /(?:^|\/)(?:_[a-z]|conftest|mod\.rs|fixtures?\/|testdata\/)|(?:helpers?|utils?|harness|base)\.\w+$/i
const STORED = /schema|database|\bdb|sql|state|stor(?:e|age)|persist|disk|snapshot|savepoint|checkpoint|format|alembic/i
const ABOUT_STATE = new Set(
  'test tests it case e v integration all from previous old legacy release rolling cluster job pipeline cross version update backward backwards compat compatibility schema db database data sql sqlite postgres pg mysql alembic state store storage file format index snapshot persist persistence'.split(
    ' ',
  ),
)
const MOST_READ = 200

export const goTestsIn = (text: string): string[] =>
  Array.from(text.matchAll(/^func (Test(?!Main\()\w+)\(/gm), ([, name = '']) => name)

function isTest(path: string): boolean {
  if (!CODE.test(path) || isForeign(path) || HELPER.test(path)) return false
  return isTestFile(path) || (path.endsWith('.rs') && isInTestFolder(path))
}

/** A file counts by its own name, or by that of its folder right below the tests: `tests/upgrade/test_all.py`. */
export function telltaleOf(path: string): string | undefined {
  const folder = /(?:^|\/)(?:tests?|spec|e2e|integration)\/([^/]+)\/[^/]+$/.exec(path)?.[1] ?? ''
  return [stemOf(path), folder].find((name) => TELLTALE.test(name))
}

/** `test_schema_migration` is about the database. `watchdog_upgrade` and `session-migration` may be about anything. */
function isAboutState(path: string, text: string): boolean {
  const name = telltaleOf(path) ?? ''
  // SQL has savepoints too.
  if (/savepoint/i.test(name) || /flink/i.test(text)) return /flink/i.test(text)
  if (!UPGRADE_NAME.test(name) && !(EARLIER.test(text) && STORED.test(text))) return false
  const namesTheStore = wordsOf(name).every(
    (word) => UPGRADE_NAME.test(word) || ABOUT_STATE.has(word) || /^\d/.test(word),
  )
  // Beside the code, `upgrade_test.go` is as likely to test a command that updates the program.
  const standsApart = isInTestFolder(path) && !/websocket|download|\b101\b/i.test(text)
  return namesTheStore && (STORED.test(text) || standsApart)
}

export async function findUpgradeTests({ paths, read }: Project): Promise<UpgradeTest[]> {
  const named = paths.filter(
    (path) => TELLTALE.test(path) && isTest(path) && telltaleOf(path) && !OTHER_UPGRADE.test(path),
  )
  const isPlain = (path: string) => UPGRADE_NAME.test((telltaleOf(path) ?? '').replace(/migrat/gi, ''))
  const plainFirst = named.sort((a, b) => Number(isPlain(b)) - Number(isPlain(a))).slice(0, MOST_READ)
  const describe = async (path: string): Promise<UpgradeTest> => {
    const text = await read(path)
    return { path, text, plain: isPlain(path), sure: isAboutState(path, text) }
  }
  // Go prints the names of test functions, and of nothing else.
  const hasNames = ({ path, text }: UpgradeTest) => !path.endsWith('.go') || goTestsIn(text).length > 0
  const isLikely = ({ path, sure }: UpgradeTest) => sure || UPGRADE_NAME.test(path)
  return (await Promise.all(plainFirst.map(describe))).filter(hasNames).filter(isLikely)
}
