// Copies the answers of the routes that the fake server has out of GitHub's OpenAPI description (MIT, by GitHub).
// Usage: node scripts/extract-openapi.js PATH/node_modules/@octokit/openapi/generated/api.github.com.json
import { readFileSync, writeFileSync } from 'node:fs'
import { ROUTES } from '../__tests__/support/routes.js'

const api = JSON.parse(readFileSync(process.argv[2], 'utf8'))
const follow = (node) =>
  node.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((inner, key) => inner[key], api)
    : node
const schemas = {}

/** Without prose, and with OpenAPI's `nullable` as plain JSON Schema. */
function trim(node, names = false) {
  if (Array.isArray(node)) return node.map((item) => trim(item))
  if (typeof node !== 'object' || node === null) return node
  if (node.$ref) {
    const name = node.$ref.split('/').at(-1)
    if (!schemas[name]) Object.assign((schemas[name] = {}), trim(follow(node)))
    return { $ref: `api#/schemas/${name}` }
  }
  const kept = Object.entries(node).filter(
    ([key]) => names || !/^(description|examples?|title|format|nullable|discriminator|x-.*)$/.test(key),
  )
  const schema = Object.fromEntries(kept.map(([key, value]) => [key, trim(value, !names && key === 'properties')]))
  return !names && node.nullable ? { anyOf: [schema, { type: 'null' }] } : schema
}

const jsonOf = (part) => trim(follow(part).content?.['application/json']?.schema ?? null)
const operation = (route) => {
  const [method, path] = route.split(' ')
  const { responses, requestBody } = api.paths[`/repos/{owner}/{repo}${path}`][method.toLowerCase()]
  const answers = Object.entries(responses).filter(([status]) => status < 400)
  return {
    body: requestBody && jsonOf(requestBody),
    responses: Object.fromEntries(answers.map(([status, answer]) => [status, jsonOf(answer)])),
  }
}
const routes = Object.fromEntries([...Object.keys(ROUTES), 'POST /rulesets'].map((route) => [route, operation(route)]))
const source = `GitHub REST API description ${api.info.version}, (c) GitHub, MIT licence`
writeFileSync(
  new URL('../__tests__/fixtures/openapi.json', import.meta.url),
  `${JSON.stringify({ source, routes, schemas })}\n`,
)
