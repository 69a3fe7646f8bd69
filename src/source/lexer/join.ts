// Joins the tokens of one list that belong together: `<K, V>`, `@Name(…)`, `operator==`.
import { LIMITS } from '../../limits.js'
import { normalText } from './normal-text.js'
import { isGroup, isWord, oneOf, startsLine, type Token, type Tokens } from './token.js'

/** Replaces runs of tokens by one each. `lengthAt` says how long the run is that starts there, or 0. */
export function joinRuns(tokens: Tokens, kind: Token['kind'], lengthAt: (at: number) => number): Token[] {
  const joined: Token[] = []
  let next = 0
  tokens.forEach((token, at) => {
    if (at < next) return
    const length = lengthAt(at)
    next = at + length
    if (!length) return void joined.push(token)
    const items = tokens.slice(at, next)
    joined.push({
      ...token,
      kind,
      text: normalText(items),
      items,
      end: (items.at(-1) ?? token).end,
      brokenAt: items.find((item) => item.brokenAt)?.brokenAt,
    })
  })
  return joined
}

const joinsNames = oneOf('. :')

/** `@Column(name = "a")`, `@field:Json`, `@a.b.C`, `@[A B]` and `@field:[A B]` */
export const joinAnnotations = (tokens: Tokens): Token[] =>
  joinRuns(tokens, 'annotation', (at) => {
    if (tokens[at]?.text !== '@' || tokens[at + 1]?.text === 'interface') return 0
    let end = at + 2
    while (joinsNames(tokens[end]) && isWord(tokens[end + 1])) end += 2
    if (tokens[end]?.text === ':' && isGroup(tokens[end + 1], '[')) end += 2
    return end - at + Number(isGroup(tokens[end], '('))
  })

/** `operator<`, `operator>=` and `operator()` become names. */
export const joinOperators = (tokens: Tokens): Token[] =>
  joinRuns(tokens, 'word', (at) => {
    if (tokens[at]?.text !== 'operator') return 0
    const rest = tokens.slice(at + 2, at + 6)
    const length = rest.findIndex((token) => isGroup(token, '('))
    return length === -1 || tokens[at + 1]?.text === ';' ? 0 : length + 2
  })

/** Makes a group of each `<…>` that follows a name. `endsStatement` tells where no such list can go on. */
export function joinAngles(tokens: Tokens, endsStatement: (token: Token, previous?: Token) => boolean): Token[] {
  const joined: Token[] = []
  let open: number[] = []
  for (const token of tokens) {
    const previous = joined.at(-1)
    if (token.text === ';' || endsStatement(token, previous)) open = []
    const start = token.text === '>' ? open.pop() : undefined
    if (start === undefined) {
      const mayOpen = token.text === '<' && previous?.kind !== 'number' && open.length < LIMITS.nesting
      if (mayOpen) open.push(joined.length)
      joined.push(token)
    } else {
      const [opener = token, ...items] = joined.splice(start)
      joined.push({ ...opener, kind: 'group', items, end: token.end })
    }
  }
  return joined
}

export const isBlock = (token: Token | undefined): token is Token & { kind: 'group' } => isGroup(token, '{')

const isNeverInTypes = oneOf('|| == != val var')

/** For `joinAngles`, where `;` is optional. Two terms with only a line break between them are two statements. */
export const endsTypes = (token: Token, previous?: Token): boolean =>
  isNeverInTypes(token) || (isWord(token) && startsLine(token) && previous?.kind !== 'mark' && token.text !== 'extends')
