import fc from 'fast-check'
import { listRules } from '../../src/test-output/rule-finder.js'

test('each rule says how all its lines begin or end', () => {
  const strays = listRules().flatMap(({ edge, source }) => {
    // fast-check cannot make text for these, and leaving them out only widens a pattern.
    const pattern = new RegExp(`^(?:${source.replace(/\\b|\(\?[=!](?:\\.|[^)])*\)/g, '')})`)
    const samples = fc.sample(fc.stringMatching(pattern, { size: 'xsmall' }), { seed: 1, numRuns: 12 })
    return samples.filter((line) => !(edge.last ? line.endsWith(edge.last) : edge.includes?.(line[0])))
  })
  expect(strays).toEqual([])
})
