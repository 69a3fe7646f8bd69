import fc from 'fast-check'
import { listRules, RuleFinder } from '../../src/test-output/rule-finder.js'

test('each rule says how all its lines begin or end', () => {
  const [short, long] = [new RuleFinder(Infinity), new RuleFinder(0)]
  // fast-check cannot make text for these, and leaving them out only widens a pattern.
  const plain = ({ source }) => source.replace(/\\b|\(\?[=!](?:\\.|[^)])*\)/g, '')
  const samples = listRules().flatMap(({ pattern }) =>
    fc.sample(fc.stringMatching(new RegExp(`^(?:${plain(pattern)})`), { size: 'xsmall' }), { seed: 1, numRuns: 12 }),
  )
  const found = (finder) =>
    samples.filter((line) => /^\S/.test(line)).map((line) => [line, finder.rulesFor(line).match(line).length])
  expect(found(long)).toEqual(found(short))
})
