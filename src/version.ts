import SemVer from 'semver/classes/semver.js'
import parse from 'semver/functions/parse.js'

export const BUMPS = ['patch', 'minor', 'major'] as const
export type Bump = (typeof BUMPS)[number]

export interface Version {
  /** As the project spelled it. */
  text: string
  order: SemVer
}

const PHASED =
  /^(\d+\.\d+\.\d+)(?:[-._]?(alpha|beta|rc|preview|pre|a|b|c)[-._]?(\d*))?(?:[-._]?(dev)[-._]?(\d*))?(?:\+[\w.-]+)?$/i
const PHASES: Record<string, string> = { a: 'alpha', b: 'beta', c: 'rc', pre: 'rc', preview: 'rc' }

/** SemVer or its PEP 440 spelling. Both spellings of one version compare equal. */
export function parseVersion(text: string): Version | undefined {
  const [, release, phase, number, dev, build] = PHASED.exec(text.toLowerCase()) ?? []
  // A numeric identifier sorts first, which puts a development release before the alphas.
  const parts = [phase ? `${PHASES[phase] ?? phase}.${Number(number)}` : dev && '0', dev && `dev.${Number(build)}`]
  const prerelease = parts.filter(Boolean).join('.')
  const order = /^\d\S*$/.test(text) && parse(release ? release + (prerelease && `-${prerelease}`) : text)
  return order ? { text, order } : undefined
}

/** A version as people write it outside a tag: maybe with a `v`, maybe without the patch number. */
export function parseLooseVersion(text: string): Version | undefined {
  return parseVersion(
    text
      .trim()
      .replace(/^v\.?/i, '')
      .replace(/^\d+\.\d+(?![.\d]*\d)/, '$&.0'),
  )
}

/** Without a prefix in the policy, a `v` is optional. */
export function parseTag(name: string, prefix: string | undefined): Version | undefined {
  if (prefix === undefined) return parseVersion(name.replace(/^v/, ''))
  return name.startsWith(prefix) ? parseVersion(name.slice(prefix.length)) : undefined
}

export const parseAnyTag = (name: string): Version | undefined =>
  parseVersion(/(?<![\d.])\d+\.\d+\.\d+.*$/.exec(name)?.[0] ?? '')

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

export function bumpBetween({ order: from }: Version, { order: to }: Version): Bump {
  return from.major !== to.major ? 'major' : from.minor !== to.minor ? 'minor' : 'patch'
}

export const satisfies = (bump: Bump, least: Bump): boolean => BUMPS.indexOf(bump) >= BUMPS.indexOf(least)

export const nextVersion = (from: Version, bump: Bump): string => finalOf(from).order.inc(bump).version
