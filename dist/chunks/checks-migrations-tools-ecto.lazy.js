import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  keeping
} from "./checks-migrations-edits-languages.js";
import "./source-languages-index.js";
import {
  byNumber,
  named,
  neverRun
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/ecto.ts
import { posix } from "node:path";
var NAME = /^(?<id>\d+)_(?<label>.*)\.exs$/;
var tool = {
  title: "Ecto",
  sign: { name: /(?:^|\/)\d+_.*\.exs$/ },
  read: ({ files }) => [
    ...named(files, NAME).map(byNumber),
    ...neverRun(files, /^\d+_.*\.ex$/, "its name does not end in `.exs`")
  ],
  nested: true,
  code: {
    api: [
      /(?<=^|[>(:] )(?:create|alter|drop|rename)(?:_if(?:_not)?_exists)?(?= )/g,
      /\bMigrations? \. up\b/g
      // a library's own: Oban.Migration.up(version: 12)
    ],
    free: [keeping(/(\bexecute (?:\( )?\S{0,2}"\S*) , \S{0,2}"\S*/)]
    // execute("up", "down")
  },
  labels: "unique",
  squash: {
    dumps: {
      of: (folder) => [posix.join(folder.replace(/(?<=\/migrations)\/.*/, ""), "../structure.sql")],
      usual: /(?:^|\/)migrations$/
    }
  },
  says: { duplicate: "Ecto will refuse to migrate" },
  commands: { migrate: "mix ecto.migrate" },
  mend: { create: "`mix ecto.gen.migration`", squash: "`mix ecto.dump`, and delete only the oldest" }
};
export {
  tool
};
