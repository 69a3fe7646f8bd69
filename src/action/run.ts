import { Client, type Api } from '../github/client.js'
import { docsUrl, publish } from './publish.js'
import type { Runner } from './runner.js'
import { start } from './start.js'

export async function runAction(runner: Runner, connect = (api: Api) => new Client(api)): Promise<boolean> {
  const starting = start(runner, connect)
  const started = await starting.catch(() => undefined)
  const { reportOn } = await import('./verdict.js')
  const report = await reportOn(runner, starting)
  await publish(runner, report, { docs: docsUrl(runner), repository: started?.event.webUrl })
  return report.verdict === 'pass'
}
