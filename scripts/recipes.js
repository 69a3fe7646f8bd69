// Runs each recipe of examples/database with its real tool, on a small project with a harmless release and broken ones:
//   scripts/postgres.sh node scripts/recipes.js FOLDER [django | alembic | knex | drizzle | rails]…
// The tools are installed into FOLDER, by micromamba and npm. Rails is Debian's: ruby-railties and ruby-pg.
// Each recipe runs as it is written, but that its `setup` links to those tools.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { parse } from 'yaml'
import { alembic } from './recipes/alembic.js'
import { django } from './recipes/django.js'
import { drizzle } from './recipes/drizzle.js'
import { knex } from './recipes/knex.js'
import { rails } from './recipes/rails.js'

const ROOT = join(import.meta.dirname, '..')
const PROJECTS = { django, alembic, knex, drizzle, rails }
const [folder, ...names] = process.argv.slice(2)
if (!folder) throw new Error('Name a folder for the tools.')

const TOOLS = {
  python: {
    install: 'micromamba create -y -p "$0" -c conda-forge python=3.12 django alembic psycopg2 dj-database-url',
    link: 'ln -sfn "$TOOLS/python" .venv',
  },
  node: {
    install: 'npm install --prefix "$0" knex@3 pg@8 drizzle-orm@0.45 drizzle-kit@0.31',
    link: 'ln -sfn "$TOOLS/node/node_modules" node_modules',
  },
  ruby: { link: 'chmod +x bin/rails' },
}
const env = { ...process.env, TOOLS: resolve(folder), GITHUB_API_URL: 'http://127.0.0.1:9' }

/** `generate` is the tool's own command that writes a migration. */
function commit(project, link, { files, generate = 'true' }) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true })
    writeFileSync(join(project, path), text)
  }
  const git = 'git add -A && git -c user.name=Example -c user.email=example@example.com commit -qm Change'
  execFileSync('bash', ['-ec', `${link}; ${generate}; ${git}`], { cwd: project, env })
}

function tryRecipe(name, project) {
  const { tools, first, releases } = PROJECTS[name]
  const { install, link } = TOOLS[tools]
  const home = join(env.TOOLS, tools)
  if (install && !existsSync(home)) execFileSync('bash', ['-ec', install, home], { stdio: 'inherit' })

  const recipe = parse(readFileSync(join(ROOT, 'examples/database', `${name}.yml`), 'utf8'))
  const policy = { nightly: false, ...recipe, upgrade: { ...recipe.upgrade, setup: link } }
  const files = {
    '.github/release-gate.yml': JSON.stringify(policy),
    '.gitignore': '.venv\nnode_modules\n__pycache__\n',
  }
  const git = (...args) => execFileSync('git', args, { cwd: project })
  git('init', '-q')
  commit(project, link, { ...first, files: { ...files, ...first.files } })
  git('tag', 'v1.0.0')

  for (const [title, expected, release] of releases) {
    git('reset', '-q', '--hard', 'v1.0.0')
    commit(project, link, release)
    const args = [join(ROOT, 'dist/cli.js'), 'upgrade', '--offline', '--json']
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, env, encoding: 'utf8' })
    const { verdict, findings, tables, filled } = JSON.parse(stdout)
    const said = [verdict, ...findings.map(({ code, subject }) => [code, subject ?? []].flat().join(':'))].join(' ')
    const holds = said === expected && (verdict !== 'pass' || filled === tables)
    console.log(`${holds ? 'ok  ' : 'FAIL'} ${name}, ${title}: ${said} (${filled} of ${tables} tables filled)`)
    for (const { message } of findings) console.log(`       ${message}`)
    if (!holds) {
      console.log(`${stderr}\nExpected: ${expected}`)
      process.exitCode = 1
    }
  }
}

for (const name of names.length ? names : Object.keys(PROJECTS)) {
  const project = mkdtempSync(join(tmpdir(), 'recipe-'))
  try {
    tryRecipe(name, project)
  } finally {
    rmSync(project, { recursive: true })
  }
}
