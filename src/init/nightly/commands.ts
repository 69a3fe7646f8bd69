// The commands that a step runs, itself or through targets and scripts.
import { posix } from 'node:path'
import { withoutExpressions } from './jobs.js'
import { follow, type Script } from './targets.js'

export interface Command {
  words: string[]
  folder: string
}

const MOST_SCRIPTS = 30
/** They only mention a program. */
const RUNS_NOTHING = /^(?:echo|printf|chmod|which|cat|cp|ls|git|export)$/

/** A word is quoted or bare. What parts two commands is one too. */
const WORD = /(?:"[^"\n]*"|'[^'\n]*'|[^\s;&|()"'])+|[;&|\n()]/g

/** `bash -c 'pytest tests'` */
const IN_SHELL = /\b(?:ba)?sh -\w*c (['"])(.*?)\1/g

function commandsIn({ text, folder: start }: Script): Command[] {
  const joined = withoutExpressions(text)
    .replace(/^[ \t]*#.*/gm, '')
    .replaceAll('\\\n', ' ')
    .replace(IN_SHELL, '$2')
  const lines: string[][] = [[]]
  for (const word of joined.match(WORD) ?? []) {
    if (/^[;&|\n()]$/.test(word)) lines.push([])
    else lines.at(-1)?.push(word.replace(/["']/g, ''))
  }
  let folder = start
  return lines.flatMap((words) => {
    const [program = '', target = '.'] = words
    if (program === 'cd' && /^[\w./-]+$/.test(target)) folder = posix.join(folder, target, '.')
    return !program || RUNS_NOTHING.test(program) || (words.includes('install') && !/mvn/.test(words.join()))
      ? []
      : [{ words, folder }]
  })
}

export async function commandsOf(script: Script, read: (path: string) => Promise<string>): Promise<Command[]> {
  // Both lists grow as they are read.
  const commands = commandsIn(script)
  const seen = new Set<string>()
  for (const { words, folder } of commands) {
    for (const inner of await follow(words, folder, read)) {
      if (seen.has(inner.text) || seen.size >= MOST_SCRIPTS) continue
      seen.add(inner.text)
      for (const command of commandsIn(inner)) commands.push(command)
    }
  }
  return commands
}
