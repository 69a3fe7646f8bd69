// Rewrites the output in docs/findings.md with what src/ prints today.
import { writeFileSync } from 'node:fs'
import { register } from 'node:module'
import { join } from 'node:path'
import { read, ROOT } from '../__tests__/support/run.js'
import { blocksOf, PAGE, sectionsOf, withBlocks } from './findings/page.js'

register('./findings/typescript.js', import.meta.url)

let page = read(PAGE)
for (const [code, section] of sectionsOf(page)) {
  const fresh = withBlocks(section, await blocksOf(code))
  page = page.replace(section, () => fresh)
}
writeFileSync(join(ROOT, PAGE), page)
