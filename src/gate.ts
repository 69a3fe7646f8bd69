// Gather, judge, report: the one entry that the action and the CLI both call.
import { early, memo, once } from './async.js'
import { gatherContent } from './checks/gather.js'
import { gatherDrift } from './checks/nightly/gather/drift.js'
import { History, type RecordReader, type Release } from './release/history.js'
import { startNightly, type NightlyReader } from './checks/nightly/gather/index.js'
import { assertChangelogExists, readChangelog } from './checks/notes/gather.js'
import { againstPrevious } from './release/baselines.js'
import type { Revision } from './checks/revision.js'
import { impliedTarget, loadRulebook, namedTarget, type Request, type Target } from './release/target.js'
import type { Workflows } from './github/workflows.js'
import { NIGHTLY_WORKFLOW, workflowFile } from './policy/defaults.js'
import { errorReport, notChecked, type Heading, type Report } from './report/report.js'
import type { Repository } from './repository/repository.js'
import { Snapshot } from './repository/snapshot.js'
import { judge, type Facts } from './checks/judge.js'
import { invalidTag } from './checks/version/rules.js'
import { quoteAll, short } from './text.js'
import { parseTag } from './version.js'

export interface Sources {
  repository: Repository
  /** Both are absent offline. */
  workflows?: Workflows
  records?: RecordReader
}

export interface Observer {
  /** Called once the policy has settled what is judged. */
  onTarget?: (target: Target) => void
  progress: (line: string) => void
}

export const headingOf = ({ mode, tag, version, commit }: Partial<Target> = {}): Heading => ({
  mode,
  tag,
  version: version?.text,
  commit,
})

/** Reads the nightly and how it stands to this release. Each part starts as soon as what it needs is known. */
function followNightly(
  reader: NightlyReader,
  history: History,
  head: Revision,
  request: Request,
  { progress }: Observer,
) {
  const { repository, rulebook } = history
  const reading = early(reader.read(request.waitMinutes, progress))
  const driftOf = memo((commit: string) =>
    early(gatherDrift({ ...history.revisionAt(commit), label: short(commit) }, head, rulebook.policy)),
  )
  void reader.likelyCommit.then((commit) => commit && void driftOf(commit))

  return async (previous: Release | undefined): Promise<Facts['nightly']> => {
    const hopFrom = memo(async (commit: string) => {
      const [drift, relation] = await Promise.all([
        driftOf(commit),
        previous && repository.relation(commit, previous.files.commit),
      ])
      return { previous, drift, predatesPrevious: relation === 'ancestor' }
    })
    void reader.likelyCommit.then((commit) => commit && void early(hopFrom(commit)))
    const facts = await reading
    return { facts, hop: facts.search.found === 'run' ? await hopFrom(facts.search.run.head_sha) : {} }
  }
}

async function check(
  request: Request,
  { repository, workflows, records }: Sources,
  observer: Observer,
  known: { target?: Target },
): Promise<Report> {
  const mayRelease = request.tag !== undefined || !request.pullRequest
  if (mayRelease && workflows) {
    void early(workflows.runs(workflowFile(request.overrides['nightly-workflow'] ?? NIGHTLY_WORKFLOW), () => true))
    void early(workflows.defaultBranch())
  }
  const tags = early(repository.tags())
  const named = (known.target = await namedTarget(repository, request))
  const commit = named?.commit ?? request.commit
  const rulebook = await loadRulebook(repository, commit, request)
  const { policy } = rulebook
  const tagPrefix = policy['tag-prefix']

  if (named?.tag !== undefined) {
    known.target = { ...named, tagPrefix, version: parseTag(named.tag, tagPrefix) }
    if (!known.target.version) {
      return {
        verdict: 'block',
        ...headingOf(known.target),
        checks: notChecked('The tag is not a version.'),
        findings: [invalidTag(named.tag, policy)],
        notices: [],
      }
    }
    observer.onTarget?.(known.target)
  }
  const nightly = mayRelease && workflows && policy.nightly ? startNightly(workflows, policy.nightly) : undefined
  const here = {
    label: short(commit),
    files: new Snapshot(repository, commit),
    policy: () => Promise.resolve(undefined),
  }
  const changelog = once(() => early(assertChangelogExists(here.files, policy).then(() => readChangelog(here, policy))))
  const source = request.notes === undefined ? { changelog: changelog() } : { given: request.notes }

  const history = new History(repository, await tags, rulebook, records)
  const target = (known.target ??= { ...(await impliedTarget(history, changelog(), request)), tagPrefix })
  const { mode, version } = target
  const preview = mode === 'preview'
  const head = { ...here, version }

  const nightlyFor = nightly && !preview ? followNightly(nightly, history, head, request, observer) : undefined
  const withoutNightly = !policy.nightly
    ? 'The policy says `nightly: false`.'
    : preview
      ? 'A preview does not look at the nightly.'
      : 'Offline, the nightly and the records of tags are left out.'
  const onBranch = async (name: string) => ({ name, commit, holds: await repository.onBranch(commit, name) })
  const [branch, { previous, refused, facts }] = await Promise.all([
    mode === 'release' ? nightly?.branch.then(onBranch) : undefined,
    againstPrevious({ history, commit, below: preview ? undefined : version, named: request.previousTag }, (previous) =>
      Promise.all([
        gatherContent({ policy, history, head, previous, preview, source }),
        nightlyFor?.(previous) ?? withoutNightly,
        previous?.policy(),
      ]),
    ),
  ])

  const [content, night, earlierPolicy] = facts
  const { verdict, ...judgement } = judge({
    ...content,
    policy,
    preview,
    version,
    previous,
    branch,
    nightly: night,
    policies: [rulebook, previous && { label: previous.label, policy: earlierPolicy }],
    tagFor: (text) => history.tagFor(text),
  })
  const notices = refused.length
    ? [{ text: `${quoteAll(refused)} did not pass the gate, and so is not the previous release.` }]
    : []
  return { verdict, ...headingOf(target), ...judgement, notices }
}

/** Never throws: whatever goes wrong is the verdict `error`. `target` is as much as was known by then. */
export async function runGate(
  request: Request,
  sources: Sources,
  observer: Observer,
): Promise<{ report: Report; target?: Target }> {
  const known: { target?: Target } = {}
  const report = await check(request, sources, observer, known).catch((thrown: unknown) =>
    errorReport(thrown, headingOf(known.target)),
  )
  return { report, ...known }
}
