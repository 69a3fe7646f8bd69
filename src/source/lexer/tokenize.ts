// Turns text into a tree of tokens. Comments and layout are gone from it.
import type { Language } from '../languages/forms.js'
import { nestByIndentation } from './indentation.js'
import { tokensOf } from './tokens.js'
import { TreeBuilder, type Tree } from './tree.js'

export function tokenize(text: string, language: Language): Tree {
  const builder = new TreeBuilder(language)
  for (const token of tokensOf(text, language)) builder.add(token)
  const tree = builder.finish()
  return language.indentedBlocks ? { ...tree, tokens: nestByIndentation(tree.tokens) } : tree
}
