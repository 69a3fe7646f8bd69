// The policy that the finders' settings add up to, as data and as text.
import { Document, isCollection, isMap, isScalar, isSeq, visit } from 'yaml'
import type { Draft, Setting } from './discovery.js'
import { isRecord } from '../collections.js'
import { HOME, MANUAL } from '../home.js'
import { oneLine } from '../text.js'

const STYLE = { lineWidth: 0, singleQuote: true, blockQuote: false } as const
/** A list or an inner map that is longer than this gets a line for each item. */
const WIDEST = 90

function documentOf(settings: Setting[]): Document {
  // A policy must have `formats`, even if that is empty.
  const document = new Document({ formats: {} })
  for (const { path, value } of settings) {
    if (value === undefined) document.deleteIn(path)
    else document.setIn(path, document.createNode(value, { aliasDuplicateObjects: false }))
  }
  for (const [name, section] of Object.entries(document.toJS() as Draft)) {
    if (name !== 'formats' && isRecord(section) && !Object.keys(section).length) document.delete(name)
  }
  return document
}

export const draftOf = (settings: Setting[]): Draft => documentOf(settings).toJS() as Draft

/** Sections and their named entries are blocks. What lies deeper stands on one line where it fits. */
function layOut(document: Document): void {
  visit(document, (_, node, ancestors) => {
    if (!isCollection(node)) return
    const depth = ancestors.filter(isCollection).length
    const mayBeOneLine = isSeq(node) || depth > 2 || isSeq(ancestors.at(-1))
    node.flow = !node.items.length || (mayBeOneLine && JSON.stringify(node).length <= WIDEST)
  })
}

function keyAt(document: Document, path: string[]) {
  const parent = document.getIn(path.slice(0, -1), true)
  const nameOf = (key: unknown) => (isScalar(key) ? key.value : key)
  const pair = isMap(parent) ? parent.items.find(({ key }) => nameOf(key) === path.at(-1)) : undefined
  if (!pair) return undefined
  const key = isScalar(pair.key) ? pair.key : document.createNode(String(pair.key))
  pair.key = key
  return key
}

export function policyText(settings: Setting[]): string {
  const document = documentOf(settings)
  layOut(document)
  for (const { path, comment } of settings) {
    const key = comment === undefined ? undefined : keyAt(document, path)
    if (key) key.commentBefore = ` ${oneLine(comment ?? '')}`
  }
  for (const name of Object.keys(document.toJS() as Draft).slice(1)) {
    const key = keyAt(document, [name])
    if (key) key.spaceBefore = true
  }
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${HOME}/v1/policy.schema.json
# What a release must keep. Every key: ${MANUAL}/policy.md

${document.toString(STYLE)}`
}

/** A value as YAML on one line. */
export const inOneLine = (value: unknown): string =>
  new Document(value, { aliasDuplicateObjects: false }).toString({ ...STYLE, collectionStyle: 'flow' }).trim()

/** A setting as the lines to paste. */
export function linesOf({ path, value }: Setting): string[] {
  const keys = path.map((name, depth) => `${'  '.repeat(depth)}${inOneLine(name)}:`)
  return keys.with(-1, `${keys.at(-1) ?? ''} ${inOneLine(value)}`)
}
