import { posix } from 'node:path'
import picomatch from 'picomatch/posix.js'
import { memo } from './async.js'

export interface Glob {
  source: string
  /** The folder below which every match lies. */
  base: string
  /** The most segments that a match can have. */
  depth: number
  regex: RegExp
}

export const isGlob = (pattern: string): boolean => /[*?[{(]/.test(pattern)

export const escapeGlob = (path: string): string => path.replace(/[*?[\]{}()!+@|]/g, '[$&]').replaceAll('[!]', '?')

export const compileGlob = memo((source: string): Glob => ({
  source,
  base: source.replace(/[*?[{(].*/s, '').replace(/\/?[^/]*$/, ''),
  depth: source.includes('**') ? Infinity : source.split('/').length,
  regex: picomatch.makeRe(source, { dot: true, fastpaths: false }),
}))

/** A path as people type it, as git spells it. */
export const cleanPath = (path: string): string =>
  path
    .trim()
    .replaceAll('\\', '/')
    .replace(/(?<=^!?|\/)(\.?\/)+/g, '')
    .replace(/\/$/, '')

/** The globs for every file below these folders. */
export const globsBelow = (folders: string[]): string[] =>
  folders.map((pattern) => (pattern.startsWith('!') ? pattern : posix.join(pattern, '**')))
