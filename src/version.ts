import SemVer from 'semver/classes/semver.js'
import parse from 'semver/functions/parse.js'

export const BUMPS = ['patch', 'minor', 'major'] as const
export type Bump = (typeof BUMPS)[number]

export interface Version {
  /** As the project spelled it. */
  text: string
  order: SemVer
  /** A tag such as `v1.3`, which may be a release or may float. */
  twoPart?: boolean
}

/** 1.4.0, 1.4.0rc1, 1.4.0-beta.2, 1.4.0.dev3, 1.4.0+build.7 */
const PHASED =
  /^(\d+\.\d+\.\d+)(?:[-._]?(alpha|beta|rc|preview|pre|a|b|c)[-._]?(\d*))?(?:[-._]?(dev)[-._]?(\d*))?(?:\+[\w.-]+)?$/i
const PHASES: Record<string, string> = { a: 'alpha', b: 'beta', c: 'rc', pre: 'rc', preview: 'rc' }

/** SemVer or its PEP 440 spelling. Both spellings of one version compare equal. */
export function parseVersion(text: string): Version | undefined {
  const unpadded = text.replace(/^0*(\d+)\.0*(\d+)\.0*(\d+)/, '$1.$2.$3')
  const [, release, phase, number, dev, build] = PHASED.exec(unpadded.toLowerCase()) ?? []
  // A numeric identifier sorts first, which puts a development release before the alphas.
  const parts = [phase ? `${PHASES[phase] ?? phase}.${Number(number)}` : dev && '0', dev && `dev.${Number(build)}`]
  const prerelease = parts.filter(Boolean).join('.')
  const order = /^\d\S*$/.test(text) && parse(release ? release + (prerelease && `-${prerelease}`) : unpadded)
  return order ? { text, order } : undefined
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
  const version = PHASED.test(whole) ? parseVersion(whole) : undefined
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

export const compare = (a: Version, b: Version): number => a.order.compare(b.order)

/** Whether `text` spells this version. */
export function spells(text: string, version: Version): boolean {
  const other = parseLooseVersion(text)
  return other !== undefined && compare(other, version) === 0
}

export const isFinal = ({ order }: Version): boolean => order.prerelease.length === 0

export function finalOf({ order }: Version): Version {
  const text = `${order.major}.${order.minor}.${order.patch}`
  return { text, order: new SemVer(text) }
}

export const inSameLine = ({ order: a }: Version, { order: b }: Version): boolean =>
  a.major === b.major && a.minor === b.minor

/** Undefined for an equal version, which is no bump at all. */
export function bumpBetween({ order: from }: Version, { order: to }: Version): Bump | undefined {
  return BUMPS.findLast((part) => from[part] !== to[part])
}

export const satisfies = (bump: Bump | undefined, least: Bump): boolean =>
  bump !== undefined && BUMPS.indexOf(bump) >= BUMPS.indexOf(least)

export const nextVersion = (from: Version, bump: Bump): string => finalOf(from).order.inc(bump).version
