const schema = (more = '') => ({
  'schema.ts': `import { pgTable, serial, text } from 'drizzle-orm/pg-core'

export const account = pgTable('account', { id: serial().primaryKey(), name: text().notNull(), ${more} })
`,
})
const generate = 'npx --no drizzle-kit generate'

export const drizzle = {
  tools: 'node',
  first: {
    generate,
    files: {
      ...schema(),
      'package.json': '{}',
      'drizzle.config.ts': "export default { dialect: 'postgresql', schema: 'schema.ts', out: 'drizzle' }\n",
    },
  },
  releases: [
    ['an optional column', 'pass', { files: schema('owner: text()'), generate }],
    ['a changed model with no migration', 'block upgrade.refused', { files: schema('owner: text()') }],
    [
      'a required column',
      'block upgrade.refused:account.owner',
      { files: schema('owner: text().notNull()'), generate },
    ],
  ],
}
