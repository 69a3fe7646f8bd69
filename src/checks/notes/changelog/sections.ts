// Cuts a changelog into the sections of its versions.
import { memo } from '../../../async.js'
import { parseLooseVersion, type Version } from '../../../version.js'
import { plain } from './inline.js'
import { dialectOf, readDocument, type Document, type Heading } from './lines.js'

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

const TOKEN =
  /(?<!\d\.?)\d+(?:\.\d+)+(?:(?:[-._]| (?=alpha|beta|rc|[ab]\d))?(?:alpha|beta|rc|preview|pre|dev|post|snapshot|next|canary|[abcm](?=\d))(?:[-._]?\d+| \d\d?(?![-/.\d]))?(?![a-z]))*(?:\+[\w.]+)?/gi
const DATE =
  /\b\d{4}[-/.]\d\d[-/.]\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b(?:\d\d?(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? (?:\d\d?(?:st|nd|rd|th)?,? )?\d{4}\b/i
const FILLER =
  /\b(?:what.s new|release notes|change ?log|changes|versions?|released?|ver|rel|news?|tag|in|for|of|on|v)\b/gi
const NOT_A_NAME =
  /(?:^|\s)(?:from|to|since|before|after|until|with|than|(?:drop|add|remove?|bump|support|require?|upgrade?|update?|migrate?|deprecate?|fix)(?:s|es|p?ed|p?ing|ion)?|breaking|incompatible)\s/i
/** After the last release, a heading like these starts something that is not its notes. */
const APPENDIX =
  /^\W*(?:older|initial release|earlier|previous|prior|past|archived?|template|legend|versioning|release (?:policy|process|template)|how to (?:release|add|write))\b(?! behaviou?r)/i
const UNRELEASED =
  /\b(?:unreleased|not (?:yet )?released|(?:in|under) development|in progress|upcoming|forthcoming|pending|tb[ad]|wip|snapshot)\b|[x?y]{2}-[x?m]{2}-|-[x?]{2}(?!\w)/i
const NEXT =
  /^\W*(?:(?:the )?next(?: release| version)?|v?next|dev(?:elopment)?(?: version)?|main|master|head|trunk|upcoming(?: release| changes)?|(?:in|under) development|in progress|pending)\W*$/i
/** A version alone on a line, maybe bold or dated, which people use for a heading. */
const BARE_TITLE =
  /^(?:[*_]{2}|[*-] (?:\*\*)?|=+ )?(?:version |release )?\[?v?\d+\.\d+\.\d+[-.\w]*\]?[*_:=]*(?:[ ,]+(?:[-–—/] )?\(?(?:\d[-\d/.]{7,9}|\w+ \d\d?,? \d{4}|\d\d? \w+ \d{4}|unreleased)\)?)?[*_:= ]*$/i

const DATED_TITLE =
  /^(?:(?:\* )?[A-Za-z][\w-]* v?\d+\.\d+\.\d+[-.\w]* \((?:released )?\d{4}-\d\d-\d\d\)|\d{4}-\d\d-\d\d[ ,:-]+(?:version |v)?\d+\.\d+\.\d+[-.\w]*)$/i
/** The Sphinx extension Releases. */
const RELEASE_ROLE = /^[*-] :release:`(\S+)/

interface Title {
  text: string
  version?: Version
  unreleased: boolean
  /** The words before the version, such as a package's name. */
  name: string
  /** It cannot be a sub-heading that merely mentions a version. */
  certain: boolean
  /** A name and two numbers, as in "Kafka 3.7". */
  weak?: boolean
}

const isSameVersion = (a: Title, b: Title) =>
  a.version !== undefined && a.version.order.version === b.version?.order.version

function versionTitle(text: string): Title | undefined {
  const tokens = [...text.matchAll(TOKEN)]
  const token = tokens.find(({ 0: digits }) => !DATE.test(digits)) ?? tokens[0]
  if (!token) return undefined
  const [before, after] = [text.slice(0, token.index), text.slice(token.index + token[0].length)]
  const name = before
    .replace(DATE, '')
    .replace(FILLER, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase()
  const dated = DATE.test(before + after)
  if (!dated && (NOT_A_NAME.test(before) || name.split(' ').length > 8)) return undefined
  const whole = /^\d+\.\d+\.\d/.test(token[0])
  if (
    !dated &&
    !whole &&
    name &&
    /^\s*\p{L}/u.test(after) &&
    !/^\s*(?:release|is out|changelog|unreleased)/i.test(after)
  )
    return undefined
  const version = /^\.x/i.test(after)
    ? undefined
    : parseLooseVersion(token[0].replaceAll(' ', '.').replace(/\.(?=[a-z])/i, '-'))
  const certain = !name && (dated || whole || !/^\.?\s*\p{L}/u.test(after))
  return { text, version, unreleased: UNRELEASED.test(text), name, certain, weak: !dated && !whole && name !== '' }
}

/** Remembered, since an audit meets every title again in each later release. */
const readTitle = memo((written: string): Title | undefined => {
  const text = plain(written).replace(/^changes (?:from|between) \S+ (?:to|and) /i, '')
  const certain = /^\W*(?:\S+ )?\W*unreleased\b/i.test(text)
  // "Unreleased (since 1.4.0)" and "1.4.0+" are what comes after that version.
  if (/unreleased\W+(?:since|after)\b|^\W*v?[\d.]+\+(?!\w)/i.test(text))
    return { text, unreleased: true, name: '', certain: true }
  return versionTitle(text) ?? (certain || NEXT.test(text) ? { text, unreleased: true, name: '', certain } : undefined)
})

function findTitles(headings: Iterable<Heading>): [Heading, Title][] {
  const titles: [Heading, Title][] = []
  for (const heading of headings) {
    const open = titles.at(-1)
    const deeper = open !== undefined && heading.level > open[0].level
    if (open && !deeper && APPENDIX.test(heading.text) && !/\d\.\d+\.\d/.test(heading.text)) {
      titles.push([heading, { text: heading.text, unreleased: false, name: '', certain: true }])
      continue
    }
    const title = (!open || /\d\.\d|unreleased|next/i.test(heading.text)) && readTitle(heading.text.slice(0, 500))
    if (!title) continue
    const foreign = open && (!title.name || title.name !== open[1].name)
    const isSubheading =
      open &&
      (deeper ? (foreign && !title.certain) || isSameVersion(title, open[1]) : foreign && title.weak && open[1].version)
    if (!isSubheading) titles.push([heading, title])
  }
  return titles
}

/** Where no heading names a version, one may also stand in a list item, or right under other text. */
function bareTitles({ prose }: Document, anywhere: boolean): Heading[] {
  const headings: Heading[] = []
  prose.forEach((text, at) => {
    if (!text || text.length > 80 || (!anywhere && (prose[at - 1]?.trim() || /^[*-] /.test(text)))) return
    const title = BARE_TITLE.test(text) || DATED_TITLE.test(text) ? text : anywhere && RELEASE_ROLE.exec(text)?.[1]
    if (title) headings.push({ start: at, end: at + 1, level: 7, text: title })
  })
  return headings
}

/** Where one file serves several packages, only the sections under `tagPrefix` are returned. */
export function readSections(file: string, text: string, tagPrefix = ''): Section[] {
  const document = readDocument(text, dialectOf(file))
  const headed = findTitles(document.headings.values())
  const bare = findTitles(bareTitles(document, !headed.some(([, { version }]) => version)))
  const titles = [...headed, ...bare].sort(([a], [b]) => a.start - b.start)
  const sections = titles.map(([{ start, end }, { text: title, version, unreleased }], at): Section => {
    const lead = document.prose.slice(end, end + 3).find((line) => line.trim()) ?? ''
    return {
      document,
      file,
      title,
      version,
      line: start + 1,
      start: end,
      end: titles[at + 1]?.[0].start ?? document.source.length,
      unreleased:
        unreleased ||
        /^\W{0,3}(?:unreleased|released?(?: date)?\W{1,4}tb[ad])\W*$|^(?:.{0,40} is |\W{0,3})not yet released/i.test(
          lead,
        ),
    }
  })
  const isOurs = ({ title }: Section) => ` ${title}`.replace(/[[(]/g, ' ').includes(` ${tagPrefix}`)
  const shared = tagPrefix.length > 1 && sections.some(isOurs)
  return shared ? sections.filter((section, at) => isOurs(section) || !titles[at]?.[1].name) : sections
}

/** Text that is all about one release: a fragment, or the `notes` input. */
export function wholeSection(file: string, text: string): Section {
  const document = readDocument(text, dialectOf(file))
  return { document, file, title: '', line: 1, start: 0, end: document.source.length, unreleased: false }
}
