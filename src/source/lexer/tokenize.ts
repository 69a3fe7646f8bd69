// Turns text into a tree of tokens. Comments and layout are gone from it.
import type { Language } from '../languages/forms.js'
import { withBlocks } from './indentation.js'
import { tokensOf } from './tokens.js'
import { TreeBuilder, type Tree } from './tree.js'

export function tokenize(text: string, language: Language): Tree {
  const builder = new TreeBuilder(language)
  const tokens = tokensOf(text, language)
  for (const token of language.indentedBlocks ? withBlocks(tokens) : tokens) builder.add(token)
  return builder.finish()
}
