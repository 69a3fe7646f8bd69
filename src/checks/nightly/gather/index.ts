// Gathers what each nightly shows.
import { ConfigError } from '../../../errors.js'
import { quoteAll } from '../../../text.js'
import { gatherNotes } from '../../notes/gather.js'
import { gatheredOnce, policyOf, type Scope, type Subject } from '../../scope.js'
import { waiversInForce } from '../../waivers-in-force.js'
import type { Earlier, Facts, NightlyFacts } from '../facts.js'
import { nameOf, type NightlyPolicy, type Policy } from '../policy.js'
import { readEarlier } from './earlier.js'
import { withSourceFacts } from './leg-source.js'
import { NightlyReader } from './reader.js'
import { hoursSince } from './runs.js'
import { findAndWait, type Searched } from './wait.js'

function whyLeftOut({ policy, past, mode, releasePullRequest, github }: Subject<Policy>): string | undefined {
  if (!policy.nightly) return 'The policy says `nightly: false`.'
  if (past) return 'An audit does not look at the nightly.'
  if (mode === 'preview' && !releasePullRequest) return 'A preview does not look at the nightly.'
  return github ? undefined : 'Offline, the nightly and the records of tags are left out.'
}

export const readersOf = gatheredOnce((subject: Subject<Policy>): NightlyReader[] => {
  const { policy, github } = subject
  if (!policy.nightly || !github || whyLeftOut(subject)) return []
  return policy.nightly.map((nightly) => new NightlyReader(subject, github.workflows, nightly))
})

const searchesOf = gatheredOnce((subject: Subject<Policy>) => findAndWait(subject, readersOf(subject)))

/** A mistyped `covers` would let any code pass as tested. */
async function assertCoversMatch({ policy, past, head }: Subject<Policy>): Promise<void> {
  if (!policy.nightly || past) return
  for (const { covers = [] } of policy.nightly) {
    if (!covers.length || (await head.files.glob(covers)).length) continue
    throw new ConfigError(
      `\`nightly.covers\` (${quoteAll(covers)}) matches no file of this commit.`,
      'Correct it: paths start at the root of the repository. Or remove it, to cover all code.',
    )
  }
}

/** An entry of a list is known by its name. A single nightly may have been renamed, or be named by inputs. */
async function isEmergencyAgreed(today: NightlyPolicy, { previous, policy }: Scope<Policy>): Promise<boolean> {
  if (!today.waivable || !previous) return false
  const then = (await policyOf(previous))?.nightly || []
  const isOnlyOne = then.length === 1 && (policy.nightly || []).length === 1
  return then.some((one) => one.waivable && (isOnlyOne || nameOf(one) === nameOf(today)))
}

/** Where a waiver lets a run of older code stand in, the reds of that code count too. */
async function readReds({ reader, search }: Searched, scope: Scope<Policy>, isDeclared: boolean): Promise<Earlier> {
  const own = await readEarlier(reader, search, isDeclared)
  if (search.found !== 'run' || !search.difference) return own
  const waivers = await waiversInForce(scope.policy.waivers, scope.head.version, scope.previous)
  if (!waivers.some(({ code }) => code === 'nightly.untested')) return own
  const older = await readEarlier(reader, { ...search, difference: undefined }, isDeclared)
  return { ...own, legs: [...own.legs, ...older.legs] }
}

export async function factsOf({ reader, search }: Searched, scope: Scope<Policy>): Promise<NightlyFacts> {
  const { commit, repository } = scope.head.files
  const { previous } = scope
  const run = search.found === 'run' ? search.run : undefined
  const [{ declaration }, published] = await Promise.all([gatherNotes(scope), scope.publishedAnyway()])
  const isFirstRelease = !previous && !published.length
  const [branches, earlier, underWay, relation, withSource, emergencyAgreed] = await Promise.all([
    reader.branches(),
    readReds({ reader, search }, scope, declaration !== undefined),
    reader.isUnderWay(),
    previous && run && repository.relation(run.head_sha, previous.files.commit),
    withSourceFacts(search, reader, isFirstRelease),
    isEmergencyAgreed(reader.policy, scope),
  ])
  return {
    policy: reader.policy,
    commit,
    branches,
    search: withSource,
    ageHours: run ? hoursSince(run) : 0,
    earlier,
    underWay,
    previous,
    published,
    predatesPrevious: relation === 'ancestor',
    declaration,
    emergencyAgreed,
    inPullRequest: scope.releasePullRequest ?? false,
    mayStart: scope.options.startNightly,
  }
}

/** A workflow for pull requests often has fewer permissions than the one that releases. */
async function mayListRuns(subject: Subject<Policy>): Promise<boolean> {
  try {
    // A 404 may mean that there is no such workflow, so the list of workflows decides.
    for (const reader of readersOf(subject)) if (!(await reader.runs(() => true))) await reader.workflows.all()
    return true
  } catch (thrown) {
    if (thrown instanceof ConfigError) return false
    throw thrown
  }
}

export async function gatherNightly(scope: Scope<Policy>): Promise<Facts> {
  await assertCoversMatch(scope)
  const leftOut = whyLeftOut(scope)
  if (leftOut) return { leftOut }
  if (scope.releasePullRequest && !(await mayListRuns(scope.subject)))
    return { leftOut: 'To look at the nightly in a release pull request, the token needs `actions: read`.' }
  const searches = await searchesOf(scope.subject)
  return { nightlies: await Promise.all(searches.map((searched) => factsOf(searched, scope))) }
}
