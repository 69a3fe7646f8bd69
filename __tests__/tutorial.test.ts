// Runs the commands of docs/tutorial.md as they stand, and looks for the output that it shows.
import { writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { BUILT, execute, inScratch, read } from './support/run.js'

const [, STEPS] = /^(## 1\.[^]*?)^## 5\./m.exec(read('docs/tutorial.md'))
const BLOCKS = [...STEPS.matchAll(/```(sh|text)\n([^]*?)```/g)].map(([, kind, text]) => ({ kind, text }))
const NEXT_BLOCK = '=== next block ==='

test('the tutorial prints what it says, and ends in a release', () =>
  inScratch(async (folder) => {
    const cli = `#!/bin/sh\nexec '${process.execPath}' '${join(BUILT, 'dist/cli.js')}' "$@"\n`
    writeFileSync(join(folder, 'release-gate'), cli, { mode: 0o755 })
    writeFileSync(join(folder, '.gitconfig'), '[user]\nname = Example\nemail = example@example.com\n')
    const script = BLOCKS.map(({ kind, text }) => (kind === 'sh' ? text : '')).join(`echo '${NEXT_BLOCK}'\n`)
    const env = { PATH: folder + delimiter + process.env.PATH, HOME: folder, GITHUB_API_URL: 'http://127.0.0.1:9' }
    const { stdout, code } = await execute('sh', ['-c', `exec 2>&1\n${script}`], { cwd: folder, env })

    const outputs = stdout.split(NEXT_BLOCK)
    const shown = BLOCKS.flatMap(({ kind, text }, at) =>
      kind === 'text'
        ? text
            .trim()
            .split('\n')
            .map((line) => [line, outputs[at - 1]])
        : [],
    )
    expect(shown.length).toBeGreaterThan(4)
    for (const [line, output] of shown) expect(output).toContain(line)
    expect(code).toBe(0)
  }))
