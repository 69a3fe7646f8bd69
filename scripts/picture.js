// Draws docs/summary.png from the summary that the built action writes. Needs chromium on PATH.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { scenario } from '../__tests__/support/project.js'
import { execute, inScratch, ROOT, runAction } from '../__tests__/support/run.js'
import { EDITED_MIGRATION, NEW_FIELD, PROJECT, UNIT_TESTS_ONLY } from './demo/project.js'

const STYLE = `body { font: 14px/1.5 sans-serif, 'Noto Color Emoji'; color: #1f2328; margin: 8px 24px }
  h2 { border-bottom: 1px solid #d1d9e0; padding-bottom: 6px } h3 { margin: 20px 0 8px } p { margin: 10px 0 }
  a { color: #0969da; text-decoration: none } table { border-collapse: collapse }
  td, th { border: 1px solid #d1d9e0; padding: 4px 12px } tr:nth-child(2n), pre { background: #f6f8fa }
  code { font-size: 85%; background: #818b981f; padding: 2px 5px; border-radius: 6px }
  pre { padding: 10px; border-radius: 6px; margin: 10px 0 } pre code { background: none; padding: 0 }`

const change = [EDITED_MIGRATION, NEW_FIELD]
const { summary } = await runAction(scenario({ ...PROJECT, change, jobs: UNIT_TESTS_ONLY }))

await inScratch(async (folder) => {
  const page = join(folder, 'summary.html')
  writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${new MarkdownIt().render(summary)}`)
  const quiet =
    '--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync'
  const flags = [
    ...quiet.split(' '),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${folder}`,
  ]
  const size = ['--window-size=1000,1220', '--force-device-scale-factor=1.5', '--hide-scrollbars']
  const { code, stderr } = await execute('chromium', [
    ...flags,
    ...size,
    `--screenshot=${join(ROOT, 'docs/summary.png')}`,
    page,
  ])
  if (code) throw new Error(`chromium failed (${code}): ${stderr}`)
})
