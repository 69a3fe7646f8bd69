// Guesses at what the gate will ask for, so that the answers are there when it does.
// Every source remembers its answers. Nothing here changes a result: without this file the gate is only slower.
import { gather } from './checks/gather.js'
import { readNightlies } from './checks/nightly/gather/index.js'
import { readValue } from './checks/values.js'
import { NIGHTLY_WORKFLOW, workflowFile } from './policy/defaults.js'
import { loadPolicyParser } from './policy/load.js'
import type { Comparisons } from './release/comparisons.js'
import type { History, VersionTag } from './release/history.js'
import { tagsBefore } from './release/released.js'
import type { Target } from './release/target.js'
import type { Request, Sources } from './request.js'

/** A guess that fails is reported by whoever really needs its answer. */
const guess = (work: Promise<unknown> | undefined): void => void work?.catch(() => undefined)

/** Long enough for the first requests to leave before the processor is busy. */
const PARSER_DELAY_MS = 20

/** What is known before the policy is read. */
export function prefetchForRequest(request: Request, { repository, github }: Sources): void {
  const { commit, tag, pinned, config, overrides } = request
  if (!github) return
  if (tag !== undefined || !request.pullRequest) {
    guess(github.workflows.runs(workflowFile(overrides['nightly-workflow'] ?? NIGHTLY_WORKFLOW), () => true))
    guess(github.workflows.defaultBranch())
  }
  guess(repository.tags())
  repository.preload(commit, config.path)
  if (tag !== undefined && pinned === 'release') guess(github.record(commit, tag))
  // Without `schema-file` there must be a policy.
  if (!overrides['schema-file']) setTimeout(() => guess(loadPolicyParser()), PARSER_DELAY_MS).unref()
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

/** The previous release is nearly always the nearest tag, so gathering starts before its record says so. */
export function prefetchBaselines(history: History, target: Target, request: Request, comparisons: Comparisons): void {
  if (!history.sources.github) return
  guess(readNightlies(comparisons.subject))
  if (request.previousTag !== undefined) return
  const [highest] = target.version && target.mode !== 'preview' ? history.below(target.version) : history.finals
  if (!highest) return guess(comparisons.withPrevious(undefined).then(gather))
  for (const tag of [highest, ...likelyBases(history, highest)]) guess(prefetchTag(history, tag, comparisons))
  guess(comparisons.withPrevious(highest).then(gather))
}
