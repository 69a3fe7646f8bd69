// Cuts a changelog into the sections of its versions.
import { compare, type Version } from '../version.js'
import { dialectOf, readDocument, type Document, type Heading } from './lines.js'
import { readTitle, type Title } from './titles.js'

export interface Section {
  document: Document
  file: string
  title: string
  line: number
  /** The body, as indexes of lines. */
  start: number
  end: number
  version?: Version
  unreleased: boolean
}

/** A heading that opens a section. */
interface Opening {
  heading: Heading
  title: Title
}

/** "Older releases", "Versioning policy", "Template" */
const APPENDIX =
  /^\W*(?:older|initial release|earlier|previous|prior|past|archived?|template|legend|versioning|release (?:policy|process|template)|how to (?:release|add|write))\b(?! behaviou?r)/i

/** After a release, such a heading starts something that is not its notes. */
const isAppendix = ({ level, text }: Heading, open: Opening) =>
  level <= open.heading.level && APPENDIX.test(text) && !/\d\.\d+\.\d/.test(text)

function isSubheading({ heading, title }: Opening, open: Opening): boolean {
  const isOfSamePackage = title.name !== '' && title.name === open.title.name
  // "## Kafka 3.7"
  if (heading.level <= open.heading.level) return !isOfSamePackage && title.weak === true && !!open.title.version
  // "### 1.4.0 in detail"
  if (title.version && open.title.version && compare(title.version, open.title.version) === 0) return true
  // "### OpenSSL 3.0.3"
  return !isOfSamePackage && !title.certain
}

function openingsAmong(headings: Iterable<Heading>): Opening[] {
  const openings: Opening[] = []
  for (const heading of headings) {
    const open = openings.at(-1)
    if (open && isAppendix(heading, open)) {
      openings.push({ heading, title: { text: heading.text, unreleased: false, name: '', certain: true } })
      continue
    }
    // "Development" opens a section only at the top of the file.
    if (open && !/\d\.\d|unreleased|next/i.test(heading.text)) continue
    const title = readTitle(heading.text.slice(0, 500))
    if (title && !(open && isSubheading({ heading, title }, open))) openings.push({ heading, title })
  }
  return openings
}

/** Lines that people use for a heading. */
const BARE_TITLES = [
  // **1.4.0** (2027-01-02)   Version 1.4.0:   - v1.4.0, Jan 2 2027
  /^(?:[*_]{2}|[*-] (?:\*\*)?|=+ )?(?:version |release )?\[?v?\d+\.\d+\.\d[-.\w]*\]?[*_:=]{0,9}(?:[ ,]+(?:[-–—/] )?\(?(?:\d[-\d/.]{7,9}|\w+ \d\d?,? \d{4}|\d\d? \w+ \d{4}|unreleased)\)?)?[*_:= ]*$/i,
  // meter 1.4.0 (2027-01-02)
  /^(?:\* )?[a-z][\w-]* v?\d+\.\d+\.\d[-.\w]* \((?:released )?\d{4}-\d\d-\d\d\)$/i,
  // 2027-01-02: version 1.4.0
  /^\d{4}-\d\d-\d\d[ ,:-]+(?:version |v)?\d+\.\d+\.\d[-.\w]*$/i,
]
/** The Sphinx extension Releases: `` - :release:`1.4.0 <2027-01-02>` `` */
const RELEASE_ROLE = /^[*-] :release:`(\S+)/
/** Below every real heading. */
const BARE_LEVEL = 7

/** With `anywhere`, a version may also stand in a list item, or right under other text. */
function bareHeadings({ prose }: Document, anywhere: boolean): Heading[] {
  const headings: Heading[] = []
  for (let at = 0; at < prose.length; at++) {
    const line = prose[at]
    if (!line || line.length > 80) continue
    if (!anywhere && (prose[at - 1]?.trim() || /^[*-] /.test(line))) continue
    const text = BARE_TITLES.some((form) => form.test(line)) ? line : RELEASE_ROLE.exec(line)?.[1]
    if (text) headings.push({ start: at, end: at + 1, level: BARE_LEVEL, text })
  }
  return headings
}

function openingsIn(document: Document): Opening[] {
  const headed = openingsAmong(document.headings.values())
  const bare = openingsAmong(bareHeadings(document, !headed.some(({ title }) => title.version)))
  return [...headed, ...bare].sort((a, b) => a.heading.start - b.heading.start)
}

/** A section's first line: "Unreleased", "Release date: TBD", "This version is not yet released." */
const SAYS_UNRELEASED =
  /^\W{0,3}(?:unreleased|released?(?: date)?\W{1,4}tb[ad])\W*$|^(?:.{0,40} is |\W{0,3})not yet released/i

function sectionAt(file: string, document: Document, { heading, title }: Opening, end: number): Section {
  const firstLine = document.prose.slice(heading.end, heading.end + 3).find((line) => line.trim()) ?? ''
  const unreleased = title.unreleased || SAYS_UNRELEASED.test(firstLine)
  const { text, version } = title
  return { document, file, title: text, version, unreleased, line: heading.start + 1, start: heading.end, end }
}

const untitled = (file: string, document: Document, end: number): Section => ({
  document,
  file,
  title: '',
  line: 1,
  start: 0,
  end,
  unreleased: false,
})

interface Parts {
  /** What stands above the first section. */
  preamble: Section
  sections: Section[]
}

/** Where one file serves several packages, only the sections under `tagPrefix` are returned. */
export function readChangelogFile(file: string, text: string, tagPrefix = ''): Parts {
  const document = readDocument(text, dialectOf(file))
  const openings = openingsIn(document)
  const startOf = (at: number) => openings[at]?.heading.start ?? document.source.length
  // "core-v1.4.0", "[core-v1.4.0]"
  const hasPrefix = ({ title }: Opening) => ` ${title.text}`.replace(/[[(]/g, ' ').includes(` ${tagPrefix}`)
  const isShared = tagPrefix.length > 1 && openings.some(hasPrefix)
  const sections = openings.flatMap((opening, at) => {
    const isAnothers = isShared && opening.title.name !== '' && !hasPrefix(opening)
    return isAnothers ? [] : sectionAt(file, document, opening, startOf(at + 1))
  })
  return { preamble: untitled(file, document, startOf(0)), sections }
}

export const readSections = (file: string, text: string, tagPrefix?: string): Section[] =>
  readChangelogFile(file, text, tagPrefix).sections

/** Text that is all about one release: a fragment, or the `notes` input. */
export function wholeSection(file: string, text: string): Section {
  const document = readDocument(text, dialectOf(file))
  return untitled(file, document, document.source.length)
}
