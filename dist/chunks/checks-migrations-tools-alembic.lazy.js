import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Unreadable
} from "./errors.js";
import {
  named
} from "./checks-migrations-tools-tool.js";
import {
  assignmentsTo,
  dropAll,
  inContent,
  pythonContent,
  pythonTokens,
  stringsIn,
  without,
  withoutFunctions
} from "./checks-migrations-code-sql.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/alembic.ts
var SCRIPT = /^(?!\.#|__init__).*\.py$/;
function literalNames(tokens, variable) {
  const assignment = assignmentsTo(tokens, variable).findLast(({ indent }) => indent === 0);
  if (!assignment) throw new Unreadable(`does not set \`${variable}\``);
  const { value, line } = assignment;
  const isLiteral = ({ text }) => /^(?:[ur]?["']|[()[\],;]$|None$)/.test(text);
  if (!value.every(isLiteral)) throw new Unreadable(`computes \`${variable}\`, which must be a literal`, line);
  return { names: stringsIn(value), line };
}
function readRevision(text) {
  const tokens = pythonTokens(text);
  const own = literalNames(tokens, "revision");
  const [id, ...others] = own.names;
  if (!id || others.length) throw new Unreadable("does not set `revision` to one name", own.line);
  const { names: parents, line } = literalNames(tokens, "down_revision");
  return { id, parents, line };
}
async function describe(folder, file) {
  const { value, problem } = await folder.read(file, readRevision);
  return problem ?? { ...value, file };
}
async function read(folder) {
  const scripts = named(folder.files, SCRIPT).map(({ file }) => file);
  const readAll = (files) => Promise.all(files.map((file) => describe(folder, file)));
  const [top, below] = await Promise.all([
    readAll(scripts.filter(({ name }) => !name.includes("/"))),
    readAll(scripts.filter(({ name }) => name.includes("/")))
  ]);
  const ids = new Set(top.flatMap((entry) => "id" in entry ? entry.id : []));
  const goesOn = below.some((entry) => "id" in entry && entry.parents?.some((parent) => ids.has(parent)));
  return goesOn || !top.length ? [...top, ...below] : top;
}
var UNSET = /^(?:branch_labels|depends_on) [^=\n]*= None(?: ;)?$/gm;
function content({ text }) {
  const tokens = pythonTokens(text);
  const links = [...assignmentsTo(tokens, "revision"), ...assignmentsTo(tokens, "down_revision")];
  const spans = links.filter(({ indent }) => indent === 0).map(({ span }) => span);
  const up = withoutFunctions(without(tokens, spans), (name) => name.includes("downgrade"));
  return pythonContent(dropAll(up, [UNSET]));
}
var tool = {
  title: "Alembic",
  sign: { name: /\.py$/, text: /^down_revision\b/m },
  read,
  nested: true,
  difference: inContent(content),
  squash: { newRoot: true },
  says: {
    removed: "Alembic will fail wherever a database is stamped with it, or a revision names it",
    early: "Alembic will take it as applied on an existing database, and never run it",
    duplicate: "Alembic will run only one of them",
    heads: "`alembic upgrade head` will fail"
  },
  mend: {
    create: "`alembic revision`",
    merge: "`alembic merge heads`",
    squash: "`down_revision = None` in a released revision, and delete all before it"
  }
};
export {
  tool
};
