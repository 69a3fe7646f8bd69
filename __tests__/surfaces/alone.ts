// Judges a scenario by its surfaces alone, from files in memory. That is much faster than the whole gate.
import { gatherSurface } from '../../src/checks/surfaces/gather.js'
import { KEYS } from '../../src/checks/surfaces/policy.js'
import { judgeSurfaces } from '../../src/checks/surfaces/rules/index.js'
import { parsePolicy } from '../../src/policy/parse.js'
import { Snapshot } from '../../src/repository/snapshot.js'
import { parseVersion } from '../../src/version.js'
import { FILES, POLICY } from '../support/project.js'

function edited(files, edits) {
  const result = { ...files }
  for (const [path, change] of [edits].flat(9).flatMap((edit) => Object.entries(edit ?? {})))
    result[path] = typeof change === 'function' ? change(result[path]) : change
  return result
}

/** A file's id is its text, and a folder's is its path. */
function revisionOf(label, files) {
  async function folder(prefix) {
    const inside = Object.keys(files).filter((path) => path.startsWith(prefix) && files[path] !== null)
    const entryOf = (name) =>
      files[prefix + name] === undefined
        ? { kind: 'folder', sha: `${prefix}${name}/` }
        : { kind: 'file', sha: String(files[prefix + name]) }
    const names = inside.sort().map((path) => path.slice(prefix.length).split('/')[0])
    return new Map(names.map((name) => [name, entryOf(name)]))
  }
  const repository = { root: () => folder(''), folder, blob: async ({ sha }) => Buffer.from(sha) }
  const policy = files[POLICY] ? parsePolicy(POLICY, files[POLICY]).policy : undefined
  return {
    label,
    version: parseVersion(label.slice(1)),
    files: new Snapshot(repository, label),
    policy: async () => policy,
  }
}

/** The check's outcome. Its findings include the weakening of a surface. */
export async function judgeAlone({ policy, files, past = ['v2.1.0'], change }) {
  let latest = edited(FILES, [{ [POLICY]: policy ?? null }, files])
  const releases = past.map((entry) => revisionOf(entry.tag ?? entry, (latest = edited(latest, entry.change))))
  const [previous, head] = [releases.pop(), revisionOf('v2.2.0', edited(latest, change))]
  const [was, is] = [(await previous?.policy())?.surfaces, (await head.policy()).surfaces]
  const scope = { head, previous, earlierInLine: async () => releases }
  const surfaces = await Promise.all(Object.entries(is).map(([name, spec]) => gatherSurface(scope, name, spec)))
  const outcome = judgeSurfaces({ surfaces, formats: [] }, { previous, demands: [] })
  const changes = await KEYS.surfaces.compare(was, is, { path: ['surfaces'], files: head.files, previous })
  const weakened = changes.flatMap(({ weakens, path }) =>
    weakens ? { code: 'policy.weakened', subject: path.join('.') } : [],
  )
  return { ...outcome, findings: [...weakened, ...outcome.findings] }
}

/** Takes rows as `judges` does. A text must stand in a message, and a function is given the outcome. */
export function judgesAlone(rows) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))('%s', async (_, row) => {
    const outcome = await judgeAlone(row.spec)
    const codes = [...new Set(outcome.findings.map(({ code }) => code))]
    expect(codes.length ? `block ${codes.join()}` : 'pass').toBe(row.said)
    for (const check of row.more) {
      if (typeof check === 'string') expect(outcome.findings.map(({ message }) => message).join()).toContain(check)
      else check(outcome)
    }
  })
}
