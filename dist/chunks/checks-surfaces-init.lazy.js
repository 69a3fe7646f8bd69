import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  findFolderFormats
} from "./checks-migrations-init-trouble.js";
import {
  oneOrList,
  shorten
} from "./checks-discovery-globs.js";
import {
  readDeclarations
} from "./checks-surfaces-declarations-index.js";
import {
  presetNames,
  readPresetFile
} from "./checks-surfaces-presets-flink.js";
import "./checks-surfaces-declarations-syntax-fold.js";
import {
  entriesOf,
  firstReadable,
  joinTunings,
  judgeLast,
  leftOut,
  whyUnreadable
} from "./checks-discovery-tuning.js";
import {
  codesOf
} from "./report-report.js";
import {
  JVM_EXTENSIONS,
  findRoomDatabases,
  findVersionedFormats,
  stateFormatOf
} from "./checks-formats-init-versions.js";
import {
  SOURCE_EXTENSIONS,
  isInside,
  isSideCode,
  sharedDepth,
  stemOf
} from "./checks-discovery-paths.js";
import "./checks-values.js";
import {
  isBelow
} from "./checks-scope.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import "./checks-migrations-folders-list.js";
import "./checks-migrations-folders-globs.js";
import "./checks-migrations-code-sql.js";
import {
  compileGlob,
  escapeGlob
} from "./glob.js";
import "./format-version.js";
import "./readers-source.js";
import {
  groupBy,
  unique
} from "./collections.js";
import {
  Unreadable,
  count,
  quote,
  quoteAll
} from "./async.js";
import "./runtime.js";

// src/checks/surfaces/init/entities.ts
var declares = ({ text }, name) => new RegExp(`\\b(?:class|record)\\s+${name}\\b`).test(text);
var EMBEDDED = /@Embedded\b(?:\([^()]*\))?\s+(?:[a-z]+\s+)*(?:\w+\s*:\s*)?([A-Z]\w*)/g;
async function surfaceOf(project, database) {
  const declaring = (names) => project.search({ pattern: `(class|record) +(${names.join("|")})`, extensions: JVM_EXTENSIONS });
  const nearest = (files, name) => files.filter((file) => declares(file, name)).sort((a, b) => sharedDepth(b.path, database.path) - sharedDepth(a.path, database.path)).slice(0, 1).map((file) => ({ name, ...file }));
  if (!database.entities.length) return [];
  const sources = await declaring(database.entities);
  const annotated = sources.filter(({ text }) => /@(?:[\w.]+\.)?(?:Entity|Fts\d)\b/.test(text));
  const entities = database.entities.flatMap((name) => nearest(annotated, name));
  const embedded = unique(entities.flatMap(({ text }) => Array.from(text.matchAll(EMBEDDED), ([, name = ""]) => name)));
  const holders = embedded.length ? await declaring(embedded) : [];
  const classes = [...entities, ...embedded.flatMap((name) => nearest(holders, name))];
  if (!classes.length) return [];
  const paths = unique(classes.map(({ path }) => path));
  const namesakes = [...sources, ...holders].filter(
    (file) => !paths.includes(file.path) && classes.some(({ name }) => declares(file, name))
  );
  return [
    {
      name: `${database.name} entities`,
      says: `${count(entities.length, "table")} of the Room database ${quote(database.name)}`,
      why: "Room refuses to open a database whose tables changed while its version did not.",
      where: {
        files: oneOrList(
          shorten(
            paths,
            namesakes.map(({ path }) => path)
          )
        ),
        symbols: unique(classes.map(({ name }) => name))
      },
      format: database.name,
      note: "schema change",
      isSpare: database.isExported
    }
  ];
}
function listOf({ name, path, isExported }) {
  return {
    name: `${name} entity list`,
    why: "A new entity needs a higher version too. List it in `symbols`, to guard its fields.",
    where: { files: escapeGlob(path), pattern: String.raw`\b(?<name>entities)\s*=\s*(?<value>[\[{][^\]}]*[\]}])` },
    format: name,
    note: "schema change",
    isSpare: isExported
  };
}
async function findEntities(project) {
  const databases = await findRoomDatabases(project);
  const isAloneInFile = (database) => databases.filter(({ path }) => path === database.path).length === 1;
  const surfacesOf = async (database) => {
    const hasList = /\bentities\s*=\s*[[{]/.test(await project.read(database.path)) && isAloneInFile(database);
    return [...await surfaceOf(project, database), ...hasList ? [listOf(database)] : []];
  };
  return (await Promise.all(databases.map(surfacesOf))).flat();
}

// src/checks/surfaces/init/models.ts
function modelsIn({ text }) {
  const classes = text.split(/^class /m).slice(1);
  return classes.flatMap((body) => /^\s+__tablename__\s*=/m.test(body) ? /^\w+/.exec(body)?.[0] ?? [] : []);
}
async function findModels(project) {
  const [sources, { formats }] = await Promise.all([
    project.search({ pattern: "__tablename__|create_all", extensions: ["py"] }),
    findFolderFormats(project)
  ]);
  if (formats.length || !sources.some(({ text }) => /\.create_all\b/.test(text))) return [];
  const files = sources.filter((file) => !isSideCode(file.path) && modelsIn(file).length > 0);
  if (!files.length) return [];
  const models = unique(files.flatMap(modelsIn));
  const globs = shorten(
    files.map(({ path }) => path),
    project.paths.filter((path) => !project.isOwn(path))
  );
  return [
    {
      name: "models",
      says: `${count(models.length, "SQLAlchemy model")} in ${quoteAll(globs, 2)}`,
      why: "An existing database keeps its old tables, whatever these classes say now.",
      where: { files: oneOrList(globs), symbols: oneOrList(models) },
      note: "schema change"
    }
  ];
}

// src/checks/surfaces/init/public-api.ts
var PATTERN = String.raw`["'](?<name>[\w.]+)["']\s*:\s*["'](?<value>stable|extension|deprecated)["']`;
async function findPublicApi(project) {
  const sources = await project.search({ pattern: "STABILITY", extensions: ["py", "ts", "js"] });
  const paths = sources.filter(({ text }) => /\bSTABILITY\b/.test(text) && new RegExp(PATTERN).test(text)).map(({ path }) => path);
  if (!paths.length) return [];
  return [
    {
      name: "public api",
      says: `a \`STABILITY\` map in ${quoteAll(paths, 3)}`,
      why: 'A name goes only after a whole minor line as "deprecated".',
      where: {
        files: oneOrList(
          shorten(
            paths,
            project.paths.filter((path) => !paths.includes(path))
          )
        ),
        pattern: PATTERN
      },
      removed: "deprecation",
      changed: "allowed"
    }
  ];
}

// src/checks/surfaces/init/declared.ts
function declarationsIn(path, text) {
  try {
    return readDeclarations(path, text).declarations;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return [];
    throw thrown;
  }
}

// src/checks/surfaces/init/serializers.ts
async function surfaceOf2({ read }, { name, path }) {
  const text = await read(path);
  if (!/\bimplements\s+SimpleVersionedSerializer\b/.test(text)) return [];
  const owner = stemOf(path);
  const writers = declarationsIn(path, text).filter(
    (one) => one.path.at(-2) === owner && one.path.at(-1)?.startsWith("serialize")
  );
  if (!writers.length || writers.some(({ unclearAt }) => unclearAt)) return [];
  return [
    {
      name: `bytes of ${name}`,
      says: `what ${quote(owner)} writes`,
      why: "Old savepoints are read with this code unless its version is raised.",
      where: { files: escapeGlob(path), symbols: `${owner}.serialize*` },
      format: name,
      removed: "allowed"
    }
  ];
}
async function findSerializers(project) {
  const { formats } = await findVersionedFormats(project);
  return (await Promise.all(formats.map((format) => surfaceOf2(project, format)))).flat();
}

// src/checks/surfaces/init/streams.ts
import { posix } from "node:path";
var EXTENSIONS = ["java", "kt", "scala", "py"];
var BEAM = /\bapache[._]beam\b|\bbeam\.[A-Z]/;
var FLINK = /flink|StateDescriptor/;
var MAPPING = { note: "transform_name_mapping" };
var SAVEPOINTS = "savepoint compatibility";
var KINDS = [
  {
    name: "state cells",
    preset: "beam-state",
    noun: "Beam state or timer id",
    why: "A running job finds its state by these ids, and decodes it with these coders.",
    cue: /StateSpec|TimerSpec/,
    hasValues: true,
    note: "state compatibility",
    removed: MAPPING
  },
  {
    name: "transforms",
    preset: "beam-transforms",
    noun: "Beam transform name",
    why: "An in-place update matches steps by these names.",
    cue: BEAM,
    removed: MAPPING
  },
  {
    name: "flink state",
    preset: "flink-state",
    noun: "Flink state descriptor",
    why: "A job restores its state from a savepoint by these names, with these types.",
    cue: FLINK,
    hasValues: true,
    note: SAVEPOINTS
  },
  {
    name: "operator ids",
    preset: "flink-uids",
    noun: "Flink operator id",
    why: "A savepoint keeps the state of each operator under its id.",
    // Other libraries have a `setUid` too.
    cue: /^(?=[^]*flink)[^]*(?:\.uid\b|DataStream|Transformation)/,
    removed: { note: SAVEPOINTS }
  }
];
function readAll(preset, sources) {
  return sources.flatMap(({ path, text }) => {
    try {
      return [readPresetFile(preset, path, text)];
    } catch (thrown) {
      if (thrown instanceof Unreadable) return [];
      throw thrown;
    }
  });
}
async function constantFiles(project, preset, users) {
  const unknown = unique(presetNames(users).flatMap((found) => /\w+$/.exec(found.unknown ?? "")?.[0] ?? []));
  if (!unknown.length) return [];
  const sources = await project.search({ pattern: `(${unknown.join("|")})[a-z: ]*=`, extensions: EXTENSIONS });
  return readAll(preset, sources).filter(({ constants }) => unknown.some((name) => constants.has(name)));
}
function globsFor({ paths: all, isOwn }, paths) {
  const inModules = paths.flatMap((path) => {
    const root = /^(?:.*\/)?src\/main\//.exec(path)?.[0];
    return root ? `${escapeGlob(root)}**/*${posix.extname(path)}` : [];
  });
  const others = paths.filter((path) => !/(?:^|\/)src\/main\//.test(path));
  return [
    ...unique(inModules),
    ...shorten(
      others,
      all.filter((path) => !isOwn(path))
    )
  ];
}
async function surfaceOf3(project, kind, sources) {
  const { preset, noun, cue, hasValues, ...rest } = kind;
  const read = readAll(
    preset,
    sources.filter(({ text }) => cue.test(text))
  ).filter(({ uses }) => uses.length);
  const users = read.filter(({ path }) => project.isOwn(path));
  const constants = await constantFiles(project, preset, users);
  const names = presetNames([...users, ...constants.filter(({ path }) => !users.some((user) => user.path === path))]);
  const unreadable = unique(names.filter(({ unknown }) => unknown).map(({ file }) => file));
  const guarded = names.filter(({ file }) => !unreadable.includes(file));
  if (!guarded.length) return [];
  const holders = unique(guarded.map(({ file }) => file));
  const globs = globsFor(project, unique([...holders, ...constants.map(({ path }) => path)]));
  const notOwn = read.map(({ path }) => path).filter((path) => !project.isOwn(path));
  const exclusions = [...unreadable, ...notOwn].filter(
    (path) => globs.some((glob) => compileGlob(glob).regex.test(path))
  );
  const files = oneOrList([...globs, ...exclusions.map((path) => `!${escapeGlob(path)}`)]);
  const leftOut2 = unreadable.length ? `, but not those of ${quoteAll(
    unreadable.map((path) => posix.basename(path)),
    2
  )}, whose constants were not found` : "";
  const says = `${count(guarded.length, noun)} in ${quoteAll(
    holders.map((path) => posix.basename(path)),
    3
  )}${leftOut2}`;
  return [
    { ...rest, says, where: { files, preset }, format: hasValues ? (await stateFormatOf(project))?.name : void 0 }
  ];
}
async function findStreamState(project) {
  const pattern = "StateSpec|TimerSpec|StateDescriptor|apache[._]beam|beam[.]|apache[.]flink|pyflink";
  const sources = await project.search({
    pattern,
    extensions: EXTENSIONS,
    among: (path) => project.isOwn(path) || path.includes("src/main/")
  });
  return (await Promise.all(KINDS.map((kind) => surfaceOf3(project, kind, sources)))).flat();
}

// src/checks/surfaces/init/surface.ts
function consequenceOf({ note, removed, changed }, format) {
  const usual = format === void 0 ? note && { note } : "migration";
  return { format, removed: removed ?? usual, changed: changed ?? usual };
}

// src/checks/surfaces/init/tables.ts
import { posix as posix3 } from "node:path";

// src/checks/surfaces/init/built-tables.ts
var BUILT_TABLE = String.raw`(?:CREATE TABLE|create table) (?<name>[^(;{$%"']{0,40}[{$%"'][^(;]{0,99})(?<value>\((?:[^()]|\((?:[^()]|\([^()]*\))*\)){1,9000}\))`;
var COLUMN_TYPE = /\s(?:int|integer|bigint|text|varchar|blob|real|boolean|timestamp|jsonb?|bytea)\b/i;
var BOOKKEEPING = /\b(?:is_applied|applied_(?:at|on))\b/i;
function buildsOwnTables({ text }) {
  const columns = Array.from(text.matchAll(new RegExp(BUILT_TABLE, "g")), ({ groups }) => groups?.value ?? "");
  return columns.length > 0 && columns.every((list) => COLUMN_TYPE.test(list) && !BOOKKEEPING.test(list));
}

// src/checks/surfaces/init/table-formats.ts
import { posix as posix2 } from "node:path";
var OF_A_DATABASE = /\b(?:schema|db|database|migrations?|sqlite|store|storage)\b/;
var MOST_MIGRATIONS_READ = 200;
async function rivalsOf(project, files) {
  const [versioned, inFolders] = await Promise.all([findVersionedFormats(project), findFolderFormats(project)]);
  const wordsIn = async (paths) => {
    const texts = await Promise.all(paths.map((path) => project.read(path)));
    return new Set(texts.join("\n").toLowerCase().match(/\w+/g));
  };
  const constants = versioned.formats.filter(({ subject }) => OF_A_DATABASE.test(subject)).map(async ({ name, path, way }) => {
    const words = await wordsIn([path]);
    const isGeneral = /^(?:schema|db|database|db schema|database schema)$/.test(name) && !files.some((file) => file.path === path);
    return {
      name,
      path,
      symbol: "symbol" in way ? way.symbol : void 0,
      words,
      home: isGeneral ? "." : posix2.dirname(path)
    };
  });
  const histories = inFolders.formats.flatMap(
    ({ name, folders }) => folders.map(async ({ path, files: migrations }) => ({
      name,
      path: `${path}/`,
      words: await wordsIn(migrations.slice(-MOST_MIGRATIONS_READ)),
      home: posix2.dirname(path) === "." ? path : posix2.dirname(path)
    }))
  );
  return Promise.all([...constants, ...histories]);
}
function likeliest(file, beside, rivals) {
  const knows = ({ words }, { tables }) => tables.some((table) => words.has(table));
  const reasons = [
    ({ path }) => path === file.path,
    ({ symbol }) => symbol !== void 0 && file.text.includes(symbol),
    (rival) => knows(rival, file) && rival.symbol === void 0,
    (rival) => beside.some((other) => knows(rival, other)) && rival.symbol === void 0,
    ({ home }) => isInside(file.path, home)
  ];
  const nearestFirst = rivals.toSorted((a, b) => sharedDepth(b.path, file.path) - sharedDepth(a.path, file.path));
  return reasons.map((reason) => nearestFirst.find(reason)).find((rival) => rival !== void 0);
}
async function formatOfTables(project, files) {
  const rivals = files.length ? await rivalsOf(project, files) : [];
  const folders = [...groupBy(files, ({ path }) => posix2.dirname(path)).values()];
  return new Map(folders.flatMap((beside) => beside.map((file) => [file, likeliest(file, beside, rivals)?.name])));
}

// src/checks/surfaces/init/tables.ts
var OTHER_EXTENSIONS = "sql sq cql ddl mts cxx exs clj cr fs groovy hs jl ml nim pl vala vb".split(" ");
var SCRATCH = /^_*(?:new|old|te?mp|backup)(?:_|$)|_(?:new|old|te?mp|backup|bak|copy)\d*$/;
var DUMP = /\b(?:database|mysql|mariadb) dump\b|\bdumped (?:by|from)\b|\bdo not edit\b|\bauto-?generated\b/i;
var HEADER_LENGTH = 1e3;
var MOST_LISTED = 8;
var BOOKKEEPING2 = /(?:^|_)migrations?$/;
var LOOSE_MIGRATION = /(?:migration|update|upgrade|delta)s?\/(?!.*(?:schema|init|latest(?!-)|install)[^/]*$).*\.sql$|\d--\d/i;
var RUST_TESTS = /^#\[cfg\((?:a(?:ll|ny)\()?test\b.*\]\s*(?:#\[.*\]\s*)*(?:pub\S* )?mod \w+ \{[^]*/m;
var WHY = "An existing database keeps its old tables, whatever these statements say now.";
function isLasting({ kind, path, annotations, members, unclearAt }) {
  const isTemporary = annotations.some((word) => word.startsWith("temp")) || SCRATCH.test(path.at(-1) ?? "");
  return kind === "table" && /^\w+$/.test(path.at(-1) ?? "") && !isTemporary && members.length > 0 && !unclearAt;
}
var nameOf = ({ path }) => path.at(-1) ?? "";
function tablesIn({ path, text }) {
  const declarations = declarationsIn(path, path.endsWith(".rs") ? text.replace(RUST_TESTS, "") : text);
  const tables = unique(declarations.filter(isLasting).map(nameOf));
  return tables.every((name) => BOOKKEEPING2.test(name)) ? [] : [{ path, text, tables }];
}
function globsFor2({ paths, isOwn }, files, notSchemas) {
  const isGoTest = (path) => path.endsWith("_test.go");
  const unwanted = [...notSchemas, ...paths.filter((path) => !isOwn(path) && !isGoTest(path))];
  const globs = shorten(
    files.map(({ path }) => path),
    unwanted
  );
  return globs.some((glob) => glob.endsWith("*.go")) ? [...globs, "!**/*_test.go"] : globs;
}
function symbolsFor(tables, others) {
  if (tables.length > MOST_LISTED && !others.length) return ["*"];
  const unclear = new Set(others.filter(({ kind, unclearAt }) => kind === "table" && unclearAt).map(nameOf));
  const inCode = new Set(others.filter(({ kind }) => kind !== "table").map(nameOf));
  const prefix = /^[a-z\d]+_/.exec(tables[0] ?? "")?.[0] ?? "";
  const hasPrefix = (name) => name.startsWith(prefix);
  if (tables.length >= 3 && prefix && tables.every(hasPrefix) && !others.map(nameOf).some(hasPrefix))
    return [`${prefix}*`];
  return tables.filter((name) => !unclear.has(name)).map((name) => inCode.has(name) ? name.toUpperCase() : name);
}
async function whereOf(project, group, notSchemas) {
  const globs = globsFor2(project, group, notSchemas);
  const matched = await project.files.glob(globs);
  const declared = await Promise.all(matched.map(async ({ path }) => declarationsIn(path, await project.read(path))));
  const tables = unique(group.flatMap((file) => file.tables)).sort();
  return {
    globs,
    tables,
    symbols: symbolsFor(
      tables,
      declared.flat().filter((one) => !isLasting(one))
    )
  };
}
var holds = ({ tool, files, path }, file) => tool ? isInside(file, path) : files.includes(file);
async function builtTables(project, sources) {
  const hasNamedTable = ({ path, text }) => declarationsIn(path, text).some(({ kind }) => kind === "table");
  const files = sources.filter((source) => !source.path.endsWith(".sql") && buildsOwnTables(source) && !hasNamedTable(source)).map((source) => ({ ...source, tables: [] }));
  const formatOf = await formatOfTables(project, files);
  return [...groupBy(files, (file) => formatOf.get(file))].map(([format, group]) => {
    const paths = group.map(({ path }) => path);
    return {
      name: format ? `statements of ${format}` : "table statements",
      says: `tables with computed names in ${quoteAll(paths, 2)}`,
      why: WHY,
      where: { files: oneOrList(paths.map(escapeGlob)), pattern: BUILT_TABLE },
      format,
      note: "schema change"
    };
  });
}
async function findTables(project) {
  const [sources, { formats, troubled }, databases] = await Promise.all([
    project.search({
      pattern: "create +([a-z]+ +)?table",
      extensions: [...SOURCE_EXTENSIONS, ...OTHER_EXTENSIONS]
    }),
    findFolderFormats(project),
    findRoomDatabases(project)
  ]);
  const histories = [...formats.flatMap(({ folders }) => folders), ...troubled];
  const isOwnSchema = ({ path, text }) => {
    const isStray = histories.some(({ strays }) => strays.includes(path));
    const isMigration = !isStray && (LOOSE_MIGRATION.test(path) || histories.some((folder) => holds(folder, path)));
    const isRooms = databases.length > 0 && /\bandroidx\.(?:room|sqlite)/.test(text);
    const isDump = posix3.extname(path) === ".sql" && (DUMP.test(text.slice(0, HEADER_LENGTH)) || /\bschema_migrations\b/.test(text));
    return !isMigration && !isRooms && !isDump && !isSideCode(path);
  };
  const files = sources.filter(isOwnSchema).flatMap(tablesIn);
  const formatOf = await formatOfTables(project, files);
  const groups = groupBy(files, (file) => formatOf.get(file));
  const surfaces = [...groups].map(async ([format, group]) => {
    const own = new Set(group.map(({ path }) => path));
    const elsewhere = [...sources.filter((source) => !isOwnSchema(source)), ...files].map(({ path }) => path).filter((path) => !own.has(path));
    const { globs, tables, symbols } = await whereOf(project, group, elsewhere);
    const surface = {
      name: groups.size > 1 && format ? `tables of ${format}` : "tables",
      says: `${count(tables.length, "table")} created in ${quoteAll(
        globs.filter((glob) => !glob.startsWith("!")),
        2
      )}`,
      why: WHY,
      where: { files: oneOrList(globs), symbols: oneOrList(symbols) },
      format,
      note: "schema change"
    };
    return symbols.length ? [surface] : [];
  });
  return (await Promise.all([...surfaces, builtTables(project, sources.filter(isOwnSchema))])).flat();
}

// src/checks/surfaces/init.ts
function laterOf({ releases }, own, formats) {
  if (typeof formats !== "string") return own;
  const exempt = (since) => releases.filter((release) => isBelow(release, since)).length;
  return exempt(formats) > exempt(own) ? formats : own;
}
var RELEASES_TRIED = 20;
async function lastAlarm(project, policy) {
  const reports = await judgeLast(project, RELEASES_TRIED, policy);
  const isAlarm = (report) => {
    const changes = report.findings.filter(({ code }) => code === "surface.needs-migration");
    const isTrue = changes.some(({ message }) => message.includes("` gained `"));
    return changes.length > 0 && !isTrue && !codesOf(report, "block").includes("migration.edited");
  };
  return reports.findLast(isAlarm)?.tag;
}
async function tuneSurface(project, draft, surface) {
  const { name, where } = surface;
  const path = ["surfaces", name];
  const format = entriesOf(draft.formats).find(([other]) => other === surface.format);
  const spec = { ...where, ...consequenceOf(surface, format?.[0]) };
  const alone = { surfaces: { [name]: where } };
  const fault = await whyUnreadable(project, alone);
  if (fault) return leftOut({ path, value: spec }, fault);
  const since = laterOf(project, await firstReadable(project, alone), format?.[1].since);
  const withFormat = format && { formats: Object.fromEntries([format]), surfaces: { [name]: { ...spec, since } } };
  const alarm = surface.isSpare && withFormat && await lastAlarm(project, withFormat);
  if (alarm) {
    const choice = `${quote(name)} is left out: it would have blocked ${quote(alarm)}, where the exported schema did not change.`;
    return { settings: [{ path, value: void 0 }], choices: [choice], doubts: [] };
  }
  const choices = [];
  if (surface.note && !format) {
    choices.push(
      `${quote(name)} has no version or migration folder, so a change needs a minor bump and ${quote(surface.note)} in the notes.`
    );
  }
  if (since)
    choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have all that it needs.`);
  return { settings: [{ path, value: { ...spec, since } }], choices, doubts: [] };
}
var discover = async (project) => {
  const finders = [findEntities, findTables, findModels, findSerializers, findStreamState, findPublicApi];
  const surfaces = (await Promise.all(finders.map((find) => find(project)))).flat();
  return {
    says: surfaces.length ? surfaces.flatMap(({ says }) => says ?? []) : ["no Room entities, tables in source, or Flink or Beam state"],
    settings: surfaces.map(({ name, where, why }) => ({ path: ["surfaces", name], value: where, comment: why })),
    guards: surfaces.length > 0,
    example: {
      path: ["surfaces", "records"],
      value: { files: "src/store.rs", symbols: ["Entry"], changed: "breaking" }
    },
    tune: async (draft) => joinTunings(await Promise.all(surfaces.map((surface) => tuneSurface(project, draft, surface))))
  };
};
export {
  discover
};
