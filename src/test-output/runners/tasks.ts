// The tasks of a build tool, which a cache may stand in for.
import { USUAL_NAME } from '../names.js'
import type { Output } from '../output.js'

/** `test`, `integTest`, `testDebugUnitTest`, `test:e2e` */
const TEST_WORD = /(?:^|[^a-z])(?:tests?|e2e|it|jest|vitest|mocha)(?![a-z])|Tests?(?![a-z])/
/** `compileTestJava`, `checkstyleTest`, `build:test`, but not `checkpointTest` */
const BUILD_VERB =
  /^(?:assemble|build|bundle|check(?:style)?|clean|codenarc|collect|compile|configure|copy|create|detekt|download|extract|forbidden|format|generate|install|jacoco|jar|javadoc|javaPre|kapt|ksp|ktlint|license|lint|map|merge|package|pmd|pre|process|spotbugs|spotless|type(?:check|s)?|validate|write)(?![a-z])/
/** `testClasses`, `testFixturesJar` */
const BUILD_NOUN = /(?:Classes|Jar|Javadoc|Models|Resources|Sources|_client|_server)$|Fixtures|Metadata|Report/
/** `flywayMigrate` and `db:migrate` prepare a database. */
const APPLIES_MIGRATIONS = /migrate$/i

/** `task` is the name within its project. */
export function isTestTask(task: string): boolean {
  if (BUILD_VERB.test(task) || BUILD_NOUN.test(task)) return false
  return TEST_WORD.test(task) || (USUAL_NAME.test(task) && !APPLIES_MIGRATIONS.test(task))
}

/** Notes that a task of turbo or nx begins, `store:test`, and whether its output is a replay. */
export function beginTask(output: Output, id: string, cached: boolean): void {
  output.replay = cached ? `${id} came from a cache`.trim() : undefined
  if (isTestTask(id.replace(/^[^:#]*[:#]/, ''))) output.see(cached ? 'task-replayed' : 'task-ran', 1, id)
}
