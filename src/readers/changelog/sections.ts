// Cuts a changelog into the sections of its versions.
import { memo } from '../../async.js'
import { parseLooseVersion, type Version } from '../../version.js'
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
  /\b(?:from|to|since|before|after|until|with|than|drop\w*|add\w*|remov\w*|bump\w*|support\w*|requir\w*|upgrad\w*|updat\w*|migrat\w*|deprecat\w*|fix\w*|breaking|incompatible)\b/i
const UNRELEASED =
  /\b(?:unreleased|not (?:yet )?released|(?:in|under) development|in progress|upcoming|forthcoming|pending|tb[ad]|wip|snapshot)\b|[x?y]{2}-[x?m]{2}-|-[x?]{2}(?!\w)/i
const NEXT =
  /^\W*(?:(?:the )?next(?: release| version)?|v?next|dev(?:elopment)?(?: version)?|main|master|head|trunk|upcoming(?: release| changes)?|(?:in|under) development|in progress|pending)\W*$/i
/** A version alone on a line, maybe bold or dated, which people use for a heading. */
const BARE_TITLE =
  /^(?:[*_]{2}|[*-] (?:\*\*)?|=+ )?(?:version |release )?\[?v?\d+\.\d+\.\d+[-.\w]*\]?[*_:=]*(?:[ ,]+(?:[-–—/] )?\(?(?:\d[-\d/.]{7,9}|\w+ \d\d?,? \d{4}|\d\d? \w+ \d{4}|unreleased)\)?)?[*_:= ]*$/i

interface Title {
  text: string
  version?: Version
  unreleased: boolean
  /** The words before the version, such as a package's name. */
  name: string
  /** It cannot be a sub-heading that merely mentions a version. */
  certain: boolean
}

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
  if (!dated && (NOT_A_NAME.test(name) || name.split(' ').length > 4)) return undefined
  if (!dated && name && /^\s*\p{L}/u.test(after) && !/^\s*(?:release|is out|changelog|unreleased)/i.test(after))
    return undefined
  const whole = /^\d+\.\d+\.\d/.test(token[0])
  const version = /^\.x/i.test(after)
    ? undefined
    : parseLooseVersion(token[0].replaceAll(' ', '.').replace(/\.(?=[a-z])/i, '-'))
  const certain = dated || (!name && (whole || !/^\.?\s*\p{L}/u.test(after)))
  return { text, version, unreleased: UNRELEASED.test(text), name, certain }
}

/** Remembered, since an audit meets every title again in each later release. */
const readTitle = memo((written: string): Title | undefined => {
  const text = plain(written).replace(/^changes (?:from|between) \S+ (?:to|and) /i, '')
  const certain = /^\W*(?:\S+ )?\W*unreleased\b/i.test(text)
  return versionTitle(text) ?? (certain || NEXT.test(text) ? { text, unreleased: true, name: '', certain } : undefined)
})

function findTitles(headings: Iterable<Heading>): [Heading, Title][] {
  const titles: [Heading, Title][] = []
  for (const heading of headings) {
    const open = titles.at(-1)
    const title = (!open || /\d\.\d|unreleased/i.test(heading.text)) && readTitle(heading.text.slice(0, 500))
    if (!title) continue
    const isSubheading =
      open && heading.level > open[0].level && !title.certain && (!title.name || title.name !== open[1].name)
    if (!isSubheading) titles.push([heading, title])
  }
  return titles
}

/** Where no heading names a version, one may also stand in a list item, or right under other text. */
function bareTitles({ prose }: Document, anywhere: boolean): Heading[] {
  const headings: Heading[] = []
  prose.forEach((text, at) => {
    if (!text || text.length > 80 || (!anywhere && (prose[at - 1]?.trim() || /^[*-] /.test(text)))) return
    if (BARE_TITLE.test(text)) headings.push({ start: at, end: at + 1, level: 7, text })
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
