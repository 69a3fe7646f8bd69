import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { saveState } from '../../src/upgrade/state.js'
import { inScratch } from '../support/process.js'

const FILL =
  'mkdir -p a/b c; echo 1 >a/b/f; echo 2 >g; echo 3 >h; echo 4 >kept; chmod 400 g; ln -s g link; mkfifo -m 644 pipe; touch $(seq 40)'
const LOOK = 'find . -printf "%p %y %m %l\\n" | sort; cat a/b/f g h; stat -c %Y g h'

const withState = (use) =>
  inScratch(async (scratch) => {
    const state = join(scratch, 'state')
    mkdirSync(state)
    const sh = (line) => execFileSync('sh', ['-ec', line], { cwd: state, encoding: 'utf8' })
    sh(`${FILL}; touch -d 2020-01-01 g h`)
    return use(sh, await saveState({ state, scratch }))
  })

test('the state is put back, as often as asked', () =>
  withState(async (sh, putBack) => {
    const before = sh(LOOK)
    for (const change of [
      'rm -r a; echo new >a; chmod 600 g; echo 9 >g; chmod 400 g; ln -sf h link; mkdir -p d/e; chmod 700 c',
      'echo 8 >h; touch -d 2020-01-01 h; rm -f g link; mkdir g; echo x >c/x; chmod 600 pipe; chmod 644 pipe',
    ]) {
      sh(change)
      await putBack()
      expect(sh(LOOK)).toBe(before)
    }
  }))

test('a file that a server holds open stays the same file, and an unchanged one is not touched', () =>
  withState(async (sh, putBack) => {
    const identity = 'stat -c %i h; stat -c "%i %z" kept'
    const before = sh(identity)
    sh('echo more >>h')
    await putBack()
    expect(sh(identity)).toBe(before)
  }))

test('state that cannot be saved is no verdict', () =>
  inScratch((scratch) =>
    expect(saveState({ state: join(scratch, 'gone'), scratch })).rejects.toMatchObject({
      finding: { code: 'upgrade.no-verdict' },
    }),
  ))
