import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  globsBelow
} from "./checks-migrations-folders-globs.js";
import {
  assignmentsTo,
  betweenLineBreaks,
  bracketsOf,
  dropAll,
  findAll,
  inBytes,
  inCode,
  inContent,
  inLines,
  otherContent,
  partsOf,
  pythonContent,
  pythonTokens,
  scriptContent,
  stringsIn,
  tokenize,
  without,
  withoutFunctions
} from "./checks-migrations-code-sql.js";
import {
  compileGlob,
  escapeGlob,
  isGlob
} from "./glob.js";
import {
  readSource
} from "./source-source.js";
import {
  Unreadable,
  groupBy,
  isRecord,
  lineFinder,
  memo,
  messageOf,
  quote
} from "./async.js";

// src/checks/migrations/tools/tool.ts
import { posix } from "node:path";
var directlyIn = ({ files }) => files.filter(({ name }) => !name.includes("/"));
function named(files, pattern) {
  return files.flatMap((file) => {
    const match = pattern.exec(posix.basename(file.name));
    return match ? [{ file, groups: match.groups ?? {} }] : [];
  });
}
function byNumber(file, digits = "") {
  const number = digits.replace(/\d+/g, (part) => String(BigInt(part))).replace(/\D/g, ".");
  return { id: number, number, file };
}
var unread = ({ path }, reason) => ({ file: path, reason });
function inSubfolders(folder, script, describe6) {
  const scripts = /* @__PURE__ */ new Map();
  for (const file of folder.files) {
    const [name = "", ...rest] = file.name.split("/");
    const isScript = rest.join("/") === script;
    if (rest.length && !name.startsWith(".") && (isScript || !scripts.has(name))) scripts.set(name, file);
  }
  return [...scripts].map(
    ([name, file]) => file.name === `${name}/${script}` ? describe6(name, file) : unread(file, `is in a folder that has no \`${script}\``)
  );
}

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
var alembic = {
  title: "Alembic",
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

// src/checks/migrations/tools/atlas.ts
var NAME = /^(?<id>[^_]+?)(?:_.*)?(?<!\.down)\.sql$/;
var atlas = {
  title: "Atlas",
  read(folder) {
    const sums = folder.files.find(({ name }) => name === "atlas.sum")?.sha;
    return named(directlyIn(folder), NAME).map(({ file, groups: { id = "" } }) => {
      const number = /^\d+(?:\.\d+)*$/.test(id) ? byNumber(file, id).number : void 0;
      return { id, number, file, sums };
    });
  },
  difference: inCode,
  ordered: "as text",
  squash: { isCheckpoint: (text) => /^-- atlas:checkpoint\b/m.test(text) },
  says: {
    edited: "Atlas will refuse to migrate while `atlas.sum` is stale, and will never run it again on an existing database",
    early: "Atlas will refuse to migrate an existing database"
  },
  mend: { create: "`atlas migrate new`", squash: "`atlas migrate checkpoint`" }
};

// src/checks/migrations/tools/dbmate.ts
var NAME2 = /^(?<id>\d+)(?!\d).*\.sql$/;
var dbmate = {
  title: "dbmate",
  read: (folder) => named(directlyIn(folder), NAME2).map(({ file, groups: { id = "" } }) => ({ ...byNumber(file, id), id })),
  difference: inCode,
  says: { duplicate: "dbmate will silently skip one on a database that has run the other" },
  mend: { create: "`dbmate new`" }
};

// src/checks/migrations/tools/diesel.ts
var diesel = {
  title: "Diesel",
  // `2024-01-31-120000_users/up.sql` is 20240131120000.
  read: (folder) => inSubfolders(folder, "up.sql", (name, file) => ({ id: name.replace(/_.*|-/g, ""), file })),
  difference: inCode,
  says: { duplicate: "Diesel will run only one of them, and say nothing" },
  mend: { create: "`diesel migration generate`" }
};

// src/checks/migrations/tools/django.ts
import { posix as posix2 } from "node:path";
var SCRIPT2 = /^(?<id>[^_~][^.]*)\.py$/;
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
var appFolderOf = ({ path }) => posix2.basename(posix2.dirname(path));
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
async function read2(folder) {
  const readings = await Promise.all(
    named(directlyIn(folder), SCRIPT2).map(async ({ file, groups: { id = "" } }) => ({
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
function content2({ text }) {
  const tokens = pythonTokens(text);
  const links = [...assignmentsTo(tokens, "dependencies"), ...assignmentsTo(tokens, "replaces")];
  const up = without(tokens, [...links.map(({ span }) => span), ...reverseArguments(tokens)]);
  return pythonContent(withoutFunctions(up, () => true));
}
var django = {
  title: "Django",
  read: read2,
  difference: inContent(content2),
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

// src/checks/migrations/tools/json.ts
function parseJson(text) {
  try {
    const parsed = JSON.parse(text);
    return isRecord(parsed) ? parsed : {};
  } catch (thrown) {
    throw new Unreadable(`is not valid JSON: ${quote(messageOf(thrown))}`);
  }
}

// src/checks/migrations/tools/drizzle.ts
function readJournal(text) {
  const { entries } = parseJson(text);
  if (!Array.isArray(entries)) throw new Unreadable("has no list of `entries`");
  return entries.map((entry, at) => {
    const { tag, when } = isRecord(entry) ? entry : {};
    if (typeof tag === "string" && typeof when === "number" && Number.isSafeInteger(when)) return { tag, when };
    throw new Unreadable(`lacks a \`tag\` or a whole number \`when\` in entry ${at + 1}`);
  });
}
var folderNameOf = (tag, when) => (new Date(when).toJSON() ?? "").replace(/\D/g, "").slice(0, 14) + tag.replace(/^\d+/, "");
async function journalled({ files, read: read4 }, journal) {
  const { value: entries, problem } = await read4(journal, readJournal);
  if (problem) return [problem];
  const byName = new Map(files.map((file) => [file.name, file]));
  const latest = entries.reduce((most, { when }) => Math.max(most, when), 0);
  let latestSoFar = 0;
  return entries.map(({ tag, when }) => {
    const mayRiseTo = when < latestSoFar ? String(latest) : void 0;
    latestSoFar = Math.max(latestSoFar, when);
    const [id, file] = [String(when), byName.get(`${tag}.sql`)];
    if (!file) return { file: journal.path, reason: `lists ${quote(tag)}, which has no file`, lost: id };
    return { id, number: id, file, mayRiseTo, laterId: folderNameOf(tag, when) };
  });
}
var drizzle = {
  title: "Drizzle",
  read(folder) {
    const journal = folder.files.find(({ name }) => name === "meta/_journal.json");
    if (journal) return journalled(folder, journal);
    return inSubfolders(folder, "migration.sql", (id, file) => ({ id, file })).filter((entry) => "id" in entry);
  },
  difference: inCode,
  ordered: "by number",
  says: {
    early: "Drizzle goes by `when` in the journal, and will silently skip it on an existing database",
    duplicate: "Drizzle goes by `when` in the journal, and a database that has run one will silently skip the other"
  },
  mend: { create: "`drizzle-kit generate`" }
};

// src/checks/migrations/tools/ecto.ts
var NAME3 = /^(?<version>\d+)_(?<label>.*)\.exs$/;
var ecto = {
  title: "Ecto",
  read: ({ files }) => named(files, NAME3).map(({ file, groups: { version, label } }) => ({ ...byNumber(file, version), label })),
  nested: true,
  difference: inCode,
  labels: "unique",
  squash: { dumps: { folder: "migrations", files: ["structure.sql"] } },
  says: { duplicate: "Ecto will refuse to migrate" },
  mend: { create: "`mix ecto.gen.migration`", squash: "`mix ecto.dump`, and delete only the oldest" }
};

// src/checks/migrations/tools/efcore.ts
import { posix as posix3 } from "node:path";
var SCRIPT3 = /(?<!\.[Dd]esigner|ModelSnapshot)\.cs$/;
var ATTRIBUTE = /[[,.]\s*Migration(?:Attribute)?\s*\(\s*(?:id:\s*)?"([^"\n]+)"\s*\)/;
var readId = (text) => ATTRIBUTE.exec(readSource(".cs", text).code)?.[1];
async function describe2(folder, file, designer) {
  const stem = posix3.basename(file.name, ".cs");
  const isGenerated = /^\d{14}_/.test(stem);
  const holders = designer ? [designer, file] : [file];
  if (isGenerated && designer && holders.every(folder.isUnchanged)) return [{ id: stem, file }];
  const readings = await Promise.all(holders.map((holder) => folder.read(holder, readId)));
  const id = readings.find(({ value }) => value)?.value;
  if (id) return [{ id, file }];
  if (!isGenerated && !designer) return [];
  const problem = readings.find((reading) => reading.problem)?.problem;
  return [problem ?? unread(file, 'has no `[Migration("id")]`, here or in a designer file, so EF Core never runs it')];
}
var efcore = {
  title: "EF Core",
  async read(folder) {
    const byName = new Map(folder.files.map((file) => [file.name.toLowerCase(), file]));
    const designerOf = ({ name }) => byName.get(name.toLowerCase().replace(/cs$/, "designer.cs"));
    const scripts = named(folder.files, SCRIPT3);
    return (await Promise.all(scripts.map(({ file }) => describe2(folder, file, designerOf(file))))).flat();
  },
  nested: true,
  difference: inCode,
  says: { duplicate: "EF Core will run only one of them, and say nothing" },
  mend: { create: "`dotnet ef migrations add`" }
};

// src/checks/migrations/tools/flyway.ts
import { posix as posix4 } from "node:path";
var NAME4 = /^(?:(?<prefix>[VB])(?<version>\d[\d._]*?)(?=__|\.\D)|R)(?:__(?<words>.*))?\.(?:sql|SQL|java|kt|scala|groovy)$/;
var NEAR_MISS = /^[Vv](?<version>\d+(?:\.\d+)*)[_-].*\.sql$/;
function describe3(file, { prefix, version, words = "" }) {
  const label = words.replaceAll("_", " ");
  if (version === void 0) return { id: `R__${label.replaceAll(" ", "_")}`, file, kind: "repeatable" };
  if (!/^\d+(?:[._]\d+)*$/.test(version)) return unread(file, "has a version that Flyway cannot read");
  const { id } = byNumber(file, version.replace(/(?:[._]0+)+$/, ""));
  return prefix === "B" ? { id: `B${id}`, file, label, kind: "baseline" } : { id, number: id, file, label };
}
function read3({ files }) {
  const others = files.filter(({ name }) => !NAME4.test(posix4.basename(name)));
  const nearMisses = named(others, NEAR_MISS).map(({ file, groups: { version } }) => ({
    ...unread(file, "is not named like `V1__name.sql`, so Flyway will never run it"),
    lost: byNumber(file, version).id
  }));
  return [...named(files, NAME4).map(({ file, groups }) => describe3(file, groups)), ...nearMisses];
}
var flyway = {
  title: "Flyway",
  read: read3,
  nested: true,
  // A class has no checksum.
  difference: (before, after) => (/\.sql$/i.test(after.path) ? betweenLineBreaks : inCode)(before, after),
  ordered: "by number",
  labels: "fixed",
  says: {
    edited: "Flyway will refuse to start on an existing database: the checksum of a script differs even for a comment",
    removed: "Flyway will refuse to start on a database that has applied it",
    renamed: "Flyway will refuse to start on a database that has applied it",
    early: "Flyway will refuse to start on an existing database",
    duplicate: "Flyway will refuse to start"
  },
  mend: { squash: "a baseline script, `B<version>__name.sql`, and keep the old ones" }
};

// src/checks/migrations/tools/golang-migrate.ts
var NAME5 = /^(?<version>\d+)_.*\.up\./;
var golangMigrate = {
  title: "golang-migrate",
  read: (folder) => named(directlyIn(folder), NAME5).map(({ file, groups }) => byNumber(file, groups.version)),
  difference: inCode,
  ordered: "by number",
  says: {
    removed: "golang-migrate will fail on a database that stands at that version, and older ones will never get it",
    early: "golang-migrate will silently skip it on an existing database",
    duplicate: "golang-migrate will refuse to start"
  },
  mend: { create: "`migrate create`" }
};

// src/checks/migrations/tools/goose.ts
var NAME6 = /^(?<version>\d+)_.*(?:\.sql|(?<!_test)\.go)$/;
var goose = {
  title: "goose",
  read: (folder) => named(directlyIn(folder), NAME6).map(({ file, groups }) => byNumber(file, groups.version)),
  difference: inCode,
  ordered: "by number",
  says: { early: "goose will refuse to migrate an existing database", duplicate: "goose will panic" },
  mend: { create: "`goose create`" }
};

// src/checks/migrations/tools/knex.ts
var NAME7 = /(?<!\.d)\.(?:[cm]?js|ts|coffee)$/;
var knex = {
  title: "Knex",
  read: (folder) => named(directlyIn(folder), NAME7).map(({ file }) => ({ id: file.name, file })),
  difference: inCode,
  says: { removed: "Knex will call the folder corrupt, and refuse to migrate a database that has applied it" },
  mend: { create: "`knex migrate:make`" }
};

// src/checks/migrations/tools/laravel.ts
var NAME8 = /^(?<id>[^_]*_.*)\.php$/;
var laravel = {
  title: "Laravel",
  read: (folder) => named(directlyIn(folder), NAME8).map(({ file, groups: { id = "" } }) => ({ id, file })),
  difference: inCode,
  squash: { dumps: { folder: "migrations", files: ["schema/*-schema.{sql,dump}"] } },
  says: {},
  mend: { create: "`php artisan make:migration`", squash: "`php artisan schema:dump --prune`" }
};

// src/checks/migrations/tools/numbered.ts
import { posix as posix5 } from "node:path";
var NUMBER = /^[vV]?(\d+(?:[._-]\d+(?![a-zA-Z\d]))*)/;
var NOT_RUN = /[./](?:down|undo|rollback|test|spec)\.\w+$|_test\.go$/;
var HELPER = /^(?:[._]|(?:index|mod)\.)/;
function describe4(file, digits) {
  const migration = byNumber(file, digits);
  const inner = /\/.*/.exec(file.name)?.[0] ?? "";
  return { ...migration, id: migration.id + inner };
}
var numbered = {
  title: "the app",
  read({ files }) {
    const scripts = files.filter(({ name }) => !NOT_RUN.test(name));
    const kinds = new Set(scripts.filter(({ name }) => NUMBER.test(name)).map(({ name }) => posix5.extname(name)));
    return scripts.flatMap((file) => {
      const digits = NUMBER.exec(file.name)?.[1];
      if (digits) return [describe4(file, digits)];
      const looksLikeOne = kinds.has(posix5.extname(file.name)) && !file.name.includes("/") && !HELPER.test(file.name);
      return looksLikeOne ? [unread(file, "does not start with a number")] : [];
    });
  },
  difference: inBytes,
  ordered: "by number",
  says: {
    edited: "An existing database ran the released bytes, and will not run it again",
    early: "An existing database has reached that number, and will skip it"
  },
  mend: {}
};

// src/checks/migrations/tools/prisma.ts
var prisma = {
  title: "Prisma",
  read: (folder) => inSubfolders(folder, "migration.sql", (id, file) => ({ id, file })),
  difference: inLines,
  says: {
    edited: "Prisma will not run it again, and its checksum differs even for a comment, so `prisma migrate dev` will ask to reset the database"
  },
  mend: { create: "`prisma migrate dev --create-only`" }
};

// src/checks/migrations/tools/rails.ts
var LOADED = /^(?<version>\d[^_]*)_(?<rest>.*)\.rb$/;
var REST = /^([a-z\d_]*)(?:\.[a-z\d_]*)?$/;
var rails = {
  title: "Rails",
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

// src/checks/migrations/tools/refinery.ts
var NAME9 = /^(?<prefix>[UV])(?<version>\d+(?:\.\d+)?)__(?<label>\w+)\.(?:sql|rs)$/;
var inModule = inContent(({ path, text }) => otherContent(path, text, "exact"));
var refinery = {
  title: "refinery",
  read: ({ files }) => named(files, NAME9).map(({ file, groups: { prefix, version, label } }) => ({
    ...byNumber(file, version),
    label,
    kind: prefix === "U" ? "unordered" : void 0
  })),
  nested: true,
  difference: (before, after) => (after.path.endsWith(".rs") ? inModule : inBytes)(before, after),
  ordered: "by number",
  labels: "fixed",
  says: {
    edited: "refinery will refuse to migrate an existing database: its checksum covers every byte of the SQL",
    removed: "refinery will refuse to migrate a database that has applied it",
    renamed: "refinery will refuse to migrate a database that has applied it",
    early: "refinery will refuse to migrate an existing database",
    duplicate: "refinery will refuse to migrate"
  },
  mend: {}
};

// src/checks/migrations/tools/room.ts
var HASH = /"identityHash"\s*:\s*"([^"\n]*)"/;
var inHash = (before, after) => {
  const [old, now] = [HASH.exec(before.text), HASH.exec(after.text)];
  if (!old || !now) return inCode(before, after);
  return old[1] === now[1] ? void 0 : lineFinder(after.text)(now.index);
};
var room = {
  title: "Room",
  read: (folder) => named(directlyIn(folder), /^(?<version>\d+)\.json$/).map(({ file, groups: { version } }) => ({
    ...byNumber(file, version),
    // Nothing migrates to the first version.
    kind: version === "1" ? "baseline" : void 0
  })),
  // `schemas/` holds a folder for each database class.
  historyInEachFolder: true,
  difference: inHash,
  says: {
    edited: "Room will throw when it opens a database that was created with the released schema",
    removed: "Room needs it to generate and test the migrations from that version"
  },
  mend: { create: "a higher `version` in `@Database`" }
};

// src/checks/migrations/tools/sqlx.ts
var NAME10 = /^(?<version>[^_]*)_.*(?<!\.down)\.sql$/;
var sqlx = {
  title: "sqlx",
  read: (folder) => named(directlyIn(folder), NAME10).map(
    ({ file, groups: { version = "" } }) => /^\d+$/.test(version) ? byNumber(file, version) : unread(file, "does not start with a number, which sqlx refuses")
  ),
  difference: inBytes,
  says: {
    edited: "sqlx will refuse to migrate an existing database: its checksum covers every byte, even line ends",
    removed: "sqlx will refuse to migrate a database that has applied it",
    duplicate: "sqlx can record only one of them, and will fail"
  },
  mend: { create: "`sqlx migrate add`" }
};

// src/checks/migrations/tools/typeorm.ts
import { posix as posix6 } from "node:path";
var SCRIPT4 = /(?<!\.(?:d|spec|test))\.[cm]?[jt]s$/;
var CLASS = /(?<!abstract )\bclass \w+[^{}]{0,400}\{/g;
var NAME11 = /(?<=^ ?|[{};] )(?:(?:public|readonly|this \.) ){0,2}name (?:: string )?= "/gm;
function ownName(body) {
  const brackets = bracketsOf(body);
  const members = [];
  for (let at = 0; at < body.length; at++) {
    const token = body[at];
    if (token) members.push(token);
    if (token?.text === "{" && members.at(-4)?.text !== "constructor") at = brackets.get(at)?.close ?? at;
  }
  const value = findAll(members, NAME11).map(([, end]) => members[end - 1])[0];
  return value && partsOf(value).body;
}
function readNames(text) {
  const tokens = tokenize(".ts", text);
  const brackets = bracketsOf(tokens);
  const names = [];
  let passed = 0;
  for (const [start, end] of findAll(tokens, CLASS)) {
    if (start < passed) continue;
    passed = brackets.get(end - 1)?.close ?? tokens.length;
    const name = ownName(tokens.slice(end, passed)) ?? tokens[start + 1]?.text ?? "";
    if (/\d{13}$/.test(name)) names.push(name);
    else if (tokens.slice(start, end).some((token) => token.text === "MigrationInterface"))
      throw new Unreadable(`names a migration ${quote(name)}, with no timestamp at its end`, tokens[start]?.line);
  }
  return names;
}
async function describe5(folder, file) {
  const { value: names, problem } = await folder.read(file, readNames);
  if (problem) return [problem];
  const isHelper = !/^\d{13}/.test(posix6.basename(file.name));
  if (!names.length && !isHelper) return [unread(file, "has no class whose name ends in a timestamp")];
  return names.map((id) => ({ id, file }));
}
var typeorm = {
  title: "TypeORM",
  read: async (folder) => (await Promise.all(named(folder.files, SCRIPT4).map(({ file }) => describe5(folder, file)))).flat(),
  nested: true,
  // The names are its identity, and not its content.
  difference: inContent(
    ({ text }) => scriptContent(text, [/(?<=\bclass )\w+/g, /(?<=\bclass[^{}]{0,400}\{\s)(?:readonly )?name (?:: string )?= "/g])
  ),
  says: { duplicate: "TypeORM will refuse to migrate" },
  mend: { create: "`typeorm migration:create`" }
};

// src/checks/migrations/tools/index.ts
var TOOLS = {
  flyway,
  sqlx,
  refinery,
  diesel,
  prisma,
  drizzle,
  "golang-migrate": golangMigrate,
  goose,
  dbmate,
  atlas,
  knex,
  typeorm,
  rails,
  laravel,
  ecto,
  efcore,
  alembic,
  django,
  room,
  numbered
};

// src/checks/migrations/folders/list.ts
import { posix as posix7 } from "node:path";
var inFolder = (folder, file) => ({
  ...file,
  name: folder === "." ? file.path : file.path.slice(folder.length + 1)
});
function* foldersAbove(path) {
  for (let folder = path; folder !== "."; ) {
    folder = posix7.dirname(folder);
    yield folder;
  }
}
function historiesOf(file, named2, { nested, historyInEachFolder }) {
  if (historyInEachFolder && named2.length) return [posix7.dirname(file.path)];
  return nested ? named2.slice(0, 1) : named2;
}
async function listFolders(files, patterns, tool) {
  const wanted = patterns.filter((pattern) => !pattern.startsWith("!")).map((pattern) => pattern || ".");
  const isWanted = memo(
    (folder) => wanted.some((pattern) => pattern === folder || compileGlob(pattern).regex.test(folder))
  );
  const listings = new Map(wanted.filter((pattern) => !isGlob(pattern)).map((path) => [path, []]));
  for (const file of await files.glob(globsBelow(patterns))) {
    const folders = [...foldersAbove(file.path)].filter(isWanted);
    for (const folder of historiesOf(file, folders, tool)) {
      if (!listings.has(folder)) listings.set(folder, []);
      listings.get(folder)?.push(inFolder(folder, file));
    }
  }
  return [...listings].map(([path, inside]) => ({ path, files: inside }));
}
var readingsOf = memo(() => memo(() => /* @__PURE__ */ new Map()));
function readOnce(files) {
  return (file, reader) => {
    const known = readingsOf(files.repository)(reader);
    const key = `${file.sha} ${file.path}`;
    const reading = known.get(key) ?? files.read(file, reader);
    known.set(key, reading);
    return reading;
  };
}
async function dumpsBeside(files, { path, files: inside }, { squash, nested }) {
  if (!squash?.dumps || !inside.length && posix7.basename(path) !== squash.dumps.folder) return [];
  const places = nested ? [posix7.dirname(path), path] : [posix7.dirname(path)];
  return files.glob(squash.dumps.files.flatMap((dump) => places.map((place) => posix7.join(escapeGlob(place), dump))));
}
async function readHistory(files, listing, tool, isUnchanged = () => false) {
  const [entries, dumps] = await Promise.all([
    tool.read({ ...listing, read: readOnce(files), isUnchanged }),
    dumpsBeside(files, listing, tool)
  ]);
  const migrations = entries.filter((entry) => "id" in entry);
  return { ...listing, migrations, problems: entries.filter((entry) => "reason" in entry), dumps };
}
async function readHistories(files, patterns, tool) {
  const listings = await listFolders(files, patterns, tool);
  return Promise.all(listings.map((listing) => readHistory(files, listing, tool)));
}

export {
  TOOLS,
  inFolder,
  listFolders,
  readHistory,
  readHistories
};
