// What a heading says: which version, of what, and whether it is out yet.
import { memo } from '../async.js'
import { parseLooseVersion, type Version } from '../version.js'
import { plain, plainWords } from './inline.js'

export interface Title {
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

/** "-rc", ".dev", " beta", the "b" of "2.2b3" */
const PHASE = String.raw`(?:[-._]| (?=alpha|beta|rc|[ab]\d))?(?:alpha|beta|rc|cr|preview|pre|dev|post|snapshot|next|canary|[abcm](?=\d))`
/** ".1" or " 1", but not the start of a date. */
const PHASE_NUMBER = String.raw`(?:[-._]?\d+| \d\d?(?![-/.\d]))`
/** "1.4", "1.4.0-rc.1", "1.4.0 RC 1", "1.4.0+build.7" */
const VERSION = new RegExp(String.raw`(?<!\d\.?)\d+(?:\.\d+)+(?:${PHASE}${PHASE_NUMBER}?(?![a-z]))*(?:\+[\w.]+)?`, 'gi')
/** "2027-01-02", "02.01.2027", "2nd Jan 2027", "January 2, 2027" */
const DATE =
  /\b\d{4}[-/.]\d\d[-/.]\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b(?:\d\d?(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? (?:\d\d?(?:st|nd|rd|th)?,? )?\d{4}\b/i
/** Words before a version that are not a name: "What's new in version" */
const FILLER =
  /\b(?:what.s new|release notes|change ?log|changes|versions?|released?|ver|rel|news?|tag|in|for|of|on|v)\b/gi
/** Words before a version that the heading only mentions: "Upgrading from", "Bump grpc to" */
const ONLY_MENTIONS =
  /(?:^|\s)(?:from|to|since|before|after|until|with|than|(?:drop|add|remove?|bump|support|require?|upgrade?|update?|migrate?|deprecate?|fix)(?:s|es|p?ed|p?ing|ion)?|breaking|incompatible)\s/i
/** Beside a version: "(unreleased)", "TBD", "2027-xx-xx" */
const NOT_OUT_YET =
  /\b(?:unreleased|not (?:yet )?released|(?:in|under) development|in progress|upcoming|forthcoming|pending|tb[ad]|wip|snapshot)\b|[x?y]{2}-[x?m]{2}-|-[x?]{2}(?!\w)/i
/** "[Unreleased]", "meter (unreleased)" */
const UNRELEASED = /^\W*(?:\S+ )?\W*unreleased\b/i
/** Other names for that section, which could also be sub-headings: "Next", "main", "Development" */
const NEXT =
  /^\W*(?:(?:the )?next(?: release| version)?|v?next|dev(?:elopment)?(?: version)?|main|master|head|trunk|upcoming(?: release| changes)?|(?:in|under) development|in progress|pending)\W*$/i
/** "Unreleased (since 1.4.0)" and "1.4.0+" are what comes after that version. */
const AFTER_A_VERSION = /unreleased\W+(?:since|after)\b|^\W*v?[\d.]+\+(?!\w)/i

const nameIn = (before: string) => plainWords(before.replace(DATE, '').replace(FILLER, ''))

/** "1.4.0 RC 1" is 1.4.0-RC.1. */
const versionOf = (written: string) => parseLooseVersion(written.replaceAll(' ', '.').replace(/\.(?=[a-z])/i, '-'))

function versionTitle(text: string): Title | undefined {
  const candidates = [...text.matchAll(VERSION)]
  const match = candidates.find(([written]) => !DATE.test(written)) ?? candidates[0]
  if (!match) return undefined
  const { 0: written, index } = match
  const [before, after] = [text.slice(0, index), text.slice(index + written.length)]
  const name = nameIn(before)
  const isDated = DATE.test(before + after)
  if (!isDated && (ONLY_MENTIONS.test(before) || name.split(' ').length > 8)) return undefined
  // With two numbers and no date, it may be anything's version.
  const isVague = !isDated && !/^\d+\.\d+\.\d/.test(written)
  // "Python 3.13 support", but not "meter 1.4 released"
  const hasWordsAfter = /^\s*(?!release|is out|changelog|unreleased)\p{L}/iu.test(after)
  if (isVague && name && hasWordsAfter) return undefined
  return {
    text,
    // "1.4.x" names a line.
    version: /^\.x/i.test(after) ? undefined : versionOf(written),
    unreleased: NOT_OUT_YET.test(text),
    name,
    // "2.1 Storage" may be a numbered chapter.
    certain: !name && !(isVague && /^\.?\s*\p{L}/u.test(after)),
    weak: isVague && name !== '',
  }
}

/** Remembered, since an audit meets every title again in each later release. */
export const readTitle = memo((heading: string): Title | undefined => {
  // "Changes from 1.3.0 to 1.4.0" is about the second.
  const text = plain(heading).replace(/^changes (?:from|between) \S+ (?:to|and) /i, '')
  const unreleased = { text, unreleased: true, name: '', certain: true }
  if (AFTER_A_VERSION.test(text)) return unreleased
  const versioned = versionTitle(text)
  if (versioned) return versioned
  if (UNRELEASED.test(text)) return unreleased
  return NEXT.test(text) ? { ...unreleased, certain: false } : undefined
})
