// The ways in which a file can give a name another value than the one that it declares.
import { languageOf, PYTHON } from '../languages/index.js'
import { isInExpression } from './definitions.js'
import type { Mention } from './mentions.js'

/** Whether the file itself declares a class, object or module of this name. */
export type IsOwnType = (name: string) => boolean

/** Each matches from the start of an import's line up to a name that it brings in. */
const IMPORTS = [
  /^\s*(?:\w+: *)?from +\S+ +import\b(?: *\([\w\s,]*|(?:[\w ,]|\\\n)*)$/, // from a import (B, NAME
  /^\s*import +(?:[\w.][\w., ]*|\*) as $/, // import a.b as NAME
  /^\s*import +(?:(?:\w+, *)?\{[\w\s,$]*)?$/, // import { B, NAME
  /^\s*import +(?:static +)?[\w.]+\.(?:\{[\w, ]*)?$/, // import static a.B.NAME
  /^\s*(?:pub\S* +)?use +(?!super::|self::)(?:const +)?[\w:\\]+(?:\{[\w\s,:{}]*| as +)?$/, // use a::{B, NAME
]
/** After a name that an import binds: not ` as OTHER`, and no more of a path. */
const AFTER_IMPORTED_NAME = /^[ \t]*(?:[\n,;)}]|from\b|$)/
/** A list of imported names is looked through up to this length. */
const LONGEST_IMPORT = 4000

function isImported({ source, start, after, owner, importLine }: Mention, isOwnType: IsOwnType): boolean {
  if (importLine === undefined || start - importLine > LONGEST_IMPORT || !AFTER_IMPORTED_NAME.test(after)) return false
  // Kotlin and Java import a file's own nested constant, to use its short name.
  if (owner !== undefined && (owner === 'Companion' || isOwnType(owner))) return false
  const statement = source.masked.slice(importLine, start)
  return IMPORTS.some((form) => form.test(statement))
}

/** ` = 4`, ` += 1`, ` ||= 4`, `++`; but not `==`, `=>` or `=~`. */
const ASSIGNS = /^[ \t]*(?:(?:[-+*/|&^%.]|<<|>>|\/\/|\*\*|\|\||&&|\?\?)?=(?![=>~])|\+\+|--)/

/** Each says whether a mention that is no declaration sets the name. */
const ASSIGNMENTS: ((mention: Mention) => boolean)[] = [
  // NAME += 1, and `case A: NAME = 4`; but not `type NAME = …`, or a default in `lambda NAME=1`
  (mention) =>
    ASSIGNS.test(mention.after) && !isInExpression(mention) && !/\b(?:type|lambda)\b[^:]*$/.test(mention.before),
  // ++NAME
  ({ before }) => /(?:^|[\s(])(?:\+\+|--)$/.test(before),
  // ready && (NAME = 4)
  ({ before, after }) => /(?:[&|?:]|\b(?:if|while)) ?\($/.test(before) && ASSIGNS.test(after),
  // NAME, other = load()
  (mention) =>
    /^[\w\s,]*$/.test(mention.before) && /^(?:, ?\w+)+ ?= ?[\w.]+\(/.test(mention.after) && !isInExpression(mention),
  // const { NAME } = require('./a')
  ({ source, start, after }) =>
    /^(?:,[\w\s,:]*|\s*)\}\s*=(?![=>])/.test(after) &&
    /\b(?:const|let|var)\s*\{[\w\s,:]*$/.test(source.masked.slice(Math.max(0, start - 400), start)),
  // (NAME := 4), `for NAME in`, `with a as NAME`
  ({ path, before, after }) =>
    languageOf(path) === PYTHON && (/^ *:=/.test(after) || /^\s*for (?:\w+, )*$|^\s*with .* as $/.test(before)),
  // globals()["NAME"] = 4
  ({ before, after }) => /\bglobals\(\)\["$/.test(before) && /^"\] *=(?!=)/.test(after),
]

function isAssigned(mention: Mention, isOwnType: IsOwnType): boolean {
  const { owner, after, symbol } = mention
  if (owner === undefined) return ASSIGNMENTS.some((sets) => sets(mention))
  // `Store.NAME = NAME` only passes it on, and `other.NAME = 4` is another name.
  const operator = ASSIGNS.exec(after)?.[0]
  if (!operator || after.slice(operator.length).split(/[;\n]/, 1)[0]?.trim() === symbol) return false
  return owner === 'cls' || isOwnType(owner)
}

/** How a mention that is no declaration gives the name a value, if it does. */
export function overrideAt(mention: Mention, isOwnType: IsOwnType): 'imports' | 'assigns' | undefined {
  if (isImported(mention, isOwnType)) return 'imports'
  return isAssigned(mention, isOwnType) ? 'assigns' : undefined
}
