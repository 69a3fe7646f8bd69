// The policy and the workflow that `init` writes.
import { HOME } from '../../home.js'
import { stringify } from '../../readers/yaml.js'
import type { FoundFormat } from './formats.js'
import type { FoundSurface } from './surfaces.js'
import type { Survey } from './survey.js'

const yaml = (value: unknown) =>
  stringify(value, {
    collectionStyle: 'flow',
    lineWidth: 0,
    singleQuote: true,
    blockQuote: false,
    flowCollectionPadding: !Array.isArray(value),
  }).trim()
const oneOrList = (items: string[]) => yaml(items.length === 1 ? items[0] : items)

function format({ name, file, symbol, golden, protos }: FoundFormat, at: number): string[] {
  const migrations = [
    '    # Each step between two versions can be required too:',
    "    # migrations: { files: 'migrations/v{from}_to_v{to}.*' }",
  ]
  return [
    `  ${yaml(name)}:`,
    `    version: ${yaml({ file: file.length > 1 ? file : file[0], symbol })}`,
    ...(golden ? [`    golden: ${yaml(golden)} # frozen once released`] : []),
    ...(protos ? [`    protos: ${oneOrList(protos)} # no field is retyped, renumbered or reused`] : []),
    ...(at ? [] : migrations),
  ]
}

const surface = ({ name, why, files, pattern, removed, changed }: FoundSurface) => [
  `  # ${why}`,
  `  ${name}:`,
  `    files: ${oneOrList(files)}`,
  `    pattern: '${pattern.replaceAll("'", "''")}'`,
  `    removed: ${yaml(removed)}`,
  ...(changed ? [`    changed: ${yaml(changed)}`] : []),
]

const withSince = (lines: string[], { since }: { since?: string }) =>
  since ? [...lines, `    since: ${since} # earlier releases did not have it`] : lines

export function policyText(found: Survey): string {
  const { tagPrefix, changelog, fragments, manifests, nightly, formats, surfaces } = found
  const sections = [
    [
      `# yaml-language-server: $schema=https://raw.githubusercontent.com/${HOME}/v1/policy.schema.json`,
      `# What a release must keep. Every key: https://github.com/${HOME}/blob/v1/docs/policy.md`,
    ],
    [
      ...(tagPrefix ? [`tag-prefix: ${yaml(tagPrefix)}`] : []),
      ...(changelog && !changelog.usual ? [`changelog: ${yaml(changelog.path)}`] : []),
      ...(fragments ? [`fragments: ${yaml(fragments)}`] : []),
    ],
    manifests.length
      ? ["# Each must have the tag's version.", 'manifests:', ...manifests.map((path) => `  - ${yaml(path)}`)]
      : [],
    nightly
      ? [
          '# The upgrade test. Its newest run must show tests that passed, and none skipped.',
          'nightly:',
          `  workflow: ${yaml(nightly.workflow)}`,
          `  job: ${yaml(nightly.job)}`,
          ...(nightly.step ? [`  step: ${yaml(nightly.step)}`] : []),
        ]
      : [
          '# No scheduled workflow runs tests. Once one does, name it here:',
          '# nightly: { workflow: nightly.yml, job: upgrade }',
          'nightly: false',
        ],
    formats.length
      ? [
          '# Raising a version needs a minor bump and a breaking changelog entry.',
          'formats:',
          ...formats.flatMap((item, at) => withSince(format(item, at), item)),
        ]
      : [
          '# No version constant was found. Name each stored format like this:',
          '# formats:',
          '#   state:',
          '#     version: { file: src/state.py, symbol: SCHEMA_VERSION }',
          'formats: {}',
        ],
    surfaces.length ? ['surfaces:', ...surfaces.flatMap((item) => withSince(surface(item), item))] : [],
  ]
  return `${sections
    .filter(({ length }) => length)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`
}

export function workflowText({ tagStart, nightly }: Survey, branch: string): string {
  const tags = `${tagStart}[0-9]+.[0-9]+.[0-9]+*`
  const afterNightly = nightly
    ? `\n  workflow_run: # zizmor: ignore[dangerous-triggers] it runs no code from the triggering run\n    workflows: ${yaml([nightly.title])}\n    types: [completed]`
    : ''
  return `# Judges each tag, previews each pull request, and sets the release-gate status on a commit that is
# ready to tag. To stop a release, make the job that publishes need this one, or require the status in
# a tag ruleset: https://github.com/${HOME}/blob/v1/docs/enforcing.md
name: release-gate

on:
  push:
    branches: ${yaml([branch])}
    tags: ${yaml([tags])}
  pull_request:${afterNightly}
  workflow_dispatch:

permissions: {}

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
`
}
