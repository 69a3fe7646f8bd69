// GitHub's answers, with every field that its OpenAPI description requires. openapi.test.ts holds them to that.
export const REPOSITORY = 'example/meter'
export const WEB = `https://github.com/${REPOSITORY}`

const url = `https://api.github.com/repos/${REPOSITORY}`
const then = '2027-01-01T00:00:00Z'
const all = (names, value, suffix = '') => Object.fromEntries(names.split(' ').map((name) => [name + suffix, value]))
const node = { node_id: 'N_1', url }
const signature = { name: 'Example', email: 'example@example.com', date: then }

export const stamp = (time) => (time ? new Date(time).toISOString().replace(/\.\d+/, '') : null)

const account = {
  ...node,
  ...all(
    'avatar html followers following gists starred subscriptions organizations repos events received_events',
    url,
    '_url',
  ),
  id: 1,
  login: 'example',
  gravatar_id: '',
  type: 'Organization',
  site_admin: false,
}

const repositoryWith = (id) => ({
  ...node,
  ...all(
    'archive assignees blobs branches collaborators comments commits compare contents contributors deployments',
    url,
    '_url',
  ),
  ...all(
    'downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels',
    url,
    '_url',
  ),
  ...all(
    'languages merges milestones notifications pulls releases stargazers statuses subscribers subscription',
    url,
    '_url',
  ),
  ...all('tags teams trees', url, '_url'),
  id,
  name: 'meter',
  full_name: REPOSITORY,
  owner: account,
  private: false,
  fork: id !== 10,
  description: null,
  html_url: WEB,
})

const [repository, fork] = [repositoryWith(10), repositoryWith(11)]

export const fullRepository = (branch) => ({
  ...repository,
  ...all('clone git ssh svn', WEB, '_url'),
  ...all(
    'forks_count stargazers_count watchers_count open_issues_count network_count subscribers_count size forks watchers open_issues',
    0,
  ),
  ...all('has_issues has_projects has_wiki has_pages has_discussions archived disabled', false),
  ...all('homepage language mirror_url license', null),
  ...all('pushed created updated', then, '_at'),
  default_branch: branch,
})

export const workflow = (file, state) => ({
  ...node,
  ...all('created updated', then, '_at'),
  ...all('html badge', WEB, '_url'),
  id: 20,
  name: file,
  path: `.github/workflows/${file}`,
  state,
})

export const run = (it, { status, conclusion }) => ({
  ...node,
  ...all('jobs logs check_suite artifacts cancel rerun workflow', url, '_url'),
  ...all('created updated run_started', stamp(it.created), '_at'),
  id: it.id,
  run_number: it.number,
  run_attempt: it.attempts.length,
  workflow_id: 20,
  path: `.github/workflows/${it.workflow}`,
  display_title: 'nightly',
  event: it.event,
  head_branch: it.branch,
  head_sha: it.commit,
  head_commit: null,
  status,
  conclusion,
  pull_requests: [],
  html_url: `${WEB}/actions/runs/${it.id}`,
  repository,
  head_repository: it.fork ? fork : repository,
})

const progress = ({ conclusion, start, end }) => ({
  status: conclusion ? 'completed' : 'in_progress',
  conclusion,
  started_at: stamp(start),
  completed_at: conclusion ? stamp(end) : null,
})

export const job = (it, of) => ({
  ...node,
  ...all('run check_run', url, '_url'),
  ...all('runner_id runner_name runner_group_id runner_group_name', null),
  ...progress(it),
  id: it.id,
  run_id: of.id,
  run_attempt: it.attempt,
  name: it.name,
  workflow_name: 'nightly',
  head_sha: of.commit,
  head_branch: of.branch,
  html_url: `${WEB}/actions/runs/${of.id}/job/${it.id}`,
  created_at: stamp(it.start),
  labels: ['ubuntu-latest'],
  steps: it.steps.map((step, at) => ({ name: step.name, number: at + 1, ...progress(step) })),
})

export const artifact = (it) => ({
  ...node,
  ...all('created updated expires', stamp(it.created), '_at'),
  id: it.id,
  name: it.name,
  size_in_bytes: it.bytes.length,
  archive_download_url: url,
  expired: it.expired ?? false,
})

export const ref = (name, sha, type) => ({ ...node, ref: name, object: { type, sha, url } })

export const tag = (sha, { name, message, target }, type) => ({
  ...node,
  sha,
  tag: name,
  message,
  tagger: signature,
  object: { type, sha: target, url },
})

export const contents = (path, sha, body) => ({
  ...all('git html download', url, '_url'),
  url,
  type: 'file',
  name: path.split('/').at(-1),
  path,
  sha,
  size: body.length,
  encoding: 'base64',
  content: body.toString('base64').replace(/.{60}/g, '$&\n'),
  _links: all('self git html', url),
})

const commit = (sha) => ({
  ...node,
  ...all('html comments', url, '_url'),
  ...all('author committer', null),
  sha,
  parents: [],
  commit: { url, author: signature, committer: signature, message: '', comment_count: 0, tree: { sha, url } },
})

export const comparison = (base, mergeBase, ahead, behind) => ({
  ...all('html permalink diff patch', WEB, '_url'),
  url,
  status: ahead ? (behind ? 'diverged' : 'ahead') : behind ? 'behind' : 'identical',
  ahead_by: ahead,
  behind_by: behind,
  total_commits: ahead,
  base_commit: commit(base),
  merge_base_commit: commit(mergeBase),
  commits: [],
})

export const status = ({ state, context, description = '', target_url = WEB }, id) => ({
  ...node,
  ...all('created updated', then, '_at'),
  id,
  state,
  context,
  description,
  target_url,
  avatar_url: null,
  creator: account,
})

export const combinedStatus = (sha, statuses, total) => ({
  url,
  commit_url: url,
  sha,
  state: 'pending',
  total_count: total,
  statuses,
  repository,
})

export const release = ({ tag: name, draft = false, body = null }) => ({
  ...node,
  ...all('html assets upload tarball zipball', url, '_url'),
  ...all('created published', then, '_at'),
  id: 30,
  tag_name: name,
  target_commitish: 'main',
  name,
  draft,
  body,
  prerelease: false,
  author: account,
  assets: [],
})
