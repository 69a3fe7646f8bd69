import { ConfigError, unreadableFile } from '../../errors.js'
import type { File } from '../../repository/repository.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { quote } from '../../text.js'
import { compare, isFinal, type Version } from '../../version.js'
import { gatheredOnce, specAt, type Scope, type Subject } from '../scope.js'
import { readFragment, readNotes, sectionsBetween, type Fragment, type Notes } from './changelog/notes.js'
import { readSections, wholeSection, type Section } from './changelog/sections.js'
import type { Policy } from './policy.js'

const USUAL_NAME = /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes)(?:\.(?:md|markdown|rst|txt))?$/i
const NOT_A_FRAGMENT = /(?:^|\/)(?:\.|(?:readme|_?template)(?:\.(?:md|rst|txt))?$)|\.(?:jinja2?|j2|toml|ini|py)$/i

interface Changelog {
  files: string[]
  sections: Section[]
}

export async function usualChangelogs(files: Snapshot): Promise<File[]> {
  const names = [...(await files.root()).keys()].filter((name) => USUAL_NAME.test(name))
  const found = (await Promise.all(names.map((name) => files.file(name)))).filter((file) => file !== undefined)
  return found.filter((file, at) => found.findIndex(({ sha }) => sha === file.sha) === at)
}

async function text(files: Snapshot, file: File): Promise<string> {
  const { value, problem } = await files.read(file, (content) => content)
  if (problem) throw unreadableFile(problem)
  return value
}

async function readChangelog(files: Snapshot, path: string | undefined, tagPrefix?: string): Promise<Changelog> {
  const named = path && (await files.file(path))
  const found = named ? [named] : await usualChangelogs(files)
  const sections = await Promise.all(
    found.map(async (file) => readSections(file.path, await text(files, file), tagPrefix)),
  )
  return { files: found.map((file) => file.path), sections: sections.flat() }
}

/** A past release may have kept its changelog elsewhere, or had none. */
const changelogOf = gatheredOnce(async ({ head, policy, past }: Subject<Policy>) => {
  if (!past) await assertChangelogExists(head.files, policy)
  const path = await specAt(head, policy.changelog, ({ changelog }) => changelog)
  return readChangelog(head.files, path, policy['tag-prefix'])
})

async function assertChangelogExists(files: Snapshot, { changelog }: Policy): Promise<void> {
  if (!changelog || (await files.file(changelog))) return
  throw new ConfigError(
    `The changelog ${quote(changelog)} is not in this commit.`,
    'Correct `changelog`. The path starts at the root of the repository, and its case matters.',
  )
}

/** The highest version that the changelog presents as done. */
export async function announcedVersion(files: Snapshot, policy: Policy): Promise<Version | undefined> {
  await assertChangelogExists(files, policy)
  const { sections } = await readChangelog(files, policy.changelog, policy['tag-prefix'])
  let top: Version | undefined
  for (const { version } of sections) if (version && (!top || compare(version, top) > 0)) top = version
  const isDraft = ({ version, unreleased }: Section) => unreleased && version && top && compare(version, top) === 0
  return sections.some(isDraft) ? undefined : top
}

export interface NotesFacts extends Notes {
  /** The changelog to point at; absent where there is none, or the notes came as an input. */
  file?: string
  line?: number
  given: boolean
  hasSection: boolean
  /** The new ones. Their entries are among the notes only before a final release. */
  fragments: Fragment[]
}

async function newFragments({ policy, head, previous }: Scope<Policy>): Promise<Fragment[]> {
  if (!policy.fragments) return []
  const folder = [policy.fragments]
  const [before = [], after] = await Promise.all([previous?.files.glob(folder), head.files.glob(folder)])
  const old = new Set(before.map(({ path }) => path))
  const added = after.filter(({ path }) => !old.has(path) && !NOT_A_FRAGMENT.test(path.slice(folder[0]?.length)))
  return Promise.all(added.map(async (file) => readFragment(file.path, await text(head.files, file))))
}

export const gatherNotes = gatheredOnce(async (scope: Scope<Policy>): Promise<NotesFacts> => {
  const { head, previous, mode, options } = scope
  const preview = mode === 'preview'
  const { version } = head
  const [changelog, fragments] = await Promise.all([
    options.notes === undefined ? changelogOf(scope.subject) : undefined,
    newFragments(scope),
  ])
  const sections =
    options.notes !== undefined
      ? [wholeSection('notes.md', options.notes.replace(/\r\n?/g, '\n'))]
      : sectionsBetween(changelog?.sections ?? [], previous?.version, preview ? undefined : version)
  const unfinished = preview || (version !== undefined && !isFinal(version))
  const parts = [readNotes(sections), ...(unfinished ? fragments.map(({ notes }) => notes) : [])]
  const own = sections.find((section) => section.version && version && compare(section.version, version) === 0)
  const place = changelog && (own ?? sections[0])
  return {
    text: parts
      .map(({ text }) => text)
      .filter(Boolean)
      .join('\n\n'),
    visible: parts.map(({ visible }) => visible).join('\n'),
    entries: parts.flatMap(({ entries }) => entries),
    declaration: parts.find(({ declaration }) => declaration)?.declaration,
    file: place?.file ?? changelog?.files[0],
    line: place?.line,
    given: !changelog,
    hasSection: !changelog || own !== undefined || (unfinished && parts.some(({ entries }) => entries.length)),
    fragments,
  }
})
