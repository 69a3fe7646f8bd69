import { CLOSERS } from '../../../source/lexer/token.js'
import type { Cursor } from './cursor.js'

export type Options = Map<string, string>

/** A feature may be set by its own name or inside `features = { … }`. */
export function feature(options: Options, name: string): string | undefined {
  if (!options.size) return undefined
  return options.get(`features.${name}`) ?? new RegExp(`\\b${name} : (\\w+)`).exec(options.get('features') ?? '')?.[1]
}

export function readOption(tokens: Cursor, into: Options): void {
  const parts: string[] = []
  do {
    if (!tokens.accept('(')) parts.push(tokens.word())
    else {
      parts.push(`(${tokens.dotted()})`)
      tokens.expect(')')
    }
  } while (tokens.accept('.'))
  tokens.expect('=')
  into.set(parts.join('.'), readValue(tokens))
}

function readValue(tokens: Cursor): string {
  if (tokens.isString()) return tokens.string()
  const closer = /^[{<[]$/.test(tokens.token) && CLOSERS[tokens.token]
  if (!closer) {
    const sign = tokens.token === '-' || tokens.token === '+' ? tokens.next() : ''
    return sign + (/^\.?\d/.test(tokens.token) ? tokens.next() : tokens.dotted())
  }
  tokens.next()
  return tokens.nested(() => {
    const parts: string[] = []
    while (!tokens.accept(closer)) parts.push(/^[:,;/]$/.test(tokens.token) ? tokens.next() : readValue(tokens))
    return parts.join(' ')
  })
}

export function readCompactOptions(tokens: Cursor): Options {
  const options: Options = new Map()
  if (!tokens.accept('[')) return options
  do readOption(tokens, options)
  while (tokens.accept(','))
  tokens.expect(']')
  return options
}
