// The names that a statement of code defines and uses.
import type { Syntax } from './languages.js'
import type { Statement } from './statements.js'

export function functionName({ text, body }: Statement, { header }: Syntax): string | undefined {
  const [found = '', name] = header.exec(text) ?? []
  // With no body, `down ( )` is a call.
  return (body ?? /=>$|\bdefp? /.test(found)) ? name : undefined
}

/** A word that is no keyword argument, with the dot before it. Or a string. */
const WORD_OR_STRING =
  /(?<=^| )(?:(?<dot>(?<!\b(?:self|this|exports) )\. )?(?<word>[A-Za-z_$][\w$]*)(?= (?!= )|$)|\S{0,3}"\S*)/g
/** After a dot, any other name is a member of some object. PHP joins strings with dots. */
const NO_MEMBER = /^(?:\$|[A-Z\d_]+$)/
/** `${name}`, `#{name}`, `{name}` and `$name` */
const HOLE = /\{[^{}]{1,200}\}|\$\w+/g

export function* namesUsedIn(text: string): Generator<string> {
  for (const { 0: found, groups: { dot, word } = {} } of text.matchAll(WORD_OR_STRING)) {
    if (!word) for (const [hole] of found.matchAll(HOLE)) yield* hole.match(/\w+/g) ?? []
    else if (!dot || NO_MEMBER.test(word)) yield word.replace('$', '')
  }
}

export function usesAny(text: string, names: Set<string>): boolean {
  if (names.size) for (const name of namesUsedIn(text)) if (names.has(name)) return true
  return false
}

const DEFINITIONS = [
  /^([^=("]{1,200}?)(?: \[ \S+ \])? [+:]?=(?: |$)/, // `const { a, b } = …`, `a, b = …`, `column . type = …`, `a [ "b" ] = …`
  /^(?:\w+ ){0,2}(?:class|enum) (\w+)/,
  /^(?:const|var) \((.*)/, // Go's groups
  /^@ (\w+) /, // Elixir's attributes
  /^([\w$ .@>-]{1,80}) (?:<<|(?:\.|->) (?:[aA]ppend\w*|extend|push|unshift|Write\w*) \()/, // A list or text grows.
]
const NO_NAME = /^(?:const|let|var|val|export|private|static|final|readonly|self|this|if|for|_|err)$/

export function namesDefinedBy(text: string): string[] {
  const targets = DEFINITIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? ''
  return [...namesUsedIn(targets.replaceAll(' = ', ' '))].filter((name) => !NO_NAME.test(name))
}

/** The statements whose blocks it stands in, from the innermost. */
export function blocksAround({ parent }: Statement): Statement[] {
  const blocks: Statement[] = []
  for (let block = parent; block; block = block.parent) blocks.push(block)
  return blocks
}

/** Where each name of a script is defined. */
export class Definitions {
  readonly functions = new Map<Statement, string>()
  /** By the function that they are local to, and then by name. */
  private readonly scopes = new Map<Statement | undefined, Map<string, Statement[]>>()

  constructor(statements: Statement[], syntax: Syntax) {
    for (const statement of statements) {
      const ownName = functionName(statement, syntax)
      if (ownName) this.functions.set(statement, ownName)
      const isMember = /^(?:self|\$?this|@) /.test(statement.text)
      const scope = isMember ? undefined : blocksAround(statement).find((block) => this.functions.has(block))
      const names = this.scopes.get(scope) ?? new Map<string, Statement[]>()
      this.scopes.set(scope, names)
      for (const name of ownName ? [ownName] : namesDefinedBy(statement.text)) {
        if (!names.get(name)?.push(statement)) names.set(name, [statement])
      }
    }
  }

  /** For each name that it uses, the statements that define it. A name gives the same list every time. */
  usedBy(statement: Statement): Set<Statement[]> {
    const scopes = [...blocksAround(statement), undefined].flatMap((block) => this.scopes.get(block) ?? [])
    const lists = new Set<Statement[]>()
    for (const name of namesUsedIn(statement.text)) {
      for (const list of scopes.map((scope) => scope.get(name))) if (list) lists.add(list)
    }
    return lists
  }
}
