// The workflows that `init` writes.
import { unique } from '../collections.js'
import { HOME } from '../home.js'
import type { NewFile, Project, Workflow } from './discovery.js'
import { inOneLine } from './draft.js'

export const WORKFLOW_PATH = '.github/workflows/release-gate.yml'

/** How many releases show how the project spells its tags today. */
const RECENT = 10
/** `release/1.3`, `release-v1.3`, `1.3.x`, `v1.3`, `1-3-stable`, `stable-1.x` */
const RELEASE_BRANCHES = ['release/v?[0-9]*', 'release-v?[0-9]*', 'v?[0-9]+.*', '[0-9]*-stable', 'stable-[0-9]*']
const WAIT_MINUTES = 120

const escapeFilter = (text: string) => text.replace(/[*?+[\]!\\]/g, '\\$&')

const branchFilters = ({ defaultBranch }: Project) => inOneLine([escapeFilter(defaultBranch), ...RELEASE_BRANCHES])

/** Where releases have three numbers, a tag with two floats, and must not start the gate. */
function tagFilters({ releases, tagPrefix = 'v' }: Project): string {
  const recent = releases.slice(-RECENT)
  const numbers = recent.some(({ version }) => version.twoPart) ? '[0-9]+.[0-9]+*' : '[0-9]+.[0-9]+.[0-9]+*'
  const prefixes = recent.map(({ tag, version }) => tag.slice(0, -version.text.length))
  return inOneLine(unique(prefixes.length ? prefixes : [tagPrefix]).map((prefix) => escapeFilter(prefix) + numbers))
}

export function gateWorkflow(project: Project, nightlies: Workflow[]): NewFile {
  const starts = nightlies.some(({ canBeStarted }) => canBeStarted)
  const afterNightlies = `
  workflow_run: # zizmor: ignore[dangerous-triggers] it runs no code from the triggering run
    workflows: ${inOneLine(nightlies.map(({ title }) => escapeFilter(title)))}
    branches: ${branchFilters(project)}
    types: [completed]`
  const inputs = [
    'tag: ${{ inputs.tag }}',
    "if-no-release: ${{ inputs.if-no-release || 'preview' }}",
    ...(starts ? ['start-nightly: true'] : []),
    ...(nightlies.length ? [`wait-minutes: ${WAIT_MINUTES}`] : []),
  ]
  const actions = starts ? 'write' : 'read'
  const text = `# Judges each tag, previews each pull request, and sets the status release-gate on a commit that is ready to tag.
# To stop a blocked release, add this job to the workflow that publishes, and give the publishing job \`needs: gate\`:
#
#   gate:
#     uses: ./${WORKFLOW_PATH}
#     permissions: { contents: read, actions: ${actions}, statuses: write }
name: release-gate

on:
  push:
    branches: ${branchFilters(project)}
    tags: ${tagFilters(project)}
  pull_request:
  merge_group:${nightlies.length ? afterNightlies : ''}
  workflow_dispatch:
    inputs:
      tag: { description: The tag to judge. It need not exist yet., type: string }
  workflow_call:
    inputs:
      tag: { type: string }
      # A job that publishes must not go on after a mere preview.
      if-no-release: { type: string, default: fail }

permissions: {}

# An older run must not overwrite a newer verdict, and no run may cancel that of another commit or tag.
concurrency:
  group: release-gate-\${{ github.workflow }}-\${{ github.ref }}-\${{ github.sha }}
  cancel-in-progress: false

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: ${actions}, statuses: write }
    steps:
      - uses: ${HOME}@v1
        with:
${inputs.map((input) => `          ${input}\n`).join('')}`
  return { path: WORKFLOW_PATH, text }
}

const POSTGRES_SERVICE = `
    services:
      postgres:
        image: postgres:17 # zizmor: ignore[unpinned-images] use the one that you deploy, with its extensions
        env: { POSTGRES_PASSWORD: throw-away }
        ports: ['5432:5432']
        options: --health-cmd "pg_isready -h localhost" --health-interval 2s --health-retries 30
    env:
      UPGRADE_POSTGRES_URL: postgres://postgres:throw-away@localhost:5432/postgres`

export function upgradeWorkflow(project: Project, database: string): NewFile & Workflow {
  const isTaken = project.paths.includes('.github/workflows/upgrade.yml')
  const title = isTaken ? 'release-gate-upgrade' : 'upgrade'
  const cron = '17 3 * * *'
  const text = `# Opens the last release's database with this commit. The gate takes this job's log as its proof.
name: ${title}

on:
  push:
    branches: ${branchFilters(project)}
  pull_request:
  schedule: [{ cron: '${cron}' }]
  workflow_dispatch:

permissions: { contents: read, statuses: read }

jobs:
  upgrade:
    runs-on: ubuntu-latest${database === 'postgres' ? POSTGRES_SERVICE : ''}
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: ${HOME}/upgrade@v1
`
  const file = `${title}.yml`
  return { path: `.github/workflows/${file}`, text, file, title, crons: [cron], onPush: true, canBeStarted: true }
}
