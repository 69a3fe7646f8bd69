import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  require_saxes
} from "./saxes-saxes.js";
import {
  sqlStatements,
  sqlSteps
} from "./checks-migrations-edits-sql.js";
import "./source-text-builder.js";
import {
  LIMITS,
  inMiB
} from "./limits.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import {
  foldersAbove,
  neverRun
} from "./checks-migrations-tools-helpers.js";
import {
  groupBy,
  isRecord
} from "./collections.js";
import {
  Unreadable,
  lineFinder,
  messageOf,
  quote
} from "./errors.js";
import {
  __toESM
} from "./runtime.js";

// src/checks/migrations/tools/liquibase/index.ts
import { posix } from "node:path";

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
  const sorted = children.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return `(${sorted.map((child) => `${child.name}=${textOf(child)}`).join("\n")})${value}`;
}
var DEEPEST = 3;
var withinLimit = (depth) => {
  if (depth > LIMITS.nesting) throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`);
};
function fromXml(text) {
  if (!text.includes(ROOT)) return void 0;
  const parser = new import_saxes.SaxesParser();
  const open = [{ name: "", value: "", children: [] }];
  let line = 1;
  const addText = (piece) => {
    const node = open.at(-1);
    if (node) node.value += piece;
  };
  parser.on("opentagstart", () => line = parser.line - Number(parser.column === 0));
  parser.on("opentag", ({ name, attributes }) => {
    const children = Object.entries(attributes).map(([key, value]) => ({ name: key, value }));
    const own = children.filter((attribute) => !/^xmlns|^xsi:/.test(attribute.name));
    withinLimit(open.push({ name: name.replace(/.*:/, ""), value: "", children: own, line }));
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    const node = open.pop();
    node.value = node.value.trim();
    open.at(-1)?.children?.push(open.length > DEEPEST ? { name: node.name, value: textOf(node) } : node);
  });
  parser.on("error", ({ message }) => {
    if (!message.includes("undefined entity")) throw new Unreadable(`is not valid XML: ${quote(message)}`, parser.line);
  });
  parser.write(text).close();
  return open[0]?.children?.find(({ name }) => name === ROOT);
}
var WRAPPER = /^(?:changes|columns|params)$/;
function nodesIn(data, depth) {
  withinLimit(depth);
  if (Array.isArray(data)) return data.flatMap((item) => nodesIn(item, depth + 1));
  return Object.entries(isRecord(data) ? data : {}).flatMap(([name, value]) => {
    const items = [value].flat();
    if (!items.some(isRecord)) return items.map((item) => ({ name, value: String(item) }));
    const children = nodesIn(value, depth + 1);
    return WRAPPER.test(name) ? children : [{ name, value: "", children }];
  });
}
function fromData(data, text) {
  const root = nodesIn(data, 0).find(({ name }) => name === ROOT);
  const lineAt = lineFinder(text);
  const lines = [...text.matchAll(/^[^#\n]*?\bchangeSet["']?\s*:/gm)].map(({ index }) => lineAt(index));
  for (const [at, changeSet] of (root ? childrenOf(root, "changeSet") : []).entries()) changeSet.line = lines[at];
  return root;
}
async function fromJson(text) {
  try {
    return fromData(JSON.parse(text), text);
  } catch {
    return fromYaml(text);
  }
}
async function fromYaml(text) {
  if (!text.includes(ROOT)) return void 0;
  if (text.length > LIMITS.yamlBytes) throw new Unreadable(`is over the limit of ${inMiB(LIMITS.yamlBytes)} for YAML`);
  const { parse } = await import("./source-yaml.lazy.js");
  let data;
  try {
    data = parse(text, { schema: "failsafe", merge: true, uniqueKeys: false, maxAliasCount: 1e4, logLevel: "error" });
  } catch (thrown) {
    throw new Unreadable(`is not valid YAML: ${quote(messageOf(thrown).replace(/:?\n.*/s, ""))}`);
  }
  return fromData(data, text);
}
var attributesIn = (line) => [...line.matchAll(/(\w+): ?(?:"([^"]*)"|(\S+))/g)].map(([, name = "", quoted, bare = ""]) => ({
  name,
  value: quoted ?? bare
}));
var CHANGE_SET = /^\s*--\s*changeset\s+(?:"([^"]+)"|([^:]+)):\s*(?:"([^"]+)"|(\S+))(.*)/i;
var DECLARATION = /^\s*--\s*(property|include|includeAll)\s+(\w+:.*)/;
var NO_SQL = /^--\s*comment:? |^\s*--\s*(?:rollback |precondition)/i;
var NOT_READ = /^--\s*ignoreLines:start$[^]*?^--\s*ignoreLines:end$|^[ \t]*\/\*\s*liquibase\s*rollback\s*$[^]*?\*\/[ \t]*$/gim;
function fromFormattedSql(text) {
  const header = /^\s*--\s*liquibase\s*formatted(.*)/i.exec(text)?.[1];
  if (header === void 0) return void 0;
  const children = attributesIn(header);
  let [changeSet, sql] = [[], { name: "sql", value: "" }];
  let linesToSkip = 0;
  const lines = text.replace(NOT_READ, (ignored) => ignored.replace(/.+/g, "")).split("\n");
  for (const [at, line] of lines.entries()) {
    if (linesToSkip-- > 0) continue;
    linesToSkip = Number(/^--\s*ignoreLines:(\d+)$/i.exec(line)?.[1] ?? 0);
    const [, quotedAuthor, author = quotedAuthor, quotedId, id = quotedId, options = ""] = CHANGE_SET.exec(line) ?? [];
    const [, name, declared = ""] = DECLARATION.exec(line) ?? [];
    const checksum = /^--\s*validCheckSum:? (.*)/i.exec(line)?.[1];
    if (author && id) {
      sql = { name: "sql", value: "" };
      changeSet = [{ name: "author", value: author }, { name: "id", value: id }, ...attributesIn(options), sql];
      children.push({ name: "changeSet", value: "", children: changeSet, line: at + 1 });
    } else if (name) children.push({ name, value: "", children: attributesIn(declared) });
    else if (checksum) changeSet.push({ name: "validCheckSum", value: checksum.trim() });
    else if (!linesToSkip && !NO_SQL.test(line)) sql.value += `${line}
`;
  }
  return { name: ROOT, value: "", children };
}

// src/checks/migrations/tools/liquibase/change-set.ts
var NO_CHANGE = /^(?:comment|preConditions|rollback|validCheckSums?)$/i;
var CHANGES_ROWS = /^(?:insert|update|delete|load(?:Update)?Data|customChange|executeCommand|output|tagDatabase|empty|stop)$/;
var SQL_KEYS = /^(?:sql|selectQuery|procedureText|procedureBody)$/;
var NOT_IN_CHECKSUM = /^(?:path|relativeToChangelogFile|encoding|comments?|splitStatements|stripComments|endDelimiter)$/;
var changesOf = ({ children = [] }) => children.filter((child) => child.children ? !NO_CHANGE.test(child.name) : child.name === "sql");
var fileOf = (change) => valueOf(change, /^load(?:Update)?Data$/.test(change.name) ? "file" : "path");
var variantOf = (node) => ["dbms", "context", "contextFilter", "labels"].flatMap((key) => valueOf(node, key) ?? []).join(" ");
function textOfChange(change, contents, ofSql) {
  const { name, value, children = [] } = change;
  const content = contents.get(change);
  if (name.startsWith("load") && content)
    return `${valueOf(change, "tableName") ?? ""} ${content.replace(/^(?:#.*)?\n/gm, "")}`;
  if (!/^(?:sql|sqlFile|createView|createProcedure)$/.test(name)) return name + textOf(change);
  const sql = content ?? children.find((child) => SQL_KEYS.test(child.name))?.value ?? value;
  const others = children.filter((child) => !SQL_KEYS.test(child.name) && !NOT_IN_CHECKSUM.test(child.name));
  const attributes = textOf({ name, value: "", children: others });
  return name.startsWith("sql") ? attributes + ofSql(sql) : name + attributes + withoutSpaces(sql);
}
var withoutSpaces = (sql) => sql.replace(/[ \t\n]+/g, "");
var stepsIn = (sql) => sqlSteps(sqlStatements(sql)).map(({ text }) => text).join("");
var ChangeSet = class {
  /** `properties` has the values of each name, by their variant. */
  constructor(name, node, contents, properties) {
    this.name = name;
    this.node = node;
    this.contents = contents;
    this.properties = properties;
    this.variant = variantOf(node);
    const hash = createHash("sha1");
    for (const change of changesOf(node)) {
      const text = textOfChange(change, contents, withoutSpaces);
      hash.update(`${text}\0`);
      for (const [, used = ""] of text.matchAll(/\$\{([^{}]{1,200})\}/g)) this.placeholders.add(used);
    }
    this.checksum = hash.digest("hex");
  }
  name;
  node;
  contents;
  properties;
  variant;
  checksum;
  /** The properties that it uses: `${type}`. */
  placeholders = /* @__PURE__ */ new Set();
  editSince(old) {
    const { line } = this.node;
    if (this.valuesOf(/^(?:runOnChange|runAlways|alwaysRun)$/i).some((value) => /^true$/i.test(value))) return void 0;
    const property = [...this.placeholders].find((name) => {
      const today = this.properties(name);
      return [...old.properties(name)].some(
        ([variant, value]) => !today.size || (today.get(variant) ?? value) !== value
      );
    });
    if (property === void 0 && this.checksum === old.checksum) return void 0;
    const [released, valid] = [old.valuesOf(/^validCheckSums?$/), this.valuesOf(/^validCheckSums?$/)];
    const isAccepted = valid.some((sum) => /^(?:1:)?(?:any|all|\*)$/i.test(sum) || !released.includes(sum));
    if (!isAccepted) {
      const effect2 = property && `The property ${quote(property)} has another value, so its checksum differs, and Liquibase will refuse to update an existing database`;
      return { line, effect: effect2 };
    }
    const effect = "`validCheckSum` lets an existing database start, but that will not run it again, and will differ from a new one";
    return property === void 0 && isDeepStrictEqual(this.steps(), old.steps()) ? { line, isRepair: true } : { line, effect };
  }
  valuesOf(key) {
    return (this.node.children ?? []).filter(({ name }) => key.test(name)).map(({ value }) => value);
  }
  steps() {
    const changes = changesOf(this.node).filter(({ name }) => !CHANGES_ROWS.test(name));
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
var plainPath = (path) => posix.normalize(path.replaceAll("\\", "/").replace(/^(?:classpath\*?:)?\/?/, ""));
function placesOf(node, named, { path }) {
  const above = [...foldersAbove(path)];
  const starts = valueOf(node, "relativeToChangelogFile") === "true" ? above.slice(0, 1) : above;
  return starts.map((start) => posix.join(start, plainPath(named)));
}
var includesOf = (changelogs, element, key) => changelogs.flatMap(
  ({ file, root }) => [root, ...childrenOf(root, "modifyChangeSets")].flatMap((holder) => childrenOf(holder, element)).flatMap((node) => placesOf(node, valueOf(node, key) ?? "", file))
);
function asChangelog(file) {
  const script = { name: "sqlFile", value: "", children: [{ name: "path", value: posix.basename(file.path) }] };
  const children = [{ name: "id", value: "raw" }, { name: "author", value: "includeAll" }, script];
  return { file, root: { name: "", value: "", children: [{ name: "changeSet", value: "", children }] } };
}
var asItIs = (text) => text;
async function contentsOf(folder, { file, root }) {
  const read2 = async (change) => {
    const named = fileOf(change) ?? "";
    const found = (await Promise.all(placesOf(change, named, file).map(folder.fileAt))).find(Boolean);
    return [change, found ? (await folder.read(found, asItIs)).value ?? found.sha : named];
  };
  return new Map(await Promise.all(childrenOf(root, "changeSet").flatMap(changesOf).filter(fileOf).map(read2)));
}
function pathsOf({ path }) {
  const belowResources = /(?:^|\/)resources\/(.*)/.exec(path)?.[1];
  if (belowResources) return [belowResources, path];
  return path.split("/").map((_, at, parts) => parts.slice(at).join("/"));
}
function propertyFinder(own, all) {
  return (name) => {
    const local = childrenOf(own.root, "property").filter((node) => valueOf(node, "name") === name);
    const definitions = local.length ? local : all.get(name) ?? [];
    const valuesOf = (node) => variantOf(node).split(/ *, */).map((variant) => [variant, valueOf(node, "value") ?? ""]);
    return new Map(definitions.toReversed().flatMap(valuesOf));
  };
}
async function changeSetsOf(folder, changelog, all) {
  const { file, root } = changelog;
  const [contents, properties] = [await contentsOf(folder, changelog), propertyFinder(changelog, all)];
  const running = childrenOf(root, "changeSet").filter((node) => valueOf(node, "ignore") !== "true");
  return running.map((node) => {
    const name = `${valueOf(node, "id") ?? ""}::${valueOf(node, "author") ?? ""}`;
    const logical = [node, root].map((holder) => valueOf(holder, "logicalFilePath")).find(Boolean);
    const [id = "", ...aliases] = (logical ? [plainPath(logical)] : pathsOf(file)).map((path) => `${path}::${name}`);
    return { id, aliases, file, line: node.line, part: new ChangeSet(name, node, contents, properties) };
  });
}
async function read(folder) {
  const readings = await Promise.all(
    folder.files.map(async (file) => {
      const reader = READERS.get(posix.extname(file.name).toLowerCase());
      const { value, problem } = reader ? await folder.read(file, reader) : {};
      return { file, value, problem };
    })
  );
  const written = readings.flatMap(({ file, value: root }) => root ? [{ file, root }] : []);
  const byName = new Set(includesOf(written, "include", "file"));
  const wholeFolders = new Set(includesOf(written, "includeAll", "path").map((path) => path.replace(/\/$/, "")));
  const isIncluded = ({ path }) => byName.has(path) || [...foldersAbove(path)].some((above) => wholeFolders.has(above));
  const scripts = readings.filter(({ file, value }) => !value && /\.sql$/i.test(file.name) && isIncluded(file));
  const changelogs = [...written, ...scripts.map(({ file }) => asChangelog(file))];
  const properties = groupBy(
    written.flatMap(({ root }) => childrenOf(root, "property")),
    (node) => valueOf(node, "name")
  );
  const changeSets = await Promise.all(changelogs.map((changelog) => changeSetsOf(folder, changelog, properties)));
  const depthOf = ({ name }) => name.split("/").length;
  const listedFrom = folder.files.filter(({ path }) => byName.has(path)).reduce((least, file) => Math.min(least, depthOf(file)), Infinity);
  const isForgotten = ({ file, root }) => depthOf(file) >= listedFrom && !isIncluded(file) && childrenOf(root, "changeSet").length > 0 && !root.children?.some(({ name }) => name.startsWith("include"));
  return [
    ...changeSets.flat(),
    ...readings.flatMap(({ problem }) => problem ?? []),
    ...neverRun(
      written.filter(isForgotten).map(({ file }) => file),
      /./,
      "no changelog in the folder includes it"
    )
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
