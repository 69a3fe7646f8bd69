// Keeps accounts in one JSON file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export function openLedger(folder) {
  const file = join(folder, 'ledger.json')
  const stored = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
  const account = (name) => ({ balance: 0, limit: 100, ...stored[name] })

  return {
    accounts: () => Object.fromEntries(Object.keys(stored).map((name) => [name, account(name)])),
    update(name, fields) {
      stored[name] = { ...account(name), ...fields }
      writeFileSync(file, JSON.stringify(stored))
    },
  }
}
