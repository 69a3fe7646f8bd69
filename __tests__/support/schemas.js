// Pairs of valid .proto files, the second a small edit of the first.
import fc from 'fast-check'

/** Each row spells one type in several ways. `Kind` is the nested enum, which shadows the outer one. */
const TYPES = [
  ['int32'],
  ['int64'],
  ['string'],
  ['bytes'],
  ['bool'],
  ['Part', 'v1.Part', '.PACKAGE.Part'],
  ['Part.Inner', 'PACKAGE.Part.Inner'],
  ['Kind', 'Record.Kind', '.PACKAGE.Record.Kind'],
  ['v1.Kind', '.PACKAGE.Kind'],
]

const type = fc.nat(TYPES.length - 1)
const field = fc.record({
  type,
  spelling: fc.nat(2),
  label: fc.constantFrom('', '', 'optional', 'repeated', 'required', 'map', 'oneof'),
})
const EDITS = {
  retype: (schema, one, { type: other }) => (one.type = other),
  respell: (schema, one) => one.spelling++,
  // buf takes a renamed map for a new type, since its hidden entry message is renamed too.
  rename: (schema, one) => one.label !== 'map' && (one.name += '_renamed'),
  // Oneof membership is not among the oracle's rules.
  relabel: (schema, one, { label }) =>
    one.label !== 'oneof' && label !== 'oneof' && one.label !== 'map' && (one.label = label),
  remove: (schema, one) => (one.gone = true),
  reserve: (schema, one) => !one.gone && (one.gone = schema.reserved.push(one.number)),
  add: (schema, one, fresh) =>
    schema.fields.push({ ...fresh, name: `added${schema.fields.length}`, number: 30 + schema.fields.length }),
  reuse: (schema, one, fresh) =>
    schema.reserved[0] === 20 && schema.fields.push({ ...fresh, name: 'reused', number: schema.reserved.shift() }),
  release: (schema) => (schema.tail = '2000 to max'),
  widen: (schema) => (schema.tail = '900 to max'),
  addValue: (schema) => schema.values.push(10 + schema.values.length),
  removeValue: (schema) => schema.values.length > 1 && schema.values.splice(1, 1),
  reserveValue: (schema) => schema.values.length > 1 && schema.retired.push(...schema.values.splice(1, 1)),
  releaseValue: (schema) => schema.retired.shift(),
  reorder: (schema) => schema.fields.reverse(),
}

function print({ syntax, fields, reserved, tail, values, retired }) {
  const line = ({ type: row, spelling, label, name, number }) => {
    const spelled = TYPES[row][spelling % TYPES[row].length]
    const plain =
      label === 'oneof'
        ? ''
        : label === 'repeated'
          ? 'repeated '
          : syntax === 'proto2'
            ? `${label || 'optional'} `
            : syntax === 'proto3' && label === 'optional'
              ? 'optional '
              : ''
    // buf's required-field rule does not see LEGACY_REQUIRED, so editions vary the presence only.
    const options = syntax === '2023' && label === 'required' && row < 5 ? ' [features.field_presence = IMPLICIT]' : ''
    return `  ${label === 'map' ? `map<string, ${spelled}>` : plain + spelled} ${name} = ${number}${options};\n`
  }
  const live = fields.filter(({ gone }) => !gone)
  const shared = live
    .filter(({ label }) => label === 'oneof')
    .map(line)
    .join('')
  return `${syntax === '2023' ? 'edition' : 'syntax'} = "${syntax}";
package PACKAGE;
enum Kind { OUTER = 0; }
message Part { message Inner {} }
message Record {
  enum Kind { ${[...new Set(values)].map((value) => `V${value} = ${value};`).join(' ')} ${retired
    .filter((value) => !values.includes(value))
    .map((value) => `reserved ${value};`)
    .join(' ')} }
  reserved ${[...reserved, tail].join(', ')};
${live
  .filter(({ label }) => label !== 'oneof')
  .map(line)
  .join('')}${shared && `  oneof choice {\n${shared}  }\n`}}
`
}

const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(), field)

export const schemaPair = fc
  .tuple(
    fc.constantFrom('proto2', 'proto3', '2023'),
    fc.array(field, { minLength: 1, maxLength: 6 }),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
  )
  .map(([syntax, fields, edits]) => {
    const numbered = fields.map((one, at) => ({ ...one, name: `f${at}`, number: at + 1 }))
    const schema = {
      syntax,
      fields: numbered,
      reserved: [20, 21],
      tail: '1000 to max',
      values: [0, 1, 2],
      retired: [7],
    }
    const before = print(schema)
    for (const [name, at, fresh] of edits) EDITS[name](schema, schema.fields[at % schema.fields.length], fresh)
    return [before, print(schema)]
  })
