// What `#if` and its like mean for the declarations of C, C++ and C#.
import { LIMITS } from '../../limits.js'
import type { Token, Tokens } from './token.js'

/** The tokens without their directives. Each is marked with the conditions, opened in this list, that it stands under. */
export function underConditions(tokens: Tokens): Token[] {
  const open: string[] = []
  let condition = ''
  const kept: Token[] = []
  for (const token of tokens) {
    if (token.kind !== 'directive') {
      if (condition) token.condition = condition
      kept.push(token)
      continue
    }
    const { text } = token
    if (text.startsWith('#if')) open.push(text)
    else if (text.startsWith('#el')) open.push(`${open.pop() ?? ''} ${text}`)
    else if (text.startsWith('#endif')) open.pop()
    // What is left of `#if 0` is always compiled.
    condition = open
      .slice(-LIMITS.nesting)
      .filter((branch) => branch !== '#if 0 #else')
      .join(' ')
  }
  return kept
}

/** For a line, the argument of the `#pragma pack` that holds there, or an empty string. */
export function packingFinder(directives: Tokens): (line: number) => string {
  const stack: string[] = []
  let packing = ''
  const changes = directives
    .filter(({ text }) => text.startsWith('#pragma pack'))
    .map(({ text, line, items }) => {
      const size = items.slice(3, -1).findLast((item) => !['push', 'pop', ','].includes(item.text))?.text
      if (text.includes('(push')) stack.push(packing)
      if (text.includes('(pop')) packing = stack.pop() ?? ''
      else if (size || !text.includes('(push')) packing = size ?? ''
      return { line, packing }
    })
  return (line) => changes.findLast((change) => change.line < line)?.packing ?? ''
}
