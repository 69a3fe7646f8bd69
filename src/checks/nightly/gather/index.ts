// Gathers what each nightly shows.
import { ConfigError } from '../../../errors.js'
import { quoteAll } from '../../../text.js'
import { gatherNotes } from '../../notes/gather.js'
import { gatheredOnce, type Scope, type Subject } from '../../scope.js'
import type { Policy } from '../policy.js'
import type { Facts, NightlyFacts } from '../facts.js'
import { findingsOf } from '../rules/index.js'
import { withChores } from './chore-steps.js'
import { readEarlier } from './earlier.js'
import { withHiddenLabels } from './hidden-label.js'
import { NightlyReader, type Search } from './reader.js'
import { hoursSince } from './runs.js'
import { findAndWait, type Searched } from './wait.js'
import { findWayToStart } from './way-to-start.js'

function whyLeftOut({ policy, past, mode, github }: Subject<Policy>): string | undefined {
  if (!policy.nightly) return 'The policy says `nightly: false`.'
  if (past) return 'An audit does not look at the nightly.'
  if (mode === 'preview') return 'A preview does not look at the nightly.'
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

/** What the tested commit's own files add to the logs. */
async function withSourceFacts(search: Search, reader: NightlyReader, isFirstRelease: boolean): Promise<Search> {
  if (search.found !== 'run') return search
  const legs = await Promise.all(search.legs.map((leg) => withChores(leg, reader)))
  const { repository } = reader.subject.head.files
  return { ...search, legs: isFirstRelease ? legs : await withHiddenLabels(legs, repository) }
}

export async function factsOf({ reader, search }: Searched, scope: Scope<Policy>): Promise<NightlyFacts> {
  const { commit, repository } = scope.head.files
  const { previous } = scope
  const run = search.found === 'run' ? search.run : undefined
  const [{ declaration }, published] = await Promise.all([gatherNotes(scope), scope.publishedAnyway()])
  const isFirstRelease = !previous && !published.length
  const [branches, earlier, relation, labelled] = await Promise.all([
    reader.branches(),
    readEarlier(reader, search, declaration !== undefined),
    previous && run && repository.relation(run.head_sha, previous.files.commit),
    withSourceFacts(search, reader, isFirstRelease),
  ])
  const facts: NightlyFacts = {
    policy: reader.policy,
    commit,
    branches,
    search: labelled,
    ageHours: run ? hoursSince(run) : 0,
    earlier,
    previous,
    published,
    predatesPrevious: relation === 'ancestor',
    declaration,
    mayStart: scope.options.startNightly,
  }
  return findingsOf(facts).length ? { ...facts, wayToStart: await findWayToStart(reader) } : facts
}

export async function gatherNightly(scope: Scope<Policy>): Promise<Facts> {
  await assertCoversMatch(scope)
  const leftOut = whyLeftOut(scope)
  if (leftOut) return { leftOut }
  const searches = await searchesOf(scope.subject)
  return { nightlies: await Promise.all(searches.map((searched) => factsOf(searched, scope))) }
}
