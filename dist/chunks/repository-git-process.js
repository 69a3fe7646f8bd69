import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  LIMITS
} from "./limits.js";
import {
  ConfigError
} from "./errors.js";
import {
  quote
} from "./text.js";

// src/repository/git-process.ts
import { execFile, spawn } from "node:child_process";
import { Socket } from "node:net";
var env = { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none", GIT_OPTIONAL_LOCKS: "0" };
function git(cwd, ...args) {
  return new Promise((resolve, reject) => {
    execFile("git", args, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (error?.code === "ENOENT") reject(new ConfigError("git was not found.", "Install git, or add it to PATH."));
      else resolve({ ok: !error, output: stdout.trimEnd(), complaint: stderr.trim().split("\n")[0] ?? "" });
    });
  });
}
var ObjectReader = class {
  child;
  waiting = /* @__PURE__ */ new Set();
  header = "";
  incoming;
  failure;
  constructor(cwd) {
    this.child = spawn("git", ["cat-file", "--batch"], { cwd, env });
    let complaint = "";
    const fail = () => {
      const fix = "In a partial clone, run `git fetch --refetch --no-filter`. Otherwise see `git fsck`.";
      this.failure = new ConfigError(`git could not read an object: ${quote(complaint)}.`, fix);
      for (const { reject } of this.waiting) reject(this.failure);
    };
    this.child.stderr.on("data", (chunk) => complaint = chunk.toString());
    this.child.stdout.on("data", (chunk) => this.receive(chunk));
    this.child.stdin.on("error", () => void 0);
    this.child.on("error", fail).on("close", fail);
    this.keepAlive(false);
  }
  read(name) {
    if (this.failure) return Promise.reject(this.failure);
    if (this.waiting.size === 0) this.keepAlive(true);
    const { stdin } = this.child;
    if (!stdin.writableCorked) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
    }
    stdin.write(`${name.replaceAll("\n", " ")}
`);
    return new Promise((resolve, reject) => this.waiting.add({ resolve, reject }));
  }
  /** Each answer is `SHA TYPE SIZE`, the content and a newline; or one line that says the name is missing. */
  receive(chunk) {
    for (let at = 0; at < chunk.length; ) {
      const { incoming } = this;
      if (incoming) {
        const end2 = Math.min(chunk.length, at + incoming.size + 1 - incoming.received);
        if (incoming.bytes) chunk.copy(incoming.bytes, incoming.received, at, end2);
        incoming.received += end2 - at;
        at = end2;
        if (incoming.received > incoming.size) this.answer(incoming);
        continue;
      }
      const end = chunk.indexOf("\n", at);
      this.header += chunk.toString("latin1", at, end === -1 ? void 0 : end);
      if (end === -1) return;
      at = end + 1;
      const [, sha, digits] = /^([0-9a-f]+) \w+ (\d+)$/.exec(this.header) ?? [];
      const size = Number(digits);
      this.header = "";
      if (!sha) this.answer();
      else this.incoming = { sha, size, received: 0, bytes: size > LIMITS.fileBytes ? void 0 : Buffer.alloc(size) };
    }
  }
  answer(found) {
    this.incoming = void 0;
    const [first] = this.waiting;
    if (!first) return;
    this.waiting.delete(first);
    if (this.waiting.size === 0) this.keepAlive(false);
    first.resolve(found);
  }
  /** An idle git must not keep this process from ending. */
  keepAlive(busy) {
    const { child } = this;
    const pipes = [child.stdout, child.stderr].filter((pipe) => pipe instanceof Socket);
    for (const handle of [child, ...pipes]) {
      if (busy) handle.ref();
      else handle.unref();
    }
  }
};

export {
  git,
  ObjectReader
};
