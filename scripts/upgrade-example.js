// Runs an example of the upgrade test on each of its changes: node scripts/upgrade-example.js file-store
import { changesOf, runExample } from './upgrade/examples.js'

for (const change of changesOf(process.argv[2] ?? 'file-store')) {
  const { said, findings, log, ms } = await runExample(change)
  const holds = said === change.expected
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${change.name}: ${said} (${Math.round(ms / 1000)} s)`)
  console.log(holds ? findings.map(({ message }) => `       ${message}\n`).join('') : log)
  if (!holds) process.exitCode = 1
}
