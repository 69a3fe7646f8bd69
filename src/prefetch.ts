// Guesses at what the gate will ask for, so that the answers are there when it does.
// Every source remembers its answers. Nothing here changes a result: without this file the gate is only slower.
import { guess } from './async.js'
import { gather } from './checks/gather.js'
import { namedBranches } from './checks/nightly/gather/branches.js'
import { readGreenLegs, RUNS_A_BATCH } from './checks/nightly/gather/earlier.js'
import { prefetchTestFiles } from './checks/nightly/gather/hidden-label.js'
import { readersOf } from './checks/nightly/gather/index.js'
import type { NightlyReader } from './checks/nightly/gather/reader.js'
import { sameCodeRuns } from './checks/nightly/gather/same-code-runs.js'
import { readValue } from './checks/values.js'
import type { Comparisons } from './release/comparisons.js'
import type { History, VersionTag } from './release/history.js'
import { tagsBefore } from './release/released.js'
import type { Target } from './release/target.js'
import type { Request } from './request.js'

/** With no tag, the latest release's record decides what is judged. Its files are asked for meanwhile. */
export function prefetchLatestRelease({ finals: [latest], sources, loaded }: History, request: Request): void {
  if (!sources.github || !latest || request.tag !== undefined) return
  guess(sources.repository.commitOf(latest).then((commit) => sources.repository.preload(commit, loaded.path)))
}

/** A tag with no record is held against the first tag of its line, and that against the line before. */
function likelyBases(history: History, tag: VersionTag): VersionTag[] {
  const { inLine, older } = tagsBefore(history, tag)
  const [lastOfOlderLine] = older
  const firstOfOlderLine = lastOfOlderLine && tagsBefore(history, lastOfOlderLine).inLine.at(-1)
  return [inLine.at(-1), lastOfOlderLine, firstOfOlderLine].filter((base) => base !== undefined)
}

async function prefetchTag(history: History, tag: VersionTag, { subject }: Comparisons): Promise<void> {
  guess(history.record(tag))
  const { files } = await history.open(tag)
  if (history.loaded.file) files.repository.preload(files.commit, history.loaded.path)
  await Promise.all(subject.coverage.versions.map(({ locator }) => readValue(files, locator)))
}

/** The judged run is nearly always the newest on the default branch, so it is read before the commit is found there. */
async function prefetchNightly(reader: NightlyReader, previous: Promise<string | undefined>[]): Promise<void> {
  const { subject, workflows, policy } = reader
  const { repository } = subject.head.files
  guess(reader.branches())
  const branches = await namedBranches(reader)
  const run = (await reader.newestRuns()).find((one) => reader.counts(one, branches))
  if (!run) return
  guess(reader.read(run))
  guess(reader.code.differenceFrom(run.head_sha))
  for (const likely of previous)
    guess(likely.then(async (commit) => commit && repository.relation(run.head_sha, commit)))
  if (policy.junit) guess(workflows.artifacts(run))
  prefetchTestFiles(repository, run.head_sha, policy)
  if (run.conclusion !== 'success') return
  const others = await sameCodeRuns(reader, run.head_sha, run, branches)
  for (const other of others.slice(0, RUNS_A_BATCH)) guess(workflows.jobs(other))
  guess(readGreenLegs(reader, others))
}

/** After a refused tag, the previous release is nearly always the next one below. Gives its commit. */
async function prefetchAfterRefusal(
  history: History,
  nearest: VersionTag,
  comparisons: Comparisons,
): Promise<string | undefined> {
  const [next] = history.below(nearest.version)
  if (!next || (await history.record(nearest)) !== 'failure') return undefined
  const scope = await comparisons.withPrevious(next)
  guess(scope.publishedAnyway())
  guess(gather(scope))
  return history.commitOf(next)
}

/** The previous release is nearly always the nearest tag, so gathering starts before its record says so. */
export function prefetchBaselines(history: History, target: Target, request: Request, comparisons: Comparisons): void {
  if (!history.sources.github) return
  const [highest] = target.version && target.mode !== 'preview' ? history.below(target.version) : history.finals
  const likelyPrevious =
    request.previousTag === undefined && highest
      ? [history.commitOf(highest), prefetchAfterRefusal(history, highest, comparisons)]
      : []
  likelyPrevious.forEach(guess)
  for (const reader of readersOf(comparisons.subject)) guess(prefetchNightly(reader, likelyPrevious))
  if (request.previousTag !== undefined) return
  if (!highest) return guess(comparisons.withPrevious(undefined).then(gather))
  for (const tag of [highest, ...likelyBases(history, highest)]) guess(prefetchTag(history, tag, comparisons))
  guess(comparisons.withPrevious(highest).then(gather))
}
