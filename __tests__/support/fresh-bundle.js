// Jest's global setup. Tests that start a process get a bundle of today's src/, so a stale dist/ cannot look green.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export default function buildFreshBundle() {
  const root = join(import.meta.dirname, '../..')
  const folder = mkdtempSync(join(tmpdir(), 'release-gate-bundle-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  execFileSync(process.execPath, [join(root, 'scripts/bundle.js'), '--into', folder], { stdio: 'inherit' })
  copyFileSync(join(root, 'package.json'), join(folder, 'package.json'))
  process.env.FRESH_BUNDLE = folder
}
