// The branches on which a version may be released.
import { unique } from '../../collections.js'
import { compileGlob } from '../../glob.js'
import type { Version } from '../../version.js'

const WORD = '(?:releases?|rel|stable|maint|maintenance|support|lts|branch|series|hotfix|version)'

/** For 1.3.1: `release/1.3`, `release-1.3`, `1.3.x`, `v1.3`, `stable-1.x`, `1-3-stable`, `release/1.3.1`, `releases/v1`. */
export function isNamedForLine(branch: string, { order: { major, minor, patch } }: Version): boolean {
  const line = String.raw`0*${major}(?:[._-](?:0*${minor}|x)(?:[._-](?:0*${patch}|x))?)?`
  // A bare number, such as `1`, is more often an issue's.
  return !/^\d+$/.test(branch) && new RegExp(`^(?:${WORD}[/_-])?v?${line}(?:[/_-]${WORD})?$`, 'i').test(branch)
}

/** Fills in `{major}` and `{minor}`: as the tag pads them, and plain. */
export function branchPatterns(templates: string[], version: Version | undefined): string[] {
  if (!version) return templates
  const { text, order } = version
  const numbers = [text.split(/\D/), [order.major, order.minor].map(String)]
  return unique(
    templates.flatMap((template) =>
      numbers.map(([major = '', minor = '']) => template.replaceAll('{major}', major).replaceAll('{minor}', minor)),
    ),
  )
}

/** It also allows a tag on no branch. */
export const ANY_BRANCH = '**'

/** git allows none of these characters in a branch's name. */
export const isBranchGlob = (pattern: string): boolean => /[*?[]/.test(pattern)

export const matchesBranch = (name: string, patterns: string[]): boolean =>
  patterns.some((pattern) => (isBranchGlob(pattern) ? compileGlob(pattern).regex.test(name) : pattern === name))
