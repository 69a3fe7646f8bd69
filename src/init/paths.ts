// Tells a project's own code from its tests, its examples and what it vendors, by path alone.
import { posix } from 'node:path'

export const SOURCE_EXTENSIONS =
  'py go rs java kt scala ts js mjs cjs c h cc cpp hpp cs rb php swift dart ex erl lua zig m mm pm'.split(' ')

/** `userDBVersion2` and `USER_DB_VERSION_2` are both user, db, version and 2. */
export const wordsInName = (name: string): string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase())

export const stemOf = (path: string): string => posix.basename(path).replace(/(?<=.)\..*/, '')

export const isInside = (path: string, folder: string): boolean => folder === '.' || path.startsWith(`${folder}/`)

/** How many folders two paths have in common, from the root. */
export function sharedDepth(one: string, other: string): number {
  const [folders, others] = [one.split('/').slice(0, -1), other.split('/').slice(0, -1)]
  const firstOther = folders.findIndex((folder, at) => folder !== others[at])
  return firstOther === -1 ? folders.length : firstOther
}

/** `vendor`, `third_party`, `.venv`, `_templates` */
const FOREIGN_FOLDER =
  /^(?:\..+|_?(?:vendor(?:ed)?|third[-_]?party|3rd[-_]?party|node_modules|site-packages|pods|deps|dist|docs?(?:_src)?|documentation|website|templates?|stubs?|generated|playground))$/i
/** `examples`, `flink-examples`, `demo_app`, `Shop.Benchmarks` */
const SHOWCASE =
  /(?:^|[-_.])(?:examples?|samples?|demos?|tutorials?|quickstarts?|bench(?:es|marks?)?|fuzz(?:ers?|ing)?)(?:$|[-_.])/i
/** `tests`, `e2e-tests`, `Shop.Tests`, `test_utils`, `__mocks__` */
const TEST_FOLDER =
  /(?:^|[-_.])(?:tests?|testing|test(?:data|utils?|suite|kit|lib|helpers?|fixtures?|cases?|support|harness)|e2e|fixtures?|mocks?)(?:$|[-_.])|^spec$|^cypress$/i
/** `androidTest`, `IntegrationTests` */
const TEST_SOURCE_SET = /[a-z]Tests?$/
/** `test_db.py`, `db_test.go`, `db.spec.ts`, `tests.rs`, `conftest.py`, `DbTest.java`, `DbIT.java` */
const TEST_FILE =
  /^(?:test(?:ing|utils?|s)?[-_.]|conftest\.)|[-_.](?:tests?|spec|e2e-spec)\.\w+$|[a-z\d](?:Tests?|IT|ITCase)\.\w+$/
/** `_demo.py`, `example_server.cc`, `state_pb2.py`, `state.pb.go`, `app.min.js` */
const FOREIGN_FILE =
  /(?:^|[-_])(?:demo|examples?|benchmarks?)[-_.]|[a-z](?:Demo|Example|Benchmark)\.|[._](?:pb2?|grpc|min|generated|g|d)\.\w+$/
/** `com/example/` in `src/main/java/com/example/App.java` is a package's name, and no folder of examples. */
const PACKAGE_ROOT = /(?<=\/(?:java|kotlin|scala|resources)\/)(?:com|org|io|net)\/example\/(?:demo\/)?/

const foldersOf = (path: string) => path.replace(PACKAGE_ROOT, '').split('/').slice(0, -1)

export function isForeign(path: string): boolean {
  const inForeignFolder = foldersOf(path).some((folder) => FOREIGN_FOLDER.test(folder) || SHOWCASE.test(folder))
  return inForeignFolder || FOREIGN_FILE.test(posix.basename(path))
}

export const isTestFile = (path: string): boolean => TEST_FILE.test(posix.basename(path))

export const isInTestFolder = (path: string): boolean =>
  foldersOf(path).some((folder) => TEST_FOLDER.test(folder) || TEST_SOURCE_SET.test(folder))

/** Scripts that are run by hand or on an empty database. */
export const isSideCode = (path: string): boolean =>
  /(?:^|\/)(?:_?scripts?|hack|dev|ci|docker|deploy|contrib|seeds?|management\/commands)\/|^tools\//.test(
    path.replace(/\/(?:java|kotlin|scala)\/.*/, '/'),
  )

export const isOwn = (path: string): boolean => !isForeign(path) && !isInTestFolder(path) && !isTestFile(path)
