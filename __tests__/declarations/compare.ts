import { compareSymbols } from '../../src/checks/surfaces/symbols/changes.js'
import { readSymbolFile } from '../../src/checks/surfaces/symbols/files.js'

export const SAME = ''

/** The declarations that the symbols, given with spaces between them, name in one file. */
export const named = (path, text, symbols) => [...readSymbolFile(path, text, symbols.split(' ')).chosen.keys()]

/** All that is said about two sets of files. As in the gate, a file that did not change is read once. */
export function saidOfFiles(symbols, before, after) {
  const read = ([path, text]) => readSymbolFile(path, text, symbols.split(' '))
  const old = Object.entries(before).map(read)
  const unchanged = ([path, text]) => text === before[path] && old.find(({ source }) => source.path === path)
  const { changes, problemBefore, problemAfter } = compareSymbols(
    symbols.split(' '),
    old,
    Object.entries(after).map((entry) => unchanged(entry) || read(entry)),
  )
  const problem = problemAfter ?? problemBefore
  return problem ? `${problem.file}:${problem.line} ${problem.reason}` : changes.map(({ why }) => why).join('; ')
}

export const said = (path, symbols, before, after) => saidOfFiles(symbols, { [path]: before }, { [path]: after })

/** Each row is an edit of the text, and the whole of what is said about it. */
export function edits(path, symbols, text, rows) {
  describe(`${path}: ${symbols}`, () => {
    test('has each symbol', () => {
      expect(symbols.split(' ').filter((symbol) => !named(path, text, symbol).length)).toEqual([])
    })
    test.each(rows)('%s to %s', (from, to, expected) => {
      const after = text.replace(from, to)
      expect(after).not.toBe(text)
      expect(said(path, symbols, text, after)).toBe(expected)
    })
  })
}
