import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  statementsOf
} from "./checks-migrations-edits-statements.js";
import {
  syntaxOf
} from "./checks-migrations-edits-languages.js";
import "./source-lexer-indentation.js";
import "./checks-migrations-edits-text.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import {
  TYPESCRIPT
} from "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import {
  filesNamed,
  readEach,
  unread
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import {
  Unreadable
} from "./errors.js";
import {
  lineFinder,
  quote
} from "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/typeorm.ts
import { posix } from "node:path";
var SCRIPT = /(?<!\.(?:d|spec|test))\.[cm]?[jt]s$/;
var CLASS = /(?<!abstract )\bclass (\w+)/;
var NAME = /^(?:(?:public|readonly|this \.) ){0,2}name (?:: string )?= "(\S*)"$/;
function ownName(members) {
  const constructor = members.find(({ text }) => /\bconstructor \(/.test(text));
  return [...members, ...constructor?.body ?? []].map(({ text }) => NAME.exec(text)?.[1]).find(Boolean);
}
function readNames(source) {
  const { statements } = statementsOf(source, syntaxOf(TYPESCRIPT), /class|constructor|name/);
  return statements.flatMap(({ text, body, start }) => {
    const className = CLASS.exec(text)?.[1];
    if (!body || !className) return [];
    const name = ownName(body) ?? className;
    if (/\d{13}$/.test(name)) return [name];
    if (!/\bMigrationInterface\b/.test(text)) return [];
    throw new Unreadable(`names a migration ${quote(name)}, with no timestamp at its end`, lineFinder(source)(start));
  });
}
function describe(names, file) {
  const isHelper = !/^\d{13}/.test(posix.basename(file.name));
  if (!names.length && !isHelper) return [unread(file, "has no class whose name ends in a timestamp")];
  return names.map((id) => ({ id, file }));
}
var tool = {
  title: "TypeORM",
  sign: { name: /\.[cm]?[jt]s$/, text: /\bMigrationInterface\b|\bup\(queryRunner\b/ },
  read: (folder) => readEach(folder, filesNamed(folder.files, SCRIPT), readNames, describe),
  nested: true,
  code: {
    api: [/[rR]unner \. (?:add|change|clear|create|drop|rename|update)\w/g],
    // The names are its identity, and not its content.
    free: [/(?<=\bclass) \w+/, /^(?:(?:public|readonly|this \.) ){0,2}name (?:: string )?= "\S*\d{13}"$/]
  },
  says: { duplicate: "TypeORM will refuse to migrate" },
  commands: { migrate: "npx typeorm migration:run --dataSource data-source.js" },
  mend: { create: "`typeorm migration:create`" }
};
export {
  tool
};
