import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  filesNamed,
  named,
  unread
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./runtime.js";

// src/checks/migrations/tools/rails.ts
import { posix } from "node:path";
var LOADED = /^\d.*_.*\.rb$/;
var NAME = /^(?<id>\d+)_(?<label>[a-z\d_]*)(?:\.[a-z\d_]*)?\.rb$/;
function refuses({ path, text }) {
  const wanted = posix.basename(path).replace(/^\d+_|\..*|_/g, "");
  const classes = text.match(/\b(?<=(?:^|;)[ \t]*class +(?:::)?)\w+/gm);
  return classes?.some((name) => name.toLowerCase() === wanted) ? void 0 : "it has no class that is named after the file";
}
function dumpsOf(folder) {
  const own = folder.replace(/(?<=migrate)\/.*/, "");
  const database = /^(?!post_migrate)(.+_)migrate$/.exec(posix.basename(own))?.[1] ?? "";
  return ["schema.rb", "structure.sql"].map((name) => posix.join(own, "..", database + name));
}
var tool = {
  title: "Rails",
  sign: { name: /(?:^|\/)\d+_\w+(?:\.\w+)?\.rb$/, text: /ActiveRecord::Migration|< [\w:]*Migration\[/ },
  read: ({ files }) => filesNamed(files, LOADED).map(
    (file) => named([file], NAME).map(byNumber)[0] ?? unread(file, "has a name that Rails refuses")
  ),
  nested: true,
  refuses,
  code: {
    // `add_column`, `create_table`, `enable_extension`, but not `User.create_with`
    api: [
      /(?<=^|(?<![.:]) |connection \. )(?:(?:add|change|create|drop|remove|rename|enable|disable|validate)_(?!ddl_transaction)\w+|revert)(?= (?!=)|$)/g
    ],
    frames: [/^(?:safety_assured|with_lock_retries|reversible|\w+ \. up)$/]
  },
  labels: "unique",
  squash: { dumps: { of: dumpsOf, usual: /(?:^|[/_])migrate$/ } },
  says: { duplicate: "Rails will refuse to migrate" },
  commands: { migrate: "bin/rails db:migrate" },
  mend: {
    create: "`rails generate migration`",
    squash: "that database's own dump, such as `db/schema.rb`, and delete only the oldest"
  }
};
export {
  tool
};
