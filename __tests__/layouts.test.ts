// The recipes of docs/layouts.md, as they stand there.
import { parse } from 'yaml'
import { BREAKING, replace } from './support/project.js'
import { read } from './support/run.js'
import { judges } from './support/table.js'
import { upgrade } from './upgrade/project.js'

const recipes = read('docs/layouts.md').split('## Recipes')[1]
const [CRD, TERRAFORM, CONFIGURATION] = Array.from(recipes.matchAll(/```yaml\n([^]*?)```/g), ([, text]) => parse(text))

const under = (recipe, files) => (change, notes) => ({
  policy: JSON.stringify({ nightly: false, ...recipe }),
  files,
  runs: [],
  change,
  notes,
})

describe('a CRD', () => {
  const FILE = 'config/crd/bases/shelves.yaml'
  const release = under(CRD, {
    [FILE]: `spec:
  versions:
  - name: v1alpha1
    served: true
  - additionalPrinterColumns:
    - name: version
    name: v1
    storage: true
`,
  })
  const drop = replace(FILE, /.*v1alpha1\n.*\n/, '')
  judges([
    ['loses a version', release(drop), 'block surface.note-missing', '`v1alpha1` of `crd versions` was removed'],
    ['loses its newest version', release(replace(FILE, 'v1\n', 'v2\n')), 'block surface.note-missing'],
    ['loses a version, as the notes say', release(drop, '- Take `v1alpha1` out of `storedVersions` first.'), 'pass'],
    ['gains a version', release(replace(FILE, /$/, '  - name: v2\n')), 'pass'],
  ])
})

describe.each([
  ['the plugin framework', 'Version: 0', '"size": schema.StringAttribute{\n}'],
  ['the SDK', 'SchemaVersion: 0', '"size": {\n\tType:     schema.TypeString,\n}'],
])('a Terraform resource, written with %s', (_, version, attribute) => {
  const FILE = 'internal/bucket.go'
  const release = under(TERRAFORM, { [FILE]: `var s = Schema{\n${version},\n${attribute},\n}\n` })
  const retype = replace(FILE, 'String', 'List')
  judges([
    ['changes a type', release(retype), 'block surface.needs-migration', '`bucket` is still at version 0'],
    ['changes a type and its version', release([retype, replace(FILE, ': 0', ': 1')], BREAKING), 'pass'],
    ['renames an attribute', release(replace(FILE, 'size', 'bytes')), 'pass'],
  ])
})

test.each([
  ['gains an optional key', 'cat "$2"; echo colour=blue', 'pass'],
  ['gains a required key', 'grep -q colour "$2" && cat "$2"', 'block upgrade.refused'],
  ['is silently reset', 'echo name=default', 'block upgrade.lost'],
])('a configuration file %s', async (_, show, verdict) => {
  const app = (command) => ({ 'bin/app': `if [ $3 = set ]; then echo "$4=$5" > "$2"; else ${command}; fi\n` })
  const { said } = await upgrade({
    upgrade: { ...CONFIGURATION.upgrade, setup: 'chmod +x bin/app' },
    released: app('cat "$2"'),
    change: app(show),
  })
  expect(said).toBe(verdict)
})
