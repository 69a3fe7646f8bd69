// Finds a release's notes: in the `notes` input, else in the changelog, else in the tag's GitHub Release.
import { compare, isFinal, type Version } from '../../version.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { isOrdinaryPreview } from '../check.js'
import { gatheredOnce, specAt, type Revision, type Scope } from '../scope.js'
import type { Entry } from '../../changelog/entries.js'
import {
  joinNotes,
  readFragment,
  readNotes,
  sectionsBetween,
  type Fragment,
  type Notes,
} from '../../changelog/notes.js'
import { wholeSection, type Section } from '../../changelog/sections.js'
import { hasSlots, pathFor } from './file-names.js'
import {
  filesBetween,
  namedChangelogs,
  newestFirst,
  notInCommit,
  readChangelog,
  readText,
  usualChangelogs,
  type Changelog,
  type ChangelogFile,
} from './files.js'
import type { Policy } from './policy.js'

interface Found {
  source: 'input' | 'changelog' | 'release' | 'none'
  /** In the changelog: where this version's notes are, or belong. */
  file?: string
  line?: number
  /** That file is named for the version, and so needs no heading for it. */
  isOwnFile?: boolean
  hasSection: boolean
  /** New breaking entries that stand in no section of this release, which has none. They only ask for their bump. */
  strays: Entry[]
}

export interface NotesFacts extends Notes, Found {
  /** The new ones. Their entries are among the notes only before a final release. */
  fragments: Fragment[]
}

const isOf = (section: Section, version: Version | undefined) =>
  section.version !== undefined && version !== undefined && compare(section.version, version) === 0

/** Until a final release, notes may still stand under `Unreleased` or in fragments. */
const isUnfinished = (scope: Scope<Policy>) =>
  isOrdinaryPreview(scope) || (scope.head.version !== undefined && !isFinal(scope.head.version))

const hasVersions = ({ sections }: Changelog) => sections.some(({ version }) => version)

/** The highest version that the changelog presents as done. */
export async function announcedVersion(files: Snapshot, policy: Policy): Promise<Version | undefined> {
  const { changelog: path, 'tag-prefix': tagPrefix } = policy
  const found = await (path ? namedChangelogs(files, path) : usualChangelogs(files))
  if (path && !hasSlots(path) && !found.length) throw notInCommit(path)
  // The newest file may have only `Unreleased` so far, so the one before it is read too.
  const newest = path ? found.toSorted(newestFirst).slice(0, 2) : found
  const changelog = await readChangelog(files, newest, { tagPrefix })
  if (changelog.unreadable && !hasVersions(changelog)) throw changelog.unreadable
  let top: Version | undefined
  for (const { version } of changelog.sections) if (version && (!top || compare(version, top) > 0)) top = version
  return changelog.sections.some((section) => section.unreleased && isOf(section, top)) ? undefined : top
}

/** A past release may have kept its changelog elsewhere, or had none. */
async function pastChangelogs(revision: Revision<Policy>, today: Policy) {
  const path = await specAt(revision, today.changelog, ({ changelog }) => changelog)
  const named = path ? await namedChangelogs(revision.files, path) : []
  return named.length ? { path, found: named } : { found: await usualChangelogs(revision.files) }
}

async function changelogsOf(scope: Scope<Policy>): Promise<{ path?: string; found: ChangelogFile[] }> {
  const { head, policy, past } = scope
  const path = policy.changelog
  if (past) return pastChangelogs(head, policy)
  if (!path) return { found: await usualChangelogs(head.files) }
  const found = await namedChangelogs(head.files, path)
  // A change under review may come before the first file.
  if (!found.length && !(hasSlots(path) && isOrdinaryPreview(scope))) throw notInCommit(path)
  return { path, found }
}

/** The breaking entries above the newest section, or under a heading that is still unreleased. */
function unplacedEntries({ preambles, sections }: Changelog, counted: Section[], version?: Version): Entry[] {
  const isCounted = new Set(counted)
  const unreleased = sections.filter((section) => section.unreleased && !isCounted.has(section))
  return readNotes([...preambles, ...unreleased], version).entries.filter(({ breaking }) => breaking)
}

/** What the previous release had there too is a legend or a leftover, and not this release's. */
async function strayEntries(scope: Scope<Policy>, changelog: Changelog, counted: Section[]): Promise<Entry[]> {
  const { previous, policy, head } = scope
  const entries = unplacedEntries(changelog, counted, head.version)
  if (!entries.length || !previous) return entries
  const found = filesBetween((await pastChangelogs(previous, policy)).found, previous.version, head.version)
  const before = await readChangelog(previous.files, found, { tagPrefix: policy['tag-prefix'] })
  const old = new Set(unplacedEntries(before, []).map(({ text }) => text))
  return entries.filter(({ text }) => !old.has(text))
}

type Located = Found & { sections: Section[] }

async function fromChangelog(scope: Scope<Policy>): Promise<Located | undefined> {
  const { head, previous, policy, changesOnly } = scope
  const { version } = head
  const { path, found } = await changelogsOf(scope)
  if (!path && !found.length) return undefined
  const highest = isOrdinaryPreview(scope) ? undefined : version
  const files = filesBetween(found, previous?.version, highest)
  const changelog = await readChangelog(head.files, files, { tagPrefix: policy['tag-prefix'], version })
  const sections = sectionsBetween(changelog.sections, previous?.version, highest)
  const own = sections.find((section) => isOf(section, version))
  const isElsewhere = isUnfinished(scope)
    ? hasVersions(changelog)
    : changelog.sections.some((one) => isOf(one, version))
  if (changelog.unreadable && !isElsewhere) throw changelog.unreadable

  const place = own ?? (path && hasSlots(path) && !isUnfinished(scope) ? undefined : sections[0])
  const expected = path && version ? pathFor(path, version) : path
  return {
    source: 'changelog',
    sections,
    file: place?.file ?? expected ?? changelog.preambles[0]?.file,
    line: place?.line,
    isOwnFile: path?.includes('{version}'),
    hasSection: own !== undefined,
    strays: own || changesOnly ? [] : await strayEntries(scope, changelog, sections),
  }
}

const markdown = (text: string) => wholeSection('notes.md', text.replace(/\r\n?/g, '\n'))

/** The Releases of refused tags count, as their sections would. */
async function fromRelease({ github, tag, mode, publishedAnyway }: Scope<Policy>): Promise<Located | undefined> {
  if (!github || tag === undefined || mode !== 'release') return undefined
  const [own, refused] = await Promise.all([github.releaseNotes(tag), publishedAnyway()])
  if (own === undefined) return undefined
  const others = await Promise.all(refused.map(({ label }) => github.releaseNotes(label)))
  const sections = [own, ...others].map((body) => markdown(body ?? ''))
  return { source: 'release', sections, hasSection: true, strays: [] }
}

async function locate(scope: Scope<Policy>): Promise<Located> {
  const { notes } = scope.options
  if (notes !== undefined) return { source: 'input', sections: [markdown(notes)], hasSection: true, strays: [] }
  const found = (await fromChangelog(scope)) ?? (await fromRelease(scope))
  return found ?? { source: 'none', sections: [], hasSection: false, strays: [] }
}

/** `.gitkeep`, `README.md`, `_template.rst`, `template.jinja` */
const NOT_A_FRAGMENT = /(?:^|\/)(?:\.|(?:readme|_?template)(?:\.(?:md|rst|txt))?$)|\.(?:jinja2?|j2|toml|ini|py)$/i

async function newFragments({ policy, head, previous }: Scope<Policy>): Promise<Fragment[]> {
  const folder = policy.fragments
  if (!folder) return []
  const [before = [], after] = await Promise.all([previous?.files.glob([folder]), head.files.glob([folder])])
  const old = new Set(before.map(({ path }) => path))
  const added = after.filter(({ path }) => !old.has(path) && !NOT_A_FRAGMENT.test(path.slice(folder.length)))
  return Promise.all(added.map(async (file) => readFragment(file.path, await readText(head.files, file), head.version)))
}

export const gatherNotes = gatheredOnce(async (scope: Scope<Policy>): Promise<NotesFacts> => {
  const [{ sections, ...found }, fragments] = await Promise.all([locate(scope), newFragments(scope)])
  const pending = isUnfinished(scope) ? fragments.map(({ notes }) => notes) : []
  const notes = joinNotes([readNotes(sections, scope.head.version), ...pending])
  const hasSection = found.hasSection || (isUnfinished(scope) && notes.entries.length > 0)
  return { ...notes, ...found, hasSection, fragments }
})
