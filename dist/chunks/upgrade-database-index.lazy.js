import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  CLOSES,
  CONCURRENT,
  OPENS,
  statementsOf,
  withoutTexts
} from "./upgrade-database-scripts-statements.js";
import {
  bareName,
  columnsNotIn,
  columnsOf,
  quoteText,
  storedTables
} from "./upgrade-database-catalogue.js";
import {
  compareFolders
} from "./checks-migrations-folders-gather.js";
import "./checks-migrations-folders-list.js";
import {
  readScript
} from "./checks-migrations-edits-script.js";
import "./checks-migrations-edits-code.js";
import "./checks-migrations-edits-statements.js";
import "./checks-migrations-edits-languages.js";
import {
  need,
  saveState
} from "./upgrade-state.js";
import {
  NoVerdict
} from "./upgrade-session.js";
import {
  compareMigrations,
  migrationsOf,
  policyOf
} from "./checks-migrations-rules-squash.js";
import {
  finding
} from "./checks-upgrade-codes.js";
import "./checks-migrations-folders-match.js";
import "./source-template.js";
import "./repository-snapshot.js";
import "./source-pattern.js";
import {
  compareFormatVersions
} from "./format-version.js";
import "./pairing.js";
import "./source-lexer-indentation.js";
import "./zod-v4-mini-schemas.js";
import {
  now
} from "./clock.js";
import "./glob.js";
import "./checks-migrations-edits-sql.js";
import {
  compareTexts
} from "./checks-migrations-edits-text.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import {
  memo
} from "./async.js";
import "./checks-migrations-tools-helpers.js";
import {
  groupBy,
  unique
} from "./collections.js";
import "./errors.js";
import {
  count,
  escapeRegExp,
  oneLine,
  quote,
  quoteAll,
  wildcard
} from "./text.js";
import "./runtime.js";

// src/upgrade/database/command.ts
import { readdir } from "node:fs/promises";
function refusalOf(failure, { own }) {
  if (!failure) return void 0;
  const { how, cause, evidence } = failure;
  const telling = [cause, ...evidence].find((line) => own.test(line)) ?? cause;
  return { words: how.startsWith("exited") && telling || `it ${how}`, cause: "statement", output: evidence };
}
async function byCommand(session, { wording }) {
  const migrateIn = async (side) => refusalOf((await side.run("migrate")).failure, wording);
  const emptyState = await saveState(session);
  let oldState = emptyState;
  let setupMakesState = false;
  return {
    foreignKeys: session.upgrade["foreign-keys"],
    async installOld() {
      setupMakesState = (await readdir(session.state)).length > 0;
      return migrateIn(session.old);
    },
    async installNew() {
      oldState = await saveState(session);
      await emptyState();
      if (setupMakesState) await need(session.new, "setup");
      return migrateIn(session.new);
    },
    async upgrade() {
      await oldState();
      const refusal = await migrateIn(session.new);
      return { refusals: refusal ? [refusal] : [] };
    }
  };
}

// src/upgrade/database/scripts/folder.ts
var SET_MIGRATE = "Set `upgrade.migrate` to the command that migrates the database in `DATABASE_URL`.";
async function foldersOfPolicy(session) {
  const oldFormats = (await policyOf(session.old))?.formats;
  const ofFormats = Object.entries(session.policy.formats).map(async ([name, format]) => {
    const migrations = migrationsOf(format);
    if (!migrations.folder || !migrations.tool) return [];
    const head = { files: session.new.files, folder: migrations.folder };
    const previous = { files: session.old.files, folder: migrationsOf(oldFormats?.[name]).folder ?? head.folder };
    const { tool, folders } = await compareFolders(migrations.tool, head, previous);
    return folders.map((facts) => ({ ...facts, tool, takesAnyOrder: migrations["out-of-order"] === "allowed" }));
  });
  return (await Promise.all(ofFormats)).flat().filter(({ after }) => after.migrations.length);
}
async function findFolder(session) {
  const all = await foldersOfPolicy(session);
  const named = session.upgrade.folder;
  const [folder, ...others] = all.filter(({ after }) => !named || after.path === named);
  if (!all.length) {
    const fix = `Name the folder of SQL scripts and its tool under \`formats.NAME.migrations\`. Or: ${SET_MIGRATE}`;
    throw new NoVerdict("No folder that the policy names holds a migration that can be read.", fix);
  }
  if (!folder || others.length) {
    const paths = all.map(({ after }) => after.path);
    throw new NoVerdict(
      named ? `${quote(named)} is none of the policy's folders of migrations.` : "The policy has several folders of migrations.",
      `Set \`upgrade.folder\` to ${quoteAll(paths, "or")}.`
    );
  }
  const { sql, title } = folder.tool;
  if (sql) return { ...folder, sql };
  throw new NoVerdict(
    `The migrations of ${title} are no plain SQL scripts, so only ${title} can run them.`,
    SET_MIGRATE
  );
}
function inOrder(migrations, { tool, sql }) {
  const compare = (a, b) => compareMigrations(a, b, tool) || compareTexts(a.id, b.id);
  const isListed = sql.transaction === "all scripts" && migrations.every(({ number }) => number);
  const sorted = isListed ? migrations : migrations.toSorted(compare);
  return [...sorted.filter(({ kind }) => kind !== "repeatable"), ...sorted.filter(({ kind }) => kind === "repeatable")];
}
var withNumber = (one) => one.kind === "baseline" ? { ...one, number: one.id.slice(1) } : one;
function forFreshInstall(migrations, folder, checkpoints) {
  const ordered = inOrder(migrations.map(withNumber), folder);
  const start = ordered.findLastIndex((one) => one.kind === "baseline" || checkpoints.includes(one));
  return ordered.slice(Math.max(start, 0));
}
function forUpgrade(folder, checkpoints, runsAgain) {
  const { before, after, kept, sql, takesAnyOrder } = folder;
  const released = new Map(kept.map(({ old, now: now2 }) => [now2, old]));
  const ids = new Set(before.migrations.map(({ id: id2 }) => id2));
  const numbers = before.migrations.flatMap((one) => withNumber(one).number ?? []);
  const highest = numbers.toSorted(compareFormatVersions).at(-1);
  const isSkipped = ({ number }) => sql.skipsEarly && !takesAnyOrder && number && highest && compareFormatVersions(number, highest) <= 0;
  return inOrder(after.migrations, folder).filter((one) => {
    if (one.kind === "repeatable") return released.get(one)?.file.sha !== one.file.sha || runsAgain(one);
    const hasRun = released.has(one) || ids.has(one.id);
    return !hasRun && !isSkipped(one) && one.kind !== "baseline" && !checkpoints.includes(one);
  });
}

// src/upgrade/database/rules/change.ts
var mentions = (text, name) => new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`, "i").test(text);
var isPartOf = (text, name) => mentions(text.replaceAll("_", " "), name.replaceAll("_", " "));
var tableDroppedBy = ({ code }) => code.replace(/^drop table (?:if exists )?(?:\w+ \. )?/, "");
function placeOf(statement) {
  if (!statement) return {};
  const { file, line, sql } = statement;
  return { file, line, evidence: sql.split("\n", 6).map((text) => oneLine(text)) };
}
var TURN_KEYS_OFF = "Turn foreign keys off before the transaction starts: `PRAGMA foreign_keys` does nothing inside one.";
var isRebuilt = (table, { upgraded }) => !upgraded.tables.get(table)?.isMarked;

// src/upgrade/database/rules/refusals.ts
var wordsOf = ({ words, output = [] }) => [words, ...output].join("\n");
var detailsOf = ({ statement, output }) => statement ? placeOf(statement) : { evidence: output };
var fails = ({ statement, words }, when) => `${quote(statement?.file ?? "migrate")} fails ${when}: ${quote(words)}.`;
function assertIsAboutMigrations(refusal, { wording }, { scripts }) {
  const noVerdict = (when, fix) => new NoVerdict(fails(refusal, when), fix, detailsOf(refusal));
  if (refusal.cause === "server" || wording.lacks.test(wordsOf(refusal)))
    throw noVerdict("because of how the database is set up", wording.toProvide);
  if (refusal.cause !== "statement") return;
  if (refusal.statement?.placeholders.length) throw noVerdict("with `1` for its placeholders", SET_MIGRATE);
  if (scripts?.code) throw noVerdict(`without the folder's code, such as ${quote(scripts.code)}`, SET_MIGRATE);
}
function oldDoesNotInstall(refusal, release) {
  const otherwise = refusal.statement ? `If its scripts need something that the app makes first: ${SET_MIGRATE}` : "Otherwise make `upgrade.migrate` work in both releases.";
  return new NoVerdict(
    fails(refusal, `on a fresh install of the previous release, ${quote(release)}`),
    `If that release is broken, list it under \`withdrawn\` in the policy. ${otherwise}`,
    detailsOf(refusal)
  );
}
var refused = (refusal, when) => finding("upgrade.refused", fails(refusal, when), "Mend the migration, so that it runs there.", detailsOf(refusal));

// src/upgrade/database/rows/patterns.ts
var CHARACTERS = "abcd1234ABCD_-./ ";
var GROUP = /(?<!\\)\((?:\?:)?((?:\\.|[^()\\])*)\)([*?]|\+?)/;
var ATOM = /(\[(?:\[:\w+:\]|\\.|[^\]\\])+\]|\\.|.)(?:([*?])|\+|\{(\d{1,3})[,\d]*\})?/g;
function characterFor(atom, row) {
  if (!/^(?:\[|\\[dwsS]|\.)/.test(atom)) return atom.slice(-1);
  try {
    const members = CHARACTERS.match(new RegExp(atom.replace(/\[:\w+:\]/g, "a1"), "g")) ?? [];
    return members[row % members.length] ?? "";
  } catch {
    return atom;
  }
}
function textMatching(pattern, row) {
  if (!/[\^$[\\]/.test(pattern)) return pattern.replace(/[%*]/g, String(row + 1));
  let flat = pattern.replace(/^\^|\$$/g, "");
  while (GROUP.test(flat)) {
    flat = flat.replace(
      GROUP,
      (_, inside, times) => /[*?]/.test(times) ? "" : inside.split("|")[0] ?? ""
    );
  }
  return flat.replace(
    ATOM,
    (_, atom, optional, times = "1") => optional ? "" : characterFor(atom, row).repeat(Number(times))
  );
}

// src/upgrade/database/rows/values.ts
var DAY_MS = 864e5;
var FIRST_ID = 1001;
var LONGEST_TEXT = 512;
var id = (row) => String(FIRST_ID + row);
var daysAgo = (days) => new Date(now() - days * DAY_MS).toISOString().slice(0, 10);
var uuid = (row) => `00000000-0000-4000-8000-${id(row).padStart(12, "0")}`;
var sizeOf = (type) => Number(/\((\d+)/.exec(type)?.[1]) || void 0;
var texts = (row) => [
  id(row),
  `name${"abcd".charAt(row)}`,
  `NAME${"ABCD".charAt(row)}`,
  `user${row}@example.com`,
  `https://example.com/${row}`,
  uuid(row),
  `${daysAgo(row)}T00:00:00Z`,
  "{}",
  "[]",
  ""
];
var TEXT = /char|text|clob|string|^$/;
var SAMPLES = [
  [/\[\]$/, (row) => ["{}", `{${id(row)}}`, `{${uuid(row)}}`]],
  [TEXT, texts],
  [/^bool|^tinyint\(1\)/, (row) => row < 2 ? ["1", "0"] : ["0", "1"]],
  [/multirange$/, () => ["{}"]],
  [/range$/, () => ["empty"]],
  [/^interval/, (row) => [`${row + 1} days`, `${row + 1} months`]],
  [/^point/, (row) => [`(${row},1)`]],
  [/int|^oid/, (row) => [id(row), String(row + 1), "0", String(3e4 + row)]],
  [/^(?:num|dec|real|double|float|money)/, (row) => [String(row + 1), "0", "0.5", id(row)]],
  [/^uuid/, (row) => [uuid(row), uuid(row + 100)]],
  [/^json/, (row) => ["{}", "[]", `[${id(row)}]`, `{"id": ${id(row)}}`]],
  [/^(?:timestamp|datetime)/, (row) => [row, row - 30, row + 30].map((days) => `${daysAgo(days)} 00:00:00`)],
  [/^date/, (row) => [row, row - 30, row + 30].map(daysAgo)],
  [/^time/, (row) => [`0${row + 1}:00`, `1${row + 1}:00`]],
  [/^(?:inet|cidr)/, (row) => [`192.0.2.${row + 1}`, `192.0.2.${row + 101}`]],
  [/^macaddr/, (row) => [`02:00:00:00:00:0${row}`]],
  [/^(?:vector|halfvec)/, (row, size = 1) => [`[${`${row + 1},`.repeat(size).slice(0, -1)}]`]],
  [/^bit/, (_, size = 1) => ["1".repeat(size)]],
  [/^geo/, () => ["POINT(1 1)", "POLYGON EMPTY", "LINESTRING EMPTY", "MULTIPOLYGON EMPTY"]]
];
var isText = ({ type }) => TEXT.test(type) && !type.endsWith("[]");
var LITERAL = /'(?<text>(?:[^']|'')*)'|(?<![\w."])(?<number>-?\d+(?:\.\d+)?)/g;
var ONE_OF = /(?<!\bNOT )\bIN\s*\(|= ANY \(/i;
function literalsIn(checks) {
  const found = checks.flatMap(({ sql }) => [...sql.matchAll(LITERAL)].map(({ groups }) => groups ?? {}));
  return {
    strings: found.flatMap(({ text }) => text?.replaceAll("''", "'") ?? []),
    numbers: found.flatMap(({ number }) => number ? Number(number) : [])
  };
}
function labelsOf(column, checks) {
  const lists = checks.filter(({ columns, sql }) => columns.every((key) => key === column.key) && ONE_OF.test(sql));
  const { strings, numbers } = literalsIn(lists);
  return column.labels.length ? column.labels : strings.length ? strings : numbers.map(String);
}
function inTurn(labels, row) {
  const start = [0, 1, labels.length >> 1, labels.length - 1][row] ?? 0;
  return [...labels.slice(start), ...labels.slice(0, start)];
}
function suggestedBy(checks, column, row) {
  const { strings, numbers } = literalsIn(checks);
  const near = numbers.flatMap((number) => [number, number + 1, number - 1]);
  if (/int|^(?:num|dec|real|double|float)/.test(column.type)) {
    return [...near.map(String), ...strings.filter((text) => /^-?\d+$/.test(text))];
  }
  const lengths = near.filter((length) => length > 0 && length <= LONGEST_TEXT);
  const padded = lengths.map((length) => id(row).padStart(length, "a").slice(-length));
  if (column.type.endsWith("[]")) return strings.map((text) => `{${text}}`);
  if (column.type.startsWith("json")) {
    return [...strings, JSON.stringify(Object.fromEntries(strings.map((key) => [key, id(row)])))];
  }
  return [...strings.map((text) => textMatching(text, row)), ...strings, ...padded];
}
function valuesFor(column, checks, row, isUnique) {
  const size = sizeOf(column.type);
  const sample = SAMPLES.find(([types]) => types.test(column.type))?.[1] ?? texts;
  const literal = (text) => {
    if (column.type.includes("blob")) return `CAST(${quoteText(text)} AS BLOB)`;
    return quoteText(isText(column) && size ? text.slice(-size) : text);
  };
  const labels = inTurn(labelsOf(column, checks), row).map(literal);
  const [first = "", ...others] = sample(row, size);
  const madeUp = column.labels.length ? [] : [first, ...suggestedBy(checks, column, row), ...others].map(literal);
  const byDefault = column.default === void 0 ? [] : [`(${column.default})`];
  const isLikeliest = !isUnique && !column.type.startsWith("bool");
  return unique([...labels, ...isLikeliest ? [...byDefault, ...madeUp] : [...madeUp, ...byDefault]]);
}

// src/upgrade/database/rows/plan.ts
var isRequired = (table, { columns }) => columnsOf(table, columns).some(({ required }) => required);
function withHindsight(table, old, upgraded) {
  const later = upgraded.tables.get(table.key);
  const declared = table.foreignKeys.flatMap(({ columns: columns2 }) => columns2);
  const learned = (later?.foreignKeys ?? []).filter(
    ({ columns: columns2, parent, parentColumns }) => columns2.every((key) => table.columns.has(key) && !declared.includes(key)) && parentColumns.every((key) => old.tables.get(parent)?.columns.has(key))
  );
  const columns = [...table.columns].map(([key, column]) => {
    const now2 = later?.columns.get(key);
    const isCast = now2 && isText(column) && !isText(now2) && !column.type.includes("(1)");
    return [key, isCast ? { ...column, type: now2.type, labels: now2.labels } : column];
  });
  const foreignKeys = [...table.foreignKeys, ...learned.map((key) => ({ ...key, obstacle: void 0 }))];
  return { ...table, columns: new Map(columns), foreignKeys };
}
function parentsFirst(tables) {
  const waiting = new Map(tables.map((table) => [table.key, table]));
  const awaited = (table) => table.foreignKeys.filter(({ parent }) => parent !== table.key && waiting.has(parent));
  const levels = [];
  while (waiting.size) {
    const left = [...waiting.values()];
    const ready = left.filter((table) => !awaited(table).length);
    const parents = new Set(left.flatMap(awaited).map(({ parent }) => parent));
    const inCycles = left.filter(({ key }) => parents.has(key));
    const entries = inCycles.filter((table) => !awaited(table).some((key) => isRequired(table, key)));
    const level = ready.length ? ready : [...entries, ...inCycles].slice(0, 1);
    levels.push(level);
    for (const { key } of level) waiting.delete(key);
  }
  return levels;
}

// src/upgrade/database/rows/read.ts
var TABLES_A_QUERY = 200;
async function without({ run }, obstacles, work) {
  const lifted = [];
  for (const obstacle of obstacles) if (!await run(obstacle.lift)) lifted.push(obstacle);
  const result = await work();
  for (const { restore } of lifted) await run(restore);
  return result;
}
function seeingAllRows(connection, catalogue, work) {
  const obstacles = storedTables(catalogue).flatMap(({ rowSecurity }) => rowSecurity ?? []);
  return without(connection, obstacles, work);
}
function countRows(connection, catalogue, tables = storedTables(catalogue)) {
  return seeingAllRows(connection, catalogue, async () => {
    const amounts = [];
    for (let from = 0; from < tables.length; from += TABLES_A_QUERY) {
      const queries = tables.slice(from, from + TABLES_A_QUERY).map(({ sql }, at) => `SELECT ${from + at} AS place, CAST(count(*) AS integer) AS amount FROM ${sql}`);
      const rows = await connection.select(queries.join(" UNION ALL "));
      for (const { place, amount } of rows) amounts[place] = amount;
    }
    const counts = new Map(storedTables(catalogue).map(({ key }) => [key, 0]));
    for (const [at, { key }] of tables.entries()) counts.set(key, amounts[at] ?? 0);
    return counts;
  });
}
async function readKeys({ literalFunction }, { select }, table, keys, most) {
  const columns = columnsOf(table, keys).map(({ sql }) => `t.${sql}`);
  if (!columns.length) return [];
  const rows = await select(`
    SELECT ${columns.map((column, at) => `${literalFunction}(${column}) AS k${at}`).join(", ")} FROM ${table.sql} t
    WHERE ${columns.map((column) => `${column} IS NOT NULL`).join(" AND ")}
    ORDER BY ${columns.map((column) => `${column} DESC`).join(", ")} ${most ? `LIMIT ${most}` : ""}`);
  return rows.map((row) => Object.values(row)).reverse();
}

// src/upgrade/database/rows/search.ts
function* changes(picks, columns, amount, choices) {
  if (amount === 0) yield picks;
  if (amount === 0 || amount > columns.length) return;
  for (const [at, column] of columns.entries()) {
    for (let pick = 0; pick < choices(column); pick++) {
      if (pick === (picks.get(column) ?? 0)) continue;
      yield* changes(new Map(picks).set(column, pick), columns.slice(at + 1), amount - 1, choices);
    }
  }
}
function* smallChangesFirst(picks, columns, choices) {
  yield* changes(picks, columns, 1, choices);
  for (const most of [2, 5, Infinity]) {
    for (let amount = 2; amount <= columns.length; amount++) {
      yield* changes(picks, columns, amount, (column) => Math.min(choices(column), most));
    }
  }
}
var nameOf = ({ constraint, words }) => constraint ?? words.replace(/\. .*/s, "");
async function insertSomeRow(search, start, mostTries) {
  let triesLeft = mostTries;
  async function getPast(error2, picks, earlier) {
    const met = [...earlier, nameOf(error2)];
    for (const changed of smallChangesFirst(picks, search.suspects(error2), search.choices)) {
      if (triesLeft-- <= 0) return void 0;
      const next = await search.insert(changed);
      if (!next) return changed;
      const isProgress = next.cause === "constraint" && !met.includes(nameOf(next));
      const found = isProgress && await getPast(next, changed, met);
      if (found) return found;
    }
    return void 0;
  }
  const error = await search.insert(start);
  return error ? await getPast(error, start, []) ?? error : start;
}

// src/upgrade/database/rows/table-rows.ts
var VARIED_ROWS = 4;
var SPARSE_ROW = 3;
var TWIN_ROW = 1;
var writableColumns = ({ columns }) => [...columns.values()].filter(({ automatic }) => automatic !== "computed");
var isSame = (a = "", b = "") => a.replaceAll("'", "") === b.replaceAll("'", "");
function columnsThatDiffer(table) {
  const references = table.foreignKeys.flatMap(({ columns }) => columns);
  const isPlentiful = (column) => !column.type.startsWith("bool") && !labelsOf(column, table.checks).length;
  const differing = new Set(writableColumns(table).flatMap(({ automatic, key }) => automatic ? key : []));
  for (const keys of table.uniques.toSorted((a, b) => a.length - b.length)) {
    if (keys.some((key) => differing.has(key))) continue;
    const plentiful = columnsOf(table, keys).filter(isPlentiful);
    const chosen = plentiful.findLast(({ key }) => !references.includes(key))?.key ?? plentiful.at(-1)?.key ?? keys.at(-1);
    if (chosen !== void 0) differing.add(chosen);
  }
  return differing;
}
function rowsFor(table, parents, amount) {
  const differing = columnsThatDiffer(table);
  const checksOf = memo((key) => table.checks.filter(({ columns }) => columns.includes(key)));
  const turnOf = (row, keys) => row === TWIN_ROW && !keys.some((key) => differing.has(key)) ? 0 : row;
  function references(row) {
    const values = /* @__PURE__ */ new Map();
    for (const foreignKey of table.foreignKeys.toSorted((a, b) => b.columns.length - a.columns.length)) {
      const { columns, parent } = foreignKey;
      const fits = (key) => columns.every((column, at) => isSame(values.get(column)?.[0] ?? key[at], key[at]));
      const keys = (parents.get(foreignKey) ?? []).filter(fits);
      const sibling = table.foreignKeys.filter((other) => other.parent === parent).indexOf(foreignKey);
      const start = (turnOf(row, columns) + sibling) % keys.length;
      const inTurn2 = [...keys.slice(start), ...keys.slice(0, start)];
      for (const [at, column] of columns.entries()) {
        const choices = inTurn2.map((key) => key[at] ?? "NULL");
        if (!values.get(column)?.length) values.set(column, choices);
      }
    }
    return values;
  }
  return Array.from({ length: amount }, (_, row) => {
    const referred = references(row);
    const choicesOf = (column) => {
      const { key } = column;
      const inParents = referred.get(key);
      const madeUp = () => valuesFor(column, checksOf(key), turnOf(row, [key]), differing.has(key));
      const values = inParents?.length ? inParents : madeUp();
      if (column.required || table.primaryKey.includes(key)) return values;
      const [first = "NULL", ...others] = values;
      return row === SPARSE_ROW || inParents?.length === 0 ? ["NULL", ...values] : [first, "NULL", ...others];
    };
    return new Map(writableColumns(table).map((column) => [column.key, choicesOf(column)]));
  });
}

// src/upgrade/database/rows/fill.ts
var TRIES = { firstRow: 600, laterRow: 30 };
function insertOf({ engine }, table, rows, picks = /* @__PURE__ */ new Map()) {
  const columns = writableColumns(table);
  const valuesOf = (row) => columns.map(({ key }) => row.get(key)?.[picks.get(key) ?? 0] ?? "NULL");
  return `INSERT INTO ${table.sql} (${columns.map(({ sql }) => sql).join(", ")}) ${engine.insertOption}
    VALUES ${rows.map((row) => `(${valuesOf(row).join(", ")})`).join(", ")}`;
}
async function runTogether({ run }, statements) {
  const error = await run(["BEGIN", ...statements, "COMMIT"].join(";\n"));
  if (error) await run("ROLLBACK");
  return !error;
}
function suspectsOf(table, { constraint }) {
  const named = table.checks.filter(
    ({ name }) => constraint && (name === constraint || name.startsWith(`"${constraint}"`))
  );
  const inChecks = (named.length ? named : table.checks).flatMap(({ columns }) => columns);
  return unique(named.length ? inChecks : [...inChecks, ...table.uniques.flat(), ...table.columns.keys()]);
}
async function insertOneByOne(target, table, rows) {
  let picks;
  for (const row of rows) {
    const search = {
      insert: (tried) => target.connection.run(insertOf(target, table, [row], tried)),
      suspects: (error) => suspectsOf(table, error),
      choices: (column) => row.get(column)?.length ?? 0
    };
    const found = await insertSomeRow(search, picks ?? /* @__PURE__ */ new Map(), picks ? TRIES.laterRow : TRIES.firstRow);
    if (!("words" in found)) picks ??= found;
    else if (!picks) return found;
  }
  return void 0;
}
async function fillTable(target, table, rows) {
  if (!await target.connection.run(insertOf(target, table, rows))) return void 0;
  const error = await insertOneByOne(target, table, rows);
  if (!error || !table.triggers) return error;
  return without(target.connection, [table.triggers], () => insertOneByOne(target, table, rows));
}
async function parentRows({ engine, connection, catalogue }, key) {
  const parent = catalogue.tables.get(key.parent);
  return parent ? readKeys(engine, connection, parent, key.parentColumns, VARIED_ROWS) : [];
}
async function closeCycle(target, table, foreignKey) {
  const equal = (keys, values) => columnsOf(table, keys).map(({ sql }, at) => `${sql} = ${values[at]}`);
  const parents = await parentRows(target, foreignKey);
  const rows = await readKeys(target.engine, target.connection, table, table.primaryKey, VARIED_ROWS);
  for (const [at, row] of rows.entries()) {
    const parent = parents[foreignKey.parent === table.key ? at - 1 : at % parents.length];
    if (!parent || at === SPARSE_ROW && !isRequired(table, foreignKey)) continue;
    await target.connection.run(`UPDATE ${table.sql} SET ${equal(foreignKey.columns, parent).join(", ")}
      WHERE ${equal(table.primaryKey, row).join(" AND ")}`);
  }
}
function keysAmong(rows, columns) {
  const keys = rows?.map((row) => columns.map((column) => row.get(column)?.[0] ?? "NULL"));
  return keys?.flat().every((value) => value.startsWith("'")) ? keys : void 0;
}
function fill(target, tables, amount) {
  const { connection, catalogue } = target;
  const errors = /* @__PURE__ */ new Map();
  const sent = /* @__PURE__ */ new Map();
  const open = [];
  const toRestore = [];
  async function offerTo(table) {
    const parents = /* @__PURE__ */ new Map();
    for (const foreignKey of table.foreignKeys) {
      const known = keysAmong(sent.get(foreignKey.parent), foreignKey.parentColumns);
      const keys = known ?? await parentRows(target, foreignKey);
      parents.set(foreignKey, keys);
      if (keys.length) continue;
      open.push([table, foreignKey]);
      const obstacle = isRequired(table, foreignKey) && foreignKey.obstacle;
      if (obstacle && !await connection.run(obstacle.lift)) toRestore.push(obstacle.restore);
    }
    return rowsFor(table, parents, amount);
  }
  async function fillTogether(level) {
    const offers = [];
    for (const table of level) offers.push([table, await offerTo(table)]);
    const inserts = offers.map(([table, rows]) => insertOf(target, table, rows));
    const allFit = await runTogether(connection, inserts);
    for (const [table, rows] of offers) {
      const error = allFit ? void 0 : await fillTable(target, table, rows);
      if (error) errors.set(table.key, error);
      if (allFit && !table.triggers) sent.set(table.key, rows);
    }
  }
  return seeingAllRows(connection, catalogue, async () => {
    for (const level of parentsFirst(tables)) await fillTogether(level);
    for (const [table, foreignKey] of open) await closeCycle(target, table, foreignKey);
    for (const sql of toRestore) await connection.run(sql);
    return errors;
  });
}

// src/upgrade/database/trial.ts
async function readContents({ engine, migrator }, connection) {
  const catalogue = await engine.readCatalogue(connection);
  catalogue.tables.delete(migrator.scripts?.history ?? "");
  const withRows = storedTables(catalogue).filter(({ wasEmpty }) => !wasEmpty);
  return { catalogue, counts: await countRows(connection, catalogue, withRows) };
}
var contentsOf = (parts, database) => database.open((connection) => readContents(parts, connection));
async function save({ engine, live }, purpose) {
  const copy = engine.database(purpose);
  await copy.reset(live);
  return () => live.reset(copy);
}
async function upgrade(bench, carriesOn = false) {
  const { engine, migrator, live, foreignKeys } = bench;
  const { refusals, cascadingDrops } = await migrator.upgrade({ foreignKeys, carriesOn });
  const [first] = refusals;
  if (first && (!carriesOn || first.cause === "server")) assertIsAboutMigrations(first, engine, migrator);
  if (first && !(carriesOn && migrator.scripts)) return { refusals };
  const drops = cascadingDrops ?? (engine.foreignKeys !== void 0 && foreignKeys !== false);
  return { refusals, after: { ...await contentsOf(bench, live), drops } };
}
function upgradeFilled(bench, tables, amount, trap) {
  const { engine, live, written, installed } = bench;
  const { restore, catalogue } = written ?? installed;
  const rows = amount === 1 ? "one plain row" : "generated rows";
  const title = tables.length ? `${rows} in ${count(tables.length, "table")}` : "no generated rows";
  return bench.timed(`new: upgrade with ${title}${trap ? ", and a trap that may make it fail" : ""}`, async () => {
    await restore();
    const filled = await live.open(async (connection) => {
      const errors = await fill({ engine, connection, catalogue }, tables, amount);
      const before = await countRows(connection, catalogue);
      if (trap) await connection.run(trap);
      return { errors, before };
    });
    return { ...filled, ...await upgrade(bench, true), tables };
  });
}

// src/upgrade/database/install.ts
function rehearsalFor({ session: { upgrade: upgrade2 }, engine, migrator }) {
  const hasCommandsFirst = upgrade2.setup ?? upgrade2.write ?? upgrade2.read;
  return migrator.scripts?.isLikeFresh && !hasCommandsFirst ? engine.rehearse : void 0;
}
function restoreByInstalling({ migrator, live }) {
  let isUsed = false;
  return async () => {
    if (isUsed) await live.reset().then(() => migrator.installOld?.());
    isUsed = true;
  };
}
async function installOld(parts) {
  const { session, engine, migrator, live } = parts;
  const rehearse = rehearsalFor(parts);
  let rehearsed;
  const refusal = await migrator.installOld?.(async (connection) => {
    rehearsed = await rehearse?.(connection, migrator.scripts?.pending ?? [], () => readContents(parts, connection));
  });
  if (refusal) {
    assertIsAboutMigrations(refusal, engine, migrator);
    throw oldDoesNotInstall(refusal, session.old.label);
  }
  const contents = await contentsOf(parts, live);
  if (!storedTables(contents.catalogue).length) {
    const mend = migrator.scripts ? "If that release had another tool, set `upgrade.migrate`." : "Make `upgrade.migrate` use the database in `DATABASE_URL`.";
    throw new NoVerdict(
      `The previous release, ${quote(session.old.label)}, made no table, so the test could not have failed.`,
      `${mend} If that release is broken, list it under \`withdrawn\`.`
    );
  }
  return { ...contents, rehearsed, restore: rehearse ? restoreByInstalling(parts) : await save(parts, "installed") };
}
async function installFresh(parts, database) {
  await database.reset();
  const refusal = await parts.migrator.installNew(database);
  if (!refusal) return { fresh: await contentsOf(parts, database) };
  assertIsAboutMigrations(refusal, parts.engine, parts.migrator);
  return { failure: refused(refusal, "on a fresh install") };
}

// src/upgrade/database/rules/schemas.ts
function partsNotIn(other, { tables }) {
  return [...tables.values()].flatMap((table) => {
    const bare = bareName(table);
    if (!other.tables.has(table.key)) return [{ kind: "table", subject: table.name, names: [bare] }];
    return columnsNotIn(other, table).map(({ name }) => ({
      kind: "column",
      subject: `${table.name}.${name}`,
      names: [bare, name]
    }));
  });
}
function detailsOf2({ subject, names }, statements) {
  const statement = statements.find(({ code }) => names.every((name) => mentions(code, name)));
  return { subject, file: statement?.file, line: statement?.line };
}
var drift = (upgraded, fresh, onlyFresh = []) => partsNotIn(upgraded, fresh).map((part) => {
  const details = detailsOf2(part, onlyFresh);
  const cause = details.file ? ` An existing database does not run that part of ${quote(details.file)}.` : "";
  return finding(
    "upgrade.drift",
    `The upgraded database lacks the ${part.kind} ${quote(part.subject)}, which a fresh install has.${cause}`,
    "Add it in a new migration that sorts after every released one. If the app adds it as it starts, waive it.",
    details
  );
});
var takesAway = ({ code }) => /\b(?:drop|rename)\b/.test(code);
var dropped = ({ old, upgraded, pending = [] }) => partsNotIn(upgraded, old).map((part) => {
  const details = detailsOf2(part, pending.filter(takesAway));
  return finding(
    "upgrade.dropped",
    `The ${part.kind} ${quote(part.subject)} is gone after ${details.file ? quote(details.file) : "the upgrade"}.`,
    "Check that what it held has moved, or is meant to go.",
    details
  );
});
var linesOf = ({ tables, definitions }) => /* @__PURE__ */ new Set([
  ...[...tables.values()].flatMap(
    (table) => [...table.columns.values()].map(
      ({ key, type, required, default: value }) => [`${table.key}.${key}`, type, required && "not null", value !== void 0 && `default ${value}`].filter(Boolean).join(" ")
    )
  ),
  ...definitions
]);
function otherDifferences(upgraded, fresh) {
  const missing = partsNotIn(upgraded, fresh);
  const [one, other] = [linesOf(upgraded), linesOf(fresh)];
  const isKnown = (line) => missing.some(({ names }) => names.every((name) => mentions(line, name)));
  const evidence = [
    ...[...other].filter((line) => !one.has(line) && !isKnown(line)).map((line) => `only fresh:    ${line}`),
    ...[...one].filter((line) => !other.has(line)).map((line) => `only upgraded: ${line}`)
  ];
  if (!evidence.length) return [];
  const message = `The upgraded schema and a fresh install's differ in ${count(evidence.length, "definition")}.`;
  const fix = "If the app counts on one of them, make the two alike in a new migration.";
  return [finding("upgrade.risk", message, fix, { evidence })];
}

// src/upgrade/database/scripts/apply.ts
var DROPS = /^drop table /;
var NEEDS_NO_TRANSACTION = /^(?:vacuum|alter system|reindex (?:database|schema|system)|pragma (?:journal_mode|synchronous) =)/;
var MAKES_ROLE = /^create (?:role|user|group) (?!mapping )/;
function runsInTransaction({ statements, wantsNoTransaction }) {
  const opensItsOwn = OPENS.test(statements.find(({ code }) => OPENS.test(code) || CLOSES.test(code))?.code ?? "");
  const cannot = statements.some(({ code }) => CONCURRENT.test(code) || NEEDS_NO_TRANSACTION.test(code));
  return !wantsNoTransaction && !opensItsOwn && !cannot;
}
async function tryOut({ run, inTransaction }, { sql, code }) {
  if (!inTransaction() || CLOSES.test(code) || /^(?:savepoint|release|rollback|set)\b/.test(code)) return run(sql);
  await run("SAVEPOINT release_gate");
  const error = await run(sql);
  await run(`${error ? "ROLLBACK TO release_gate; " : ""}RELEASE release_gate`);
  return error;
}
function inBulk(scripts) {
  const joined = [];
  let bulk;
  for (const script of scripts) {
    const [first] = script.statements;
    if (!first) continue;
    if (!runsInTransaction(script) || script.statements.some(({ code }) => CLOSES.test(code))) {
      joined.push(script);
      bulk = void 0;
      continue;
    }
    if (!bulk) {
      bulk = { ...first, sql: "", code: "" };
      joined.push({ statements: [bulk], wantsNoTransaction: true });
    }
    bulk.sql += `BEGIN;
${script.statements.map(({ sql }) => `${sql};
`).join("")}COMMIT;
`;
  }
  return joined;
}
async function apply(connection, scripts, transaction, { carriesOn, beforeCommit }) {
  const outcome = { refusals: [], cascadingDrops: [] };
  let last;
  async function commit() {
    const error = connection.inTransaction() && await connection.run("COMMIT");
    if (!error) return;
    outcome.refusals.push({ ...error, statement: last && { ...last, code: "commit" } });
    await connection.run("ROLLBACK");
  }
  const hasStopped = () => outcome.refusals.length > 0 && !carriesOn;
  for (const script of scripts) {
    const isWrapped = transaction !== "none" && runsInTransaction(script);
    if (!isWrapped) await commit();
    else if (!connection.inTransaction()) await connection.run("BEGIN");
    for (const statement of script.statements) {
      if (hasStopped()) return outcome;
      last = statement;
      const makesRole = MAKES_ROLE.test(statement.code);
      const error = await (carriesOn || makesRole ? tryOut(connection, statement) : connection.run(statement.sql));
      if (error && !(makesRole && error.words.endsWith("already exists")))
        outcome.refusals.push({ ...error, statement });
      else if (DROPS.test(statement.code) && connection.cascadesOnDrop()) outcome.cascadingDrops.push(statement);
    }
    if (hasStopped()) return outcome;
    if (transaction !== "all scripts" || !isWrapped) await commit();
  }
  await beforeCommit?.(connection);
  await commit();
  return outcome;
}

// src/upgrade/database/scripts/read.ts
var SQL_FILE = /\.(?:(?:p|pg)?sql|sqlite)$/i;
var COPY_FROM_SCRIPT = /^copy .* from stdin\b/;
var needsMigrate = (file, why) => new NoVerdict(`${quote(file)} ${why}.`, SET_MIGRATE, { file });
function withStandIns(statement, placeholder) {
  if (!placeholder) return statement;
  const placeholders = [...statement.sql.matchAll(placeholder)].map(([whole]) => whole);
  return { ...statement, sql: statement.sql.replace(placeholder, "1"), placeholders };
}
async function readRelease(files, history, { tool, sql }, language) {
  const byName = new Map(history.files.map((file) => [file.name, file]));
  async function wantsNoTransaction(name, text) {
    const { settings, noTransaction } = sql;
    const beside = settings && byName.get(settings.name(name));
    if (beside && settings.noTransaction.test((await readScript(files, beside)).text)) return true;
    return noTransaction?.test(text) ?? false;
  }
  async function read(migration) {
    const { path, name } = migration.file;
    if (!SQL_FILE.test(path)) throw needsMigrate(path, "is a migration in code, which only the app can run");
    const { text } = await readScript(files, migration.file);
    if (text.includes("\0"))
      throw new NoVerdict(`${quote(path)} holds a NUL character.`, "Save it as UTF-8.", { file: path });
    const statements = statementsOf(path, sql.upPart?.(text) ?? text, language).map(
      (one) => withStandIns(one, sql.placeholder)
    );
    if (statements.some(({ code }) => COPY_FROM_SCRIPT.test(code)))
      throw needsMigrate(path, "holds `COPY \u2026 FROM stdin`, which needs its tool");
    return { migration, text, statements, wantsNoTransaction: await wantsNoTransaction(name, text) };
  }
  const scripts = await Promise.all(history.migrations.map(read));
  return {
    scripts: new Map(scripts.map((script) => [script.migration.file.path, script])),
    checkpoints: scripts.filter(({ text }) => tool.squash?.isCheckpoint?.(text)).map(({ migration }) => migration)
  };
}

// src/upgrade/database/scripts/index.ts
var NUMBERED_CODE = /^\d+_[^/.]*(?<!_test)\.(?:go|rs|py|rb|[cm]?[jt]s)$/;
var codeIn = ({ files }) => files.find(({ name }) => NUMBERED_CODE.test(name))?.path;
function* warningsAbout({ before, after }, statements) {
  const known = new Set(before.problems.map(({ file }) => file));
  for (const { file, reason } of after.problems) {
    const message = `${quote(file)} ${reason}. It was left out of the test.`;
    if (!known.has(file)) yield finding("upgrade.risk", message, "Mend it, or remove it.", { file });
  }
  const names = unique(statements.flatMap(({ placeholders }) => placeholders));
  const fix = `If that matters: ${SET_MIGRATE}`;
  if (names.length) yield finding("upgrade.risk", `The test put \`1\` in the place of ${quoteAll(names)}.`, fix);
  const code = codeIn(after);
  if (code) yield finding("upgrade.risk", `The test did not run the folder's code, such as ${quote(code)}.`, fix);
}
async function byScripts(session, engine, live) {
  const folder = await findFolder(session);
  const { before, after, sql } = folder;
  const [old, now2] = await Promise.all([
    readRelease(session.old.files, before, folder, engine.language),
    readRelease(session.new.files, after, folder, engine.language)
  ]);
  const scriptsOf = ({ scripts }, migrations) => migrations.flatMap(({ file }) => scripts.get(file.path) ?? []);
  const hasPlaceholder = (one) => scriptsOf(now2, [one]).some(({ text }) => sql.placeholder && text.match(sql.placeholder));
  const oldInstall = scriptsOf(old, forFreshInstall(before.migrations, folder, old.checkpoints));
  const newInstall = scriptsOf(now2, forFreshInstall(after.migrations, folder, now2.checkpoints));
  const pending = scriptsOf(now2, forUpgrade(folder, now2.checkpoints, hasPlaceholder));
  const foreignKeys = session.upgrade["foreign-keys"] ?? sql.foreignKeys;
  const applyTo = (database, scripts, way, first) => database.open(async (connection) => {
    if (engine.foreignKeys) await connection.run(engine.foreignKeys.turn(way.foreignKeys ?? false));
    if (first) await connection.run(first);
    return apply(connection, scripts, sql.transaction, way);
  });
  const { history } = sql;
  const makeHistory = history && `CREATE TABLE ${history.table} (${history.columns})`;
  async function install(database, scripts, beforeCommit) {
    const refusalOf2 = async (all) => (await applyTo(database, all, { foreignKeys, beforeCommit }, makeHistory)).refusals[0];
    if (sql.transaction === "one script") {
      if (!await refusalOf2(inBulk(scripts))) return void 0;
      await database.reset();
    }
    return refusalOf2(scripts);
  }
  const statementsIn = (scripts) => scripts.flatMap(({ statements }) => statements);
  const upgraded = [...oldInstall, ...pending];
  const hasRun = new Set(statementsIn(upgraded).map(({ code }) => code));
  const hadScripts = oldInstall.length > 0 || before.problems.length > 0 || before.files.some(({ name }) => name.endsWith(".sql"));
  return {
    installOld: hadScripts ? (beforeCommit) => install(live, oldInstall, beforeCommit) : void 0,
    installNew: (database) => install(database, newInstall),
    upgrade: (way) => applyTo(live, pending, way),
    foreignKeys,
    scripts: {
      history: sql.history?.table,
      pending: statementsIn(pending),
      onlyFresh: statementsIn(newInstall).filter(({ code }) => !hasRun.has(code)),
      isLikeFresh: upgraded.length === newInstall.length && upgraded.every(({ text }, at) => text === newInstall[at]?.text),
      code: codeIn(after),
      warnings: [...warningsAbout(folder, statementsIn(newInstall))]
    }
  };
}

// src/upgrade/database/rules/copies.ts
var INSERT = /\binsert (?:or \w+ )?into (?<into>(?:\S+ \. )?\S+) (?:\( (?!select )(?<list>[^()]*)\) )?(?:[( ]*select (?:distinct )?(?<select>[^;]*))?/g;
var BRACKETS = /(?:\bcast )?\(([^()]*)\)/g;
var TAKES_NO_VALUE = /^(?:constraint|primary|unique|check|foreign)\b| as …/;
function itemsOf(list) {
  let flat = list;
  while (flat.match(BRACKETS)) {
    flat = flat.replace(BRACKETS, (_, inside) => /^ null (?:as |$)/.test(inside) ? "null" : "\u2026");
  }
  const [items = ""] = flat.split(/ from |\)/);
  return items.split(",").map((item) => item.trim());
}
function columnsCreated(table, earlier) {
  const start = new RegExp(String.raw`^create (?:\w+ )?table (?:if not exists )?${escapeRegExp(table)} \(`);
  const create = earlier.findLast(({ code }) => start.test(code));
  const items = create ? itemsOf(withoutTexts(create).replace(start, "")) : [];
  return items.filter((item) => !TAKES_NO_VALUE.test(item)).map((item) => item.replace(/ .*/, ""));
}
function itemFor(column, columns, items) {
  const at = columns.indexOf(column);
  const star = items.findIndex((item) => item.endsWith("*"));
  if (star === -1 || at < star) return items[at];
  return items[Math.max(star, at - columns.length + items.length)];
}
function valuesInserted(table, column, statement, earlier) {
  return [...withoutTexts(statement).matchAll(INSERT)].flatMap(({ groups: { into = "", list, select = "" } = {} }) => {
    if (!mentions(into, table)) return [];
    if (list !== void 0 && !mentions(list, column)) return "null";
    const columns = list === void 0 ? columnsCreated(into, earlier) : itemsOf(list);
    return itemFor(column.toLowerCase(), columns, itemsOf(select)) ?? "";
  });
}

// src/upgrade/database/rules/required.ts
var REQUIRED = String.raw`(?:(?!generated)[^,;()]|\([^()]*\))*?\b(?:not null|primary key)`;
var MAY_FILL = /(?<!\bon )\bupdate\b|\b(?:insert|merge|rename)\b|\btype .* using\b/;
function nullIn(refusal, wording) {
  const { table = "", column } = refusal.nullIn ?? wording.nullIn.exec(wordsOf(refusal))?.groups ?? {};
  return column === void 0 ? void 0 : { table, column };
}
var newColumns = ({ old, upgraded }) => storedTables(upgraded).flatMap((table) => columnsNotIn(old, table).map((column) => ({ table, column })));
var mayLackValue = ({ required, default: value }, { wording }) => value === void 0 ? required : wording.cannotAdd !== void 0 && /\(|^current_/i.test(value);
function wasNeverFilled({ table, column }, statement, change) {
  const { code } = statement;
  const name = escapeRegExp(column.toLowerCase());
  const adds = String.raw`\badd (?:column )?(?:if not exists )?${name} `;
  if (new RegExp(adds + REQUIRED).test(code)) return true;
  const { pending = [] } = change;
  const earlier = pending.slice(0, pending.indexOf(statement));
  const values = valuesInserted(table, column, statement, earlier);
  if (values.length && values.every((value) => /^null\b/.test(value))) return true;
  const added = newColumns(change).find((one) => one.column.name === column && isPartOf(table, bareName(one.table)));
  const mayFill = (other) => mentions(other.code, column) && MAY_FILL.test(other.code);
  if (!added || added.column.automatic || earlier.some(mayFill)) return false;
  if (code.includes(" set not null")) return !mayFill(statement);
  const names = earlier.some((other) => new RegExp(adds).test(other.code)) ? [name, "\\*"] : [name];
  const itself = new RegExp(String.raw`^(?:\w+ \. )?(?:${names.join("|")})$`);
  const fromItsTable = new RegExp(String.raw` from ${escapeRegExp(added.table.key)}(?: as)?(?: \w+)?$`);
  return fromItsTable.test(code) && values.some((value) => itself.test(value));
}

// src/upgrade/database/rules/any-row.ts
var OR_WAIVE = "If no real database has a row there, waive it.";
var ADDS = /^alter table (?:\S+ \. )?(?<table>\S+) add (?:column )?(?<column>\S+)/;
function tablesIn(refusal, { old }) {
  const [code, words] = [refusal.statement?.code ?? "", wordsOf(refusal).toLowerCase()];
  const namedIn = (text, isIn) => {
    const placeOf2 = (table) => text.indexOf(bareName(table).toLowerCase());
    const named = storedTables(old).filter((table) => isIn(text, bareName(table)));
    return named.sort((a, b) => placeOf2(a) - placeOf2(b) || b.name.length - a.name.length);
  };
  const guesses = [namedIn(code, mentions), namedIn(words, mentions), namedIn(words, isPartOf)];
  return guesses.find((tables) => tables.length) ?? [];
}
var needsValue = (refusal, { table, column }) => finding(
  "upgrade.refused",
  fails(refusal, `to add ${quote(`${table}.${column}`)} as soon as the table has a row`),
  `Give the column a constant default. Or add it as optional, fill it, and then require it. ${OR_WAIVE}`,
  { ...detailsOf(refusal), subject: `${table}.${column}`, otherSubjects: [table], waivable: true }
);
function needsValueUnsaid(refusal, name) {
  const found = needsValue(refusal, name);
  const hidden = "`migrate` hides the database's error. If old rows do get a value, have it print that, so that the test can tell.";
  return { ...found, fix: `${found.fix} ${hidden}` };
}
function columnNotAdded(refusal, change) {
  const stated = ADDS.exec(refusal.statement?.code ?? "")?.groups;
  const added = newColumns(change);
  const likely = stated ? added.filter(({ table, column }) => table.key === stated.table && column.key === stated.column) : added.filter(({ column }) => mayLackValue(column, change));
  const found = likely.find(({ column }) => mentions(wordsOf(refusal), column.name)) ?? likely[0];
  return { table: found?.table.name ?? stated?.table ?? "*", column: found?.column.name ?? stated?.column ?? "*" };
}
function stoppedDrop(refusal, change) {
  const { statement } = refusal;
  if (statement && !statement.code.startsWith("drop table ")) return void 0;
  const guarded = storedTables(change.old).flatMap(
    ({ key: key2, foreignKeys }) => foreignKeys.filter(({ parent, onDelete }) => onDelete === "refuse" && parent !== key2).map(({ parent }) => parent)
  );
  const key = statement ? tableDroppedBy(statement) : guarded.find((parent) => isRebuilt(parent, change));
  if (key === void 0) return void 0;
  const subject = change.old.tables.get(key)?.name ?? key;
  const message = fails(refusal, `to drop ${quote(subject)} as soon as a row refers to it`);
  const details = { ...detailsOf(refusal), subject, waivable: true };
  return finding("upgrade.refused", message, `${TURN_KEYS_OFF} ${OR_WAIVE}`, details);
}
function forAnyRow(refusal, change) {
  const { cannotAdd, stillReferredTo } = change.wording;
  if (stillReferredTo?.test(wordsOf(refusal))) return stoppedDrop(refusal, change);
  if (cannotAdd?.test(wordsOf(refusal))) return needsValue(refusal, columnNotAdded(refusal, change));
  const empty = nullIn(refusal, change.wording);
  if (!empty || !refusal.statement || !wasNeverFilled(empty, refusal.statement, change)) return void 0;
  const named = tablesIn(refusal, change);
  const table = named.find((one) => bareName(one) === empty.table) ?? named.find((one) => empty.table.includes(one.name));
  return needsValue(refusal, { ...empty, table: table?.name ?? empty.table });
}
var forAnyOrphan = (refusal, change) => !refusal.statement && change.wording.stillReferredTo?.test(wordsOf(refusal)) ? void 0 : forAnyRow(refusal, change);
function onlyForGeneratedRows(refusal, change, which) {
  const [table] = tablesIn(refusal, change);
  return finding(
    "upgrade.risk",
    fails(refusal, `on generated rows${table ? ` of ${quote(table.name)}` : ""} with ${which}`),
    "If real rows can be like that, mend them in the migration first. `upgrade.write` tests with rows of your own.",
    { ...detailsOf(refusal), subject: table?.name ?? refusal.statement?.file }
  );
}

// src/upgrade/database/new-columns.ts
async function hidesErrors(table, bench) {
  const trap = `CREATE TABLE release_gate_rows AS SELECT * FROM ${table.sql};
    ALTER TABLE ${table.sql} RENAME TO release_gate_aside; CREATE VIEW ${table.sql} AS SELECT * FROM release_gate_rows`;
  const { refusals } = await upgradeFilled(bench, [], 1, trap);
  return refusals.some((refusal) => !bench.engine.wording.own.test(wordsOf(refusal)));
}
async function showsBackfill(table, column, bench, change) {
  if (!isRebuilt(table.key, change)) return false;
  if (column.default !== void 0 || column.wasAddedWithDefault) return true;
  const { refusals } = await upgradeFilled(bench, [], 1, bench.engine.stopBackfill(table, column));
  return refusals.length > 0;
}
async function behindHiddenError(refusal, table, columns, bench, change) {
  if (change.wording.own.test(wordsOf(refusal)) || !await hidesErrors(table, bench)) return void 0;
  for (const column of columns.filter((one) => mayLackValue(one, change))) {
    if (await showsBackfill(table, column, bench, change)) continue;
    return needsValueUnsaid(refusal, { table: table.name, column: column.name });
  }
  return void 0;
}
async function withRowOnlyIn(table, columns, bench, change) {
  const [refusal] = (await upgradeFilled(bench, [table], 1)).refusals;
  if (!refusal) return void 0;
  const empty = nullIn(refusal, change.wording)?.column;
  const named = new RegExp(`^${wildcard(empty ?? "")}$`);
  const column = columns.find(({ name }) => named.test(name));
  if (!column) return forAnyOrphan(refusal, change) ?? behindHiddenError(refusal, table, columns, bench, change);
  const [again] = (await upgradeFilled(bench, [table], 1, bench.engine.stopBackfill(table, column))).refusals;
  const failsAlike = again && nullIn(again, change.wording)?.column === empty;
  return failsAlike ? needsValue(refusal, { table: table.name, column: column.name }) : void 0;
}
async function tryNewColumns(untried, bench, change) {
  const needsOne = (column) => !column.automatic && (column.required || mayLackValue(column, change));
  const added = newColumns(change).filter(({ column }) => needsOne(column));
  const findings = [];
  let putBack;
  for (const table of untried) {
    const columns = added.filter((one) => one.table.key === table.key).map(({ column }) => column);
    if (!columns.length) continue;
    putBack ??= await save(bench, "upgraded");
    const found = await withRowOnlyIn(table, columns, bench, change);
    if (found) findings.push(found);
  }
  await putBack?.();
  return findings;
}

// src/upgrade/database/rules/rows.ts
var KEEP_ROWS = "Keep them in the migration. If they are meant to go, waive it.";
var CHECK_REAL_ROWS = "Check that real rows are meant to go too. `upgrade.write` tests with rows of your own.";
var REMOVES = /\b(?:delete from|truncate|drop table)\b/;
function rowsGone({ key }, { before, after, replaced }, { growth }) {
  const left = after.get(key);
  if (left === void 0) return 0;
  const expected = (before.get(key) ?? 0) + Math.min(growth.get(key) ?? 0, 0);
  return Math.max(expected - left, replaced?.get(key) ?? 0);
}
function cascadingParents(table, { old, upgraded }) {
  const parentsOf = (child) => [old, upgraded].flatMap(({ tables }) => tables.get(child)?.foreignKeys ?? []).flatMap(({ parent, onDelete }) => onDelete === "cascade" ? parent : []);
  const parents = new Set(parentsOf(table.key));
  for (const known of parents) for (const parent of parentsOf(known)) parents.add(parent);
  return [...parents];
}
function dropOf(table, { drops }, { old }) {
  if (!Array.isArray(drops)) return void 0;
  const dropsIt = (name) => name === table || !old.tables.has(name) && isPartOf(name, table);
  return drops.find((statement) => dropsIt(tableDroppedBy(statement)));
}
function wentWith(parent, table, tally, change) {
  const { drops, after } = tally;
  if (!drops || !isRebuilt(parent, change)) return false;
  const bothStartOver = isRebuilt(table, change) && (after.get(parent) ?? 0) <= Math.max(change.growth.get(parent) ?? 0, 0);
  if (drops === true) return !bothStartOver && (after.get(table) ?? 0) <= 1 + Math.max(change.growth.get(table) ?? 0, 0);
  const [ofParent, ofTable] = [dropOf(parent, tally, change), dropOf(table, tally, change)];
  const tableWentFirst = ofParent && ofTable && drops.indexOf(ofTable) <= drops.indexOf(ofParent);
  return ofParent !== void 0 && !(bothStartOver && tableWentFirst);
}
function lostToCascade(table, tally, change) {
  const parent = cascadingParents(table, change).find((key) => wentWith(key, table.key, tally, change));
  if (parent === void 0) return void 0;
  const statement = dropOf(parent, tally, change);
  return finding(
    "upgrade.lost",
    `${quote(statement?.file ?? "migrate")} drops ${quote(change.old.tables.get(parent)?.name ?? parent)} while foreign keys are on, and the rows of ${quote(table.name)} go with it by \`ON DELETE CASCADE\`.`,
    `${TURN_KEYS_OFF} Or copy those rows aside, and put them back.`,
    { ...placeOf(statement), subject: table.name }
  );
}
var clearedReferences = (tally, change) => storedTables(change.old).flatMap(
  (table) => table.foreignKeys.flatMap(({ columns, parent, onDelete }) => {
    const statement = onDelete === "set" && parent !== table.key && dropOf(parent, tally, change);
    if (!statement || !change.upgraded.tables.has(parent)) return [];
    const subject = `${table.name}.${columns.join()}`;
    const message = `${quote(statement.file)} drops ${quote(parent)} while foreign keys are on, which clears ${quote(subject)} in every row.`;
    return finding("upgrade.risk", message, TURN_KEYS_OFF, { ...placeOf(statement), subject });
  })
);
var cascades = (tally, change) => storedTables(change.old).flatMap((table) => {
  const isEmptied = tally.after.get(table.key) === 0 && Boolean(tally.before.get(table.key));
  return isEmptied || rowsGone(table, tally, change) > 0 ? lostToCascade(table, tally, change) ?? [] : [];
});
function otherLosses(tables, whose, tally, change) {
  return tables.flatMap((table) => {
    const gone = rowsGone(table, tally, change);
    if (gone <= 0 || lostToCascade(table, tally, change)) return [];
    const statement = change.pending?.find(({ code }) => REMOVES.test(code) && mentions(code, bareName(table)));
    const details = { ...placeOf(statement), subject: table.name };
    const removes = `${statement ? quote(statement.file) : "The upgrade"} removes ${count(gone, "row")} of ${tally.before.get(table.key) ?? 0} from ${quote(table.name)}`;
    if (whose === "write") return finding("upgrade.lost", `${removes}, which \`write\` had filled.`, KEEP_ROWS, details);
    return finding("upgrade.risk", `${removes}, which the test had filled.`, CHECK_REAL_ROWS, details);
  });
}
var notFilled = (table, error) => finding(
  "upgrade.risk",
  `${quote(table.name)} took no generated row, so it was migrated empty${error ? `: ${quote(error.words)}` : ""}.`,
  "Give it rows with `upgrade.write`.",
  { subject: table.name }
);

// src/upgrade/database/generated.ts
var MOST_RETRIES = 4;
var uncertainIn = ({ refusals }, change) => refusals.filter((refusal, at) => (at === 0 || refusal.cause !== "statement") && !forAnyRow(refusal, change));
function tablesToFill({ installed, written, migrator }, change) {
  const { old, upgraded, growth } = change;
  const gaining = newColumns(change).map(({ table }) => table.key);
  const mayBeHistory = ({ key }) => !migrator.scripts && Boolean(growth.get(key)) && !gaining.includes(key);
  const { counts } = written ?? installed;
  return storedTables(old).filter(({ key }) => migrator.scripts && !written || !counts.get(key)).filter((table) => !mayBeHistory(table)).map((table) => withHindsight(table, old, upgraded));
}
async function withFewerTables(failed, bench, change) {
  const trials = [];
  for (let last = failed; last.refusals.length && last.tables.length; trials.push(last)) {
    const named = last.refusals.flatMap((refusal) => tablesIn(refusal, change)).map(({ key }) => key);
    const others = last.tables.filter(({ key }) => !named.includes(key));
    const isWorthTrying = others.length < last.tables.length && trials.length < MOST_RETRIES;
    last = await upgradeFilled(bench, isWorthTrying ? others : [], 1);
  }
  return trials;
}
function lossesIn({ before, after, refusals, tables }, change) {
  if (!after) return [];
  const tally = { before, after: after.counts, drops: after.drops };
  const isSpoiled = ({ subject = "" }) => refusals.some(({ statement }) => mentions(statement?.code ?? "", subject));
  const lost = cascades(tally, change).filter((found) => !isSpoiled(found));
  if (refusals.length) return lost;
  return [...lost, ...otherLosses(tables, "generated", tally, change), ...clearedReferences(tally, change)];
}
async function withGeneratedRows(bench, change) {
  const tables = tablesToFill(bench, change);
  const varied = await upgradeFilled(bench, tables, VARIED_ROWS);
  const plain = uncertainIn(varied, change).length ? await upgradeFilled(bench, tables, 1) : void 0;
  const whole = plain ? [varied, plain] : [varied];
  const partial = await withFewerTables(plain ?? varied, bench, change);
  const last = partial.at(-1) ?? plain ?? varied;
  const certain = [
    ...whole.flatMap(({ refusals }) => refusals).flatMap((refusal) => forAnyRow(refusal, change) ?? []),
    ...partial.flatMap(({ refusals }) => refusals).flatMap((refusal) => forAnyOrphan(refusal, change) ?? [])
  ];
  const isBlamed = (table = "") => certain.some(({ otherSubjects }) => otherSubjects?.includes(table));
  const untried = tables.filter((table) => !last.tables.includes(table) && !isBlamed(table.name));
  if (!bench.migrator.scripts) certain.push(...await tryNewColumns(untried, bench, change));
  const risksIn = (trial, which) => uncertainIn(trial, change).map((refusal) => onlyForGeneratedRows(refusal, change, which)).filter(({ subject }) => !isBlamed(subject));
  const empty = storedTables(change.old).filter(({ key }) => !varied.before.get(key));
  const findings = [
    ...certain,
    ...[...whole, ...partial].flatMap((trial) => lossesIn(trial, change)),
    ...plain ? risksIn(plain, "made-up values") : [],
    ...risksIn(varied, "NULLs, duplicates or other made-up values"),
    ...empty.map((table) => notFilled(table, varied.errors.get(table.key)))
  ];
  const filled = varied.before.size - empty.length;
  return { findings, filled, catalogue: last.after?.catalogue, refusal: last.refusals[0] };
}

// src/upgrade/database/written.ts
var primaryKeysIn = ({ engine, live }, { catalogue, counts }) => live.open(
  (connection) => seeingAllRows(connection, catalogue, async () => {
    const keys = /* @__PURE__ */ new Map();
    for (const table of storedTables(catalogue).filter(({ key }) => counts.get(key))) {
      keys.set(table.key, new Set((await readKeys(engine, connection, table, table.primaryKey)).map(String)));
    }
    return keys;
  })
);
async function write(parts, installed) {
  const seeded = await primaryKeysIn(parts, installed);
  await need(parts.session.old, "write");
  const restore = await save(parts, "written");
  const contents = await contentsOf(parts, parts.live);
  const hasGrown = ({ key }) => (contents.counts.get(key) ?? 0) > (installed.counts.get(key) ?? 0);
  const tables = storedTables(contents.catalogue).filter(hasGrown);
  if (!tables.length) {
    throw new NoVerdict(
      "`write` added no row to the database, so it tests nothing.",
      "Make it insert into the database in `DATABASE_URL`. Or leave `upgrade.write` out, and every table gets generated rows."
    );
  }
  const all = await primaryKeysIn(parts, contents);
  const ownIn = ({ key }) => [...all.get(key) ?? []].filter((row) => !seeded.get(key)?.has(row));
  return { ...contents, restore, own: new Map(tables.map((table) => [table, ownIn(table)])) };
}
async function replacedRows(parts, written, after, change) {
  const left = await primaryKeysIn(parts, after);
  const replaced = /* @__PURE__ */ new Map();
  for (const [table, own] of written.own) {
    const { key } = table;
    const missing = own.filter((row) => !left.get(key)?.has(row)).length;
    const hasIds = columnsOf(table, table.primaryKey).every(({ type }) => /int|uuid/.test(type));
    const growth = change.growth.get(key) ?? 0;
    const short = (written.counts.get(key) ?? 0) + growth - (after.counts.get(key) ?? 0);
    if (hasIds && missing < own.length) replaced.set(key, missing);
    else if (growth > 0 && short > 0) replaced.set(key, own.length ? Math.min(missing, short) : short);
  }
  return replaced;
}
async function withWrittenRows(bench, written, change) {
  await written.restore();
  const { refusals, after } = await bench.timed("new: upgrade with the rows of write", () => upgrade(bench));
  if (!after) return { findings: refusals.map((refusal) => refused(refusal, "on the rows of `write`")) };
  const replaced = await replacedRows(bench, written, after, change);
  const tally = { before: written.counts, after: after.counts, drops: after.drops, replaced };
  const tables = [...written.own.keys()];
  return { findings: [...cascades(tally, change), ...otherLosses(tables, "write", tally, change)], after };
}

// src/upgrade/database/trials.ts
async function withNoRows(bench) {
  const { engine, live, installed } = bench;
  await installed.restore();
  const markTable = engine.foreignKeys?.markTable;
  if (markTable) await live.open(({ run }) => run(storedTables(installed.catalogue).map(markTable).join(";\n")));
  return upgrade(bench);
}
var stoppedBy = (findings) => ({ findings, upgraded: [], filled: 0 });
var failsWithNoRows = (refusal) => refused(refusal, "on the previous release's database, even with no rows");
async function trialsWithRows(bench, empty) {
  const { session, engine, migrator, installed, written } = bench;
  const change = {
    old: installed.catalogue,
    upgraded: empty.catalogue,
    growth: new Map([...empty.counts].map(([key, amount]) => [key, amount - (installed.counts.get(key) ?? 0)])),
    pending: migrator.scripts?.pending,
    wording: engine.wording
  };
  const own = written && await withWrittenRows(bench, written, change);
  if (own && !own.after) return stoppedBy(own.findings);
  const putBack = session.upgrade.read ? await save(bench, "for_read") : void 0;
  const generated = await withGeneratedRows(bench, change);
  await putBack?.();
  if (generated.refusal) return stoppedBy([failsWithNoRows(generated.refusal)]);
  return {
    findings: [...own?.findings ?? [], ...generated.findings, ...dropped(change)],
    upgraded: [empty.catalogue, generated.catalogue ?? [], own?.after?.catalogue ?? []].flat(),
    filled: generated.filled
  };
}
async function runTrials(bench) {
  const { refusals, after } = await bench.timed("new: upgrade with no rows", () => withNoRows(bench));
  return after ? trialsWithRows(bench, after) : stoppedBy(refusals.map(failsWithNoRows));
}
var isSame2 = (one, other) => one.code === other.code && one.subject === other.subject;
var onlyIf = (state, { message, subject, file, line, evidence }) => finding(
  "upgrade.risk",
  `Only if foreign keys are ${state}: ${message}`,
  "Say whether the app has them on while it migrates, with `upgrade.foreign-keys: true` or `false`.",
  { subject, file, line, evidence }
);
function dependsOnGuess({ engine, migrator: { scripts }, installed, foreignKeys }) {
  if (!engine.foreignKeys || !scripts || foreignKeys !== void 0) return false;
  const hasKeys = storedTables(installed.catalogue).some((table) => table.foreignKeys.length);
  return hasKeys || scripts.pending.some(({ code }) => code.includes(" references "));
}
async function runAllTrials(bench) {
  if (!dependsOnGuess(bench)) return runTrials(bench);
  const withKeys = (state) => {
    const timed = (title, work) => bench.timed(`${title}, foreign keys ${state}`, work);
    return runTrials({ ...bench, foreignKeys: state === "on", timed });
  };
  const [on, off] = [await withKeys("on"), await withKeys("off")];
  const holds = (found, other) => other.findings.some((one) => isSame2(one, found));
  const stands = (found) => found.severity === "warning" || !on.upgraded.length || holds(found, on);
  return {
    ...off,
    findings: [
      ...off.findings.map((found) => stands(found) ? found : onlyIf("off", found)),
      ...on.findings.filter((found) => !holds(found, off)).map((found) => onlyIf("on", found))
    ]
  };
}

// src/upgrade/database/index.ts
var ENGINES = {
  postgres: async (session) => (await import("./upgrade-database-postgres-index.lazy.js")).openPostgres(session),
  sqlite: async (session) => (await import("./upgrade-database-sqlite-index.lazy.js")).openSqlite(session)
};
var differences = (fresh, upgraded, { migrator }) => [
  ...upgraded.flatMap((one) => drift(one, fresh, migrator.scripts?.onlyFresh)),
  ...upgraded.slice(0, 1).flatMap((one) => otherDifferences(one, fresh))
];
function warningsOf({ engine: { standIns }, migrator: { scripts } }) {
  if (!scripts || !standIns.size) return scripts?.warnings ?? [];
  const message = `SQLite lacks ${quoteAll([...standIns])}, so the test used a stand-in that does nothing.`;
  const fix = "If the app does not define it either, mend the script. To test with the real one, set `upgrade.migrate`.";
  return [...scripts.warnings, finding("upgrade.risk", message, fix)];
}
function withoutRepeats(findings) {
  const keyOf = ({ code, subject, file, line, evidence, message }) => JSON.stringify(subject ? [code, subject, code === "upgrade.risk" && file] : [code, file, line, evidence ?? message]);
  return [...groupBy(findings, keyOf).values()].map(([first]) => first);
}
async function openDatabaseTest(session) {
  const { upgrade: keys } = session;
  const { timed } = session.log;
  const engine = await ENGINES[keys.database ?? "sqlite"](session);
  const live = engine.database("live");
  const [migrator] = await Promise.all([(keys.migrate ? byCommand : byScripts)(session, engine, live), live.reset()]);
  const parts = { session, engine, migrator, live };
  const counts = { tables: 0, filled: 0 };
  let bench;
  let rehearsed;
  async function install() {
    if (!migrator.installOld) return false;
    const installed = await timed("old: install the database", () => installOld(parts));
    const written = keys.write ? await write(parts, installed) : void 0;
    bench = { ...parts, timed, installed, written, foreignKeys: migrator.foreignKeys };
    rehearsed = installed.rehearsed;
    counts.tables = installed.counts.size;
    return true;
  }
  async function migrate() {
    const hasOneTrial = bench && rehearsalFor(parts);
    const { fresh, failure } = rehearsed ? { fresh: rehearsed } : await timed("new: fresh install", () => installFresh(parts, hasOneTrial ? engine.database("fresh") : live));
    const trials = bench && await (hasOneTrial && fresh ? trialsWithRows(bench, fresh) : runAllTrials(bench));
    const { findings = [], upgraded = [], filled = 0 } = trials ?? {};
    const ofFresh = fresh ? differences(fresh.catalogue, upgraded, parts) : failure;
    session.report(withoutRepeats([...findings, ...[ofFresh].flat(), ...warningsOf(parts)]));
    counts.filled = filled;
    return trials ? upgraded.length > 0 : !failure;
  }
  const putBack = async () => (bench?.written ?? bench?.installed)?.restore();
  return { variables: live.variables, install, putBack, migrate, counts };
}
export {
  openDatabaseTest
};
