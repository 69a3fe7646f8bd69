import { fit, paint, print, printError, progress } from '../../src/cli/terminal.js'
import { captured } from './in-process.js'

test.each([
  [{ columns: 80 }, '\x1b[31mx\x1b[0m'],
  [{}, 'x'],
  [{ columns: 80, env: { NO_COLOR: '1' } }, 'x'],
  [{ columns: 80, env: { TERM: 'dumb' } }, 'x'],
])('colour with %j', async (options, expected) => {
  expect((await captured(() => print(paint('red', 'x')), options)).stdout).toBe(expected)
})

const words = (amount) => Array(amount).fill('word').join(' ')
const red = (text) => `\x1b[31m${text}\x1b[0m`

test.each([
  ['a pipe gets a line whole', undefined, words(30), words(30)],
  ['so does a terminal too narrow to read', 39, words(30), words(30)],
  ['a line that just fits', 44, `${words(9)}\n\n${words(10)}`, `${words(9)}\n\n${words(9)}\nword`],
  ['the narrowest terminal', 40, words(9), `${words(8)}\nword`],
  ['a wide one ends at 120', 300, words(25), `${words(24)}\nword`],
  ['colour takes no room', 44, `${red('word')} ${words(8)}`, `${red('word')} ${words(8)}`],
  ['an indent is kept', 40, `  ${words(8)}`, `  ${words(7)}\n  word`],
  [
    'so is the last column',
    40,
    `  Row  ${red('passed')}   ${words(6)}`,
    `  Row  ${red('passed')}   ${words(5)}\n${' '.repeat(16)}word`,
  ],
  ['a gap far along is no column', 40, `${words(7)}  ${words(2)}`, `${words(7)}  word\nword`],
  ['a long word stays on its line', 40, `  ${'x'.repeat(50)} word`, `  ${'x'.repeat(50)}\n  word`],
  ['a mention of a command is broken', 40, `Use git ${words(7)}`, `Use git ${words(6)}\nword`],
  ...['git tag', 'release-gate waive', '- { code:', 'https://a', 'http://a'].map((start) => {
    const line = red(`    ${start} ${words(12)}`)
    return [`what is to be copied stays whole: ${start}`, 40, line, line]
  }),
])('%s', async (_, columns, text, expected) => {
  expect((await captured(() => print(fit(text)), { columns })).stdout).toBe(expected)
})

test.each([
  [10, '\r\x1b[J' + 'x'.repeat(21) + '\x1b[2A\r\x1b[J' + 'y'.repeat(10) + '\r\x1b[J'],
  [0, '\r\x1b[J' + 'x'.repeat(21) + '\r\x1b[J' + 'y'.repeat(10) + '\r\x1b[J'],
  [undefined, ''],
])('progress replaces all the rows of its last line, at %s columns', async (columns, expected) => {
  const { stderr } = await captured(() => ['x'.repeat(21), 'y'.repeat(10), ''].forEach(progress), { columns })
  expect(stderr).toBe(expected)
})

test('an error shortens a long list', async () => {
  const { stderr } = await captured(() => printError(`${'`name`, '.repeat(500)}and so on.`))
  expect(stderr).toMatch(/^release-gate: (`name`, ){50}450 more, and so on\.\n$/)
})
