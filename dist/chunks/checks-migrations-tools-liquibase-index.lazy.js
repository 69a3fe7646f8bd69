import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  require_saxes
} from "./saxes-saxes.js";
import {
  sqlStatements,
  sqlSteps
} from "./checks-migrations-edits-sql.js";
import {
  exceededLimit
} from "./source-structured.js";
import {
  compareTexts,
  replaceInLarge
} from "./checks-migrations-edits-text.js";
import "./source-structured-parsers.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import {
  assertShallow
} from "./limits.js";
import {
  memo
} from "./async.js";
import {
  foldersAbove,
  neverRun
} from "./checks-migrations-tools-helpers.js";
import {
  groupBy,
  isRecord,
  tight,
  unique
} from "./collections.js";
import {
  Unreadable
} from "./errors.js";
import {
  lineFinder,
  quote
} from "./text.js";
import {
  __toESM
} from "./runtime.js";

// src/checks/migrations/tools/liquibase/index.ts
import { posix as posix2 } from "node:path";

// src/checks/migrations/tools/liquibase/change-set.ts
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";

// src/checks/migrations/tools/liquibase/changelog.ts
var import_saxes = __toESM(require_saxes(), 1);
var ROOT = "databaseChangeLog";
var childrenOf = ({ children = [] }, wanted) => children.filter(({ name }) => name === wanted);
var valueOf = ({ children }, wanted) => children?.find(({ name }) => name === wanted)?.value;
function textOf({ value, children }) {
  if (!children?.length) return value;
  const sorted = children.toSorted((a, b) => compareTexts(a.name, b.name));
  return ["(", sorted.map((child) => `${child.name}=${textOf(child)}`).join("\n"), ")", value].join("");
}
var packed = (node) => node.name === "changeSet" ? { name: node.name, value: JSON.stringify(asList(node)), line: node.line } : node;
var asList = ({ name, value, children }) => children ? [name, value, children.map(asList)] : [name, value];
var asNode = ([name, value, children]) => ({ name, value, children: children?.map(asNode) });
var unpacked = ({ value, line }) => ({ ...asNode(JSON.parse(value)), line });
var DEEPEST = 3;
function fromXml(text) {
  if (!text.includes(ROOT)) return void 0;
  const parser = new import_saxes.SaxesParser();
  const document = { name: ROOT, value: "", children: [] };
  const open = [];
  const innermost = () => open.at(-1) ?? document;
  let line = 1;
  parser.on("opentagstart", () => line = parser.line - Number(parser.column === 0));
  parser.on("opentag", ({ name, attributes }) => {
    const children = Object.entries(attributes).map(([key, value]) => ({ name: key, value }));
    const own = children.filter((attribute) => !/^xmlns|^xsi:/.test(attribute.name));
    assertShallow(open.push({ name: name.replace(/.*:/, ""), value: "", children: own, line }));
  });
  parser.on("text", (piece) => innermost().value += piece);
  parser.on("cdata", (piece) => innermost().value += piece);
  parser.on("closetag", () => {
    const node = open.pop();
    node.value = node.value.trim();
    innermost().children.push(open.length < DEEPEST ? packed(node) : { name: node.name, value: textOf(node) });
  });
  parser.on("error", ({ message }) => {
    if (!message.includes("undefined entity")) throw new Unreadable(`is not valid XML: ${quote(message)}`, parser.line);
  });
  parser.write(text).close();
  return childrenOf(document, ROOT)[0];
}
var WRAPPER = /^(?:changes|columns|params)$/;
function nodesIn(data, depth) {
  assertShallow(depth);
  if (Array.isArray(data)) return data.flatMap((item) => nodesIn(item, depth + 1));
  return Object.entries(isRecord(data) ? data : {}).flatMap(([name, value]) => {
    const items = [value].flat();
    if (!items.some(isRecord)) return items.map((item) => packed({ name, value: String(item) }));
    const children = nodesIn(value, depth + 1);
    return WRAPPER.test(name) ? children : [packed({ name, value: "", children })];
  });
}
function rootOf(nodes, text) {
  const root = nodes.find(({ name }) => name === ROOT);
  if (!root) return void 0;
  const lineAt = lineFinder(text);
  const lines = [...text.matchAll(/^[^#\n]*?\bchangeSet["']?\s*:/gm)].map(({ index }) => lineAt(index));
  for (const [at, changeSet] of childrenOf(root, "changeSet").entries()) changeSet.line = lines[at];
  return root;
}
async function fromJson(text) {
  try {
    return rootOf(nodesIn(JSON.parse(text), 0), text);
  } catch {
    return fromYaml(text);
  }
}
async function fromYaml(text) {
  if (!text.includes(ROOT)) return void 0;
  const limit = exceededLimit(".yaml", text);
  if (limit) throw new Unreadable(`is over the limit of ${limit} for YAML`);
  const { parseYaml } = await import("./source-structured-yaml.lazy.js");
  return rootOf(nodesIn(parseYaml(text, void 0, { takesKeysTwice: true }), 0), text);
}
var attributesIn = (line) => [...line.matchAll(/(\w+): ?(?:"([^"]*)"|(\S+))/g)].map(([, name = "", quoted, bare = ""]) => ({
  name,
  value: quoted ?? bare
}));
var CHANGE_SET = /^\s*--\s*changeset\s+(?:"([^"]+)"|([^:]+)):\s*(?:"([^"]+)"|(\S+))(.*)/i;
var DECLARATION = /^\s*--\s*(property|include|includeAll)\s+(\w+:.*)/;
var NO_SQL = /^--\s*comment:? |^\s*--\s*(?:rollback(?:SqlFile)? |precondition)/i;
var NOT_READ = /^--\s*ignoreLines:start$[^]*?^--\s*ignoreLines:end$|^[ \t]*\/\*\s*liquibase\s*rollback\s*$[^]*?\*\/[ \t]*$/gim;
function fromFormattedSql(text) {
  const header = /^\s*--\s*liquibase\s*formatted(.*)/i.exec(text)?.[1];
  if (header === void 0) return void 0;
  const children = attributesIn(header);
  let changeSet;
  let sql = { name: "sql", value: "" };
  let linesToSkip = 0;
  const lines = text.replace(NOT_READ, (ignored) => ignored.replace(/.+/g, "")).split("\n");
  for (const [at, line] of lines.entries()) {
    if (linesToSkip-- > 0) continue;
    linesToSkip = Number(/^--\s*ignoreLines:(\d+)$/i.exec(line)?.[1] ?? 0);
    const [, quotedAuthor, author = quotedAuthor, quotedId, id = quotedId, options = ""] = CHANGE_SET.exec(line) ?? [];
    const [, name, declared = ""] = DECLARATION.exec(line) ?? [];
    const checksum = /^--\s*validCheckSum:? (.*)/i.exec(line)?.[1];
    if (author && id) {
      if (changeSet) children.push(packed(changeSet));
      sql = { name: "sql", value: "" };
      const own = [{ name: "author", value: author }, { name: "id", value: id }, ...attributesIn(options), sql];
      changeSet = { name: "changeSet", value: "", children: own, line: at + 1 };
    } else if (name) children.push({ name, value: "", children: attributesIn(declared) });
    else if (checksum) changeSet?.children.push({ name: "validCheckSum", value: checksum.trim() });
    else if (!linesToSkip && !NO_SQL.test(line)) sql.value += `${line}
`;
  }
  if (changeSet) children.push(packed(changeSet));
  return { name: ROOT, value: "", children };
}

// src/checks/migrations/tools/liquibase/includes.ts
import { posix } from "node:path";
var plainPath = (path) => posix.normalize(path.replaceAll("\\", "/").replace(/^(?:classpath\*?:)?\/?|\/$/g, ""));
var isRelative = (node) => valueOf(node, "relativeToChangelogFile") === "true";
function placesOf(named, { path }, startsAtChangelog) {
  const starts = startsAtChangelog ? [posix.dirname(path)] : [...foldersAbove(path)];
  return starts.map((start) => posix.join(start, plainPath(named)));
}
var includesOf = (root) => [root, ...childrenOf(root, "modifyChangeSets")].flatMap((holder) => [
  ...childrenOf(holder, "include"),
  ...childrenOf(holder, "includeAll")
]);
var Includes = class {
  /** By the path of the file or folder that each names. */
  nodes = /* @__PURE__ */ new Map();
  /** What the includes that are not relative leave out of a path, if they agree on it. */
  searchPath;
  constructor(changelogs, files) {
    const existing = new Set(files.flatMap(({ path }) => [path, ...foldersAbove(path)]));
    const starts = [];
    for (const { file, root } of changelogs) {
      for (const node of includesOf(root)) {
        const named = valueOf(node, "file") ?? valueOf(node, "path") ?? "";
        const place = placesOf(named, file, isRelative(node)).find((path) => existing.has(path));
        if (place === void 0) continue;
        this.nodes.set(place, node);
        if (!isRelative(node) && place.endsWith(plainPath(named))) starts.push(place.slice(0, -plainPath(named).length));
      }
    }
    if (unique(starts).length === 1) this.searchPath = starts[0];
  }
  /** The `include` of a file, or the `includeAll` of a folder above it. */
  of({ path }) {
    return [path, ...foldersAbove(path)].map((place) => this.nodes.get(place)).find(Boolean);
  }
  /** The path that a database records for an included file, where the includes show it. */
  recordedPath(file) {
    const { searchPath } = this;
    const isKnown = searchPath !== void 0 && file.path.startsWith(searchPath) && this.of(file);
    return isKnown ? file.path.slice(searchPath.length) : void 0;
  }
};
var scriptsNamedIn = (text) => text.match(/(?<=["'>=:][ \t]{0,9})(?![ \t])[^"'<>=:\n]{1,300}?\.sql\b/gi) ?? [];
async function mentionsIn(folder, changelogs) {
  const placesIn = async ({ file }) => ((await folder.read(file, scriptsNamedIn)).value ?? []).flatMap(
    (named) => named.includes("}") ? posix.basename(named) : placesOf(named, file, false)
  );
  const places = new Set((await Promise.all(changelogs.map(placesIn))).flat());
  return ({ path }) => places.has(path) || places.has(posix.basename(path));
}
async function forgotten(folder, changelogs, scripts, includes) {
  const depthOf = ({ name }) => name.split("/").length;
  function leftOut(candidates, running2) {
    const least = running2.reduce((depth, file) => Math.min(depth, depthOf(file)), Infinity);
    return candidates.filter((file) => depthOf(file) >= least && !includes.of(file));
  }
  const listed = folder.files.filter((file) => includes.of(file)?.name === "include");
  const isLeaf = ({ root }) => childrenOf(root, "changeSet").length && !includesOf(root).length;
  const leaves = changelogs.filter(isLeaf).map(({ file }) => file);
  const isMentioned = await mentionsIn(folder, scripts.length ? changelogs : []);
  const unnamed = scripts.filter((file) => !isMentioned(file) && !folder.isUnchanged(file));
  const running = scripts.filter((file) => isMentioned(file) || includes.of(file));
  return [...leftOut(leaves, listed), ...leftOut(unnamed, [...listed, ...running])];
}

// src/checks/migrations/tools/liquibase/properties.ts
var placeholdersIn = (text) => text.match(/(?<=\$\{)[^{}]{1,200}(?=\})/g) ?? [];
var contextOf = (node) => ["context", "contextFilter", "labels"].flatMap((key) => valueOf(node, key) ?? []).join(" ");
var databasesOf = (node) => valueOf(node, "dbms")?.match(/!?\b(?!all\b)\w+/g) ?? [];
function isFor(node, database) {
  const listed = databasesOf(node);
  return listed.includes(database) || listed.every((one) => one.startsWith("!") && one !== `!${database}`);
}
function differs(old, now, changeSet) {
  const all = [...old, ...now, changeSet];
  const databases = unique(["any other", ...all.flatMap(databasesOf).map((one) => one.replace("!", ""))]);
  return databases.filter((database) => isFor(changeSet, database)).some(
    (database) => unique(all.map(contextOf)).some((context) => {
      const applies = (node) => isFor(node, database) && [context, ""].includes(contextOf(node));
      const [was, is] = [old.find(applies), now.find(applies)];
      return was && is && valueOf(was, "value") !== valueOf(is, "value");
    })
  );
}
function changedProperty(used, old, now, changeSet) {
  const names = new Set(used);
  for (const name of names) {
    const [before, after] = [old(name), now(name)];
    const isGone = before.flat().length > 0 && !after.flat().length;
    if (isGone || before.some((order, at) => differs(order, after[at] ?? [], changeSet))) return name;
    for (const node of before.flat()) for (const inner of placeholdersIn(valueOf(node, "value") ?? "")) names.add(inner);
  }
  return void 0;
}

// src/checks/migrations/tools/liquibase/change-set.ts
var NO_CHANGE = /^(?:comment|preConditions|rollback|validCheckSums?)$/i;
var CHANGES_ROWS = /^(?:insert|update|delete|load(?:Update)?Data|customChange|executeCommand|output|tagDatabase|empty|stop)$/;
var SQL_KEYS = /^(?:sql|selectQuery|procedureText|procedureBody)$/;
var NOT_IN_CHECKSUM = /^(?:path|relativeToChangelogFile|encoding|comments?|splitStatements|stripComments|endDelimiter)$/;
var changesOf = ({ children = [] }) => children.filter((child) => child.children ? !NO_CHANGE.test(child.name) : child.name === "sql");
function fileOf(change) {
  const named = valueOf(change, /^load(?:Update)?Data$/.test(change.name) ? "file" : "path");
  return named && `${isRelative(change) ? "./" : ""}${plainPath(named)}`;
}
function textOfChange(change, contents, ofSql) {
  const { name, value, children = [] } = change;
  const content = contents.get(fileOf(change));
  if (name.startsWith("load") && content)
    return `${valueOf(change, "tableName") ?? ""} ${content.replace(/^(?:#.*)?\n/gm, "")}`;
  if (!/^(?:sql|sqlFile|createView|createProcedure)$/.test(name)) return name + textOf(change);
  const sql = content ?? children.find((child) => SQL_KEYS.test(child.name))?.value ?? value;
  const others = children.filter((child) => !SQL_KEYS.test(child.name) && !NOT_IN_CHECKSUM.test(child.name));
  const attributes = textOf({ name, value: "", children: others });
  return name.startsWith("sql") ? attributes + ofSql(sql) : name + attributes + withoutSpaces(sql);
}
var withoutSpaces = (sql) => replaceInLarge(sql, /[ \t\n]+/g, "");
var stepsIn = (sql) => sqlSteps(sqlStatements(sql)).map(({ text }) => text).join("");
var runsAgain = ({ name, value }) => /^(?:runOnChange|runAlways|alwaysRun)=true$/i.test(`${name}=${value}`);
var validSumsOf = (node) => [...childrenOf(node, "validCheckSum"), ...childrenOf(node, "validCheckSums")].map(({ value }) => value);
var ChangeSet = class {
  constructor(name, packed2, contents, properties) {
    this.name = name;
    this.packed = packed2;
    this.contents = contents;
    this.properties = properties;
    const node = unpacked(packed2);
    const texts = this.textsOf(node);
    this.variant = `${valueOf(node, "dbms") ?? ""} ${contextOf(node)}`.trim();
    this.checksum = texts.reduce((hash, text) => hash.update(text).update("\0"), createHash("sha1")).digest("base64");
    this.usesProperties = texts.some((text) => text.includes("${"));
  }
  name;
  packed;
  contents;
  properties;
  variant;
  checksum;
  usesProperties;
  editSince(old) {
    const isSame = this.checksum === old.checksum;
    if (isSame && !this.usesProperties) return void 0;
    const node = unpacked(this.packed);
    const { line } = node;
    if (node.children?.some(runsAgain)) return void 0;
    const used = this.textsOf(node).flatMap(placeholdersIn);
    const property = changedProperty(used, old.properties, this.properties, node);
    if (property === void 0 && isSame) return void 0;
    const released = validSumsOf(unpacked(old.packed));
    const isAccepted = validSumsOf(node).some((sum) => /^(?:1:)?(?:any|all|\*)$/i.test(sum) || !released.includes(sum));
    if (!isAccepted) {
      const effect2 = property && `The property ${quote(property)} has another value, so its checksum differs, and Liquibase will refuse to update an existing database`;
      return { line, effect: effect2 };
    }
    const effect = "`validCheckSum` lets an existing database start, but that will not run it again, and will differ from a new one";
    return property === void 0 && isDeepStrictEqual(this.steps(), old.steps()) ? { line, isRepair: true } : { line, effect };
  }
  textsOf(node) {
    return changesOf(node).map((change) => textOfChange(change, this.contents, withoutSpaces));
  }
  steps() {
    const changes = changesOf(unpacked(this.packed)).filter(({ name }) => !CHANGES_ROWS.test(name));
    return changes.map((change) => textOfChange(change, this.contents, stepsIn)).filter(Boolean);
  }
};

// src/checks/migrations/tools/liquibase/index.ts
var READERS = /* @__PURE__ */ new Map([
  [".xml", fromXml],
  [".yaml", fromYaml],
  [".yml", fromYaml],
  [".json", fromJson],
  [".sql", fromFormattedSql]
]);
var isScript = ({ name }) => /\.sql$/i.test(name);
function asChangelog(file) {
  const holding = (name, ...children) => ({ name, value: "", children });
  const script = holding("sqlFile", { name: "path", value: posix2.basename(file.path) });
  const changeSet = holding("changeSet", { name: "id", value: "raw" }, { name: "author", value: "includeAll" }, script);
  return { file, root: holding("databaseChangeLog", packed(changeSet)) };
}
var asItIs = (text) => text;
async function contentsOf(folder, { file, root }) {
  const read2 = async (named2) => {
    const found = (await Promise.all(placesOf(named2, file, named2.startsWith("./")).map(folder.fileAt))).find(Boolean);
    return [named2, found ? (await folder.read(found, asItIs)).value ?? found.sha : plainPath(named2)];
  };
  const named = childrenOf(root, "changeSet").flatMap(
    (one) => changesOf(unpacked(one)).flatMap((change) => fileOf(change) || [])
  );
  return new Map(await Promise.all(unique(named).map(read2)));
}
function pathsOf({ path }, recorded) {
  const belowResources = /(?:^|\/)resources\/(.*)/.exec(path)?.[1];
  const endings = path.split("/").map((_, at, parts) => parts.slice(at).join("/"));
  const likely = belowResources ? [belowResources, path] : endings.filter((one) => one === path || one.includes("/"));
  return recorded && !likely.includes(recorded) ? [...likely, recorded] : likely;
}
function definitionsIn(changelogs) {
  const definitions = changelogs.flatMap(({ root }) => childrenOf(root, "property"));
  const byName = groupBy(definitions, (node) => valueOf(node, "name"));
  return (name) => byName.get(name) ?? [];
}
function propertiesIn(changelogs) {
  const inMasters = definitionsIn(changelogs.filter(({ root }) => includesOf(root).length));
  const inAll = definitionsIn(changelogs);
  return (own) => {
    const inOwn = definitionsIn([own]);
    return memo((name) => [inOwn, inMasters].map((first) => [...first(name), ...inOwn(name), ...inAll(name)]));
  };
}
async function changeSetsOf(folder, changelog, includes, properties) {
  const { file, root } = changelog;
  const contents = await contentsOf(folder, changelog);
  const inherited = [root, includes.of(file)].map((node) => node && valueOf(node, "logicalFilePath")).find(Boolean);
  const recorded = includes.recordedPath(file);
  const paths = pathsOf(file, recorded);
  return childrenOf(root, "changeSet").flatMap((changeSet) => {
    const node = unpacked(changeSet);
    if (valueOf(node, "ignore") === "true") return [];
    const name = [valueOf(node, "id"), valueOf(node, "author")].join("::");
    const written = valueOf(node, "logicalFilePath") ?? inherited;
    const logical = written ? plainPath(written) : void 0;
    const [id = "", ...others] = (logical ? [logical] : paths).map((path) => [path, name].join("::"));
    const part = new ChangeSet(name, changeSet, contents, properties);
    return { id, aliases: tight(others), label: logical ?? recorded, file, line: node.line, part };
  });
}
async function read(folder) {
  const readings = await Promise.all(
    folder.files.map(async (file) => {
      const reader = READERS.get(posix2.extname(file.name).toLowerCase());
      const { value, problem } = reader ? await folder.read(file, reader) : {};
      return { file, value, problem };
    })
  );
  const written = readings.flatMap(({ file, value: root }) => root ? [{ file, root }] : []);
  const scripts = readings.filter(({ file, value }) => !value && isScript(file)).map(({ file }) => file);
  const [includes, propertiesOf] = [new Includes(written, folder.files), propertiesIn(written)];
  const changelogs = [...written, ...scripts.filter((file) => includes.of(file)).map(asChangelog)];
  const changeSets = await Promise.all(changelogs.map((one) => changeSetsOf(folder, one, includes, propertiesOf(one))));
  return [
    ...changeSets.flat(),
    ...readings.flatMap(({ problem }) => problem ?? []),
    ...neverRun(await forgotten(folder, written, scripts, includes), /./, "no changelog in the folder includes it")
  ];
}
var tool = {
  title: "Liquibase",
  search: {
    pattern: '<databaseChangeLog|databaseChangeLog"? *:|^-- *liquibase +formatted',
    extensions: ["xml", "yaml", "yml", "json", "sql"]
  },
  read,
  nested: true,
  hasChecksum: true,
  labels: "fixed",
  says: {
    edited: "Liquibase will refuse to update an existing database, since its checksum differs",
    renamed: "Liquibase knows a change set by its path or `logicalFilePath` too, and will run it again on an existing database",
    duplicate: "Liquibase will refuse to update"
  },
  commands: { migrate: "liquibase update" },
  mend: {}
};
export {
  tool
};
