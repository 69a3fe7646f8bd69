import { lineFinder } from '../text.js'

const LEFTOVERS: [RegExp, string][] = [
  [/^[ \t]*```/m, 'a Markdown fence'],
  [/[\u00a0\u202f\u200b]/, 'a no-break or zero-width space'],
]

/** For a file that did not parse: names what copying from a web page leaves behind, which a parser's words hide. */
export function pasteHint(text: string): string {
  const [pattern, name = ''] = LEFTOVERS.find(([leftover]) => leftover.test(text)) ?? []
  return pattern ? ` (line ${lineFinder(text)(text.search(pattern))} has ${name})` : ''
}
