// Gives Python the shape of the other languages: `;` ends a statement, and a suite is a `{…}` block.
import { Unreadable } from '../../errors.js'
import { LIMITS } from '../../limits.js'
import { has, NO_TOKENS, oneOf, splitAt, startsLine, type Token, type Tokens } from './token.js'

const opensSuite = oneOf('class def async if elif else for while try except finally with')

interface Suite {
  block: Token & { items: Token[] }
  indent?: number
}

function logicalLines(tokens: Tokens): Token[][] {
  const lines: Token[][] = []
  for (const token of tokens) {
    if (startsLine(token) || !lines.length) lines.push([])
    lines.at(-1)?.push(token)
  }
  return lines
}

function addStatements({ block }: Suite, tokens: Tokens): void {
  for (const statement of splitAt(tokens, ';')) {
    const isDocstring = statement.every(({ kind, brokenAt }) => kind === 'string' && !brokenAt)
    if (isDocstring) continue
    for (const token of statement) block.items.push(token)
    block.items.push({ kind: 'mark', text: ';', line: statement.at(-1)?.line ?? block.line, items: NO_TOKENS })
  }
}

/** The place of the colon that opens a suite, or -1. */
function suiteColon(line: Tokens): number {
  if (line.at(-1)?.text === ':') return line.length - 1
  return opensSuite(line[0]) && !has(line.slice(0, 2), '=') ? line.findIndex(({ text }) => text === ':') : -1
}

export function nestByIndentation(tokens: Tokens): Tokens {
  const newSuite = (line: number): Suite => ({ block: { kind: 'group', text: '{', line, items: [] } })
  const file: Suite = { ...newSuite(1), indent: 0 }
  const open = [file]
  const innermost = () => open.at(-1) ?? file
  const breakAt = (line?: number) => {
    if (line) for (const { block } of open) block.brokenAt ??= line
  }

  for (const line of logicalLines(tokens)) {
    const { indent = 0, line: number = 0 } = line[0] ?? {}
    const isFirstOfSuite = innermost().indent === undefined
    if (isFirstOfSuite && indent > (open.at(-2)?.indent ?? 0)) innermost().indent = indent
    else if (isFirstOfSuite || !open.some((suite) => suite.indent === indent)) breakAt(number)
    while (indent < (innermost().indent ?? Infinity)) open.pop()
    breakAt(line.find(({ brokenAt }) => brokenAt)?.brokenAt)

    const colon = suiteColon(line)
    if (colon === -1) {
      addStatements(innermost(), line)
      continue
    }
    const suite = newSuite(line[colon]?.line ?? number)
    for (const token of [...line.slice(0, colon + 1), suite.block]) innermost().block.items.push(token)
    innermost().block.items.push({ kind: 'separator', text: ';', line: number, items: NO_TOKENS })
    if (colon === line.length - 1) open.push(suite)
    else addStatements(suite, line.slice(colon + 1))
    if (open.length > LIMITS.nesting)
      throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, number)
  }
  if (innermost().indent === undefined) breakAt(innermost().block.line)
  return file.block.items
}
