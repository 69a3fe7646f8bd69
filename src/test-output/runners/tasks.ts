// The tasks of a build tool, which a cache may stand in for.
import { USUAL_NAME } from '../names.js'
import type { Output } from '../output.js'

/** `test`, `integTest`, `testDebugUnitTest`, `test:e2e`, `compatibilityCheck` */
const TEST_WORD = /(?:^|[^a-z])(?:tests?|e2e|it|jest|vitest|mocha)(?![a-z])|Tests?(?![a-z])|[Cc]ompat/
/** `compileTestJava`, `checkstyleTest`, `build:test`, but not `checkpointTest` */
const BUILD_VERB =
  /^(?:assemble|build|bundle|check(?:style)?|clean|codenarc|collect|compile|configure|copy|create|detekt|download|extract|forbidden|format|generate|install|jacoco|jar|javadoc|javaPre|kapt|ksp|ktlint|license|lint|map|merge|package|pmd|pre|process|spotbugs|spotless|type(?:check|s)?|validate|write)(?![a-z])/
/** `testClasses`, `testFixturesJar` */
const BUILD_NOUN = /(?:Classes|Jar|Javadoc|Models|Resources|Sources|_client|_server)$|Fixtures|Metadata|Report/
/** `flywayMigrate` and `db:migrate` prepare a database. */
const APPLIES_MIGRATIONS = /migrate$/i

/** `task` is the name within its project. */
export function kindOfTask(task: string): 'build' | 'test' | 'unknown' {
  if (BUILD_VERB.test(task) || BUILD_NOUN.test(task)) return 'build'
  if (TEST_WORD.test(task)) return 'test'
  if (APPLIES_MIGRATIONS.test(task)) return 'build'
  return USUAL_NAME.test(task) ? 'test' : 'unknown'
}

/** `id` is how the task is quoted. */
export function noteTask(output: Output, task: string, id: string, cached: boolean): void {
  const kind = kindOfTask(task)
  if (kind === 'test') output.see(cached ? 'task-replayed' : 'task-ran', 1, id)
  output.step.lastTaskReplayed = cached && kind === 'unknown' ? id : undefined
}

/** `test:e2e` of turbo's or nx's `store:test:e2e` */
export const taskOf = (id: string): string => id.replace(/^[^:#]*[:#]/, '')

/** The output of a task of turbo or nx follows. */
export function beginTask(output: Output, id: string, cached: boolean): void {
  output.replay = cached ? `${id} came from a cache`.trim() : undefined
  noteTask(output, taskOf(id), id, cached)
}
