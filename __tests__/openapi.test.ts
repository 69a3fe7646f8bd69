import Ajv from 'ajv'
import { greenJob, raising, redJob, zip } from './support/nightly.js'
import { scenario, WHOLE_POLICY } from './support/project.js'
import { ROUTES } from './support/routes.js'
import { read, runAction } from './support/run.js'

const { routes, schemas } = JSON.parse(read('__tests__/fixtures/openapi.json'))
const ajv = new Ajv({ strict: false }).addSchema({ schemas }, 'api')
const complaints = (schema, value) => (ajv.validate(schema, value) ? '' : ajv.errorsText())

test("the action calls every route of the fake, and each answer fits GitHub's schema", async () => {
  const red = {
    policy: `${WHOLE_POLICY}nightly: { junit: results }`,
    runs: [{ jobs: redJob(raising('KeyError')), hours: 99, artifacts: [{ name: 'results', bytes: zip({}) }] }],
  }
  const released = scenario(red)
  released.hub.releases.push({ tag: 'v2.2.0' })
  const deleting = { inputs: { 'on-block': 'delete-tag' } }
  const runs = await Promise.all([
    runAction(scenario(red), deleting),
    runAction(released, deleting),
    runAction(scenario({ jobs: greenJob() }), { inputs: { 'nightly-workflow': 'other.yml' } }),
  ])
  const answers = runs.flatMap(({ hub }) => hub.requests).filter(({ route, status }) => route && status < 400)
  expect(new Set(answers.map(({ route }) => route))).toEqual(new Set(Object.keys(ROUTES)))
  for (const { route, status, json } of answers) {
    expect(Object.keys(routes[route].responses)).toContain(String(status))
    if (json) expect(`${route} ${complaints(routes[route].responses[status], json)}`).toBe(`${route} `)
  }
  for (const status of runs.flatMap(({ hub }) => hub.statuses))
    expect(complaints(routes['POST /statuses/{sha}'].body, status)).toBe('')
})

test('the example ruleset is one that GitHub takes', () => {
  const ruleset = JSON.parse(read('examples/tag-ruleset.json'))
  expect(complaints(routes['POST /rulesets'].body, ruleset)).toBe('')
  expect(complaints(routes['POST /rulesets'].body, { ...ruleset, target: 'tags' })).not.toBe('')
})
