// Runs the gate on a scenario with no server in between, and with no nightly.
import { outputsOf } from '../src/action/publish.js'
import { GitHubError } from '../src/errors.js'
import { runGate } from '../src/gate.js'
import { kindOf } from '../src/repository/repository.js'
import { POLICY, scenario, STATE } from './support/project.js'

export const policy = (more) =>
  `nightly: false\nformats: { usage: { version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION } } }\n${more}\n`

/** `undelivered` is a path that GitHub fails on, and `releases` has the body of each tag's Release. */
function sourcesOf({ git, hub }, { undelivered, releases = {} }) {
  const folder = async (tree) =>
    new Map([...git.entriesOf(tree)].map(([name, { mode, sha }]) => [name, { kind: kindOf(mode), sha }]))
  const tags = [...git.refs].filter(([ref]) => ref.startsWith('refs/tags/'))
  const repository = {
    tags: async () => tags.map(([ref, sha]) => ({ name: ref.replace('refs/tags/', ''), sha, annotated: true })),
    commitOf: async ({ sha }) => git.peel(sha),
    // The history is one line.
    async relation(commit, other) {
      if (commit === other) return 'same'
      return git.ancestry(other).includes(commit) ? 'ancestor' : 'descendant'
    },
    root: (commit) => folder(git.objects.get(commit).tree),
    folder,
    async blob({ path, sha }) {
      if (path === undelivered) throw new GitHubError('GitHub failed.', 'Try again.')
      return git.objects.get(sha).body
    },
    preload() {},
  }
  const github = {
    workflows: { runs: async () => [], defaultBranch: async () => 'main' },
    record: async (_, tag) => hub.stateOf(`release-gate/${tag}`),
    commitsRunFor: async () => [],
    release: async (tag) => (tag in releases ? { body: releases[tag] } : undefined),
  }
  return { repository, github }
}

/**
 * A row is a name, a scenario, and "VERDICT CODE". Then what else must hold: a text in a finding, or a function of the
 * result. The scenario's tag is judged as a release, unless its `request` says otherwise.
 */
export function judges(rows) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))(
    '%s',
    async (_, { spec, said, more }) => {
      const world = scenario({ policy: policy(''), runs: [], ...spec })
      const request = {
        commit: world.commits.release,
        tag: world.tag,
        pinned: 'release',
        config: { path: POLICY },
        overrides: spec.overrides ?? {},
        ifNoRelease: 'fail',
        ...spec.request,
      }
      const { report } = await runGate(request, sourcesOf(world, spec), { progress() {} })
      const outputs = outputsOf(report)
      const text = report.findings.map(({ message, fix }) => `${message} ${fix}`).join('\n')
      expect(`${outputs.verdict} ${outputs.reasons}`.trim()).toBe(said)
      for (const check of more) {
        if (typeof check === 'string') expect(text).toContain(check)
        else check({ report, outputs })
      }
    },
  )
}
