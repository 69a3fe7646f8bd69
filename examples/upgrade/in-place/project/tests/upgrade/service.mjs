// A stand-in for a managed service: it runs one job in the background, and holds its state in memory.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

const SOCKET = join(process.env.UPGRADE_STATE, 'service.sock')
const states = {}
let steps = {}

const COMMANDS = {
  async update(file) {
    // Both releases are at one path, so the query keeps Node from reusing the old module.
    const { default: next } = await import(`${pathToFileURL(file)}?${Date.now()}`)
    const missing = Object.keys(steps).filter((name) => !next[name])
    if (missing.length) throw new Error(`The new job is missing the step ${missing}.`)
    steps = next
    return 'The job is running.'
  },
  send: (...event) =>
    Object.entries(steps)
      .map(([name, step]) => step((states[name] ??= {}), ...event))
      .join('\n'),
  cancel() {
    setTimeout(process.exit, 100)
    return 'The job is cancelled.'
  },
}

function serve() {
  const server = createServer(async (socket) => {
    const [command, ...args] = JSON.parse(await once(socket, 'data'))
    try {
      socket.end(JSON.stringify({ answer: await COMMANDS[command](...args) }))
    } catch (error) {
      socket.end(JSON.stringify({ refusal: error.message }))
    }
  })
  server.listen(SOCKET, () => process.send('ready'))
}

async function ask(command, ...args) {
  const socket = connect(SOCKET)
  socket.write(JSON.stringify([command, ...args]))
  const { answer, refusal } = JSON.parse(await once(socket, 'data'))
  if (refusal) console.error(refusal)
  else console.log(answer)
  process.exit(refusal ? 1 : 0)
}

const [command, ...args] = process.argv.slice(2)
if (command === 'serve') serve()
else if (command === 'launch' || command === 'update') {
  if (command === 'launch') await once(fork(process.argv[1], ['serve']), 'message')
  await ask('update', resolve(args[0]))
} else await ask(command, ...args)
