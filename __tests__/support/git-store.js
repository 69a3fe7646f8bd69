// A git repository in memory, with git's own object ids. It can be written out as a real one.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { deflateSync } from 'node:zlib'

const SIGNATURE = 'Example <example@example.com> 1798761600 +0000'

export class GitStore {
  objects = new Map()
  refs = new Map()

  #add(type, body, fields) {
    const raw = Buffer.concat([Buffer.from(`${type} ${body.length}\0`), body])
    const sha = createHash('sha1').update(raw).digest('hex')
    this.objects.set(sha, { type, raw, body: raw.subarray(raw.length - body.length), ...fields })
    return sha
  }

  entriesOf(tree) {
    return this.objects.get(tree)?.entries ?? new Map()
  }

  #edit(tree, changes) {
    const entries = new Map(this.entriesOf(tree))
    const below = new Map()
    for (const [path, content] of changes) {
      const [name, ...rest] = path.split('/')
      if (rest.length) (below.get(name) ?? below.set(name, []).get(name)).push([rest.join('/'), content])
      else if (content === null) entries.delete(name)
      else if (content.submodule) entries.set(name, { mode: '160000', sha: content.submodule })
      else
        entries.set(name, {
          mode: content.linkTo ? '120000' : '100644',
          sha: this.#add('blob', Buffer.from(content.linkTo ?? content)),
        })
    }
    for (const [name, inner] of below) {
      const sha = this.#edit(entries.get(name)?.sha, inner)
      if (this.entriesOf(sha).size) entries.set(name, { mode: '40000', sha })
      else entries.delete(name)
    }
    const key = ([name, { mode }]) => (mode === '40000' ? `${name}/` : name)
    const sorted = [...entries].sort((a, b) => (key(a) < key(b) ? -1 : 1))
    const body = Buffer.concat(
      sorted.flatMap(([name, { mode, sha }]) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(sha, 'hex')]),
    )
    return this.#add('tree', body, { entries: new Map(sorted) })
  }

  entryAt(commit, path) {
    return path
      .split('/')
      .reduce((entry, name) => this.entriesOf(entry?.sha).get(name), { sha: this.objects.get(commit)?.tree })
  }

  text(commit, path) {
    return this.objects.get(this.entryAt(commit, path)?.sha)?.body.toString()
  }

  get head() {
    return this.refs.get('refs/heads/main')
  }

  /** Each edit maps a path to its content, to null, to `{ linkTo }` or `{ submodule }`, or to a function of its old text. */
  commit(edits, { branch = 'main', parent = this.refs.get(`refs/heads/${branch}`) ?? this.head } = {}) {
    const changes = new Map()
    for (const [path, change] of [edits].flat(9).flatMap((edit) => Object.entries(edit ?? {}))) {
      changes.set(
        path,
        typeof change === 'function' ? change(changes.has(path) ? changes.get(path) : this.text(parent, path)) : change,
      )
    }
    const tree = this.#edit(this.objects.get(parent)?.tree, changes)
    const body = `tree ${tree}\n${parent ? `parent ${parent}\n` : ''}author ${SIGNATURE}\ncommitter ${SIGNATURE}\n\nChange ${this.objects.size}\n`
    const sha = this.#add('commit', Buffer.from(body), { tree, parent })
    this.refs.set(`refs/heads/${branch}`, sha)
    return sha
  }

  /** With a message of null, a lightweight tag. */
  tag(name, target = this.head, message = `Release ${name}\n`) {
    const body = `object ${target}\ntype ${this.objects.get(target).type}\ntag ${name}\ntagger ${SIGNATURE}\n\n${message}`
    this.refs.set(
      `refs/tags/${name}`,
      message === null ? target : this.#add('tag', Buffer.from(body), { target, name, message }),
    )
  }

  peel(sha) {
    return this.objects.get(sha)?.type === 'tag' ? this.peel(this.objects.get(sha).target) : sha
  }

  ancestry(commit) {
    const line = []
    for (let sha = commit; sha; sha = this.objects.get(sha).parent) line.push(sha)
    return line
  }

  checkOut(folder, origin) {
    const git = (...args) => execFileSync('git', ['-C', folder, ...args], { stdio: 'pipe' })
    const put = (path, content) => {
      mkdirSync(dirname(join(folder, '.git', path)), { recursive: true })
      writeFileSync(join(folder, '.git', path), content)
    }
    mkdirSync(folder, { recursive: true })
    git('init', '-q', '-b', 'main')
    for (const [sha, { raw }] of this.objects)
      put(`objects/${sha.slice(0, 2)}/${sha.slice(2)}`, deflateSync(raw, { level: 1 }))
    for (const [ref, sha] of this.refs) put(ref, `${sha}\n`)
    git('reset', '-q', '--hard')
    git('remote', 'add', 'origin', origin)
    return folder
  }
}
