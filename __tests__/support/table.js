import { scenario } from './project.js'
import { runAction } from './run.js'

function inAnyOrder(said) {
  const [verdict, reasons = ''] = said.split(' ')
  return `${verdict} ${reasons.split(',').sort().join(',')}`.trim()
}

/**
 * A row is a name, a scenario, and "VERDICT CODES" with the codes in any order. Then what else must hold: a text in
 * the summary, or a function of the result. A scenario may also have `run` options and a `prepare` step.
 */
export function judges(rows, { direct = true } = {}) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))(
    '%s',
    async (_, { spec, said, more }) => {
      const world = scenario(spec)
      spec.prepare?.(world)
      const result = await runAction(world, { inputs: spec.inputs, direct, ...spec.run })
      expect(inAnyOrder(result.said)).toBe(inAnyOrder(said))
      expect(result.code).toBe(said === 'pass' ? 0 : 1)
      expect(result.stderr).toBe('')
      for (const check of more) {
        if (typeof check === 'string') expect(result.summary).toContain(check)
        else await check(result, world)
      }
    },
  )
}

export const outputs = (expected) => (result) => expect(result.outputs).toMatchObject(expected)
export const faults =
  (...list) =>
  ({ hub }) =>
    hub.faults.push(...list.map((fault) => ({ ...fault })))
