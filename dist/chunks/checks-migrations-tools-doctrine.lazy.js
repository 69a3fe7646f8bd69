import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSource
} from "./source-source.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./async.js";
import {
  filesNamed,
  neverRun,
  readEach
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/doctrine.ts
import { posix } from "node:path";
function readClasses(text) {
  const code = readSource(".php", text).masked.replace(/\s+/g, " ");
  const namespace = /\bnamespace ([\w\\]+)/.exec(code)?.[1];
  const classes = code.match(/(?<=(?<!abstract )\bclass )\w+(?= extends\b)/g) ?? [];
  return classes.map((name) => namespace ? `${namespace}\\${name}` : name);
}
function describe(ids, file) {
  const isLoaded = posix.basename(file.name).startsWith("Version") || /^\d{4}\//.test(file.name);
  if (isLoaded) return ids.map((id) => ({ id, file }));
  return neverRun(ids.length ? [file] : [], /\d/, "its name does not start with `Version`");
}
var tool = {
  title: "Doctrine",
  sign: { name: /(?:^|\/)Version[^/]*\.php$/, text: /Doctrine\\(?:DBAL\\)?Migrations|function up\(Schema / },
  read: (folder) => readEach(folder, filesNamed(folder.files, /\.php$/), readClasses, describe),
  nested: true,
  code: {
    // `$schema->createTable(`, `$column->setLength(`
    api: [/\$schema -> (?!has|get)\w|-> set[A-Z]/g],
    // To skip a migration is to return early.
    free: [(text) => text.replace(/^\$this -> skipIf \((.*?)(?: , \S+)? \)$/, "return if$1")],
    down: /^(?:preDown|postDown|getDescription)$/
  },
  says: {
    removed: "Doctrine will warn of it on a database that has applied it, and a new or older one never gets it",
    renamed: "Doctrine will take it for a new one, and run it again on an existing database",
    duplicate: "PHP cannot load two classes of one name, so Doctrine will fail"
  },
  commands: {
    migrate: "php bin/console doctrine:migrations:migrate --no-interaction",
    verify: "php bin/console doctrine:schema:validate"
  },
  mend: { create: "`doctrine:migrations:generate`" }
};
export {
  tool
};
