// JavaScript, TypeScript, PHP, C#, Go, and the other languages whose blocks stand in braces.
import { bothEnds, plainPunctuation, plainStrings } from './style.js'
import { bracketsOf, closes, dropAll, findAll, isWord, statementTokens, without } from './tokens.js'
import type { Bracket, Span, Token } from './tokens.js'

/** Where a declaration ends: with its body, or else at a `;`, a `,` or a line that starts the next one. */
function endOfDeclaration(tokens: Token[], brackets: Map<number, Bracket>, [start, afterName]: Span): number {
  const indent = tokens[start]?.indent ?? 0
  for (let at = afterName; at < tokens.length; at++) {
    const token = tokens[at]
    if (!token || closes(token) || (isWord(token) && (token.indent ?? Infinity) <= indent)) return at
    if (token.text === ';' || token.text === ',') return at + 1
    at = brackets.get(at)?.close ?? at
    if (token.text === '{') return tokens[at + 1]?.text === ',' ? at + 2 : at + 1
  }
  return tokens.length
}

/** Without the functions whose start `declares` matches, unless what is left `calls` one. */
function withoutFunctions(tokens: Token[], declares: RegExp, calls: RegExp): Token[] {
  const brackets = bracketsOf(tokens)
  const spans: Span[] = []
  for (const head of findAll(tokens, declares)) {
    const isInsideLast = head[0] < (spans.at(-1)?.[1] ?? 0)
    if (!isInsideLast) spans.push([head[0], endOfDeclaration(tokens, brackets, head)])
  }
  const isFunction = ([start, end]: Span) => findAll(tokens.slice(start, end), /\{|= >/g).length > 0
  const up = without(tokens, spans.filter(isFunction))
  return findAll(up, calls).length ? tokens : up
}

const CALLS_DOWN = /\b[dD]own \(/g

/** `public async down(`, `export const down =`, `exports.down =`, `down: async (`, but not `down: { value: 1 }`. */
const SCRIPT_DOWN =
  /(?<=^|[{},;] )(?:(?:export|public|override|async|function|const|module \.|exports \.) ){0,4}down(?= \(| = | : (?:async|function|\(|\w+ = >|[A-Z]))/gm
const SCRIPT_NOISE = [
  /^import (?![(.])[^"]{0,2000}"(?: \))?(?: ;)?/gm, // import { a } from 'b'
  /^(?:const|let|var) (?:\w+|\{[^{}]{0,2000}\}) = require \( " \)(?: \. \w+)?(?: ;)?$/gm,
  /^\n"/g, // 'use strict', as the first token
  /(?<=\) ): Promise < (?:void|any) >/g,
  /\((?= \w+ \) = >)|(?<=\( \w+ )\)(?= = >)/g, // (table) => is table =>
  /\bpublic\b/g,
]

/** `{ 'name': 1 }` is `{ name: 1 }`. */
function bareKeys(tokens: Token[]): Token[] {
  const keys = new Set(findAll(tokens, /(?<=[{,]\s)"(?= :)/g).map(([start]) => start))
  return tokens.map((token, at) => (keys.has(at) ? { ...token, text: token.text.slice(1) } : token))
}

/** `noise` is what else the tool does not care about. */
export function scriptContent(text: string, noise: RegExp[] = []): Token[] {
  const up = withoutFunctions(statementTokens('.ts', text), SCRIPT_DOWN, CALLS_DOWN)
  return plainPunctuation(bareKeys(plainStrings(dropAll(up, [...SCRIPT_NOISE, ...noise]), /\$\{/)))
}

const PHP_NOISE = [
  /(?<=^|\? php )(?:use (?!\()|namespace )[^;]{0,2000};|\bdeclare \( strict_types = 1 \)/gm,
  /(?<=\) ): void\b/g,
  /(?:\b[A-Z]\w* )?\\(?= [A-Za-z])/g, // \Carbon\Carbon is Carbon, with an import
  /(?<=\bnew [\w\\ ]{1,200})\( \)/g, // new Setting() is new Setting
  /(?<=^|\? php )(?:return new class|class \w+)(?= extends)/gm, // Laravel takes a class with a name or without.
]

export function phpContent(text: string): Token[] {
  const up = withoutFunctions(statementTokens('.php', text), /(?:\bpublic )?\bfunction down(?= \()/g, CALLS_DOWN)
  // Only double quotes expand `$name` and `\n`.
  return plainPunctuation(plainStrings(dropAll(up, PHP_NOISE), /\$|\\[a-z]/))
}

const CSHARP_NOISE = [
  /^using (?!var |\()[\w .=]+;|^# (?:nullable|pragma|region|endregion)\b.*/gm,
  /\[ (?:Migration|DbContext) \([^\]\n]{0,400}\]/g,
  /\bnamespace [\w .]+/g,
  /\b(?:public|internal|sealed|partial)\b|(?<=\bclass )\w+/g,
]

export function csharpContent(text: string): Token[] {
  const up = withoutFunctions(
    statementTokens('.cs', text),
    /\b(?:(?:protected|public|override) ){0,2}void Down\b/g,
    CALLS_DOWN,
  )
  // `namespace App { … }` is `namespace App;`.
  const brackets = bracketsOf(up)
  const namespaces = findAll(up, /\bnamespace [\w .]+\s\{/g).flatMap(([, end]) => brackets.get(end - 1) ?? [])
  const braces = namespaces.flatMap(({ open, close }) => bothEnds(open, close))
  return plainPunctuation(plainStrings(dropAll(without(up, braces), CSHARP_NOISE)))
}

/** `import ( … )` in Go, `import a.b.C` in Java and Kotlin, `use a::{b, c};` in Rust. */
const IMPORTS = /^import \([^()]{0,5000}\)|^(?:import|package) .*|^use [^;]{0,2000};/gm

export function otherContent(path: string, text: string, strings?: 'exact'): Token[] {
  // goose names them `Down20240101` or `downAddUsers`.
  const up = withoutFunctions(statementTokens(path, text), /^func [dD]own(?![a-z])\w*/gm, /\b[dD]own(?![a-z])\w* \(/g)
  const code = dropAll(up, [IMPORTS])
  return plainPunctuation(strings === 'exact' ? code : plainStrings(code, /\\/))
}
