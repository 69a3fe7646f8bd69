// What a target of make, just, npm, tox or nox runs, and what a script does.
import { posix } from 'node:path'
import { escapeRegExp } from '../../text.js'

type Read = (path: string) => Promise<string>

/** Shell text, and the folder that it runs in. */
export interface Script {
  text: string
  folder: string
}

const isOption = (word: string) => word.startsWith('-') || word.includes('=')

function valueAfter(words: string[], ...options: string[]): string | undefined {
  const at = words.findIndex((word) => options.includes(word))
  return at === -1 ? undefined : words[at + 1]
}

/** Fills in `$(NAME)` and `{{name}}` where the file sets the name to plain text. Any other stays one word. */
function withVariables(recipe: string, file: string): string {
  return recipe.replace(/\$[({](\w+)[)}]|\{\{ ?(\w+) ?\}\}/g, (_, inMake?: string, inJust?: string) => {
    const name = inMake ?? inJust ?? ''
    const usual = ['MAKE', 'GO', 'CARGO', 'PYTEST'].includes(name) ? name.toLowerCase() : undefined
    return usual ?? new RegExp(`^(?:export )?${name}[ \\t]*[:?]?=[ \\t]*(.*)$`, 'm').exec(file)?.[1] ?? `$${name}`
  })
}

/** `test: build` and the indented lines below it. What it needs first is run too. */
function recipeOf(program: string, file: string, target: string): string {
  const rule = new RegExp(
    `^@?${escapeRegExp(target)}(?: [^:\\n]*)?:(?!=)([^#=\\n]*)(?:#.*)?((?:\\n(?:[ \\t].*|#.*|ifn?(?:eq|def).*|else|endif|))*)`,
    'm',
  )
  const [, needs = '', recipe = ''] = rule.exec(file) ?? []
  return `${needs.trim() && `${program} ${needs}`}\n${withVariables(recipe, file).replace(/^[ \t]+[@-]*/gm, '')}`
}

async function inRecipes([program = '', ...words]: string[], from: string, read: Read): Promise<Script[]> {
  const inner = valueAfter(words, '-C')
  const folder = posix.join(from, inner ?? '.')
  const names = program === 'make' ? ['Makefile', 'makefile', 'GNUmakefile'] : ['justfile', 'Justfile', '.justfile']
  const file = (await Promise.all(names.map((name) => read(posix.join(folder, name))))).join('\n')
  return words
    .filter((word) => !isOption(word) && word !== inner)
    .map((target) => ({ text: recipeOf(program, file, target), folder }))
}

async function inPackageScripts([, ...words]: string[], from: string, read: Read): Promise<Script[]> {
  const inner = valueAfter(words, '--prefix', '--cwd', '--dir', '-C')
  const folder = posix.join(from, inner ?? '.')
  const name = words.find((word) => !isOption(word) && !['run', 'run-script', inner].includes(word))
  if (!name) return []
  const manifest = await read(posix.join(folder, 'package.json'))
  const scripts = manifest.slice(manifest.indexOf('"scripts"'))
  const script = new RegExp(`"${escapeRegExp(name)}"\\s*:\\s*"((?:[^"\\\\]|\\\\.)*)"`).exec(scripts)?.[1]
  const passedOn = words.slice(words.indexOf(name) + 1).filter((word) => word !== '--')
  return script ? [{ text: [script.replaceAll('\\"', '"'), ...passedOn].join(' '), folder }] : []
}

async function inTox(words: string[], folder: string, read: Read): Promise<Script[]> {
  const sections = (await read(posix.join(folder, 'tox.ini'))).split(/^(?=\[)/m)
  const commandsOf = (title: string) =>
    /^commands\s*=(.*(?:\n[ \t].*)*)/m.exec(sections.find((section) => section.startsWith(`[${title}]`)) ?? '')?.[1]
  return (valueAfter(words, '-e') ?? '').split(',').map((name) => ({
    // `{posargs:tests}` is `tests` unless arguments are given.
    text: (commandsOf(`testenv:${name}`) ?? commandsOf('testenv') ?? '').replace(/\{posargs:?([^}]*)\}/g, '$1'),
    folder,
  }))
}

async function inNox(words: string[], folder: string, read: Read): Promise<Script[]> {
  const name = valueAfter(words, '-s', '-e', '--session', '--sessions')
    ?.replace(/-[\d.*]+$/, '')
    .replaceAll('-', '_')
  const sessions = (await read(posix.join(folder, 'noxfile.py'))).split(/^def /m)
  const body = sessions.find((session) => session.startsWith(`${name ?? 'tests'}(`)) ?? ''
  const calls = Array.from(body.matchAll(/session\.run\(([^)]*)\)/g), ([, args = '']) =>
    args.match(/"[^"]*"|'[^']*'/g)?.join(' '),
  )
  return [{ text: calls.join('\n'), folder }]
}

const FOLLOWERS: [program: RegExp, follow: typeof inTox][] = [
  [/^(?:make|just)$/, inRecipes],
  [/^(?:npm|pnpm|yarn|bun)$/, inPackageScripts],
  [/^tox$/, inTox],
  [/^nox$/, inNox],
  [
    /^[\w./-]+\.(?:ba)?sh$/,
    async ([path = ''], folder, read) => [{ text: await read(posix.join(folder, path)), folder }],
  ],
]

/** What a command hands on to, if that can be seen. */
export function follow(words: string[], folder: string, read: Read): Promise<Script[]> {
  for (const [at, word] of words.entries()) {
    const follower = FOLLOWERS.find(([program]) => program.test(word))
    if (follower) return follower[1](words.slice(at), folder, read)
  }
  return Promise.resolve([])
}
