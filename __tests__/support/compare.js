// Judges two commits by the checks of a format's versions, migrations and golden files, with no server in between.
import { formats } from '../../src/checks/formats/index.js'
import { golden } from '../../src/checks/golden/index.js'
import { migrations } from '../../src/checks/migrations/index.js'
import { parsePolicy } from '../../src/policy/parse.js'
import { comparePolicies } from '../../src/policy/schema.js'
import { kindOf } from '../../src/repository/repository.js'
import { Snapshot } from '../../src/repository/snapshot.js'
import { parseVersion } from '../../src/version.js'
import { GitStore } from './git-store.js'

export const policyOf = (format, others) =>
  parsePolicy('policy.yml', JSON.stringify({ formats: { ...others, db: format } })).policy

function repositoryOf(git, read) {
  const folder = async (tree) =>
    new Map([...git.entriesOf(tree)].map(([name, { mode, sha }]) => [name, { kind: kindOf(mode), sha }]))
  const blob = async ({ path, sha }) => {
    read.push(path)
    return git.objects.get(sha).body
  }
  return { root: (commit) => folder(git.objects.get(commit).tree), folder, blob }
}

function nameOf({ migrates, bump, needsEntry, needsNote }) {
  return [migrates && 'migrates', bump, needsEntry && 'entry', needsNote].filter(Boolean).join('+')
}

/**
 * `files` are v1.0.0's, and `change` makes v1.1.0. `format` is today's policy for the format `db`. `was` is that of
 * v1.0.0, or null if it had none. `others` are formats that only today's policy has.
 * `preReleases` are the edits of release candidates, before `change`.
 * `first` leaves v1.0.0 out, and `past` judges v1.1.0 as an audit does.
 * `said` lists the findings as "CODE SUBJECT", and then what the release must have.
 */
export async function compare({
  format,
  was = format,
  others,
  files,
  change,
  preReleases = [],
  first = false,
  past = false,
}) {
  const [git, read] = [new GitStore(), []]
  const repository = repositoryOf(git, read)
  const revision = (version, edits, own) => ({
    label: `v${version}`,
    version: parseVersion(version),
    files: new Snapshot(repository, git.commit(edits)),
    policy: async () => own,
  })
  const policy = policyOf(format, others)
  const released = revision('1.0.0', [{ 'README.md': '' }, files], was ? policyOf(was) : undefined)
  const candidates = preReleases.map((edits, at) => revision(`1.1.0-rc.${at + 1}`, edits, policy)).reverse()
  const head = revision('1.1.0', change)
  const previous = first ? undefined : released
  const scope = {
    policy,
    head,
    previous,
    past,
    preReleases: async () => candidates,
    policyOrigin: { path: 'policy.yml' },
  }

  const outcomes = {}
  for (const [name, check] of Object.entries({ formats, migrations, golden }))
    [outcomes[name]] = check.judge(await check.gather(scope), { policy, previous })
  const findings = Object.values(outcomes).flatMap((outcome) => outcome.findings)
  const demands = Object.values(outcomes).flatMap((outcome) => outcome.demands)
  const blocks = findings.filter(({ severity }) => severity === 'block')
  const said = [...blocks.map(({ code, subject }) => [code, subject].join(' ').trim()), ...demands.map(nameOf)]
  const weakened = async () => {
    const changes = await comparePolicies(policyOf(was), policy, { path: [], files: head.files, previous })
    return changes.filter(({ weakens }) => weakens).map(({ path }) => path.slice(2).join('.'))
  }
  return { said: said.join(', '), findings, demands, outcomes, read, weakened }
}

/**
 * A row is a name, the arguments of `compare`, and what it must say. Then what else must hold: a text in the first
 * finding, some of that finding's fields, or a function of the result.
 */
export function compares(rows) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))(
    '%s',
    async (_, { spec, said, more }) => {
      const result = await compare(spec)
      expect(result.said).toBe(said)
      const finding = result.findings.find(({ severity }) => severity === 'block')
      for (const check of more) {
        if (typeof check === 'string') expect(`${finding.message} ${finding.fix}`).toContain(check)
        else if (typeof check === 'function') await check(result)
        else expect(finding).toMatchObject(check)
      }
    },
  )
}

export const weakens =
  (...keys) =>
  async ({ weakened }) =>
    expect(await weakened()).toEqual(keys)

export const rowOf = (check, checked, detail) => (result) =>
  expect(result.outcomes[check]).toMatchObject({ checked, detail })
