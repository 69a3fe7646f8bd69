import { validate } from '@octokit/graphql-schema'
import Ajv from 'ajv'
import { readBatch } from '../src/github/blobs.js'
import { Workflows } from '../src/github/workflows.js'
import { hubWith, withClient } from './support/client.js'
import { greenJob, raising, redJob, zip } from './support/nightly.js'
import { scenario, WHOLE_POLICY } from './support/project.js'
import { ROUTES } from './support/routes.js'
import { read, runAction } from './support/run.js'

const { routes, schemas } = JSON.parse(read('__tests__/fixtures/openapi.json'))
const ajv = new Ajv({ strict: false }).addSchema({ schemas }, 'api')
const complaints = (schema, value) => (ajv.validate(schema, value) ? '' : ajv.errorsText())

test("every route of the fake is called, and each request and answer fits GitHub's schema", async () => {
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
  const starting = Object.assign(hubWith(), { onDispatch: () => ({ jobs: greenJob() }) })
  await withClient(starting, async (client) => {
    const workflows = new Workflows(client)
    await workflows.run((await workflows.dispatch('nightly.yml', 'main')).id)
  })
  const hubs = [starting, ...runs.map(({ hub }) => hub)]
  const answers = hubs.flatMap(({ requests }) => requests).filter(({ route, status }) => route && status < 400)
  expect(new Set(answers.map(({ route }) => route))).toEqual(new Set(Object.keys(ROUTES)))
  for (const { route, body, status, json } of answers) {
    expect(Object.keys(routes[route].responses)).toContain(String(status))
    if (json) expect(`${route} ${complaints(routes[route].responses[status], json)}`).toBe(`${route} `)
    if (body) expect(`${route} ${complaints(routes[route].body, JSON.parse(body))}`).toBe(`${route} `)
  }
})

test("a batch's query fits GitHub's GraphQL schema", async () => {
  const hub = hubWith()
  await withClient(hub, (client) => readBatch(client, ['a'.repeat(40), 'b'.repeat(40)]))
  const { query } = JSON.parse(hub.requests[0].body)
  expect(validate(query)).toEqual([])
  expect(validate(query.replace('text', 'content'))).not.toEqual([])
})

test('the example ruleset is one that GitHub takes', () => {
  const ruleset = JSON.parse(read('examples/tag-ruleset.json'))
  expect(complaints(routes['POST /rulesets'].body, ruleset)).toBe('')
  expect(complaints(routes['POST /rulesets'].body, { ...ruleset, target: 'tags' })).not.toBe('')
})
