import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  inCode
} from "./checks-migrations-edits-code.js";
import {
  isProgram
} from "./checks-migrations-edits-languages.js";
import {
  inBytes
} from "./checks-migrations-edits-text.js";
import {
  languageOf
} from "./source-languages-index.js";
import {
  byNumber,
  unread,
  withoutDownPart
} from "./checks-migrations-tools-helpers.js";

// src/checks/migrations/tools/numbered.ts
import { posix } from "node:path";
var NUMBER = /^[vV]?(\d+(?:[._T-]\d+(?=T\d|[^a-zA-Z\d]|$))*)/;
var NOT_RUN = /[./](?:down|undo|rollback|test|spec)\.\w+$|_test\.go$/;
var HELPER = /^(?:[._]|(?:index|mod)\.)/;
function describe(file, digits) {
  const migration = byNumber({ file, id: digits });
  const inner = /\/.*/.exec(file.name)?.[0] ?? "";
  return { ...migration, id: migration.id + inner };
}
var tool = {
  title: "the app",
  read({ files }) {
    const scripts = files.filter(({ name }) => !NOT_RUN.test(name));
    const kinds = new Set(scripts.filter(({ name }) => NUMBER.test(name)).map(({ name }) => posix.extname(name)));
    return scripts.flatMap((file) => {
      const digits = NUMBER.exec(file.name)?.[1];
      if (digits) return [describe(file, digits)];
      const looksLikeOne = kinds.has(posix.extname(file.name)) && !file.name.includes("/") && !HELPER.test(file.name);
      return looksLikeOne ? [unread(file, "does not start with a number")] : [];
    });
  },
  // An unknown tool may keep a checksum of a script that it reads, but not of code that is loaded or compiled.
  difference: (before, after) => isProgram(languageOf(after.path)) ? inCode(before, after, {}) : inBytes(before, after),
  ordered: "by number",
  sql: {
    transaction: "one script",
    // The marks of sql-migrate, goose and dbmate.
    upPart: withoutDownPart(/^[ \t]*--[ \t]*(?:\+migrate |\+goose |migrate:)(?:up|down)\b/im),
    directive: /^--\s*(?:\+migrate|\+goose|migrate:)/,
    noTransaction: /^--\s*\+migrate Up\b.*\bnotransaction/m,
    skipsEarly: true
  },
  says: {
    edited: "An existing database ran it as it was released, and will not run it again",
    early: "An existing database has reached that number, and will skip it"
  },
  mend: {}
};

export {
  tool
};
