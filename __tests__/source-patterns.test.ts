import { LIMITS } from '../src/limits.js'
import { decode } from '../src/source/decode.js'
import { pasteHint } from '../src/source/paste.js'
import { matchingNames, matchSource } from '../src/source/pattern.js'
import { captureSlots, hasSlot, pathTemplate, slotsOf } from '../src/source/template.js'

test('text loses its byte order mark and its kind of line end, and is not UTF-16', () => {
  expect(decode(Buffer.from('\ufeffa\r\nb\rc\n'))).toBe('a\nb\nc\n')
  expect(() => decode(Buffer.from('a', 'utf16le'))).toThrow('is not UTF-8')
  expect(pasteHint('a: `b`')).toBe('')
})

test("a pattern may name groups in Python's way, and matches at each line", () => {
  expect(matchSource('a.py', 'a1\n# a2\na3', '^(a)(?P<n>\\d)$')).toEqual([
    { first: 'a', groups: { n: '1' }, line: 1 },
    { first: 'a', groups: { n: '3' }, line: 3 },
  ])
  expect(matchingNames('^a', ['ab', 'ba', 'ac'])).toEqual(['ab', 'ac'])
  expect(() => matchSource('a.py', '', '(')).toThrow('Invalid regular expression')
})

test('a pattern that ran past its time is not tried again', () => {
  const { patternMs } = LIMITS
  LIMITS.patternMs = 5
  try {
    expect(() => matchingNames('(a+)+b', ['a'.repeat(28)])).toThrow('ran past the time limit of 0.005 s')
  } finally {
    LIMITS.patternMs = patternMs
  }
  expect(() => matchingNames('(a+)+b', ['ab'])).toThrow('ran past the time limit')
})

test.each([
  ['v{from}_{to}', 'v01_0.2', { from: '1', to: '0.2' }],
  ['{to}-{to}', '2-02', { to: '2' }],
  ['{to}-{to}', '2-3', undefined],
  ['(?<total>\\d)-{version}', '1-2', { version: '2' }],
  ['{to}(?:-{from})?', '2', { to: '2' }],
])('%s finds in %s', (template, text, slots) => {
  expect(slotsOf(undefined, new RegExp(captureSlots(template)).exec(text).groups)).toEqual(slots)
})

test('only three names are slots', () => {
  expect(['{to}', 'a{from}', '{item}'].map(hasSlot)).toEqual([true, true, false])
})

test.each([
  ['g/v{version}', ['g/v*', 'g/v*/**'], 'g/v12/a/b', { version: '12' }, 'a/b'],
  ['db/{from}-{to}_*.sql', ['db/*-*_*.sql'], 'db/1-2_a.sql', { from: '1', to: '2' }, undefined],
  ['db/*{from}{to}*/**', ['db/*/**'], 'db/a', undefined, undefined],
  ['db/a.b', ['db/a.b', 'db/a.b/**'], 'db/a.b', {}, undefined],
  ['a.b/**/{to}', ['a.b/**/*', 'a.b/**/*/**'], 'a.b/c/3', { to: '3' }, undefined],
])('the path %s', (template, globs, path, slots, below) => {
  const found = pathTemplate(template)
  const groups = found.regex.exec(path)?.groups
  expect([found.globs, groups && slotsOf(groups), groups?.below]).toEqual([globs, slots, below])
})
