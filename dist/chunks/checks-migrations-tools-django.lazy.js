import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  assignmentsTo,
  isKeyword,
  pythonStatements,
  withArguments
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
  directlyIn,
  named
} from "./checks-migrations-tools-helpers.js";
import {
  groupBy
} from "./collections.js";
import {
  Unreadable
} from "./errors.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/django.ts
import { posix } from "node:path";
var SCRIPT = /^(?<id>[^_~][^.]*)\.py$/;
var PAIR = /(?<![\w)\]] )[([] (?:"(?<app>\S*)"|\w+) , "(?!__first__|__latest__)(?<name>\S*)"(?: ,)? [)\]]/g;
var linksIn = (code) => [...code.matchAll(PAIR)].map(({ groups }) => ({ app: groups?.app, name: groups?.name ?? "" }));
var IN_SOUTH = /^class Migration \( (?:Schema|Data)Migration \)/;
function readLinks(source) {
  const statements = pythonStatements(source, /Migration|dependencies|replaces|run_before|"\d{4}_/);
  if (!statements.some(({ text }) => /\bMigration\b(?!")/.test(text))) throw new Unreadable("has no class `Migration`");
  if (statements.some(({ text }) => IN_SOUTH.test(text))) throw new Unreadable("is for South, which Django cannot run");
  const linksOf = (attribute) => assignmentsTo(attribute, statements, source).flatMap(({ value }) => linksIn(value));
  const [first] = assignmentsTo("dependencies", statements, source);
  const dependencies = linksOf("dependencies");
  const isComputed = first && !dependencies.length && !/^[([]/.test(first.value);
  const spelled = isComputed ? statements.flatMap(({ text }) => linksIn(text)).filter(({ name }) => /^\d{4}_/.test(name)) : dependencies;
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
    named(directlyIn(folder), SCRIPT).map(async ({ file, id }) => ({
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
var withoutReverse = withArguments(
  /\bRun(?:Python|SQL) \(/g,
  (all) => all.filter((one, at) => !/^(?:reverse_code|reverse_sql|elidable) = /.test(one) && (at !== 1 || isKeyword(one)))
);
var FOR_FORMS = /^(?:blank|editable|error_messages|help_text|limit_choices_to|related_(?:query_)?name|storage|upload_to|validators|verbose_name) = /;
var DELETES_IN_PYTHON = /^on_delete = (?:\w+ \. )*(?:CASCADE|PROTECT|RESTRICT|SET_NULL|SET_DEFAULT|DO_NOTHING)$/;
var onlyParents = (argument) => argument.startsWith("bases = ") ? argument.match(/"\S*/g) ?? [] : [argument];
var FRAMES = [
  withArguments(
    /\w(?:Field|Key) \(/g,
    (all) => all.filter((one) => !FOR_FORMS.test(one) && !DELETES_IN_PYTHON.test(one))
  ),
  withArguments(/\bCreateModel \(/g, (all) => all.filter((one) => !one.startsWith("managers = ")).flatMap(onlyParents)),
  withArguments(/(?<=^|[^.] )models \. \w+Field \(/g, (all) => all.filter((one) => !one.startsWith("choices = "))),
  // Django 5.1 renamed the argument.
  withArguments(/\bCheckConstraint \(/g, (all) => all.map((one) => one.replace(/^check = /, "condition = "))),
  withArguments(/\w(?:Field|Key|Constraint) \(/g, (all) => [
    ...all.filter((one) => !isKeyword(one)),
    ...all.filter(isKeyword).sort()
  ]),
  (text) => text.replace(/\bmodel_name = "\w+"/g, (argument) => argument.toLowerCase())
];
var tool = {
  title: "Django",
  sign: { name: /^\d[^/]*\.py$/, text: /^class Migration\((?!SchemaMigration|DataMigration)/m },
  read,
  code: {
    api: [
      /\bmigrations \. (?!Run|Migration)[A-Z]|\bschema_editor \. (?!execute|connection|quote)\w|^(?:operations|run_before) \S+ \S/g
    ],
    // An app may have operations of its own.
    isStep: ({ text, parent }) => /^operations \+?=$/.test(parent?.text ?? "") && !/^(?:\w+ \. )?Run(?:Python|SQL) /.test(text),
    frames: FRAMES,
    // A function that nothing names any more was the way down.
    down: /./,
    // Its links are compared apart.
    free: [/^(?:dependencies|replaces) (?::[^=]*|\+)?= .*/, withoutReverse]
  },
  labels: "fixed",
  says: {
    removed: "Django will fail wherever a migration still depends on it, and an existing database keeps what it did",
    renamed: "Django will run it again on an existing database",
    early: "Django will call the history of an existing database inconsistent, and refuse to migrate",
    heads: "Django will refuse to migrate"
  },
  commands: { migrate: "python manage.py migrate", verify: "python manage.py makemigrations --check --dry-run" },
  mend: {
    create: "`manage.py makemigrations`",
    merge: "`manage.py makemigrations --merge`",
    squash: "`manage.py squashmigrations`"
  }
};
export {
  tool
};
