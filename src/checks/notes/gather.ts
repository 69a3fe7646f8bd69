import { ConfigError } from '../../errors.js'
import type { Policy } from '../../policy/schema.js'
import { readFragment, readNotes, sectionsBetween, type Fragment, type Notes } from './changelog/notes.js'
import { readSections, wholeSection, type Section } from './changelog/sections.js'
import type { File } from '../../repository/repository.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { quote } from '../../text.js'
import { compare, isFinal, type Version } from '../../version.js'
import { readAs, unreadableFile, type Revision } from '../revision.js'

const USUAL_NAME = /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes)(?:\.(?:md|markdown|rst|txt))?$/i
const NOT_A_FRAGMENT = /(?:^|\/)(?:\.|(?:readme|_?template)(?:\.(?:md|rst|txt))?$)|\.(?:jinja2?|j2|toml|ini|py)$/i

export interface Changelog {
  files: string[]
  sections: Section[]
}

export async function usualChangelogs(files: Snapshot): Promise<File[]> {
  const names = [...(await files.root()).keys()].filter((name) => USUAL_NAME.test(name))
  const found = (await Promise.all(names.map((name) => files.file(name)))).filter((file) => file !== undefined)
  return found.filter((file, at) => found.findIndex(({ sha }) => sha === file.sha) === at)
}

/** A past release may have kept its changelog elsewhere. */
export function changelogFiles(revision: Revision, today: Policy): Promise<File[]> {
  return readAs(
    revision,
    today.changelog,
    ({ changelog }) => changelog,
    async (path) => {
      const named = path && (await revision.files.file(path))
      return named ? [named] : usualChangelogs(revision.files)
    },
  )
}

async function text(files: Snapshot, file: File): Promise<string> {
  const { value, problem } = await files.read(file, (content) => content)
  if (problem) throw unreadableFile(problem)
  return value
}

export async function readChangelog(revision: Revision, today: Policy): Promise<Changelog> {
  const files = await changelogFiles(revision, today)
  const sections = await Promise.all(
    files.map(async (file) => readSections(file.path, await text(revision.files, file), today['tag-prefix'])),
  )
  return { files: files.map(({ path }) => path), sections: sections.flat() }
}

export async function assertChangelogExists(files: Snapshot, { changelog }: Policy): Promise<void> {
  if (!changelog || (await files.file(changelog))) return
  throw new ConfigError(
    `The changelog ${quote(changelog)} is not in this commit.`,
    'Correct `changelog`. The path starts at the root of the repository, and its case matters.',
  )
}

/** The highest version that the changelog presents as done. */
export function announcedVersion({ sections }: Changelog): Version | undefined {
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

export interface NotesScope {
  policy: Policy
  head: Revision
  previous?: Revision
  preview: boolean
  source: { given: string } | { changelog: Promise<Changelog> }
}

async function newFragments({ policy, head, previous }: NotesScope): Promise<Fragment[]> {
  if (!policy.fragments) return []
  const folder = [policy.fragments]
  const [before = [], after] = await Promise.all([previous?.files.glob(folder), head.files.glob(folder)])
  const old = new Set(before.map(({ path }) => path))
  const added = after.filter(({ path }) => !old.has(path) && !NOT_A_FRAGMENT.test(path.slice(folder[0]?.length)))
  return Promise.all(added.map(async (file) => readFragment(file.path, await text(head.files, file))))
}

export async function gatherNotes(scope: NotesScope): Promise<NotesFacts> {
  const { head, previous, preview, source } = scope
  const { version } = head
  const [changelog, fragments] = await Promise.all([
    'changelog' in source ? source.changelog : undefined,
    newFragments(scope),
  ])
  const sections =
    'given' in source
      ? [wholeSection('notes.md', source.given.replace(/\r\n?/g, '\n'))]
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
}
