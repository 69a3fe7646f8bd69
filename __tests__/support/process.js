import { execFile } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export async function inScratch(use) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'release-gate-')))
  try {
    return await use(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export function execute(command, args, options) {
  const started = performance.now()
  return new Promise((resolve) => {
    const child = execFile(command, args, { maxBuffer: Infinity, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr, ms: performance.now() - started }),
    )
    child.stdin.end()
  })
}
