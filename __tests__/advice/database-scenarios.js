// One small project for each code that only the test of a database gives.
const FIRST = 'db/1_accounts.up.sql'
const ACCOUNTS = 'CREATE TABLE account (id integer PRIMARY KEY, mail text);\n'

const changing = (change) => ({
  upgrade: { database: 'sqlite' },
  policy: { formats: { main: { migrations: { folder: 'db', tool: 'golang-migrate' } } } },
  released: { [FIRST]: ACCOUNTS },
  change,
})

export const DATABASE = {
  'upgrade.drift': changing({ [FIRST]: ACCOUNTS.replace('mail text', 'mail text, phone text') }),
  'upgrade.risk': changing({ 'db/2_mail.up.sql': 'CREATE UNIQUE INDEX account_mail ON account (mail);\n' }),
  'upgrade.dropped': changing({ 'db/2_mail.up.sql': 'ALTER TABLE account DROP COLUMN mail;\n' }),
}
