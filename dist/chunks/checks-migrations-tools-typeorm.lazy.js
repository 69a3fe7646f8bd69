import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Unreadable
} from "./errors.js";
import {
  named,
  unread
} from "./checks-migrations-tools-tool.js";
import {
  bracketsOf,
  findAll,
  inContent,
  partsOf,
  scriptContent,
  tokenize
} from "./checks-migrations-code-sql.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import {
  quote
} from "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/typeorm.ts
import { posix } from "node:path";
var SCRIPT = /(?<!\.(?:d|spec|test))\.[cm]?[jt]s$/;
var CLASS = /(?<!abstract )\bclass \w+[^{}]{0,400}\{/g;
var NAME = /(?<=^ ?|[{};] )(?:(?:public|readonly|this \.) ){0,2}name (?:: string )?= "/gm;
function ownName(body) {
  const brackets = bracketsOf(body);
  const members = [];
  for (let at = 0; at < body.length; at++) {
    const token = body[at];
    if (token) members.push(token);
    if (token?.text === "{" && members.at(-4)?.text !== "constructor") at = brackets.get(at)?.close ?? at;
  }
  const value = findAll(members, NAME).map(([, end]) => members[end - 1])[0];
  return value && partsOf(value).body;
}
function readNames(text) {
  const tokens = tokenize(".ts", text);
  const brackets = bracketsOf(tokens);
  const names = [];
  let passed = 0;
  for (const [start, end] of findAll(tokens, CLASS)) {
    if (start < passed) continue;
    passed = brackets.get(end - 1)?.close ?? tokens.length;
    const name = ownName(tokens.slice(end, passed)) ?? tokens[start + 1]?.text ?? "";
    if (/\d{13}$/.test(name)) names.push(name);
    else if (tokens.slice(start, end).some((token) => token.text === "MigrationInterface"))
      throw new Unreadable(`names a migration ${quote(name)}, with no timestamp at its end`, tokens[start]?.line);
  }
  return names;
}
async function describe(folder, file) {
  const { value: names, problem } = await folder.read(file, readNames);
  if (problem) return [problem];
  const isHelper = !/^\d{13}/.test(posix.basename(file.name));
  if (!names.length && !isHelper) return [unread(file, "has no class whose name ends in a timestamp")];
  return names.map((id) => ({ id, file }));
}
var tool = {
  title: "TypeORM",
  sign: { name: /\.[cm]?[jt]s$/, text: /\bMigrationInterface\b|\bup\(queryRunner\b/ },
  read: async (folder) => (await Promise.all(named(folder.files, SCRIPT).map(({ file }) => describe(folder, file)))).flat(),
  nested: true,
  // The names are its identity, and not its content.
  difference: inContent(
    ({ text }) => scriptContent(text, [/(?<=\bclass )\w+/g, /(?<=\bclass[^{}]{0,400}\{\s)(?:readonly )?name (?:: string )?= "/g])
  ),
  says: { duplicate: "TypeORM will refuse to migrate" },
  mend: { create: "`typeorm migration:create`" }
};
export {
  tool
};
