// Follows each finding's "Next:" to the letter. It must end in a pass, by way of no finding that it has had before.
import { parse } from 'yaml'
import { SCENARIOS } from './advice/scenarios.js'
import { memo } from '../src/async.js'
import { CODES } from '../src/checks/index.js'
import { waysToWaive } from '../src/report/wording.js'
import { teamFor } from './advice/team.js'
import { WAYS } from './advice/ways.js'

const blocksOf = ({ findings }) => findings.filter(({ severity }) => severity === 'block')

/** Adds the line that the finding prints, with a reason. */
function waive(team, found) {
  const [waiver] = parse(waysToWaive(found, {}).line)
  team.editPolicy((policy) => (policy.waivers ??= []).push({ ...waiver, reason: 'It is safe.' }))
}

/** A way whose words hold something to copy gets that from the finding. */
function take({ says, act }, team, found) {
  expect(found.fix).toMatch(says)
  const copied = typeof says === 'string' ? [] : says.exec(found.fix).slice(1)
  act({ team, copied, waive: () => waive(team, found) })
}

/** Where another finding comes of it, the first way of that one is taken next. */
async function follow(way, team, found, trail = [found.code]) {
  const before = team.commits?.release
  take(way, team, found)
  // A new commit needs its own nightly. Only advice about the nightly has to say so.
  if (team.commits?.release !== before && !trail[0].startsWith('nightly.')) team.runNightly()
  const report = await team.judge()
  const [next] = blocksOf(report)
  if (!next) return report
  expect(trail).not.toContain(next.code)
  if (next.code === 'policy.weakened') expect(found.fix).toContain('waiver')
  return follow(WAYS[next.code][0], team, next, [...trail, next.code])
}

test('every code has a way', () => {
  expect(Object.keys(WAYS).sort()).toEqual(Object.keys({ ...CODES, ...SCENARIOS }).sort())
})

describe.each(Object.entries(WAYS))('%s', (code, ways) => {
  const scenarioWith = (given) => ({ ...SCENARIOS[code], ...given })
  const findingWith = memo(async (given) => {
    const { findings } = await teamFor(scenarioWith(given)).judge()
    return findings.find((found) => found.code === code)
  })

  test.each(ways.map((way) => [String(way.says), way]))('%s', async (_, way) => {
    const { verdict, findings } = await follow(way, teamFor(scenarioWith(way.given)), await findingWith(way.given))
    expect([verdict, findings.some((found) => found.code === code)]).toEqual(['pass', way.stays ?? false])
  })

  if (CODES[code]?.waivable !== true || CODES[code].blocks === 'never') return
  test('the waiver that it prints', async () => {
    const way = { says: '', act: ({ waive }) => waive() }
    expect((await follow(way, teamFor(scenarioWith()), await findingWith(undefined))).verdict).toBe('pass')
  })
})
