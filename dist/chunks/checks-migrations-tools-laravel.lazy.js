import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  directlyIn,
  named
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./runtime.js";

// src/checks/migrations/tools/laravel.ts
import { posix } from "node:path";
var NAME = /^(?<id>[^_]*_.*)\.php$/;
var tool = {
  title: "Laravel",
  sign: { name: /^\d{4}_\d\d_\d\d_\d+_.*\.php$/ },
  read: (folder) => named(directlyIn(folder), NAME),
  // `Schema::create(`, `$schema->table(`, and the connection that it runs on
  code: {
    api: [
      /(?:\bSchema ::|[sS]chema(?:Builder)? (?:\( \) )?->) (?!has|get|\w+ForeignKeyConstraints)\w|\bBlueprint\b|^protected \$connection =/g
    ]
  },
  squash: {
    dumps: { of: (folder) => [posix.join(folder, "../schema/*-schema.{sql,dump}")], usual: /(?:^|\/)migrations$/ }
  },
  says: {},
  commands: { migrate: "php artisan migrate --force" },
  mend: { create: "`php artisan make:migration`", squash: "`php artisan schema:dump --prune`" }
};
export {
  tool
};
