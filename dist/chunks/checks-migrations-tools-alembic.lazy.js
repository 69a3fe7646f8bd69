import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  assignmentsTo,
  pythonStatements
} from "./checks-migrations-tools-python.js";
import "./checks-migrations-edits-statements.js";
import "./checks-migrations-edits-languages.js";
import "./source-lexer-indentation.js";
import "./checks-migrations-edits-text.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import {
  filesNamed,
  readEach
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import {
  Unreadable
} from "./errors.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/alembic.ts
var SCRIPT = /^(?!\.#|__init__).*\.py$/;
var stringsIn = (value) => value?.match(/"\S*"/g)?.map((string) => string.slice(1, -1)) ?? [];
function readRevision(source) {
  const topLevel = pythonStatements(source, /revision|depends_on/).filter(({ parent }) => !parent);
  const last = (variable) => assignmentsTo(variable, topLevel, source).at(-1);
  function namesIn(variable) {
    const { value, line: line2 } = last(variable) ?? {};
    if (!value) throw new Unreadable(`does not set \`${variable}\``);
    if (value.replace(/"\S*"|None|[()[\], ]/g, ""))
      throw new Unreadable(`computes \`${variable}\`, which must be a literal`, line2);
    return { names: stringsIn(value), line: line2 };
  }
  const own = namesIn("revision");
  const [id, ...others] = own.names;
  if (!id || others.length) throw new Unreadable("does not set `revision` to one name", own.line);
  const { names: parents, line } = namesIn("down_revision");
  return { id, parents, line, outsideParents: stringsIn(last("depends_on")?.value) };
}
async function read(folder) {
  const scripts = filesNamed(folder.files, SCRIPT);
  const readAll = (files) => readEach(folder, files, readRevision, (links, file) => ({ ...links, file }));
  const [top, below] = await Promise.all([
    readAll(scripts.filter(({ name }) => !name.includes("/"))),
    readAll(scripts.filter(({ name }) => name.includes("/")))
  ]);
  const ids = new Set(top.filter((entry) => "id" in entry).map(({ id }) => id));
  const goesOn = below.some((entry) => "id" in entry && entry.parents?.some((parent) => ids.has(parent)));
  return goesOn || !top.length ? [...top, ...below] : top;
}
var tool = {
  title: "Alembic",
  sign: { name: /\.py$/, text: /^down_revision\b/m },
  read,
  nested: true,
  code: {
    // `op.add_column(`, `batch_op.f(`, `enum.create(`, `metadata.create_all(`
    api: [/(?<![\w"])(?:\w+_)?op \. (?!get_|execute|bulk_insert|inline_literal)\w|\. (?:create|drop)(?:_all)? \(/g],
    down: /downgrade/,
    // Its links are compared apart.
    free: [
      /^(?:revision|down_revision|depends_on) (?::[^=]*)?= (?:[([] )?(?:"|None).*|^branch_labels (?::[^=]*)?= None$/
    ]
  },
  squash: { newRoot: true },
  says: {
    removed: "Alembic will fail wherever a database is stamped with it, or a revision names it",
    renamed: "Alembic will fail on a database that is stamped with the old one",
    early: "Alembic will take it as applied on an existing database, and never run it",
    duplicate: "Alembic will refuse to migrate, and speak of multiple head revisions",
    heads: "`alembic upgrade head` will fail"
  },
  commands: { migrate: "alembic upgrade head", verify: "alembic check" },
  mend: {
    create: "`alembic revision`",
    merge: "`alembic merge heads`",
    squash: "`down_revision = None` in a released revision, and delete all before it"
  }
};
export {
  tool
};
