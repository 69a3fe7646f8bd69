import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Unreadable
} from "./errors.js";
import {
  directlyIn,
  named
} from "./checks-migrations-tools-tool.js";
import {
  assignmentsTo,
  bracketsOf,
  findAll,
  inContent,
  pythonContent,
  pythonTokens,
  stringsIn,
  without,
  withoutFunctions
} from "./checks-migrations-code-sql.js";
import "./source-source.js";
import {
  groupBy
} from "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/django.ts
import { posix } from "node:path";
var SCRIPT = /^(?<id>[^_~][^.]*)\.py$/;
var PAIR = /(?<![\w)\]] )[([] (?:"|\w+) , "(?: ,)? [)\]]/g;
function linksIn(tokens) {
  return findAll(tokens, PAIR).flatMap(([start, end]) => {
    const [name = "", app] = stringsIn(tokens.slice(start, end)).reverse();
    return name === "__first__" || name === "__latest__" ? [] : [{ app, name }];
  });
}
function readLinks(text) {
  const tokens = pythonTokens(text);
  if (!tokens.some((token) => token.text === "Migration")) throw new Unreadable("has no class `Migration`");
  const linksOf = (attribute) => assignmentsTo(tokens, attribute).flatMap(({ value }) => linksIn(value));
  const [first] = assignmentsTo(tokens, "dependencies");
  const dependencies = linksOf("dependencies");
  const isComputed = first && !dependencies.length && !/^[([]/.test(first.value[0]?.text ?? "");
  const spelled = isComputed ? linksIn(tokens).filter(({ name }) => /^\d{4}_/.test(name)) : dependencies;
  if (isComputed && !spelled.length) throw new Unreadable("computes `dependencies`, which must be a list", first.line);
  return { dependencies: spelled, replaces: linksOf("replaces"), runBefore: linksOf("run_before"), line: first?.line };
}
var appFolderOf = ({ path }) => posix.basename(posix.dirname(path));
var FIRST = /^0*1(?!\d)/;
function goesByFolder(folder, scripts) {
  const namesFolder = ({ dependencies }) => dependencies.some(({ app }) => app === appFolderOf(folder));
  return scripts.length > 1 || scripts.some((script) => !FIRST.test(script.id) && namesFolder(script));
}
function labelOf(folder, scripts) {
  const replaced = scripts.flatMap(({ replaces }) => replaces);
  if (replaced.some(({ app }) => app === appFolderOf(folder))) return appFolderOf(folder);
  const ids = new Set(scripts.map(({ id }) => id));
  const inward = scripts.flatMap(
    ({ id, dependencies }) => dependencies.filter(({ name }) => name !== id && ids.has(name))
  );
  const votes = groupBy(inward, ({ app }) => app);
  const votesFor = (app) => votes.get(app)?.length ?? 0;
  let label = replaced[0]?.app ?? (goesByFolder(folder, scripts) ? appFolderOf(folder) : void 0);
  for (const app of votes.keys()) if (votesFor(app) > votesFor(label)) label = app;
  return label;
}
async function read(folder) {
  const readings = await Promise.all(
    named(directlyIn(folder), SCRIPT).map(async ({ file, groups: { id = "" } }) => ({
      id,
      file,
      ...await folder.read(file, readLinks)
    }))
  );
  const scripts = readings.flatMap(({ id, file, value }) => value ? [{ ...value, id, file }] : []);
  const label = labelOf(folder, scripts);
  const ids = new Set(scripts.map(({ id }) => id));
  const isOwn = ({ app, name }) => app === void 0 ? ids.has(name) : app === label;
  const own = (links) => links.filter(isOwn).map(({ name }) => name);
  const forerunners = scripts.flatMap(({ id, runBefore }) => own(runBefore).map((later) => ({ id, later })));
  const before = groupBy(forerunners, ({ later }) => later);
  return [
    ...readings.flatMap(({ problem }) => problem ?? []),
    ...scripts.map(({ id, file, line, dependencies, replaces }) => ({
      id,
      fullName: `${label ?? appFolderOf(folder)}.${id}`,
      // To replace the migration of its old label is Django's way to rename an app.
      label: replaces.every(isOwn) ? label : void 0,
      file,
      line,
      parents: [...own(dependencies), ...(before.get(id) ?? []).map((forerunner) => forerunner.id)],
      outsideParents: dependencies.filter((link) => !isOwn(link)).map(({ app = "", name }) => `${app}.${name}`),
      replaces: own(replaces).filter((name) => name !== id)
    }))
  ];
}
function reverseArguments(tokens) {
  const brackets = bracketsOf(tokens);
  return findAll(tokens, /\bRun(?:Python|SQL) \(/g).flatMap(([, end]) => {
    const { commas = [], close = end } = brackets.get(end - 1) ?? {};
    return commas.flatMap((comma, at) => {
      const keyword = tokens[comma + 2]?.text === "=" ? tokens[comma + 1]?.text : void 0;
      const isReverse = keyword === void 0 ? at === 0 : /^(?:reverse_code|reverse_sql|elidable)$/.test(keyword);
      return isReverse ? [[comma, commas[at + 1] ?? close]] : [];
    });
  });
}
function content({ text }) {
  const tokens = pythonTokens(text);
  const links = [...assignmentsTo(tokens, "dependencies"), ...assignmentsTo(tokens, "replaces")];
  const up = without(tokens, [...links.map(({ span }) => span), ...reverseArguments(tokens)]);
  return pythonContent(withoutFunctions(up, () => true));
}
var tool = {
  title: "Django",
  sign: { name: /^\d[^/]*\.py$/, text: /^class Migration\((?!SchemaMigration|DataMigration)/m },
  read,
  difference: inContent(content),
  labels: "fixed",
  says: {
    removed: "Django will fail wherever a migration still depends on it, and an existing database keeps what it did",
    renamed: "Django will run it again on an existing database",
    early: "Django will call the history of an existing database inconsistent, and refuse to migrate",
    heads: "Django will refuse to migrate"
  },
  mend: {
    create: "`manage.py makemigrations`",
    merge: "`manage.py makemigrations --merge`",
    squash: "`manage.py squashmigrations`"
  }
};
export {
  tool
};
