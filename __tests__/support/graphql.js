// The one kind of GraphQL query that the gate sends: blobs by id. openapi.test.ts holds it to GitHub's schema.
const TEXT_BYTES = 512_000

function blob(object) {
  if (object?.type !== 'blob') return null
  return { text: object.body.includes(0) ? null : object.body.subarray(0, TEXT_BYTES).toString() }
}

export function answerQuery(git, body) {
  const { query, variables } = JSON.parse(body)
  if (variables.owner !== 'example' || variables.repo !== 'meter') {
    return {
      data: { repository: null },
      errors: [{ type: 'NOT_FOUND', message: 'Could not resolve to a Repository.' }],
    }
  }
  // b0: object(oid: "1a2b")
  const asked = [...query.matchAll(/(\w+): object\(oid: "(\w+)"\)/g)]
  return { data: { repository: Object.fromEntries(asked.map(([, alias, id]) => [alias, blob(git.objects.get(id))])) } }
}
