import { posix } from 'node:path'
import { groupBy } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import { inContent, type Script } from '../code/difference.js'
import { assignmentsTo, pythonContent, pythonTokens, stringsIn, withoutFunctions } from '../code/python.js'
import { bracketsOf, findAll, without, type Span, type Token } from '../code/tokens.js'
import { directlyIn, named, type Entry, type Folder, type Tool } from './tool.js'

const SCRIPT = /^(?<id>[^_~][^.]*)\.py$/
/** `("shop", "0001_initial")`, or `(APP, "0001_initial")`, but not the arguments of a call. */
const PAIR = /(?<![\w)\]] )[([] (?:"|\w+) , "(?: ,)? [)\]]/g

/** `app` is absent where a variable holds it. */
interface Link {
  app?: string
  name: string
}

function linksIn(tokens: Token[]): Link[] {
  return findAll(tokens, PAIR).flatMap(([start, end]) => {
    const [name = '', app] = stringsIn(tokens.slice(start, end)).reverse()
    return name === '__first__' || name === '__latest__' ? [] : [{ app, name }]
  })
}

function readLinks(text: string) {
  const tokens = pythonTokens(text)
  if (!tokens.some((token) => token.text === 'Migration')) throw new Unreadable('has no class `Migration`')
  const linksOf = (attribute: string) => assignmentsTo(tokens, attribute).flatMap(({ value }) => linksIn(value))
  const [first] = assignmentsTo(tokens, 'dependencies')
  const dependencies = linksOf('dependencies')
  const isComputed = first && !dependencies.length && !/^[([]/.test(first.value[0]?.text ?? '')
  // Code that works the list out still has to spell its members.
  const spelled = isComputed ? linksIn(tokens).filter(({ name }) => /^\d{4}_/.test(name)) : dependencies
  if (isComputed && !spelled.length) throw new Unreadable('computes `dependencies`, which must be a list', first.line)
  return { dependencies: spelled, replaces: linksOf('replaces'), runBefore: linksOf('run_before'), line: first?.line }
}

type Linked = ReturnType<typeof readLinks> & { id: string }

const appFolderOf = ({ path }: Folder) => posix.basename(posix.dirname(path))

/** `0001_initial`, but not `0012_email`. */
const FIRST = /^0*1(?!\d)/

/** An app's first migration can only follow other apps, even one whose label is this folder's name. */
function goesByFolder(folder: Folder, scripts: Linked[]): boolean {
  const namesFolder = ({ dependencies }: Linked) => dependencies.some(({ app }) => app === appFolderOf(folder))
  return scripts.length > 1 || scripts.some((script) => !FIRST.test(script.id) && namesFolder(script))
}

/** An app's label need not be its folder's name. It is the one under which its migrations name each other. */
function labelOf(folder: Folder, scripts: Linked[]): string | undefined {
  const replaced = scripts.flatMap(({ replaces }) => replaces)
  if (replaced.some(({ app }) => app === appFolderOf(folder))) return appFolderOf(folder)
  const ids = new Set(scripts.map(({ id }) => id))
  const inward = scripts.flatMap(({ id, dependencies }) =>
    dependencies.filter(({ name }) => name !== id && ids.has(name)),
  )
  const votes = groupBy(inward, ({ app }) => app)
  const votesFor = (app?: string) => votes.get(app)?.length ?? 0
  let label = replaced[0]?.app ?? (goesByFolder(folder, scripts) ? appFolderOf(folder) : undefined)
  for (const app of votes.keys()) if (votesFor(app) > votesFor(label)) label = app
  return label
}

async function read(folder: Folder): Promise<Entry[]> {
  const readings = await Promise.all(
    named(directlyIn(folder), SCRIPT).map(async ({ file, groups: { id = '' } }) => ({
      id,
      file,
      ...(await folder.read(file, readLinks)),
    })),
  )
  const scripts = readings.flatMap(({ id, file, value }) => (value ? [{ ...value, id, file }] : []))
  const label = labelOf(folder, scripts)
  const ids = new Set(scripts.map(({ id }) => id))
  const isOwn = ({ app, name }: Link) => (app === undefined ? ids.has(name) : app === label)
  const own = (links: Link[]) => links.filter(isOwn).map(({ name }) => name)
  const forerunners = scripts.flatMap(({ id, runBefore }) => own(runBefore).map((later) => ({ id, later })))
  const before = groupBy(forerunners, ({ later }) => later)
  return [
    ...readings.flatMap(({ problem }) => problem ?? []),
    ...scripts.map(({ id, file, line, dependencies, replaces }) => ({
      id,
      fullName: `${label ?? appFolderOf(folder)}.${id}`,
      // To replace the migration of its old label is Django's way to rename an app.
      label: replaces.every(isOwn) ? label : undefined,
      file,
      line,
      parents: [...own(dependencies), ...(before.get(id) ?? []).map((forerunner) => forerunner.id)],
      outsideParents: dependencies.filter((link) => !isOwn(link)).map(({ app = '', name }) => `${app}.${name}`),
      replaces: own(replaces).filter((name) => name !== id),
    })),
  ]
}

/** The way down in `RunPython(up, down)` and `RunSQL(up, reverse_sql=down)`, with the comma before it. */
function reverseArguments(tokens: Token[]): Span[] {
  const brackets = bracketsOf(tokens)
  return findAll(tokens, /\bRun(?:Python|SQL) \(/g).flatMap(([, end]) => {
    const { commas = [], close = end } = brackets.get(end - 1) ?? {}
    return commas.flatMap((comma, at): Span[] => {
      const keyword = tokens[comma + 2]?.text === '=' ? tokens[comma + 1]?.text : undefined
      const isReverse = keyword === undefined ? at === 0 : /^(?:reverse_code|reverse_sql|elidable)$/.test(keyword)
      return isReverse ? [[comma, commas[at + 1] ?? close]] : []
    })
  })
}

function content({ text }: Script): Token[] {
  const tokens = pythonTokens(text)
  const links = [...assignmentsTo(tokens, 'dependencies'), ...assignmentsTo(tokens, 'replaces')]
  const up = without(tokens, [...links.map(({ span }) => span), ...reverseArguments(tokens)])
  // A function that nothing names any more was the way down.
  return pythonContent(withoutFunctions(up, () => true))
}

export const tool: Tool = {
  title: 'Django',
  sign: { name: /^\d[^/]*\.py$/, text: /^class Migration\((?!SchemaMigration|DataMigration)/m },
  read,
  difference: inContent(content),
  labels: 'fixed',
  says: {
    removed: 'Django will fail wherever a migration still depends on it, and an existing database keeps what it did',
    renamed: 'Django will run it again on an existing database',
    early: 'Django will call the history of an existing database inconsistent, and refuse to migrate',
    heads: 'Django will refuse to migrate',
  },
  mend: {
    create: '`manage.py makemigrations`',
    merge: '`manage.py makemigrations --merge`',
    squash: '`manage.py squashmigrations`',
  },
}
