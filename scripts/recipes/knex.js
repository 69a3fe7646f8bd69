const migration = (name, change, columns) => ({
  files: {
    [`migrations/${name}.js`]: `exports.up = (knex) => knex.schema.${change}('account', (table) => { ${columns} })
exports.down = () => {}
`,
  },
})
const first = (more = '') => migration('1_account', 'createTable', `table.increments(); table.text('name'); ${more}`)
const adding = (column) => migration('2_owner', 'alterTable', column)

export const knex = {
  tools: 'node',
  first: {
    files: {
      ...first().files,
      'package.json': '{}',
      'knexfile.js': "module.exports = { client: 'pg', connection: process.env.DATABASE_URL }\n",
    },
  },
  releases: [
    ['an optional column', 'pass', adding("table.text('owner')")],
    ['a released migration gains a column', 'block upgrade.drift:account.owner', first("table.text('owner')")],
    ['a required column', 'block upgrade.refused:account.owner', adding("table.text('owner').notNullable()")],
  ],
}
