// The workflow that `init` writes.
import type { Discovery, Project } from './discovery.js'
import { unique } from '../collections.js'
import { HOME } from '../home.js'
import { inOneLine } from './draft.js'

export const WORKFLOW_PATH = '.github/workflows/release-gate.yml'

/** How many releases show how the project spells its tags today. */
const RECENT = 10

const escapeFilter = (text: string) => text.replace(/[*?+[\]!\\]/g, '\\$&')

/** Where releases have three numbers, a tag with two floats, and must not start the gate. */
function tagFilters({ releases, tagPrefix = 'v' }: Project): string[] {
  const recent = releases.slice(-RECENT)
  const numbers = recent.some(({ version }) => version.twoPart) ? '[0-9]+.[0-9]+*' : '[0-9]+.[0-9]+.[0-9]+*'
  const prefixes = recent.map(({ tag, version }) => tag.slice(0, -version.text.length))
  return unique(prefixes.length ? prefixes : [tagPrefix]).map((prefix) => escapeFilter(prefix) + numbers)
}

export function workflowText(project: Project, needs: NonNullable<Discovery['workflow']>[]): string {
  const branches = inOneLine([escapeFilter(project.defaultBranches[0])])
  const afterOthers = `
  workflow_run: # zizmor: ignore[dangerous-triggers] it runs no code from the triggering run
    workflows: ${inOneLine(needs.map(({ after }) => escapeFilter(after)))}
    branches: ${branches}
    types: [completed]`
  const inputs = needs.flatMap((one) => Object.entries(one.inputs))
  return `# Judges each tag, previews each pull request, and sets the release-gate status on a commit that is
# ready to tag. To stop a release, make the job that publishes need this one, or require the status in
# a tag ruleset: https://github.com/${HOME}/blob/v1/docs/enforcing.md
name: release-gate

on:
  push:
    branches: ${branches}
    tags: ${inOneLine(tagFilters(project))}
  pull_request:
  merge_group:${needs.length ? afterOthers : ''}
  workflow_dispatch:

permissions: {}

# An older run must not overwrite a newer verdict, and no run may cancel that of another commit or tag.
concurrency:
  group: release-gate-\${{ github.ref }}-\${{ github.sha }}
  cancel-in-progress: false

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      statuses: write
    steps:
      - uses: ${HOME}@v1
        with:
          if-no-release: preview
${inputs.map(([name, value]) => `          ${name}: ${inOneLine(value)}\n`).join('')}`
}
