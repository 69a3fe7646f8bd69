import SemVer from 'semver/classes/semver.js'
import parse from 'semver/functions/parse.js'

export const BUMPS = ['patch', 'minor', 'major'] as const
export type Bump = (typeof BUMPS)[number]

export interface Version {
  /** As the project spelled it. */
  text: string
  order: SemVer
  /** The 81 of 1.4.0.81. It counts as a patch. */
  fourth?: number
  /** A tag such as `v1.3`, which may be a release or may float. */
  twoPart?: boolean
}

/** 1.4.0, 1.4.0rc1, 1.4.0-beta.2, 1.4.0.CR1, 1.4.0.dev3, 1.4.0+build.7 */
const PHASED =
  /^(\d+\.\d+\.\d+)(?:[-._]?(alpha|beta|rc|cr|preview|pre|a|b|c|m)[-._]?(\d*))?(?:[-._]?(dev)[-._]?(\d*))?(?:\+[\w.-]+)?$/i
const PHASES: Record<string, string> = { a: 'alpha', b: 'beta', c: 'rc', cr: 'rc', pre: 'rc', preview: 'rc' }
/** The `.81` of 1.4.0.81 */
const FOURTH_NUMBER = /(?<=^\d+\.\d+\.\d+)\.(\d{1,15})(?!\d|\.\d)/
/** The JVM's ways to say that a version is no pre-release: 1.4.0.Final */
export const FINAL_WORD = /(?<=^[\d.]+)\.(?:final|release|ga)$/i

/** SemVer or its PEP 440 spelling, which compare equal. It may have a fourth number, and end in `.Final`. */
export function parseVersion(text: string): Version | undefined {
  const fourth = FOURTH_NUMBER.exec(text)?.[1]
  const threeNumbers = text.replace(FINAL_WORD, '').replace(FOURTH_NUMBER, '')
  const unpadded = threeNumbers.replace(/^0*(\d+)\.0*(\d+)\.0*(\d+)/, '$1.$2.$3')
  const [, release, phase, number, dev, build] = PHASED.exec(unpadded.toLowerCase()) ?? []
  // A numeric identifier sorts first, which puts a development release before the alphas.
  const parts = [phase ? `${PHASES[phase] ?? phase}.${Number(number)}` : dev && '0', dev && `dev.${Number(build)}`]
  const prerelease = parts.filter(Boolean).join('.')
  const order = /^\d\S*$/.test(text) && parse(release ? release + (prerelease && `-${prerelease}`) : unpadded)
  if (!order) return undefined
  return fourth === undefined ? { text, order } : { text, order, fourth: Number(fourth) }
}

/** 1.3 as 1.3.0, and 1.3rc1 as 1.3.0rc1. */
const withPatchNumber = (text: string) => text.replace(/^\d+\.\d+(?![.\d]*\d)/, '$&.0')

/** A version as people write it outside a tag: maybe with a `v`, maybe without the patch number. */
export function parseLooseVersion(text: string): Version | undefined {
  return parseVersion(withPatchNumber(text.trim().replace(/^v\.?/i, '')))
}

/** What follows a tag's prefix. */
function parseTagVersion(text: string): Version | undefined {
  const whole = withPatchNumber(text)
  if (whole === text) return parseVersion(text)
  // `1.3-lts` and `1.3-branch` are names, not pre-releases.
  const version = PHASED.test(whole.replace(FINAL_WORD, '')) ? parseVersion(whole) : undefined
  return version && { ...version, text, twoPart: true }
}

/** Without a prefix in the policy, a `v` is optional. */
export function parseTag(name: string, prefix: string | undefined): Version | undefined {
  if (prefix === undefined) return parseTagVersion(name.replace(/^v/, ''))
  return name.startsWith(prefix) ? parseTagVersion(name.slice(prefix.length)) : undefined
}

/** The version that a tag ends in, whatever its prefix: `core-v1.4.0`, `py3.11-1.4.0`, `release-1.4`. */
export function parseAnyTag(name: string): Version | undefined {
  const ending = /(?<![\d.])\d+\.\d+\.\d+.*$/.exec(name) ?? /(?<![\d.])\d+\.\d+.*$/.exec(name)
  return parseTagVersion(ending?.[0] ?? '')
}

const compareFourth = (a: Version, b: Version) => Math.sign((a.fourth ?? 0) - (b.fourth ?? 0))

export const compare = (a: Version, b: Version): number =>
  a.order.compareMain(b.order) || compareFourth(a, b) || a.order.comparePre(b.order)

/** Whether `text` spells this version. */
export function spells(text: string, version: Version): boolean {
  const other = parseLooseVersion(text)
  return other !== undefined && compare(other, version) === 0
}

export const isFinal = ({ order }: Version): boolean => order.prerelease.length === 0

export function finalOf({ order, fourth }: Version): Version {
  const text = `${order.major}.${order.minor}.${order.patch}`
  const final = { text, order: new SemVer(text) }
  return fourth === undefined ? final : { ...final, text: `${text}.${fourth}`, fourth }
}

export const inSameLine = ({ order: a }: Version, { order: b }: Version): boolean =>
  a.major === b.major && a.minor === b.minor

/** Undefined for an equal version, which is no bump at all. */
export function bumpBetween(from: Version, to: Version): Bump | undefined {
  const bump = BUMPS.findLast((part) => from.order[part] !== to.order[part])
  return bump ?? (compareFourth(from, to) ? 'patch' : undefined)
}

export const satisfies = (bump: Bump | undefined, least: Bump): boolean =>
  bump !== undefined && BUMPS.indexOf(bump) >= BUMPS.indexOf(least)

/** With as many numbers as `from` has. */
export function nextVersion(from: Version, bump: Bump): string {
  const { order, fourth } = finalOf(from)
  if (fourth === undefined) return order.inc(bump).version
  return bump === 'patch' ? `${order.version}.${fourth + 1}` : `${order.inc(bump).version}.0`
}
