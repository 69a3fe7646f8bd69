// Holds the reader of declarations against tree-sitter, on the files of real repositories. It edits one word of a
// member that tree-sitter finds, which the reader must see, or one word of a method, which it must not.
//
//   npm install --prefix /tmp/parsers --ignore-scripts --legacy-peer-deps web-tree-sitter \
//     tree-sitter-{rust,go,java,c-sharp,cpp,typescript,python} @tree-sitter-grammars/tree-sitter-kotlin
//   node scripts/tree-sitter.js /tmp/parsers CLONE…
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { createRequire, register } from 'node:module'
import { resolve } from 'node:path'
import { GRAMMARS } from './tree-sitter/grammars.js'

register('./typescript.js', import.meta.url)
const { symbolReader } = await import('../src/checks/surfaces/symbols/reader.js')
const { Unreadable } = await import('../src/errors.js')

/** For each language of a repository, and for each file. */
const [MOST_FILES, MOST_EDITS, MOST_BYTES] = [120, 8, 40_000]
/** A first value and a modifier may or may not count, so they are not edited. */
const NOT_EDITED = /comment|accessor|getter|setter|delegate|class_body|_modifier$|storage_class/
const ANNOTATION = /^(?:(?:marker_)?annotation|attribute|attribute_item|decorator)$/
/** Those that surely give a stored name or type. */
const STORED_ANNOTATION =
  /^\W*(?:serde|Json(?:Property(?:Name)?)?|Column(?:Info)?|Serial(?:ized)?Name|DataMember|Xml\w+)\(/
const WORD = /identifier$|^(?:primitive|predefined|integral|floating_point|boolean)_type$/
const NUMBER = /^(?:number|integer|int|decimal_integer)(?:_literal)?$/
const STRING = /string_(?:literal_)?(?:content|fragment)$/

const [parsers, ...clones] = process.argv.slice(2)
const modules = resolve(parsers, 'node_modules')
const { Language, Parser } = createRequire(`${modules}/`)('web-tree-sitter')
await Parser.init()

const git = (clone, ...args) => execFileSync('git', ['-C', clone, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 })
const hashOf = (text) => createHash('sha1').update(text).digest('hex')

/** The same ones in each run. */
function sample(items, most, nameOf) {
  const hashed = items.map((item) => ({ item, hash: hashOf(nameOf(item)) }))
  return hashed
    .sort((a, b) => a.hash.localeCompare(b.hash))
    .slice(0, most)
    .map(({ item }) => item)
}

function filesOf(clone) {
  const rows = git(clone, 'ls-tree', '-rlz', 'HEAD').matchAll(/100\d+ blob (\w+) +(\d+)\t([^\0]+)/g)
  return Array.from(rows, ([, id, size, path]) => ({ id, size: Number(size), path })).filter(
    ({ size }) => size < MOST_BYTES,
  )
}

/** The small edits of a member, up to its first value. An enum's member keeps its value. */
function editsOfMember(node) {
  const becomes = (text) => [{ word: node, text }]
  if (WORD.test(node.type) && !node.namedChildCount) return becomes('Edited')
  if (NUMBER.test(node.type)) return becomes('4711')
  if (STRING.test(node.type)) return becomes(`${node.text}x`)
  if (node.type === '?' || (node.type === '*' && node.parent.type.startsWith('pointer'))) return becomes(' ')
  if (ANNOTATION.test(node.type))
    return STORED_ANNOTATION.test(node.text) ? becomes(node.text.replace(')', ', 1)')) : []
  if (NOT_EDITED.test(node.type)) return []
  const valueAt = node.children.findIndex((child) => /^(?:=|initializer_list)$/.test(child.type))
  return node.children
    .slice(0, valueAt === -1 || /enum|type_parameter/.test(node.type) ? undefined : valueAt)
    .flatMap(editsOfMember)
}

/** `type` is the name of the type around the node. */
function editsIn(node, grammar, type) {
  if (grammar.isLeftOut?.(node) && !node.childForFieldName('body')) return []
  if (grammar.bodies.has(node.type)) {
    const word = (node.childForFieldName('body') ?? node).descendantsOfType('identifier').at(-1)
    return type && word && !grammar.isLeftOut?.(node) ? [{ type, word, text: 'Edited', isStored: false }] : []
  }
  if (grammar.members.has(node.type))
    return type && grammar.isStored(node) ? editsOfMember(node).map((edit) => ({ ...edit, type, isStored: true })) : []
  if (!grammar.types.has(node.type)) {
    const children = grammar.isLeftOut?.(node) ? node.childrenForFieldName('body') : node.namedChildren
    return node.type === 'mod_item' && grammar.isLeftOut(node)
      ? []
      : children.flatMap((child) => editsIn(child, grammar, type))
  }
  if (node.hasError || grammar.isLeftOut?.(node)) return []
  // `typedef struct { … } Name;`
  const name = (node.childForFieldName('name') ?? node.parent.childForFieldName('declarator'))?.text.match(
    /(\w+)(?:<|$)/,
  )
  return node.namedChildren.flatMap((child) => editsIn(child, grammar, name?.[1]))
}

function resultOf(path, text, { type, word, text: replacement, isStored }) {
  const edited = text.slice(0, word.startIndex) + replacement + text.slice(word.endIndex)
  // With the star, it also names a nested type beside an outer namesake.
  const reader = symbolReader([`*${type}`])
  try {
    const [before, after] = [text, edited].map((source) => [reader.read(path, source)])
    const { changes, problemBefore, problemAfter } = reader.compare(before, after)
    if (problemBefore ?? problemAfter) return 'unreadable'
    if (isStored) return changes.length ? 'seen' : 'missed'
    return changes.some(({ name }) => name.name.endsWith(type)) ? 'needless' : 'free'
  } catch (thrown) {
    if (thrown instanceof Unreadable) return 'unreadable'
    throw thrown
  }
}

const table = {}
const listed = clones.map((clone) => ({ clone, files: filesOf(clone) }))
for (const [language, grammar] of Object.entries(GRAMMARS)) {
  const parser = new Parser().setLanguage(await Language.load(resolve(modules, grammar.wasm)))
  const counts = (table[language] = { files: 0, seen: 0, missed: 0, unreadable: 0, free: 0, needless: 0 })
  for (const { clone, files } of listed) {
    const own = files.filter(({ path }) => grammar.files.test(path))
    for (const { id, path } of sample(own, MOST_FILES, (file) => file.path)) {
      const text = git(clone, 'cat-file', 'blob', id)
        .replace(/^\ufeff/, '')
        .replaceAll('\r\n', '\n')
      const tree = parser.parse(text)
      const edits = sample(editsIn(tree.rootNode, grammar), MOST_EDITS, ({ word }) => path + word.startIndex)
      counts.files += Number(edits.length > 0)
      for (const edit of edits) {
        const result = resultOf(path, text, edit)
        counts[result]++
        const { row } = edit.word.startPosition
        if (result !== 'seen' && result !== 'free')
          console.log(
            `${result}: ${clone} ${path}:${row + 1} ${edit.type}, ${edit.word.text} in: ${text.split('\n')[row].trim()}`,
          )
      }
      tree.delete()
    }
  }
}
console.table(table)
