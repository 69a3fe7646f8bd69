import { openLedger } from '../../ledger.mjs'

const ledger = openLedger(process.env.UPGRADE_STATE)
if (process.argv[2] === 'write') {
  ledger.update('ann', { balance: Number(process.env.UPGRADE_TOKEN) })
  // A value that is not the default, so that its loss shows.
  ledger.update('ben', { limit: 500 })
} else console.log(JSON.stringify(ledger.accounts()))
