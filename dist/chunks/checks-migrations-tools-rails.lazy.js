import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  named,
  unread
} from "./checks-migrations-tools-tool.js";
import {
  inCode
} from "./checks-migrations-code-sql.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/rails.ts
var LOADED = /^(?<version>\d[^_]*)_(?<rest>.*)\.rb$/;
var REST = /^([a-z\d_]*)(?:\.[a-z\d_]*)?$/;
var tool = {
  title: "Rails",
  sign: { name: /(?:^|\/)\d+_\w+(?:\.\w+)?\.rb$/, text: /ActiveRecord::Migration|< [\w:]*Migration\[/ },
  read: ({ files }) => named(files, LOADED).map(({ file, groups: { version = "", rest = "" } }) => {
    const label = REST.exec(rest)?.[1];
    if (label === void 0 || /\D/.test(version)) return unread(file, "has a name that Rails refuses");
    return { ...byNumber(file, version), label };
  }),
  nested: true,
  difference: inCode,
  labels: "unique",
  squash: { dumps: { folder: "migrate", files: ["*schema.rb", "*structure.sql"] } },
  says: { duplicate: "Rails will refuse to migrate" },
  mend: { create: "`rails generate migration`", squash: "`db/schema.rb`, and delete only the oldest" }
};
export {
  tool
};
