// How a script was saved, and what each kind of checksum makes of that.
import { readScript } from '../../src/checks/migrations/edits/script.js'
import { betweenLineBreaks, compareTexts, inBytes, inLines } from '../../src/checks/migrations/edits/text.js'

const read = (saved) => readScript({ repository: { blob: async () => Buffer.from(saved) } }, { path: 'a.sql' })
const TEXT = 'a é\nb\nc\n'

test.each([
  ['other line ends', 'a é\r\nb\rc\n', undefined, undefined, 1],
  ['a byte order mark', `\ufeff${TEXT}`, undefined, 1, 1],
  ['an empty line', 'a é\n\nb\nc\n', undefined, 2, 2],
  ['two lines joined', 'a é\nbc\n', undefined, 2, 2],
  ['a space', 'a é\nb\nc \n', 3, 3, 3],
  ['a line less', 'a é\nb\n', 2, 2, 2],
  ['a line more', `${TEXT}d`, 4, 4, 4],
  ['Latin-1', Buffer.from(TEXT, 'latin1'), 1, 1, 1],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), 1, 1, 1],
])('%s', async (_, saved, ...lines) => {
  const [before, after] = [await read(TEXT), await read(saved)]
  expect([betweenLineBreaks, inLines, inBytes].map((compare) => compare(before, after)?.line)).toEqual(lines)
})

test.each([
  ['é', Buffer.from('é', 'latin1')],
  ['é', Buffer.from('\ufeffé', 'utf16le')],
  ['ÿa', Buffer.from('ÿa', 'latin1')],
  ['aþ', Buffer.from('aþ', 'latin1')],
])('%s is read from %j', async (text, saved) => expect(await read(saved)).toMatchObject({ path: 'a.sql', text }))

test.each([
  [Buffer.from('a\ufeff'), { encoding: 'utf8', text: 'a\ufeff', hasByteOrderMark: false }],
  [Buffer.from('é', 'latin1'), { encoding: 'latin1' }],
  [Buffer.from('\ufeffa', 'utf16le'), { encoding: 'utf16le', hasByteOrderMark: true }],
])('%j was saved as %j', async (saved, expected) => expect(await read(saved)).toMatchObject(expected))

test('texts sort by their code units', () =>
  expect([compareTexts('B', 'a'), compareTexts('a', 'a'), compareTexts('a', 'B')]).toEqual([-1, 0, 1]))
