import { POLICY } from '../support/project.js'
import { judges } from '../support/table.js'
import { COMMANDS } from './project.js'

const WHOLE = { ...COMMANDS, verify: 'false', database: 'sqlite' }
const policy = (upgrade, more) => JSON.stringify({ formats: {}, upgrade, ...more })
const changed = (upgrade, more) => ({ policy: policy(WHOLE), change: { [POLICY]: policy(upgrade, more) } })
const waivers = (version) => ({
  waivers: [{ version, code: 'upgrade.lost', subject: 'ben=*', reason: 'No guests.' }],
})
const noRow = ({ summary }) => expect(summary).not.toContain('Upgrade waivers')

judges([
  ['needs no formats', { policy: 'upgrade: { write: a, read: b, timeout-minutes: 1.5 }' }, 'pass', noRow],
  [
    'has the keys of a database',
    { policy: policy({ database: 'sqlite', folder: 'db', 'foreign-keys': false, 'timeout-minutes': 7200 }) },
    'pass',
  ],
  ['drops the test', changed(undefined), 'block policy.weakened'],
  ...['read', 'verify', 'database'].map((key) => [
    `drops ${key}`,
    changed({ ...WHOLE, [key]: undefined }),
    'block policy.weakened',
    `upgrade.${key}`,
  ]),
  ['changes a command', changed({ ...WHOLE, read: 'other', write: undefined }), 'pass', 'policy.changed'],
  ['has a waiver', changed(WHOLE, waivers()), 'pass', '`upgrade.lost` pass for `ben=*`: `No guests.`'],
  [
    'has one for a later release, which the test obeyed',
    changed(WHOLE, waivers('3.0.0')),
    'block upgrade.no-verdict',
    '`ben=*`',
  ],
  ['has one for this very release', changed(WHOLE, waivers('2.2.0')), 'pass', '`ben=*`'],
  ['has one that is spent', { policy: policy(WHOLE, waivers()) }, 'pass', noRow],
  ...[
    [{ write: 'a' }, '`upgrade` needs `write` with `read`'],
    [{ read: 'a' }, 'needs `write` with `read`'],
    [{ ...COMMANDS, folder: 'db' }, '`upgrade.folder` is only'],
    [{ database: 'sqlite', migrate: 'a', folder: 'db' }, '`upgrade.folder` is only'],
    [{ database: 'postgres', 'foreign-keys': false }, '`upgrade.foreign-keys` is only'],
    [{ ...COMMANDS, 'timeout-minutes': 0 }, 'must be above 0'],
    [{ ...COMMANDS, 'timeout-minutes': 7201 }, 'at most 7200'],
  ].map(([keys, text]) => [`is ${JSON.stringify(keys)}`, { policy: policy(keys) }, 'error error.config', text]),
])
