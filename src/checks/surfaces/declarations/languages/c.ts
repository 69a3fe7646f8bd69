// The structs, classes, unions, enums, typedefs and functions of C and C++.
import { countedAnnotations, withoutAnnotations } from '../annotations.js'
import {
  declare,
  declareAlias,
  declareFunction,
  member,
  NOTHING,
  ofDeclarations,
  ofMembers,
  together,
  unclear,
} from '../declaration.js'
import type { Contents, Declaration } from '../declaration.js'
import { isBlock } from '../syntax/fold.js'
import { packingFinder } from '../syntax/preprocessor.js'
import { spell } from '../syntax/spell.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../syntax/token.js'
import type { Tree } from '../syntax/tree.js'
import {
  fold,
  functionNameAt,
  isMacro,
  isMacroCall,
  isTypeKeyword,
  mayHoldData,
  statementsOf,
  typeHeaderOf,
} from './c-statements.js'
import { baseName, declaratorsOf, enumMembersOf, fieldsOf, nameIn } from './fields.js'

interface Scope {
  path: string[]
  packingAt: (line: number) => string
}

const isNotData = oneOf('static friend using static_assert _Static_assert template extern constexpr')
const isModifier = oneOf('mutable volatile __extension__')
const isAccess = oneOf('public protected private')
const isColon = oneOf(':')
const isEquals = oneOf('=')

const inside = (scope: Scope, names: Tokens): Scope => ({
  ...scope,
  path: [...scope.path, ...names.map(({ text }) => text)],
})

/** `a`, `B` and `f` for `int a::B<T>::f`, given the tokens up to the last name. */
function qualifiedName(tokens: Tokens): Tokens {
  const plain = tokens.filter((token) => !isGroup(token, '<'))
  let start = plain.length - 1
  while (plain[start - 1]?.text === '::' && isWord(plain[start - 2])) start -= 2
  return plain.slice(start).filter(isWord)
}

/** A macro's call stands for members that only its definition shows. */
function enumBody(block: Token): Contents {
  const entries = splitAt(fold(block.items), ',').flatMap((entry) => {
    const [first] = entry
    return first && entry.some(isMacro) && !has(entry, '=') ? [member(first, entry)] : enumMembersOf(entry)
  })
  return ofMembers(entries)
}

/** The type that a statement defines, under its tag and its typedef names. Its declarators are members of the scope. */
function readType(statement: Tokens, header: Tokens, block: Token, scope: Scope): Contents {
  const keyword = header.find(isTypeKeyword) ?? block
  const title = withoutAnnotations(before(header, isColon)).filter(
    (token) => !isTypeKeyword(token) && token.text !== 'final',
  )
  const tag = qualifiedName(title.filter((token) => !isMacroCall(token)))
  const tail = after(statement, (token) => token === block)
  const declarators = withoutAnnotations(tail).filter((token) => !/^_*[A-Z_]*PACKED|^__packed/.test(token.text))
  const isTypedef = has(statement, 'typedef')
  const typedefNames = isTypedef
    ? splitAt(declarators, ',').flatMap((tokens) => (isWord(tokens[0]) && nameIn(tokens)) || [])
    : []

  const own = inside(scope, tag.length ? tag : typedefNames.slice(0, 1))
  const inner = keyword.text === 'enum' ? enumBody(block) : readScope(block.items, own)
  const bases = splitAt(after(header, isColon), ',').map((base) => base.filter((token) => !isAccess(token)))
  const packing = keyword.text === 'enum' ? '' : scope.packingAt(block.line)
  const traits = [
    ...(keyword.text === 'union' ? ['union'] : []),
    ...countedAnnotations([...before(statement, isBlock), ...tail]),
    ...[...before(statement, isBlock), ...tail]
      .map(({ text }) => text)
      .filter((text) => /^_*[A-Z_]*(?:PACK|ALIGN)|^__(?:packed|aligned)/.test(text)),
    ...(packing ? [`#pragma pack(${packing})`] : []),
    ...bases.map((base) => `: ${spell(base)}`),
  ]
  const parts = {
    members: inner.members,
    traits,
    bases: bases.map(baseName),
    unclearAt: block.items.find(({ text }) => text.startsWith('#include'))?.line,
  }
  const kind = keyword.text === 'enum' ? 'enum' : 'type'
  const last = tag.at(-1)
  const declarations = [
    ...(last ? [declare(kind, own.path.slice(0, -1), last, statement, parts)] : []),
    ...typedefNames
      .filter(({ text }) => text !== last?.text)
      .map((name) => declare(kind, scope.path, name, statement, parts)),
    ...inner.declarations,
  ]

  const holdsData = !isTypedef && !has(statement, 'static') && (declarators.length > 0 || (!last && kind === 'type'))
  if (!holdsData) return ofDeclarations(declarations)
  if (inner.members.some((field) => field.unclear) || parts.unclearAt)
    return { members: [unclear(statement)], declarations }
  const name = nameIn(before(declarators, isEquals)) ?? keyword
  const text = `${keyword.text} { ${inner.members.map((field) => field.text).join('; ')} }`
  return {
    members: [member(name, traits.filter((trait) => trait !== 'union').join(' '), text, declarators)],
    declarations,
  }
}

function readTypedef(statement: Tokens, scope: Scope): Declaration[] {
  return declaratorsOf(statement.filter(({ text }) => text !== 'typedef')).flatMap((declarator) => {
    const name = nameIn(withoutAnnotations(declarator))
    return name
      ? declareAlias(
          scope.path,
          name,
          declarator.filter((token) => token !== name),
        )
      : []
  })
}

function readFunction(statement: Tokens, nameAt: number, scope: Scope): Contents {
  const names = qualifiedName(statement.slice(0, nameAt + 1))
  const [name, block] = [names.at(-1), statement.at(-1)]
  if (!name || !isBlock(block)) return NOTHING
  // What a constructor initialises is part of its body.
  const initialisers = after(statement.slice(nameAt, -1), isColon)
  const isDestructor = statement[nameAt - 1]?.text === '~'
  const shown = isDestructor ? { ...name, text: `~${name.text}` } : name
  return ofDeclarations([
    declareFunction(inside(scope, names.slice(0, -1)).path, shown, [...initialisers, ...block.items], statement),
  ])
}

function readStatement(statement: Tokens, scope: Scope): Contents {
  const head = before(statement, isEquals)
  const [first, second] = statement
  const block = head.find(isBlock)
  if (block && has(head, 'namespace')) {
    const names = before(after(head, oneOf('namespace')), isBlock).filter(
      (token) => isWord(token) && !isMacroCall(token),
    )
    return readScope(block.items, inside(scope, names))
  }
  if (block && head[head.indexOf(block) - 1]?.kind === 'string') return readScope(block.items, scope) // extern "C" { … }

  const header = typeHeaderOf(head)
  if (block && header) return readType(statement, header, block, scope)
  if (has(head, 'typedef')) return ofDeclarations(readTypedef(statement, scope))
  const nameAt = functionNameAt(head)
  if (nameAt !== -1) return readFunction(statement, nameAt, scope)

  const name = nameIn(withoutAnnotations(head))
  const value = after(statement, isEquals)
  if (name && value.length && has(head, 'using')) return ofDeclarations([declareAlias(scope.path, name, value)])
  if (head.some(isNotData) || (has(head, 'const') && !scope.path.length)) {
    return name && value.length ? ofDeclarations([declareAlias(scope.path, name, value, 'constant')]) : NOTHING
  }
  const isForward = isTypeKeyword(first) && (statement.length === 2 || isTypeKeyword(second))
  if (isForward || !withoutAnnotations(statement).length) return NOTHING
  // One word alone can only be a macro.
  if (statement.every(isMacro) || (isWord(first) && !second))
    return ofMembers(statement.filter(mayHoldData).map((macro) => member(macro, [macro])))
  return ofMembers(fieldsOf(statement.filter((token) => !isModifier(token))))
}

function readScope(tokens: Tokens, scope: Scope): Contents {
  return together(statementsOf(tokens, scope.path.at(-1)).map((statement) => readStatement(statement, scope)))
}

export function readC({ tokens, directives }: Tree): Declaration[] {
  const macros = directives.flatMap(({ items: [keyword, name, ...value] }) =>
    keyword?.text === 'define' && name && value.length ? declareAlias([], name, value, 'constant') : [],
  )
  return [...readScope(tokens, { path: [], packingAt: packingFinder(directives) }).declarations, ...macros]
}
