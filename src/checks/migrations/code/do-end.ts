// Ruby and Elixir, whose blocks close with `end` and whose calls need no parentheses.
import { bothEnds, endsStatement, plainPunctuation, plainStrings } from './style.js'
import { bracketsOf, dropAll, endOfBlock, findAll, isWord, statementTokens, tokenize, without } from './tokens.js'
import type { Span, Token } from './tokens.js'

/** `def down`, `def self.down`, and `dir.down do` in a `reversible` block. */
const DOWN = /\bdef (?:self \. )?down\b|^\w+ \. down (?:do|\{)/gm
/** A line that calls it, which makes it part of the way up. */
const CALLS_DOWN = /^(?:self \. )?down\b/gm

/** Where no indent shows the body, as in `def down; …; end`, it is taken to stop at the first `end` or `def`. */
function endByKeyword(tokens: Token[], [start, afterName]: Span): number | undefined {
  const { line, indent } = tokens[start] ?? {}
  const first = tokens[tokens[afterName]?.text === 'do' ? afterName + 1 : afterName]
  const isFlat = indent !== undefined && first?.indent === indent && tokens[start]?.text === 'def'
  for (let at = afterName; at < tokens.length && (isFlat || tokens[at]?.line === line); at++) {
    if (tokens[at]?.text === 'def') return at
    if (tokens[at]?.text === 'end') return at + 1
  }
  return undefined
}

function endByIndent(tokens: Token[], start: number): number {
  if (tokens[start]?.indent === undefined) return start
  let end = endOfBlock(tokens, start)
  const aligned = (words: string[]) =>
    tokens[end]?.indent === tokens[start]?.indent && words.includes(tokens[end]?.text ?? '')
  while (aligned(['rescue', 'ensure'])) end = endOfBlock(tokens, end)
  return aligned(['end', '}']) ? end + 1 : end
}

function withoutDown(tokens: Token[]): Token[] {
  const spans = findAll(tokens, DOWN).map((head): Span => [
    head[0],
    endByKeyword(tokens, head) ?? endByIndent(tokens, head[0]),
  ])
  const up = without(tokens, spans)
  return findAll(up, CALLS_DOWN).length ? tokens : up
}

/** `add(:name, :text)` is `add :name, :text`. */
function withoutCallParentheses(tokens: Token[]): Token[] {
  const calls = [...bracketsOf(tokens).values()].filter(({ open, close }) => {
    const next = tokens[close + 1]
    return tokens[open]?.text === '(' && isWord(tokens[open - 1]) && (endsStatement(next) || next?.text === 'do')
  })
  const trailingCommas = calls.flatMap(({ close }): Span[] =>
    tokens[close - 1]?.text === ',' ? [[close - 1, close]] : [],
  )
  return without(tokens, [...calls.flatMap(({ open, close }) => bothEnds(open, close)), ...trailingCommas])
}

/** `:null => false` is `null: false`. */
function withoutRockets(tokens: Token[]): Token[] {
  const rockets = findAll(tokens, /: \w+ = >/g)
  const arrows = new Set(rockets.map(([, end]) => end - 1))
  const respelled = tokens.map((token, at) => (arrows.has(at) ? { ...token, text: ':' } : token))
  const spare = rockets.flatMap(([start]) => bothEnds(start, start + 2))
  return without(respelled, spare)
}

/** `%i[a b]` is `[:a, :b]`, and `%w[a b]` is `['a', 'b']`. */
function spellLists(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => {
    const [, kind, body] = /^%([iw])[[(]([\w\s]*)[\])]$/.exec(token.text) ?? []
    if (body === undefined) return [token]
    const items = (body.match(/\w+/g) ?? []).map((word) => (kind === 'i' ? `:${word}` : `'${word}'`))
    return tokenize('.rb', `[${items.join(', ')}]`).map((part) => ({ ...part, line: token.line, indent: undefined }))
  })
}

const RUBY_NOISE = [
  /^require(?:_relative)? .*/gm,
  /(?<=^class )\w+(?= <)/gm, // It follows the file's name.
  /(?<=Migration )\[ 4 \. 2 \]/g, // What a bare `ActiveRecord::Migration` meant.
]

export function rubyContent(text: string): Token[] {
  const up = dropAll(withoutDown(spellLists(statementTokens('.rb', text))), RUBY_NOISE)
  // Only double quotes expand `#{name}` and `\n`.
  return plainPunctuation(withoutCallParentheses(withoutRockets(plainStrings(up, /#\{|\\\w/))))
}

const ELIXIR_NOISE = [
  /^(?:import|alias|require) [\w .]*(?:\{[^{}]*\})?.*/gm, // alias App.{Car, Drive}
  /(?<=^defmodule )\w+(?: \. \w+)*/gm,
  /^@ (?:moduledoc|doc|impl) .*/gm,
  /(?<=\bexecute (?:\(\s)?"\s),\s"/g, // execute("up", "down")
]

export function elixirContent(text: string): Token[] {
  const up = dropAll(withoutDown(statementTokens('.exs', text)), ELIXIR_NOISE)
  return plainPunctuation(withoutCallParentheses(plainStrings(up)))
}
