import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compileGlob,
  isGlob
} from "./glob.js";
import {
  memo,
  once
} from "./async.js";
import {
  Unreadable
} from "./errors.js";

// src/source/decode.ts
function decode(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) throw new Unreadable("is not UTF-8 text (it is UTF-16 or binary)");
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

// src/repository/snapshot.ts
import { posix } from "node:path";
var MOST_LINKS = 8;
var fileAt = (path, { kind, sha, size }) => kind === "submodule" ? { path, sha, submodule: true } : { path, sha, size };
var matchesIn = memo(() => /* @__PURE__ */ new Map());
var Snapshot = class {
  constructor(repository, commit) {
    this.repository = repository;
    this.commit = commit;
    this.root = once(() => repository.root(commit));
  }
  repository;
  commit;
  root;
  async file(path) {
    const entry = await this.resolve(path);
    return entry?.kind === "file" ? fileAt(path, entry) : void 0;
  }
  /** The files that match, by path. A folder's name stands for all below it, and `!` excludes. */
  async glob(patterns) {
    const wanted = patterns.filter((pattern) => !pattern.startsWith("!"));
    const unwanted = patterns.filter((pattern) => pattern.startsWith("!")).flatMap((pattern) => [compileGlob(pattern.slice(1)), compileGlob(`${pattern.slice(1)}/**`)]);
    const found = (await Promise.all(wanted.map((pattern) => this.expand(pattern)))).flat();
    const distinct = wanted.length > 1 ? [...new Map(found.map((file) => [file.path, file])).values()] : found;
    return distinct.filter(({ path }) => !unwanted.some(({ regex }) => regex.test(path)));
  }
  async read(file, reader) {
    const bytes = await this.repository.blob(file);
    try {
      return { value: await reader(decode(bytes)) };
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown;
      return { problem: { file: file.path, line: thrown.line, reason: thrown.message } };
    }
  }
  async expand(pattern) {
    const file = await this.file(pattern);
    if (file) return [file];
    const glob = compileGlob(isGlob(pattern) ? pattern : posix.join(pattern, "**"));
    return this.below(glob.base, glob, []);
  }
  async below(path, glob, visited) {
    const entry = path ? await this.resolve(path) : { kind: "folder", sha: this.commit };
    if (!entry) return [];
    if (entry.kind !== "folder") return glob.regex.test(path) ? [fileAt(path, entry)] : [];
    if (visited.includes(entry.sha) || visited.length > MOST_LINKS) return [];
    const { files, links } = await this.match(path, entry.sha, glob);
    const linked = await Promise.all(links.map((link) => this.below(link, glob, [...visited, entry.sha])));
    return files.concat(linked.flat());
  }
  match(path, sha, glob) {
    const known = matchesIn(this.repository);
    const key = `${sha}\0${path}\0${glob.source}`;
    const matches = known.get(key) ?? this.walk(path, sha, glob);
    known.set(key, matches);
    return matches;
  }
  async walk(path, sha, glob) {
    const deeper = (path ? path.split("/").length : 0) + 1 < glob.depth;
    const own = { files: [], links: [] };
    const pending = [];
    for (const [name, entry] of await (path ? this.repository.folder(sha) : this.root())) {
      const child = path ? `${path}/${name}` : name;
      if (entry.kind === "folder") {
        if (deeper) pending.push(this.match(child, entry.sha, glob));
      } else if (entry.kind === "link") {
        if (glob.regex.test(child) || deeper && !posix.extname(name)) own.links.push(child);
      } else if (glob.regex.test(child)) own.files.push(fileAt(child, entry));
    }
    const all = [own, ...await Promise.all(pending)];
    return { files: all.flatMap(({ files }) => files), links: all.flatMap(({ links }) => links) };
  }
  async resolve(path, linksLeft = MOST_LINKS) {
    const names = path.split("/");
    let entry;
    for (const [at, name] of names.entries()) {
      if (entry && entry.kind !== "folder") return void 0;
      entry = (await (entry ? this.repository.folder(entry.sha) : this.root())).get(name);
      if (!entry) return void 0;
      if (entry.kind !== "link") continue;
      const target = decode(await this.repository.blob({ ...entry, path }));
      if (!linksLeft || posix.isAbsolute(target)) return void 0;
      const next = posix.join(...names.slice(0, at), target, ...names.slice(at + 1));
      return this.resolve(next.replace(/\/$/, ""), linksLeft - 1);
    }
    return entry;
  }
};
function diffFiles(before, after) {
  const left = new Map(before.map((file) => [file.path, file]));
  const [changed, same] = [[], []];
  for (const file of after) {
    if (left.get(file.path)?.sha === file.sha) {
      left.delete(file.path);
      same.push(file);
    } else changed.push(file);
  }
  return { before: [...left.values()], after: changed, same };
}

export {
  decode,
  Snapshot,
  diffFiles
};
