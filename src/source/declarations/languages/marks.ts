// The punctuation that every reader looks for.
import { isGroup, oneOf, type Token } from '../../lexer/token.js'

export const isEquals = oneOf('=')
export const isColon = oneOf(':')
export const isSemicolon = oneOf(';')
export const isParentheses = (token: Token | undefined): boolean => isGroup(token, '(')
