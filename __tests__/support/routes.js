// Each key is a route below /repos/{owner}/{repo}, spelled as in GitHub's OpenAPI description.
import * as payload from './payloads.js'

export const refusal = (status, message) => ({ status, json: { message, status: String(status) } })

function paged({ url }, items, wrap = (page) => page) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const page = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', page + 1)
  return {
    json: wrap(items.slice((page - 1) * size, page * size)),
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  }
}
const counted = (call, key, items, toJson) =>
  paged(call, items, (page) => ({ total_count: items.length, [key]: page.map(toJson) }))

function runJson(run) {
  const results = run.attempts.at(-1).map(({ conclusion }) => conclusion)
  const running = run.running ?? results.includes(null)
  const conclusion =
    run.conclusion ?? ['failure', 'cancelled', 'success'].find((result) => results.includes(result)) ?? 'skipped'
  return payload.run(run, running ? { status: 'in_progress', conclusion: null } : { status: 'completed', conclusion })
}

const runOf = (hub, id) => hub.runs.find((run) => run.id === Number(id))
const refJson = ({ git }, name) => payload.ref(name, git.refs.get(name), git.objects.get(git.refs.get(name)).type)

function* walk(git, tree, recursive, prefix = '') {
  for (const [name, { mode, sha }] of git.entriesOf(tree)) {
    const { type, body } = mode === '160000' ? { type: 'commit' } : git.objects.get(sha)
    yield { path: prefix + name, mode: mode.padStart(6, '0'), type, sha, ...(type === 'blob' && { size: body.length }) }
    if (recursive && type === 'tree') yield* walk(git, sha, true, `${prefix}${name}/`)
  }
}

export const ROUTES = {
  'GET ': (hub) => ({ json: payload.fullRepository(hub.defaultBranch) }),

  'GET /actions/workflows': (hub, call) =>
    counted(call, 'workflows', Object.entries(hub.workflows), (entry) => payload.workflow(...entry)),
  'GET /actions/workflows/{workflow_id}': (hub, _, file) =>
    hub.workflows[file] && { json: payload.workflow(file, hub.workflows[file]) },
  'GET /actions/workflows/{workflow_id}/runs': (hub, call, file) =>
    hub.workflows[file] &&
    counted(
      call,
      'workflow_runs',
      hub.runs.filter(({ workflow }) => workflow === file),
      runJson,
    ),
  'POST /actions/workflows/{workflow_id}/dispatches': (hub, { body }, workflow) => {
    const { ref, return_run_details: named } = JSON.parse(body)
    const name = ['', 'refs/heads/', 'refs/tags/'].map((prefix) => prefix + ref).find((one) => hub.git.refs.has(one))
    if (!hub.workflows[workflow]) return undefined
    if (named && hub.enterprise) return refusal(422, '"return_run_details" is not a permitted key.')
    if (!hub.onDispatch) return refusal(422, "Workflow does not have 'workflow_dispatch' trigger")
    if (!name) return refusal(422, `No ref found for: ${ref}`)
    const asked = { workflow, branch: name.replace(/^refs\/\w+\//, ''), commit: hub.git.peel(hub.git.refs.get(name)) }
    const run = hub.addRun({ ...asked, event: 'workflow_dispatch', hours: 0, ...hub.onDispatch(asked) })
    hub.dispatched.push(ref)
    const { url, html_url } = runJson(run)
    return named ? { json: { workflow_run_id: run.id, run_url: url, html_url } } : { status: 204 }
  },
  'GET /actions/runs': (hub, call) => {
    const branch = call.url.searchParams.get('branch')
    const runs = branch ? hub.runs.filter((run) => run.branch === branch && !run.unindexed) : hub.runs
    return counted(call, 'workflow_runs', runs, runJson)
  },
  'GET /actions/runs/{run_id}': (hub, _, id) => runOf(hub, id) && { json: runJson(runOf(hub, id)) },
  'GET /actions/runs/{run_id}/jobs': (hub, call, id) => {
    const run = runOf(hub, id)
    const jobs = call.url.searchParams.get('filter') === 'all' ? run.attempts.flat() : run.attempts.at(-1)
    return counted(call, 'jobs', jobs, (job) => payload.job(job, run))
  },
  'GET /actions/jobs/{job_id}/logs': (hub, _, id) => {
    const job = hub.runs.flatMap(({ attempts }) => attempts.flat()).find((one) => one.id === Number(id))
    if (!job.conclusion || !job.steps.length) return undefined
    return typeof job.log === 'number' ? refusal(job.log, 'Gone') : hub.redirect(hub.logFor(job))
  },
  'GET /actions/runs/{run_id}/artifacts': (hub, call, id) =>
    counted(call, 'artifacts', runOf(hub, id).artifacts, payload.artifact),
  'GET /actions/artifacts/{artifact_id}/{archive_format}': (hub, _, id) => {
    const { bytes, expired } = hub.runs.flatMap(({ artifacts }) => artifacts).find((one) => one.id === Number(id))
    return expired ? refusal(410, 'Artifact has expired') : hub.redirect(() => [bytes])
  },

  'GET /git/matching-refs/{ref}': (hub, _, prefix) => ({
    json: [...hub.git.refs.keys()]
      .filter((name) => name.startsWith(`refs/${prefix}`))
      .sort()
      .map((name) => refJson(hub, name)),
  }),
  'GET /git/ref/{ref}': (hub, _, name) =>
    hub.git.refs.has(`refs/${name}`) ? { json: refJson(hub, `refs/${name}`) } : undefined,
  'DELETE /git/refs/{ref}': (hub, _, name) => {
    if (!hub.git.refs.delete(`refs/${name}`)) return refusal(422, 'Reference does not exist')
    hub.deleted.push(name)
    return { status: 204 }
  },
  'GET /git/tags/{tag_sha}': ({ git }, _, sha) => {
    const tag = git.objects.get(sha)
    return tag?.type === 'tag' ? { json: payload.tag(sha, tag, git.objects.get(tag.target).type) } : undefined
  },
  'GET /git/trees/{tree_sha}': ({ git, treeLimit }, { url }, id) => {
    const object = git.objects.get(id)
    if (!object || object.type === 'tag') return undefined
    const recursive = url.searchParams.has('recursive')
    const entries = [...walk(git, object.tree ?? id, recursive)]
    const tree = recursive ? entries.slice(0, treeLimit) : entries
    return { json: { sha: object.tree ?? id, tree, truncated: tree.length < entries.length } }
  },
  'GET /git/blobs/{file_sha}': ({ git }, _, sha) => git.objects.get(sha) && { chunks: [git.objects.get(sha).body] },
  'GET /contents/{path}': ({ git }, { url }, path) => {
    const entry = git.entryAt(url.searchParams.get('ref'), path)
    return entry && { json: payload.contents(path, entry.sha, git.objects.get(entry.sha).body) }
  },
  'GET /compare/{basehead}': ({ git }, _, range) => {
    const [base, head] = range.split('...').map((sha) => (git.objects.has(sha) ? git.ancestry(sha) : []))
    const common = head.find((sha) => base.includes(sha))
    return common
      ? { json: payload.comparison(base[0], common, head.indexOf(common), base.indexOf(common)) }
      : refusal(404, 'No common ancestor')
  },

  'GET /commits/{ref}/status': (hub, call, sha) => {
    if (!hub.git.objects.has(sha)) return undefined
    const latest = [
      ...new Map(
        hub.statuses.filter((status) => status.sha === sha).map((status) => [status.context.toLowerCase(), status]),
      ).values(),
    ]
    return paged(call, latest, (page) => payload.combinedStatus(sha, page.map(payload.status), latest.length))
  },
  'GET /commits/{ref}/statuses': (hub, call, sha) =>
    paged(
      call,
      hub.statuses
        .filter((status) => status.sha === sha)
        .map(payload.status)
        .reverse(),
    ),
  'POST /statuses/{sha}': (hub, { body }, sha) => {
    const status = { ...JSON.parse(body), sha }
    if (status.description.length > 140 || /[\u{10000}-\u{10ffff}]/u.test(status.description))
      return refusal(422, 'Validation Failed')
    return { status: 201, json: payload.status(status, hub.statuses.push(status)) }
  },
  'GET /releases': (hub, call) => paged(call, hub.releases.map(payload.release)),
  'GET /releases/tags/{tag}': (hub, _, name) => {
    const release = hub.releases.find(({ tag, draft }) => tag === name && !draft)
    return release && { json: payload.release(release) }
  },
}
