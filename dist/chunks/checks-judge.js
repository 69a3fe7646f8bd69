import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Snapshot,
  announcedVersion,
  changelogFiles,
  describeWay,
  diffFiles,
  gatherManifests,
  gatherNotes,
  loadPolicyParser,
  locateNames,
  mentions,
  ownPolicy,
  policyOf,
  readAs,
  readChangelog,
  readFormatVersion,
  readNotes,
  readPolicy,
  sectionsBetween
} from "./repository-repository.js";
import {
  checkOf,
  finding
} from "./report-report.js";
import {
  applyOverrides
} from "./policy-overrides.js";
import {
  BUMPS,
  CHECKS,
  POLICY_PATH,
  bumpBetween,
  captureSlots,
  compare,
  compareFormatVersions,
  compileGlob,
  escapeGlob,
  finalOf,
  isFinal,
  nextVersion,
  parseTag,
  parseVersion,
  pathTemplate,
  plain,
  policySchema,
  satisfies,
  slotsOf,
  spells,
  stepsBetween,
  workflowFile
} from "./policy-schema.js";
import {
  Evidence,
  RED_CLASSES
} from "./checks-nightly-results-evidence.js";
import {
  matchSource
} from "./readers-source.js";
import {
  ConfigError,
  LIMITS,
  Unreadable,
  count,
  early,
  escapeRegExp,
  groupBy,
  isRecord,
  memo,
  once,
  oneLine,
  quote,
  quoteAll,
  readUntil,
  series,
  short,
  unique
} from "./limits.js";

// src/checks/golden/gather.ts
async function listGolden(files, template) {
  const { globs, regex } = pathTemplate(template);
  const { base } = compileGlob(template);
  return (await files.glob(globs)).flatMap(({ path, sha }) => {
    const match = regex.exec(path);
    const inner = match?.groups?.below ?? path.slice(base ? base.length + 1 : 0);
    if (!match || /(?:^|\/)\./.test(inner)) return [];
    const version = slotsOf(match.groups)?.version;
    return [{ path, sha, version, key: `${version ?? ""}/${inner}` }];
  });
}

// src/checks/migrations/gather/steps.ts
var itemsOf = ({ items }) => items?.length ? items : [""];
var candidateKey = ({ path, sha, item, groups, spec }) => JSON.stringify([path, sha, item, groups, spec.pattern]);
async function listCandidates(files, spec, items = itemsOf(spec)) {
  const excluded = spec.files.filter((template) => template.startsWith("!"));
  const lists = unique(items).flatMap(
    (item) => spec.files.filter((template) => !excluded.includes(template)).map(async (template) => {
      const { globs, regex } = pathTemplate(template.replaceAll("{item}", escapeGlob(item)));
      return (await files.glob([...globs, ...excluded])).flatMap((file) => {
        const match = regex.exec(file.path);
        return match ? [{ ...file, item, groups: match.groups, spec }] : [];
      });
    })
  );
  return (await Promise.all(lists)).flat();
}
async function readMigrations(files, candidate) {
  const { path, item, groups, spec } = candidate;
  const { pattern } = spec;
  const bounded = pattern?.replace(/^\{item\}/, "(?<!\\w)$&").replace(/\{item\}$/, "$&(?!\\w)");
  const source = bounded && captureSlots(bounded.replaceAll("{item}", () => escapeRegExp(item)));
  const matches = source ? (await files.read(candidate, (text) => matchSource(path, text, source, pattern))).value ?? [] : [void 0];
  return matches.flatMap((match) => {
    const slots = slotsOf(groups, match?.groups);
    return slots && (slots.from ?? slots.to) ? [{ item, from: slots.from, to: slots.to, file: path }] : [];
  });
}
function stepFinder(migrations) {
  const shifted = (version, by) => version?.replace(/\d+$/, (last) => String(BigInt(last) + by));
  const canonical = (version) => version?.replace(/(\.0)+$/, "") ?? "*";
  const keyOf = (item, from, to) => `${canonical(from)} ${canonical(to)} ${item}`;
  const known = new Set(migrations.map(({ item, from, to }) => keyOf(item, from, to)));
  const ends = new Set(migrations.flatMap(({ item, from, to }) => [keyOf(item, from), keyOf(item, void 0, to)]));
  return ({ item, from, to }) => {
    if (from !== void 0 && to !== void 0)
      return [keyOf(item, from, to), keyOf(item, from), keyOf(item, void 0, to)].some((key) => known.has(key));
    return ends.has(keyOf(item, from, to)) || known.has(keyOf(item, shifted(to, -1n), shifted(from, 1n)));
  };
}
async function compareMigrations({ before, after }) {
  const [was, is] = [new Set(before.candidates.map(candidateKey)), new Set(after.candidates.map(candidateKey))];
  const readAll2 = async (files, candidates) => (await Promise.all(candidates.map((file) => readMigrations(files, file)))).flat();
  const [old, fresh] = await Promise.all([
    readAll2(
      before.files,
      before.candidates.filter((file) => !is.has(candidateKey(file)))
    ),
    readAll2(
      after.files,
      after.candidates.filter((file) => !was.has(candidateKey(file)))
    )
  ]);
  const unchanged = after.candidates.filter((file) => was.has(candidateKey(file)));
  return async (previous, needed) => {
    const shipped = old.filter(
      ({ from, to }) => to ? compareFormatVersions(to, previous) <= 0 : compareFormatVersions(from ?? "0", previous) < 0
    );
    const lacking = (more) => {
      const has = stepFinder([...fresh, ...more.flat()]);
      return { missing: needed.filter((step) => !has(step)), gone: shipped.filter((step) => !has(step)) };
    };
    const complete = (more) => Object.values(lacking(more)).every(({ length }) => !length);
    return lacking(await readUntil(unchanged, (file) => readMigrations(after.files, file), complete, 32));
  };
}

// src/checks/protos/gather.ts
import { posix } from "node:path";

// src/checks/protos/reader/model.ts
var qualify = (scope, name) => scope ? `${scope}.${name}` : name;
var parentOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf(".")));

// src/checks/protos/reader/resolve.ts
var SCALAR = /^(?:double|float|bool|string|bytes|[su]?int(?:32|64)|s?fixed(?:32|64))$/;
var isScalar = (type) => SCALAR.test(type);
function scopesFrom(scope) {
  return scope ? [scope, ...scopesFrom(parentOf(scope))] : [""];
}
function resolver({ importOf }) {
  const symbolsOf = memo((file) => {
    const symbols = /* @__PURE__ */ new Map();
    const visible = /* @__PURE__ */ new Set([file]);
    for (const seen of visible) {
      for (const name of scopesFrom(seen.package)) symbols.set(name, "package");
      for (const { name, kind } of seen.types) symbols.set(name, kind);
      for (const entry of seen.imports) {
        const imported = (seen === file || entry.public) && importOf(seen, entry.path);
        if (imported) visible.add(imported);
      }
    }
    return symbols;
  });
  return (file, scope, spelled) => {
    if (isScalar(spelled)) return { names: [spelled], kind: "scalar" };
    const symbols = symbolsOf(file);
    const absolute = spelled.startsWith(".");
    const name = spelled.slice(Number(absolute));
    const [first = ""] = name.split(".");
    const knows = (outer) => {
      const kind2 = symbols.get(qualify(outer, first));
      return kind2 !== void 0 && (kind2 !== "package" || first !== name);
    };
    const home = absolute ? "" : scopesFrom(scope).find(knows);
    const kind = home === void 0 ? void 0 : symbols.get(qualify(home, name));
    if (kind && kind !== "package") return { names: [qualify(home ?? "", name)], kind };
    return { names: absolute ? [name] : scopesFrom(file.package).map((outer) => qualify(outer, name)) };
  };
}
var sameType = (a, b) => a.names.some((name) => b.names.includes(name)) && (!a.kind || !b.kind || a.kind === b.kind);

// src/checks/protos/reader/pairs.ts
function pair(schemas, itemsOf2, keyOf) {
  const [before = [], after = []] = schemas.map(
    ({ files }) => files.flatMap((file) => itemsOf2(file).map((item) => ({ item, file })))
  );
  const place = ({ item, file }) => `${file.path}\0${keyOf(item)}`;
  const stayed = new Map(after.map((placed) => [place(placed), placed]));
  const stood = new Set(before.map(place));
  const moved = groupBy(
    after.filter((placed) => !stood.has(place(placed))),
    ({ item }) => keyOf(item)
  );
  return before.map((old) => ({
    before: old,
    after: stayed.get(place(old)) ?? moved.get(keyOf(old.item))?.[0]
  }));
}
var pairTypes = (before, after) => pair(
  [before, after],
  ({ types }) => types,
  ({ name }) => name
);
var pairExtensions = (before, after) => pair(
  [before, after],
  ({ extensions }) => extensions,
  ({ extendee, number }) => `${extendee.split(".").at(-1) ?? ""} ${number}`
);
function needsImports(before, after) {
  const [resolveBefore, resolveAfter] = [resolver(before), resolver(after)];
  const differ = (old, now) => {
    if (isScalar(old.item.type) && isScalar(now.item.type)) return false;
    if (old.item.type !== now.item.type || old.item.delimited !== now.item.delimited) return true;
    const [was, is] = [
      resolveBefore(old.file, old.item.scope, old.item.type),
      resolveAfter(now.file, now.item.scope, now.item.type)
    ];
    const importsOf = ({ imports }) => imports.map(({ path }) => path).join();
    const settled = was.kind && `.${was.names.join()}`.startsWith(`.${qualify(old.file.package, old.item.type.split(".")[0] ?? "")}`);
    return was.names.join() !== is.names.join() || !settled && importsOf(old.file) !== importsOf(now.file);
  };
  const fieldsDiffer = ({ before: old, after: now }) => {
    if (old.item.kind !== "message" || now?.item.kind !== "message") return false;
    const current = new Map(now.item.members.map((field) => [field.number, field]));
    return old.item.members.some((field) => {
      const item = current.get(field.number);
      return item && differ({ item: field, file: old.file }, { item, file: now.file });
    });
  };
  return pairTypes(before, after).some(fieldsDiffer) || pairExtensions(before, after).some(({ before: old, after: now }) => now && differ(old, now));
}
function changedDefinitions(before, after) {
  const describe2 = (item) => JSON.stringify({ ...item, line: 0 });
  const [was, is] = [before, after].map((files) => {
    const types = files.flatMap(({ types: types2 }) => types2).map(({ name, members, reserved }) => {
      return [
        `${name} ${members.map(describe2).sort().join()} ${reserved.map(String).sort().join(" ")}`,
        name
      ];
    });
    const extensions = files.flatMap(({ extensions: extensions2 }) => extensions2).map((field) => [describe2(field), qualify(field.scope, field.name)]);
    return new Map([...types, ...extensions]);
  });
  return [...new Set([...was, ...is].filter(([text]) => !was.has(text) || !is.has(text)).map(([, name]) => name))];
}

// src/checks/protos/reader/options.ts
var CLOSERS = { "{": "}", "<": ">", "[": "]" };
function feature(options, name) {
  if (!options.size) return void 0;
  return options.get(`features.${name}`) ?? new RegExp(`\\b${name} : (\\w+)`).exec(options.get("features") ?? "")?.[1];
}
function readOption(tokens, into) {
  const parts = [];
  do {
    if (!tokens.accept("(")) parts.push(tokens.word());
    else {
      parts.push(`(${tokens.dotted()})`);
      tokens.expect(")");
    }
  } while (tokens.accept("."));
  tokens.expect("=");
  into.set(parts.join("."), readValue(tokens));
}
function readValue(tokens) {
  if (tokens.isString()) return tokens.string();
  const closer = Object.hasOwn(CLOSERS, tokens.token) && CLOSERS[tokens.token];
  if (!closer) {
    const sign = tokens.accept("-") ? "-" : tokens.accept("+") ? "+" : "";
    return sign + (/^\.?\d/.test(tokens.token) ? tokens.next() : tokens.dotted());
  }
  tokens.next();
  return tokens.nested(() => {
    const parts = [];
    while (!tokens.accept(closer)) parts.push(/^[:,;/]$/.test(tokens.token) ? tokens.next() : readValue(tokens));
    return parts.join(" ");
  });
}
function readCompactOptions(tokens) {
  const options = /* @__PURE__ */ new Map();
  if (!tokens.accept("[")) return options;
  do
    readOption(tokens, options);
  while (tokens.accept(","));
  tokens.expect("]");
  return options;
}

// src/checks/protos/reader/tokens.ts
var TOKEN = /(?:\s+|\/\/.*|\/\*[^]*?\*\/)*([A-Za-z_]\w*|\.?\d(?:[eE][-+]|[\w.])*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|\/\*|[^]|$)/y;
var Tokens = class {
  constructor(text) {
    this.text = text;
    this.lineEnd = text.indexOf("\n");
    this.next();
  }
  text;
  token = "";
  line = 1;
  offset = 0;
  depth = 0;
  lineEnd;
  /** Returns the current token and moves on. */
  next() {
    const { token } = this;
    TOKEN.lastIndex = this.offset;
    this.token = TOKEN.exec(this.text)?.[1] ?? "";
    this.offset = TOKEN.lastIndex;
    for (; this.lineEnd !== -1 && this.lineEnd < this.offset; this.line++) {
      this.lineEnd = this.text.indexOf("\n", this.lineEnd + 1);
    }
    if (this.token === "/*") throw new Unreadable("has a comment that is never closed", this.line);
    return token;
  }
  peek() {
    TOKEN.lastIndex = this.offset;
    return TOKEN.exec(this.text)?.[1] ?? "";
  }
  accept(token) {
    if (this.token !== token) return false;
    this.next();
    return true;
  }
  expect(token) {
    if (!this.accept(token)) this.fail(quote(token));
  }
  fail(expected) {
    throw new Unreadable(`has ${this.token ? quote(this.token) : "its end"} where ${expected} should be`, this.line);
  }
  nested(read) {
    if (++this.depth > LIMITS.nesting) {
      throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, this.line);
    }
    const result = read();
    this.depth--;
    return result;
  }
  word() {
    return /^[A-Za-z_]/.test(this.token) ? this.next() : this.fail("a name");
  }
  dotted() {
    let name = (this.accept(".") ? "." : "") + this.word();
    while (this.accept(".")) name += `.${this.word()}`;
    return name;
  }
  isString() {
    return /^["']./.test(this.token);
  }
  string() {
    if (!this.isString()) this.fail("a string");
    let text = "";
    while (this.isString()) text += this.next().slice(1, -1);
    return text;
  }
  integer() {
    const sign = this.accept("-") ? -1 : 1;
    if (!/^(?:0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*)$/.test(this.token)) this.fail("a whole number");
    return sign * Number(this.next().replace(/^0(?=\d)/, "0o")) || 0;
  }
};

// src/checks/protos/reader/parser.ts
var MAX = { message: 536870911, enum: 2147483647 };
var SYNTAXES = ["proto2", "proto3", "2023", "2024"];
var Parser = class {
  constructor(path, tokens) {
    this.tokens = tokens;
    this.file = { path, package: "", imports: [], types: [], extensions: [] };
  }
  tokens;
  file;
  fileOptions = /* @__PURE__ */ new Map();
  encodings = [];
  syntax = "proto2";
  parse() {
    const { tokens, file } = this;
    if (tokens.accept("syntax") || tokens.accept("edition")) {
      tokens.expect("=");
      const { line } = tokens;
      this.syntax = tokens.string();
      if (!SYNTAXES.includes(this.syntax)) throw new Unreadable(`has the unknown syntax ${quote(this.syntax)}`, line);
      tokens.expect(";");
    }
    while (tokens.token) {
      if (!file.package && tokens.accept("package")) {
        file.package = tokens.dotted();
        tokens.expect(";");
      } else if (tokens.accept("import")) {
        const modifier = tokens.isString() ? "" : tokens.word();
        file.imports.push({ path: tokens.string(), public: modifier === "public" });
        tokens.expect(";");
      } else if (tokens.accept("service")) this.service();
      else if (!this.filler(this.fileOptions) && !this.definition("")) tokens.fail("a definition");
    }
    for (const type of file.types) type.name = qualify(file.package, type.name);
    for (const [field, encoding] of this.encodings) {
      field.scope = field.scope ? qualify(file.package, field.scope) : file.package;
      field.delimited ||= !field.keyType && (encoding ?? feature(this.fileOptions, "message_encoding")) === "DELIMITED";
    }
    return file;
  }
  /** An empty statement or an option, which may stand in any block. */
  filler(options = /* @__PURE__ */ new Map()) {
    if (this.tokens.accept("option")) readOption(this.tokens, options);
    else if (this.tokens.token !== ";") return false;
    this.tokens.expect(";");
    return true;
  }
  block(statement) {
    this.tokens.expect("{");
    this.tokens.nested(() => {
      while (!this.tokens.accept("}")) if (!this.filler()) statement();
    });
  }
  definition(scope) {
    const { tokens } = this;
    if (/^(export|local)$/.test(tokens.token) && /^(message|enum)$/.test(tokens.peek())) tokens.next();
    const { line } = tokens;
    if (tokens.accept("message")) this.message(qualify(scope, tokens.word()), line);
    else if (tokens.accept("enum")) this.enum(qualify(scope, tokens.word()), line);
    else if (!tokens.accept("extend")) return false;
    else {
      const extendee = tokens.dotted();
      this.block(() => this.file.extensions.push(Object.assign(this.field(scope), { extendee })));
    }
    return true;
  }
  message(name, line) {
    const { tokens } = this;
    const message = { kind: "message", name, line, members: [], reserved: [] };
    this.file.types.push(message);
    this.block(() => {
      if (this.reserved(message) || this.definition(name)) return;
      if (tokens.accept("oneof")) {
        const oneof = tokens.word();
        this.block(() => message.members.push(this.field(name, oneof)));
      } else if (tokens.accept("extensions")) {
        this.ranges(MAX.message);
        readCompactOptions(this.tokens);
        tokens.expect(";");
      } else message.members.push(this.field(name));
    });
    const numbers = /* @__PURE__ */ new Set();
    const twice = message.members.find(({ number }) => numbers.size === numbers.add(number).size);
    if (twice) throw new Unreadable(`gives two fields of ${quote(name)} the number ${twice.number}`, twice.line);
  }
  enum(name, line) {
    const type = { kind: "enum", name, line, members: [], reserved: [] };
    this.file.types.push(type);
    this.block(() => {
      if (this.tokens.peek() !== "=" && this.reserved(type)) return;
      type.members.push(this.member(this.tokens.line).member);
      this.tokens.expect(";");
    });
  }
  member(line) {
    const name = this.tokens.word();
    this.tokens.expect("=");
    const number = this.tokens.integer();
    const options = readCompactOptions(this.tokens);
    return { member: { name, number, line, options: options.size ? [...options].sort().join(" ") : "" }, options };
  }
  field(scope, oneof) {
    const { tokens } = this;
    const { line } = tokens;
    const label = /^(optional|required|repeated)$/.test(tokens.token) ? tokens.next() : void 0;
    let type = tokens.dotted();
    let keyType;
    if (type === "map" && tokens.accept("<")) {
      keyType = tokens.word();
      tokens.expect(",");
      type = tokens.dotted();
      tokens.expect(">");
    }
    const { member, options } = this.member(line);
    const delimited = type === "group" && tokens.token === "{";
    if (delimited) {
      type = member.name;
      member.name = type.toLowerCase();
      this.message(qualify(scope, type), line);
    } else tokens.expect(";");
    const required = label === "required" || feature(options, "field_presence") === "LEGACY_REQUIRED";
    const cardinality = keyType ? "map" : label === "repeated" ? "repeated" : required ? "required" : "singular";
    const field = Object.assign(member, { cardinality, type, keyType, delimited, oneof, scope });
    this.encodings.push([field, feature(options, "message_encoding")]);
    return field;
  }
  reserved(type) {
    const { tokens } = this;
    if (!tokens.accept("reserved")) return false;
    if (/^[-\d]/.test(tokens.token)) for (const range of this.ranges(MAX[type.kind])) type.reserved.push(range);
    else {
      do {
        if (tokens.isString()) tokens.string();
        else tokens.word();
      } while (tokens.accept(","));
    }
    tokens.expect(";");
    return true;
  }
  ranges(max) {
    const { tokens } = this;
    const ranges = [];
    do {
      const first = tokens.integer();
      ranges.push([first, !tokens.accept("to") ? first : tokens.accept("max") ? max : tokens.integer()]);
    } while (tokens.accept(","));
    return ranges;
  }
  service() {
    const { tokens } = this;
    const signature = () => {
      tokens.expect("(");
      if (tokens.peek() !== ")") tokens.accept("stream");
      tokens.dotted();
      tokens.expect(")");
    };
    tokens.word();
    this.block(() => {
      tokens.expect("rpc");
      tokens.word();
      signature();
      tokens.expect("returns");
      signature();
      if (!tokens.accept(";")) this.block(() => tokens.fail("an option"));
    });
  }
};
var parseProto = (path, text) => new Parser(path, new Tokens(text)).parse();

// src/checks/protos/gather.ts
async function listProtos(snapshot, globs) {
  return { snapshot, files: (await snapshot.glob(globs)).filter(({ path }) => /\.proto\w*$/.test(path)) };
}
async function keepGuarded({ snapshot, files }, before) {
  const listed = new Set(files.map(({ path }) => path));
  const leftOut = await Promise.all(
    before.files.filter(({ path }) => !listed.has(path)).map(({ path }) => snapshot.file(path))
  );
  return { snapshot, files: [...files, ...leftOut.filter((file) => file !== void 0)] };
}
async function parseAll(snapshot, files) {
  const readings = await Promise.all(files.map((file) => snapshot.read(file, (text) => parseProto(file.path, text))));
  return {
    parsed: readings.flatMap(({ value }) => value ?? []),
    problems: readings.flatMap(({ problem }) => problem ?? [])
  };
}
async function parseChanged(before, after) {
  const changed = diffFiles(before.files, after.files);
  const [was, is] = await Promise.all([
    parseAll(before.snapshot, changed.before),
    parseAll(after.snapshot, changed.after)
  ]);
  return { before: was, after: is };
}
var sharedLength = (a, b) => Array.from(a).findIndex((character, at) => character !== b[at]) >>> 0;
async function withImports({ snapshot, files }, changed, problems) {
  const byName = (list) => groupBy(list, ({ path }) => posix.basename(path));
  const own = byName(files);
  const anywhere = once(async () => byName(await snapshot.glob(["**/*.proto"])));
  const locate = async (importer, path) => {
    const among = (index) => index.get(posix.basename(path))?.filter((file) => `/${file.path}`.endsWith(`/${path}`) && file.path !== importer).sort(
      (a, b) => sharedLength(b.path, importer) - sharedLength(a.path, importer) || a.path.length - b.path.length
    )[0];
    return among(own) ?? (path.startsWith("google/protobuf/") ? void 0 : among(await anywhere()));
  };
  const parsed = new Map(changed.map((file) => [file.path, file]));
  const links = /* @__PURE__ */ new Map();
  for (let wave = changed, direct = true; wave.length; direct = false) {
    const wanted = /* @__PURE__ */ new Map();
    const imports = wave.flatMap(
      (file) => file.imports.filter((entry) => direct || entry.public).map(({ path }) => [file.path, path])
    );
    for (const [importer, path] of imports) {
      const file = await locate(importer, path);
      if (file) links.set(`${importer}\0${path}`, file.path);
      if (file && !parsed.has(file.path) && !problems.some((problem) => problem.file === file.path))
        wanted.set(file.path, file);
    }
    const read = await parseAll(snapshot, [...wanted.values()]);
    problems.push(...read.problems);
    for (const file of wave = read.parsed) parsed.set(file.path, file);
  }
  return { files: changed, importOf: (file, path) => parsed.get(links.get(`${file.path}\0${path}`) ?? "") };
}
function withoutImports(files) {
  const byName = groupBy(files, ({ path }) => posix.basename(path));
  return {
    files,
    importOf: (_, path) => byName.get(posix.basename(path))?.find((file) => `/${file.path}`.endsWith(`/${path}`))
  };
}
async function gatherProtoChanges(before, after) {
  const changed = await parseChanged(before, after);
  const problems = { before: changed.before.problems, after: changed.after.problems };
  const unreadable2 = new Set([...problems.before, ...problems.after].map(({ file }) => file));
  const readable = (files) => files.filter(({ path }) => !unreadable2.has(path));
  const [was, is] = [withoutImports(readable(changed.before.parsed)), withoutImports(readable(changed.after.parsed))];
  if (!needsImports(was, is)) return { before: was, after: is, problems };
  const [old, now] = await Promise.all([
    withImports(before, was.files, problems.before),
    withImports(after, is.files, problems.after)
  ]);
  return { before: old, after: now, problems };
}

// src/checks/scope.ts
function predates({ version }, since) {
  const first = parseVersion(since ?? "");
  return version !== void 0 && first !== void 0 && compare(finalOf(version), finalOf(first)) < 0;
}
async function isNewSince(revision, pick) {
  const policy = await policyOf(revision);
  return policy !== void 0 && pick(policy) === void 0;
}

// src/checks/formats/gather.ts
async function previousVersion({ previous }, name, spec) {
  if (!previous) return void 0;
  const version = await readFormatVersion(previous, name, spec);
  if (!version.problem) return version;
  const excused = predates(previous, spec.since) || version.absent && await isNewSince(previous, ({ formats }) => formats?.[name]);
  return excused ? void 0 : version;
}
async function compareKey({ head, previous }, today, pick, list, compare2) {
  if (today === void 0) return void 0;
  const after = await readAs(head, today, pick, (value) => list(head.files, value));
  if (!previous) return compare2(void 0, after);
  return readAs(previous, today, pick, async (value) => compare2(await list(previous.files, value), after));
}
function migrationsOf(scope, name, spec) {
  const list = async (files, migrations) => ({
    files,
    migrations,
    candidates: await listCandidates(files, migrations)
  });
  return compareKey(
    scope,
    spec.migrations,
    ({ formats }) => formats?.[name]?.migrations,
    list,
    async (before, after) => {
      if (!before) return void 0;
      const dropped = before.migrations.items?.filter((item) => !after.migrations.items?.includes(item)) ?? [];
      const candidates = [...after.candidates, ...await listCandidates(after.files, after.migrations, dropped)];
      return compareMigrations({ before, after: { ...after, candidates } });
    }
  );
}
function protosOf(scope, name, spec) {
  const { previous } = scope;
  return compareKey(
    scope,
    spec.protos,
    ({ formats }) => formats?.[name]?.protos,
    listProtos,
    async (before, after) => {
      const count2 = after.files.length;
      if (!count2 || !previous || !before) return { count: count2 };
      const old = before.files.length ? before : await listProtos(previous.files, spec.protos ?? []);
      const noneBefore = !old.files.length && !predates(previous, spec.since) && !await policyOf(previous);
      return { count: count2, noneBefore, changes: await gatherProtoChanges(old, await keepGuarded(after, old)) };
    }
  );
}
async function gatherFormat(scope, name, spec) {
  const { head } = scope;
  const [current, before, lacking, golden, protos] = await Promise.all([
    readFormatVersion(head, name, spec),
    previousVersion(scope, name, spec),
    migrationsOf(scope, name, spec),
    compareKey(
      scope,
      spec.golden,
      ({ formats }) => formats?.[name]?.golden,
      listGolden,
      (was = [], after) => ({ before: was, after })
    ),
    protosOf(scope, name, spec)
  ]);
  if (current.problem && !before && predates(head, spec.since)) return void 0;
  const steps = [];
  for (const step of before?.value && current.value ? stepsBetween(before.value, current.value) : []) {
    if (steps.push(step) > LIMITS.formatSteps) break;
  }
  const needed = steps.flatMap(
    (step) => (spec.migrations ? itemsOf(spec.migrations) : []).map((item) => ({ ...step, item }))
  );
  const migrations = before?.value ? await lacking?.(before.value, needed) : void 0;
  return {
    name,
    spec,
    current,
    previous: before,
    steps,
    migrations,
    golden,
    protos
  };
}
async function gatherFormats(scope) {
  const all = await Promise.all(
    Object.entries(scope.policy.formats ?? {}).map(([name, spec]) => gatherFormat(scope, name, spec))
  );
  return all.filter((facts) => facts !== void 0);
}

// src/checks/surfaces/names.ts
function surplus(these, those) {
  const others = groupBy(those, ({ value }) => value);
  return [...groupBy(these, ({ value }) => value)].flatMap(
    ([value, group]) => group[others.get(value)?.length ?? 0] ?? []
  );
}
function changeWithin(before, after) {
  const [lost, [gained]] = [surplus(before, after), surplus(after, before)];
  if (lost[0] && gained) return { kind: "changed", before: lost[0], after: gained };
  const kept = new Set(after.map(({ value }) => value));
  const gone = lost.find(({ value }) => !kept.has(value));
  return gone && { kind: "removed", before: gone };
}
function changedNames(before, after) {
  const now = groupBy(after, ({ name }) => name);
  return [...groupBy(before, ({ name }) => name)].flatMap(([name, places]) => {
    const [was, is] = [groupBy(places, ({ file }) => file), groupBy(now.get(name) ?? [], ({ file }) => file)];
    const arrivals = [...is].filter(([file]) => !was.has(file)).map(([, group]) => group);
    return [...was].flatMap(([file, group]) => {
      const unchanged = () => Math.max(
        0,
        arrivals.findIndex((arrival) => !changeWithin(group, arrival))
      );
      const current = is.get(file) ?? arrivals.splice(unchanged(), 1)[0];
      if (current) return changeWithin(group, current) ?? [];
      return group[0].parent ? [] : [{ kind: "removed", before: group[0] }];
    });
  });
}

// src/checks/surfaces/gather.ts
var whereOf = ({ files, pattern, key }) => ({ files, pattern, key });
async function namesIn(revision, where, file) {
  const { value = [], problem } = await revision.files.read(file, (text) => locateNames(file.path, text, where));
  return { names: value.map((name) => ({ ...name, file: file.path })), problem };
}
var joined = (parts) => ({
  names: parts.flatMap(({ names }) => names),
  problem: parts.find(({ problem }) => problem)?.problem
});
var readAll = async (revision, where, files) => joined(await Promise.all(files.map((file) => namesIn(revision, where, file))));
function asOwn(revision, name, spec, read) {
  const pick = ({ surfaces }) => surfaces[name] && whereOf(surfaces[name]);
  return readAs(revision, whereOf(spec), pick, read);
}
async function addDeprecation({ history, previous }, name, spec, changes) {
  const watched = changes.filter(({ kind }) => spec[kind] === "deprecation");
  for (const change of watched) if (change.before.value !== "deprecated") change.undeprecatedIn = previous?.label;
  const open = watched.filter(({ undeprecatedIn }) => !undeprecatedIn);
  if (!previous || !open.length) return;
  const line = history.below(previous.version).filter(({ version }) => bumpBetween(version, previous.version) === "patch");
  const past = await Promise.all(
    line.map(async (tag) => {
      const release = await history.open(tag);
      return {
        tag,
        ...await asOwn(
          release,
          name,
          spec,
          async (where) => readAll(release, where, await release.files.glob(where.files))
        )
      };
    })
  );
  for (const { tag, names } of past) {
    for (const change of open) {
      const all = names.filter((found) => found.name === change.before.name);
      const here = all.filter(({ file }) => file === change.before.file);
      const deprecated = all.length > 0 && (here.length ? here : all).every(({ value }) => value === "deprecated");
      if (!deprecated && await history.wasReleased(tag)) change.undeprecatedIn ??= tag.name;
    }
  }
}
async function gatherSurface(scope, name, spec) {
  const { head, previous } = scope;
  const today = await asOwn(head, name, spec, async (where) => ({ where, files: await head.files.glob(where.files) }));
  const compareWith2 = async (where, old) => {
    const sameWay = where.pattern === today.where.pattern && where.key === today.where.key;
    const files = sameWay ? diffFiles(old, today.files) : { before: old, after: today.files, same: [] };
    const shared = once(
      async () => joined(
        await readUntil(
          files.same,
          (file) => namesIn(head, where, file),
          (parts) => parts.some(({ names }) => names.length)
        )
      )
    );
    const side = async (revision, how, changed) => {
      const read = revision ? await readAll(revision, how, changed) : { names: [] };
      if (read.names.length || read.problem) return { ...read, empty: false };
      const rest = await shared();
      return { ...read, problem: rest.names.length ? void 0 : rest.problem, empty: !rest.names.length };
    };
    const [before2, after2] = await Promise.all([
      side(previous, where, files.before),
      side(head, today.where, files.after)
    ]);
    return { before: { ...before2, files: old.length }, after: { ...after2, files: today.files.length } };
  };
  const { before, after } = previous ? await asOwn(previous, name, spec, async (where) => compareWith2(where, await previous.files.glob(where.files))) : await compareWith2(today.where, today.files);
  const failed = ({ problem, empty }) => problem !== void 0 || empty;
  if (failed(after)) {
    if (predates(head, spec.since) && failed(before)) return void 0;
    return { name, spec, changes: [], unreadable: { files: after.files, problem: after.problem } };
  }
  if (previous && failed(before)) {
    const excused = predates(previous, spec.since) || !before.problem && await isNewSince(previous, ({ surfaces }) => surfaces[name]);
    return {
      name,
      spec,
      changes: [],
      unreadable: excused ? void 0 : { at: previous.label, files: before.files, problem: before.problem }
    };
  }
  const changes = changedNames(before.names, after.names);
  await addDeprecation(scope, name, spec, changes);
  return { name, spec, changes };
}
async function gatherSurfaces(scope) {
  const all = await Promise.all(
    Object.entries(scope.policy.surfaces).map(([name, spec]) => gatherSurface(scope, name, spec))
  );
  return all.filter((facts) => facts !== void 0);
}

// src/checks/gather.ts
async function gatherContent(scope) {
  const { head, policy } = scope;
  const [formats, surfaces, manifests, notes] = await Promise.all([
    gatherFormats(scope),
    gatherSurfaces(scope),
    head.version ? gatherManifests(head.files, policy) : [],
    gatherNotes(scope)
  ]);
  return { formats, surfaces, manifests, notes };
}

// src/release/history.ts
var History = class {
  constructor(repository, tags, rulebook, records) {
    this.repository = repository;
    this.tags = tags;
    this.rulebook = rulebook;
    const { policy, path } = rulebook;
    this.versions = tags.flatMap((tag) => {
      const version = parseTag(tag.name, policy["tag-prefix"]);
      return version ? [{ ...tag, version }] : [];
    }).sort((a, b) => compare(b.version, a.version) || (a.name < b.name ? 1 : -1));
    this.finals = this.versions.filter(({ version }) => isFinal(version) && !this.isWithdrawn(version));
    this.revisionAt = memo((commit) => {
      const files = new Snapshot(repository, commit);
      return { files, policy: once(() => early(ownPolicy(files, path, policy))) };
    });
    this.open = memo(async (tag) => {
      const revision = this.revisionAt(await repository.commitOf(tag));
      void revision.policy();
      return { ...revision, label: tag.name, version: tag.version };
    });
    this.record = memo(async (tag) => records?.(await repository.commitOf(tag), tag.name));
    this.wasReleased = memo((tag) => early(this.judgeTag(tag)));
  }
  repository;
  tags;
  rulebook;
  /** Every tag that is a version here, highest first. */
  versions;
  /** Those that can be a previous release. */
  finals;
  revisionAt;
  open;
  wasReleased;
  record;
  isWithdrawn(version) {
    return this.rulebook.policy.withdrawn.some((text) => spells(text, version));
  }
  below(version) {
    return this.finals.filter((tag) => compare(tag.version, version) < 0);
  }
  /** Spelled like the project's latest tag. */
  tagFor(version) {
    const [latest] = this.versions;
    return (this.rulebook.policy["tag-prefix"] ?? (latest && !latest.name.startsWith("v") ? "" : "v")) + version;
  }
  async judgeTag(tag) {
    const lower = isFinal(tag.version) ? this.below(tag.version) : [];
    const [next, beforeThat] = lower;
    if (next) void early(Promise.all([this.open(tag), this.open(next), this.record(next)]));
    if (beforeThat) void early(this.repository.commitOf(beforeThat));
    const record = await this.record(tag);
    if (record !== void 0) return record === "success";
    for (const before of lower) {
      if ((await this.record(before) ?? "success") !== "success") continue;
      return !await this.migratedUnannounced(...await Promise.all([this.open(tag), this.open(before)]));
    }
    return true;
  }
  /** Whether the gate would have refused this tag, for when its record has expired. */
  async migratedUnannounced(release, before) {
    const { policy } = this.rulebook;
    void early(
      changelogFiles(release, policy).then((files) => Promise.all(files.map((file) => this.repository.blob(file))))
    );
    const raised = await Promise.all(
      Object.entries(policy.formats ?? {}).map(async ([name, format]) => {
        const [from, to] = await Promise.all([
          readFormatVersion(before, name, format),
          readFormatVersion(release, name, format)
        ]);
        return from.value !== void 0 && to.value !== void 0 && compareFormatVersions(to.value, from.value) > 0;
      })
    );
    if (!raised.includes(true)) return false;
    const { bumps } = await policyOf(release) ?? policy;
    if (!satisfies(bumpBetween(before.version, release.version), bumps.breaking ?? "minor")) return true;
    try {
      const { files, sections } = await readChangelog(release, policy);
      const { entries } = readNotes(sectionsBetween(sections, before.version, release.version));
      return files.length > 0 && !entries.some(({ breaking }) => breaking);
    } catch (thrown) {
      if (thrown instanceof ConfigError && thrown.place.file) return true;
      throw thrown;
    }
  }
};

// src/release/target.ts
async function namedTarget(repository, { tag, commit, pinned }) {
  if (tag === void 0) return void 0;
  const existing = pinned ? void 0 : (await repository.tags()).find(({ name }) => name === tag);
  return {
    mode: pinned ?? (existing ? "release" : "candidate"),
    commit: existing ? await repository.commitOf(existing) : commit,
    tag,
    version: parseTag(tag, void 0)
  };
}
async function loadRulebook(repository, commit, { config, overrides }) {
  const { path, text } = config;
  if (text !== void 0) return applyOverrides(path, (await loadPolicyParser()).parsePolicy(path, text), overrides);
  repository.preload(commit, path);
  if (!overrides["schema-file"]) setTimeout(() => void loadPolicyParser(), 20).unref();
  const files = new Snapshot(repository, commit);
  const file = await files.file(path);
  if (file) return applyOverrides(path, await readPolicy(files, file), overrides);
  if (path !== POLICY_PATH)
    throw new ConfigError(`The policy ${quote(path)} is not in this commit.`, "Correct `config`, or commit the file.");
  const misnamed = path.replace(/yml$/, "yaml");
  if (await files.file(misnamed)) {
    throw new ConfigError(
      `${quote(misnamed)} would be ignored: the policy is ${quote(path)}.`,
      "Rename it, or name it with `config`.",
      { file: misnamed }
    );
  }
  return applyOverrides(path, void 0, overrides);
}
async function impliedTarget(history, reading, request) {
  const { commit, pullRequest, ifNoRelease } = request;
  const [latest] = history.finals;
  if (latest) void early(history.wasReleased(latest));
  const announced = announcedVersion(await reading);
  let version = announced && !history.isWithdrawn(announced) ? announced : void 0;
  for (const tag of history.versions) {
    if (!version || compare(tag.version, version) < 0) break;
    const outranks = isFinal(tag.version) || compare(finalOf(tag.version), finalOf(version)) === 0;
    if (outranks && !history.isWithdrawn(tag.version) && await history.wasReleased(tag)) version = void 0;
  }
  if (version && !pullRequest) return { mode: "candidate", commit, tag: history.tagFor(version.text), version };
  if (pullRequest || ifNoRelease === "preview") return { mode: "preview", commit, version };
  throw new ConfigError(
    `There is nothing to release: the ref is not a tag, and the changelog ${announced ? `ends at ${announced.text}, which is not above every release` : "announces no new version"}.`,
    "Run the gate on a tag or set `tag`. To check ordinary commits too, set `if-no-release: preview`."
  );
}

// src/checks/outcome.ts
function outcome(detail, results) {
  const all = [...results];
  return {
    checked: true,
    detail,
    findings: all.filter((result) => "code" in result),
    demands: all.filter((result) => "why" in result)
  };
}
var unchecked = (detail, results = []) => ({
  ...outcome(detail, results),
  checked: false
});
var NO_PREVIOUS = "There is no previous release to compare with.";
var describeProblem = ({ file, reason }) => `${quote(file)} ${reason}`;
var placeIfCurrent = ({ file, line }, at) => at ? {} : { file, line };

// src/checks/formats/rules.ts
var isMigration = ({ steps }) => steps.length > 0;
var stepName = ({ from, to }) => from && to ? `${from} to ${to}` : from ? `from ${from}` : `to ${to ?? ""}`;
function describeSteps(steps) {
  const describe2 = ([name, group]) => {
    const items = group.map(({ item }) => item).filter(Boolean);
    return `the step ${name}${items.length ? ` of ${quoteAll(items)}` : ""}`;
  };
  return series([...groupBy(steps, stepName)].map(describe2));
}
function howToAdd({ files, pattern }, { from = "", to = "", item }) {
  const fill = (template) => template.replaceAll("{from}", from).replaceAll("{to}", to).replaceAll("{item}", () => item);
  const where = quoteAll(files.map(fill), 3, "or");
  return pattern ? `Add it: the gate looks for ${quote(fill(pattern))} in ${where}.` : `Add a file that matches ${where}.`;
}
function* judgeFormat({ name, spec, current, previous, steps, migrations }, previousTag = "") {
  const format = quote(name);
  if (current.problem) {
    const fix = "Declare the version once, as a literal number, or correct `schema-file` or the policy so that it points there.";
    const { file, line } = current.problem;
    yield finding(
      "format.unreadable",
      `The version of ${format} cannot be read: ${describeProblem(current.problem)}.`,
      fix,
      { file, line }
    );
  } else if (previous?.problem) {
    const message = `The version of ${format} cannot be read at ${quote(previousTag)}: ${describeProblem(previous.problem)}.`;
    const fix = "If the file has moved, list its old path too (a further line of `schema-file`). If the format is new, give it `since` in the policy.";
    yield finding("format.unreadable", message, fix, { file: current.file, line: current.line });
  }
  if (current.problem || !previous || previous.problem) return;
  const place = { file: current.file, line: current.line };
  const why = `${format} went from version ${previous.value} to ${current.value}`;
  if (compareFormatVersions(current.value, previous.value) < 0) {
    const fix = `Restore ${previous.value}. To undo a format change, raise the version again and migrate.`;
    yield finding(
      "format.downgraded",
      `${why}, so this release could not read what ${quote(previousTag)} stored.`,
      fix,
      place
    );
    return;
  }
  if (migrations?.gone.length) {
    const message = `${format} no longer has the migration for ${describeSteps(migrations.gone)}, which ${quote(previousTag)} had.`;
    yield finding(
      "format.migration-missing",
      message,
      "Restore it: state that has not been read since then is still at that version.",
      { file: migrations.gone[0]?.file }
    );
  }
  if (!steps.length) return;
  yield { bump: "breaking", needsEntry: true, why, ...place };
  const [missing] = migrations?.missing ?? [];
  if (steps.length > LIMITS.formatSteps && (spec.migrations ?? spec.golden)) {
    yield finding(
      "format.migration-missing",
      `${why}: more than the limit of ${LIMITS.formatSteps} steps.`,
      "Raise the version by one for each change.",
      place
    );
  } else if (missing && spec.migrations) {
    yield finding(
      "format.migration-missing",
      `${why}, with no migration for ${describeSteps(migrations?.missing ?? [])}.`,
      howToAdd(spec.migrations, missing),
      place
    );
  }
  const unset = ["migrations", "golden"].filter((key) => !spec[key]);
  if (unset.length) {
    const what = series(unset.map((key) => key === "golden" ? "golden files" : "migration steps"));
    yield finding(
      "format.unchecked",
      `${why}, and its ${what} were not checked.`,
      `Set ${quoteAll(unset)} for this format in the policy.`,
      place
    );
  }
}
function judgeFormats(formats, previousTag) {
  if (!formats.length) return unchecked("The policy declares no format.");
  const states = formats.map(({ name, current, previous }) => {
    if (current.problem) return `${quote(name)} is unreadable`;
    if (!previous?.value) return `${quote(name)} is at ${current.value}`;
    return previous.value === current.value ? `${quote(name)} stays at ${current.value}` : `${quote(name)} goes from ${previous.value} to ${current.value}`;
  });
  return outcome(
    `${series(states)}.`,
    formats.flatMap((format) => [...judgeFormat(format, previousTag)])
  );
}

// src/checks/golden/rules.ts
function* judgeCorpus({ name, spec, golden, steps, current }, addedFields, previousTag) {
  if (!golden || !spec.golden) return;
  const { before, after } = golden;
  const [byKey, byPath] = [
    new Map(after.map((file) => [file.key, file])),
    new Map(after.map((file) => [file.path, file]))
  ];
  const kept = /* @__PURE__ */ new Set();
  for (const old of before) {
    const now = byPath.get(old.path) ?? byKey.get(old.key);
    if (now) kept.add(now.path);
    if (now?.sha === old.sha) continue;
    const message = `The golden file ${quote(old.path)} ${now ? "changed" : "is gone"} since ${quote(previousTag)}. It stands for what that release stored.`;
    yield finding("golden.modified", message, "Restore it from that tag, and put new bytes in a new file.", {
      subject: old.path,
      file: now?.path
    });
  }
  const added = after.filter(({ path }) => !kept.has(path));
  const folderOf = (version) => spec.golden?.replaceAll("{version}", version) ?? "";
  const versioned = spec.golden.includes("{version}");
  const versions = [...new Set(after.flatMap(({ version }) => version ?? []))];
  const lacking = versioned ? steps.filter(({ to }) => !versions.some((version) => !compareFormatVersions(version, to))) : added.length ? [] : steps.slice(-1);
  for (const { to } of steps.length > LIMITS.formatSteps ? [] : lacking) {
    const fix = `Commit what version ${to} writes under ${quote(folderOf(to))}, with a test that reads it.`;
    const place = current.problem ? {} : { file: current.file, line: current.line };
    yield finding("golden.missing", `Version ${to} of ${quote(name)} has no golden files.`, fix, {
      subject: folderOf(to),
      ...place
    });
  }
  if (added.length || lacking.length) return;
  for (const { subject, file, line } of addedFields) {
    const fix = `Add a file that sets the field under ${quote(folderOf(current.value ?? "{version}"))}.`;
    yield finding("golden.missing", `The field ${quote(subject)} is new, and no golden file was added.`, fix, {
      subject,
      file,
      line
    });
  }
}
function judgeGolden(formats, addedFields, previousTag) {
  const guarded = formats.filter(({ golden }) => golden);
  if (!guarded.length) return unchecked("No format sets `golden`.");
  if (!previousTag) return unchecked(NO_PREVIOUS);
  const frozen = guarded.reduce((sum, { golden }) => sum + (golden?.before.length ?? 0), 0);
  const findings = guarded.flatMap((format) => [...judgeCorpus(format, addedFields.get(format) ?? [], previousTag)]);
  if (!frozen) return unchecked(`\`golden\` matches no file at ${quote(previousTag)}.`, findings);
  return outcome(`${count(frozen, "file")} of ${quote(previousTag)} compared.`, findings);
}

// src/checks/nightly/rules/hop.ts
function* baseline(run, banner, { previous, predatesPrevious }) {
  if (!previous) return;
  const [tag, url] = [quote(previous.label), run.html_url];
  const fix = `Make sure that the nightly installs ${tag}, then run it again. If that release was never published, list it under \`withdrawn\`.`;
  if (banner.count("bootstrap")) {
    yield finding(
      "nightly.bootstrap",
      `The nightly printed \`SELF-UPDATE (BOOTSTRAP)\`: it updated this code to itself, though ${tag} exists.`,
      fix,
      { url }
    );
  }
  const others = banner.count("cross-version") ? banner.quotes("launch").filter((launched) => !spells(launched, previous.version)) : [];
  if (predatesPrevious) {
    yield finding(
      "nightly.wrong-baseline",
      `The nightly tested ${quote(short(run.head_sha))}, which is older than ${tag}, so it cannot have updated from it.`,
      "Run the nightly again on this commit.",
      { url }
    );
  } else if (others.length) {
    yield finding(
      "nightly.wrong-baseline",
      `The nightly updated from ${quoteAll(others)}, but users come from ${tag}.`,
      fix,
      { url }
    );
  }
}
function untested({ head_sha, html_url: url }, { related, versions, definitions, files }) {
  const differences2 = [
    ...versions.map(
      ({ name, tested, judged }) => `the version of ${quote(name)} (${tested ?? "none"} there, ${judged} here)`
    ),
    ...definitions.length ? [`the definition of ${quoteAll(definitions, 3)}`] : [],
    ...files.map(quote)
  ];
  if (related && !differences2.length) return void 0;
  const how = related ? `which differs from this commit in ${series(differences2, 8)}` : "which is on another line of history";
  const fix = "Run the nightly on the commit that you release, then the gate again.";
  return finding("nightly.untested", `The nightly tested ${quote(short(head_sha))}, ${how}.`, fix, {
    url,
    file: related ? files[0] : void 0
  });
}
function judgeHop(run, banner, hop) {
  const drifted = hop.drift && untested(run, hop.drift);
  return [...baseline(run, banner, hop), ...drifted ? [drifted] : []];
}

// src/checks/nightly/results/steps.ts
var UNANNOUNCED = /^(?:Set up runner|Initialize containers|Stop containers|Complete runner)$/;
var second = (time) => Math.floor(time / 1e3);
function ownSteps(steps) {
  const last = steps.findLastIndex(({ name }) => !/^Post |^Complete job$/.test(name) && !UNANNOUNCED.test(name));
  return steps.slice(0, last + 1);
}
function outputByStep(steps, segments) {
  const ran = steps.filter(
    ({ name, conclusion, started_at }) => conclusion !== "skipped" && started_at && !UNANNOUNCED.test(name)
  );
  const parts = ran.map(() => []);
  const starts = ran.map(({ started_at }) => second(started_at ?? 0));
  const opened = groupBy(segments, ({ start }) => second(start));
  let at = 0;
  for (const [index, segment] of segments.entries()) {
    const now = second(segment.start);
    const nextBegun = () => at + 1 < ran.length && !((starts[at + 1] ?? 0) > now);
    const outlasts = () => second(ran[at]?.completed_at ?? Infinity) + 1 < second(segment.end);
    const isSpare = () => {
      const together = opened.get(now) ?? [segment];
      const waiting = starts.slice(at + 1).filter((start) => start <= now).length;
      return at > 0 && parts[at]?.[0]?.script === false && together.length - together.indexOf(segment) > waiting;
    };
    if (index > 0 && nextBegun() && !isSpare()) at++;
    while (index > 0 && outlasts() && nextBegun()) at++;
    parts[at]?.push(segment);
  }
  return new Map(ran.map((step, index) => [step, Evidence.merge((parts[index] ?? []).map(({ evidence }) => evidence))]));
}

// src/checks/nightly/rules/legs/proof.ts
var unproven = (what, fix, evidence) => ({
  code: "nightly.unproven",
  what,
  fix,
  evidence
});
var skipped = (what, fix, evidence) => ({
  code: "nightly.skipped",
  what,
  fix,
  evidence
});
var DOUBTS = [
  ["quiet", "go test ran without `-v`, which hides skipped tests", "Use `go test -v`, then run the nightly again."],
  [
    "cached",
    "go test replayed cached results, so the tests did not run that night",
    "Use `go test -v -count=1`, then run the nightly again."
  ],
  [
    "unfinished",
    "a test session began and did not finish",
    "Find out why it stopped, and why the step still passed (a pipe without `pipefail`, or `|| true`)."
  ]
];
var NONE_SELECTED = "no test was selected";
var SELECT = "Correct the test command's paths and filters, then run the nightly again.";
function doubtIn(log, harmless) {
  const [signal, what = "", fix = ""] = DOUBTS.find(([doubt]) => doubt !== harmless && log.count(doubt)) ?? [];
  return signal && unproven(what, fix, log.quotes(signal));
}
function inLog(parts, log) {
  const afterLastPass = parts.slice(parts.findLastIndex((part) => part.count("passed")) + 1);
  const idle = log.count("empty") ? log.quotes("empty") : afterLastPass.flatMap((part) => part.quotes("not-run"));
  if (idle.length && !log.count("quiet")) return skipped(NONE_SELECTED, SELECT, idle);
  const doubt = doubtIn(log);
  if (doubt ?? log.count("passed")) return doubt;
  return unproven(
    "the log shows no test results, though the job reads green",
    "Run pytest, `go test -v`, cargo test, jest, vitest or Surefire there; or name a JUnit artifact with `nightly.junit`; or, for a plain script, set `nightly.step` and `results: none`."
  );
}
function inTests(results, { tests, junit }) {
  if (!tests) return results.count("passed") ? void 0 : skipped(NONE_SELECTED, SELECT);
  if (results.count("wanted")) return void 0;
  const verbose = "Make the runner print the names of tests (`pytest -v`, `jest --verbose`)";
  if (!junit && !results.count("named")) {
    return unproven(
      `the log names no tests, so ${quote(tests)} cannot be checked`,
      `${verbose}, then run the nightly again.`
    );
  }
  return skipped(
    `no test that matches ${quote(tests)} passed${results.count("named") ? ". These did" : ""}`,
    `Select it again, or correct \`nightly.tests\`.${junit ? "" : ` ${verbose} if it shows only files.`}`,
    results.quotes("named")
  );
}
function inResults(leg, { log }, policy) {
  const { junit } = leg;
  if (!junit) return inLog(leg.log?.parts ?? [], log) ?? inTests(log, policy);
  if (junit.problem) {
    const fix = "Upload every JUnit report under that name (with `if-no-files-found: error`), then run the nightly again.";
    return unproven(`the artifact ${quote(policy.junit ?? "")} ${junit.problem}`, fix);
  }
  if (log.count("empty") && !log.count("passed") && !log.count("quiet"))
    return skipped(NONE_SELECTED, SELECT, log.quotes("empty"));
  return doubtIn(log, "quiet") ?? junit.parts.map((part) => inTests(part, policy)).find(Boolean);
}
function doubtBesideRed({ junit }, { log }) {
  if (log.count("unfinished")) return "a test session did not finish";
  const explained = log.count("failed") > 0 && log.count("failed") <= log.count("explained");
  return junit?.problem && !explained ? `the JUnit artifact ${junit.problem}` : void 0;
}
var LOG_GONE = "the log is gone, so nothing shows that the tests ran";
function missingProof(leg, shown, policy) {
  if (!leg.log) return [unproven(LOG_GONE, "Run the nightly again.")];
  if (!leg.job.steps.length)
    return [unproven("GitHub lists no steps, so a skipped one would not show", "Run the nightly again.")];
  const fault = policy.results === "none" ? void 0 : inResults(leg, shown, policy);
  if (fault) return [fault];
  if (!policy["require-label"] || shown.all.count("cross-version") || shown.all.count("bootstrap")) return [];
  return [
    unproven(
      "neither `[CROSS-VERSION]` nor `SELF-UPDATE (BOOTSTRAP)` was printed",
      "Have the test print its label. pytest shows a passing test's output only with `-rA` or `-s`."
    )
  ];
}

// src/checks/nightly/rules/legs/leg.ts
var RUN_AGAIN = "then run the nightly again";
var REDS = {
  "state-loss": {
    code: "nightly.state-loss",
    what: "state did not survive the update",
    fix: `Fix the loss in a new commit, ${RUN_AGAIN}. This red never passes, and a re-run does not clear it.`
  },
  compatibility: {
    code: "nightly.compatibility",
    what: "the service refused the update",
    fix: `Fix it in a new commit, ${RUN_AGAIN}. If a migration makes it unavoidable, write \`In-place update: unsupported\` in the notes, followed by what operators must do.`
  },
  infra: {
    code: "nightly.infra",
    what: "the infrastructure failed before the test gave a verdict",
    fix: `This says nothing about the release. Clear the cause, ${RUN_AGAIN}.`
  }
};
var failedSteps = ({ job }) => job.steps.filter(({ conclusion }) => conclusion === "failure");
var hasTestOutput = (output) => ["started", "passed", "failed", ...RED_CLASSES].some((signal) => output?.count(signal));
function noVerdict(leg, { log, results }) {
  const { job, named } = leg;
  if (job.conclusion === "success") return void 0;
  if (job.conclusion === "cancelled") return "the tests were cancelled or timed out";
  if (job.conclusion === "timed_out" || log.count("interrupted")) return "the tests timed out or lost their runner";
  if (!job.steps.length && !leg.log) return "no step ever started";
  const [failed] = failedSteps(leg);
  if (!failed)
    return job.steps.some(({ conclusion }) => !conclusion) || !hasTestOutput(results) ? "the runner was lost" : void 0;
  const skippedLater = ownSteps(job.steps).slice(job.steps.indexOf(failed)).some(({ conclusion }) => conclusion === "skipped");
  const beforeTests = skippedLater && !named.includes(failed) && !hasTestOutput(leg.log?.byStep.get(failed)) && !results.count("failed");
  return beforeTests ? `the step ${quote(failed.name)} failed before the tests could run` : void 0;
}
function classFault(kind, all) {
  const [from, to] = [all.quotes("launch"), all.quotes("update")];
  const hop = kind !== "infra" && from.length && to.length ? ` from ${quoteAll(from)} to ${quoteAll(to)}` : "";
  const lines = all.quotes(kind);
  const evidence = lines.filter(
    (line) => !lines.some((other) => other !== line && other.startsWith(line.replace(/\.\.\.$/, "")))
  );
  return { ...REDS[kind], what: REDS[kind].what + hop, evidence };
}
function otherRed(leg, { log, results }, classified) {
  const unexplained = results.count("failed") - results.count("explained");
  const fault = (what, fix2 = `Open the log and fix the cause, ${RUN_AGAIN}.`, evidence = results.quotes("failed")) => ({ code: "nightly.failed", what, fix: fix2, evidence });
  const hidden = leg.job.conclusion === "success" ? ", though the job reads green" : "";
  if (unexplained > 0 && (!classified || results.count("explained")))
    return fault(`${count(unexplained, "test")} failed${classified ? " for another reason" : hidden}`);
  const raisedIn = (step) => RED_CLASSES.some((kind) => leg.log?.byStep.get(step)?.count(kind));
  const failed = failedSteps(leg);
  const [other] = !classified ? failed : failed.some(raisedIn) ? failed.filter((step) => !raisedIn(step)) : failed.slice(1);
  if (other) return fault(`the step ${quote(other.name)} failed`, void 0, []);
  if (!classified && !hidden) return fault(`the result is ${quote(leg.job.conclusion ?? "none")}`);
  const exited = (output) => output.count("exit") + output.count("interrupted") > 0;
  const counts = (step) => step.conclusion === "success" && !raisedIn(step) && (!leg.named.length || leg.named.includes(step));
  const tolerated = [...leg.log?.byStep ?? []].filter(([step, output]) => exited(output) && counts(step));
  if (classified ? !tolerated.length : !exited(log)) return void 0;
  const which = tolerated.length ? `the step ${quoteAll(tolerated.map(([{ name }]) => name))}` : "a step";
  const fix = `Fix that step, ${RUN_AGAIN}.${leg.named.length ? "" : " If it is not part of the proof, set `nightly-step` to the step that is."}`;
  return fault(`${which} failed, and \`continue-on-error\` hid it`, fix, [
    ...log.quotes("exit"),
    ...log.quotes("interrupted")
  ]);
}
function* skips({ job, named }, { results }) {
  const firstRed = job.steps.findIndex(({ conclusion }) => conclusion === "failure") >>> 0;
  const counted = ownSteps(job.steps).slice(0, firstRed).filter((step) => !named.length || named.includes(step));
  const skipped2 = counted.filter(({ conclusion }) => conclusion === "skipped").map(({ name }) => name);
  if (skipped2.length) {
    const fix = `Make its \`if:\` hold, ${RUN_AGAIN}.${named.length ? "" : " If it is not part of the proof, set `nightly-step` to the step that is."}`;
    yield { code: "nightly.skipped", what: `the step ${quoteAll(skipped2)} was skipped`, fix };
  }
  if (results.count("skipped")) {
    const fix = `Supply what was missing (often a secret or a variable), ${RUN_AGAIN}. Deselect tests that are not part of the proof.`;
    yield {
      code: "nightly.skipped",
      what: `${count(results.count("skipped"), "test")} ${results.count("skipped") === 1 ? "was" : "were"} skipped or expected to fail`,
      fix,
      evidence: results.quotes("skipped")
    };
  }
}
function judgeLeg(leg, shown, policy) {
  const { job, named } = leg;
  const { log, results, all } = shown;
  if (job.conclusion === "skipped") {
    const fix = `Find out why its \`if:\` or \`needs:\` did not hold (often a missing secret or variable), ${RUN_AGAIN}.`;
    return [
      {
        code: "nightly.skipped",
        what: "nothing ran: it was skipped, and GitHub shows such a run as green",
        fix
      }
    ];
  }
  const stopped = noVerdict(leg, shown);
  if (policy.step && !named.length && job.steps.length && !stopped) {
    const what = `no step is called ${quote(policy.step)}. Its steps are ${quoteAll(
      job.steps.map(({ name }) => name),
      30
    )}`;
    return [
      { code: "nightly.missing", what, fix: "Set `nightly-step` (`nightly.step` in the policy) to one of those." }
    ];
  }
  const reruns = [results, log].find((evidence) => evidence.count("rerun"));
  const retried = reruns && !results.count("failed") && job.conclusion === "success";
  const raised = retried ? [] : RED_CLASSES.filter((kind) => all.count(kind));
  const faults = raised.map((kind) => classFault(kind, all));
  if (retried) {
    faults.push({
      code: "nightly.retried",
      what: "a test passed only when it was run again",
      fix: `Find out why it failed first, and turn retries off for these tests, ${RUN_AGAIN}.`,
      evidence: reruns.quotes("rerun")
    });
  }
  if (raised.includes("infra")) return faults;
  if (stopped) return [...faults, { ...REDS.infra, what: stopped }];
  const red = otherRed(leg, shown, raised.length > 0);
  faults.push(...red ? [red] : [], ...skips(leg, shown));
  return faults.length ? faults : missingProof(leg, shown, policy);
}

// src/checks/nightly/rules/run.ts
var describeAge = (hours) => hours < 72 ? `${Math.max(0, +hours.toFixed(hours < 10 ? 1 : 0))} h` : `${Math.floor(hours / 24)} days`;
function startOne({ policy, search, state }) {
  const command = quote(`gh workflow run ${policy.workflow} --ref ${search.branch}`);
  if (!state?.startsWith("disabled"))
    return { note: "", fix: `Start one with ${command}, and run the gate again when it is done.` };
  const cause = state === "disabled_inactivity" ? "GitHub disabled its schedule after 60 days without activity" : "The workflow is disabled";
  return {
    note: ` ${cause} (${quote(state)}).`,
    fix: `Run ${quote(`gh workflow enable ${policy.workflow}`)}, then ${command}.`
  };
}
function noJob({ policy }, run, names) {
  const { conclusion, html_url: url } = run;
  if (!names.length && conclusion === "skipped") {
    return finding(
      "nightly.skipped",
      "The whole run was skipped.",
      "Find out why its jobs' `if:` did not hold, then run the nightly again.",
      { url }
    );
  }
  if (names.length ? conclusion === "cancelled" || conclusion === "startup_failure" : conclusion !== "success") {
    const message2 = `The run ended as ${quote(conclusion ?? "unknown")} before ${quote(policy.job)} started.`;
    return finding(
      "nightly.infra",
      message2,
      "Open the run to see why (a startup failure is often a mistake in the workflow file), then run it again.",
      { url }
    );
  }
  const message = `The run has no job called ${quote(policy.job)}. It has ${quoteAll(names, 30) || "no jobs"}.`;
  return finding(
    "nightly.missing",
    message,
    "Set `nightly-job` (`nightly.job` in the policy) to the name that GitHub shows.",
    { url }
  );
}
function* judgeRun(facts) {
  const { policy, search, ageHours } = facts;
  const workflow = quote(policy.workflow);
  if (search.found === "no workflow") {
    const names = quoteAll(
      search.workflows.map(({ path }) => workflowFile(path)),
      30
    ) || "none";
    const fix2 = "Set `nightly-workflow` (`nightly.workflow` in the policy) to its file name. A project without a nightly says `nightly: false`.";
    return yield finding("nightly.missing", `There is no workflow ${workflow}. The repository has ${names}.`, fix2);
  }
  const { note, fix } = startOne(facts);
  if (search.found === "no run") {
    const others = search.runs.length ? ` Its runs are ${quoteAll(search.runs.map(({ event, head_branch }) => `${event} on ${head_branch ?? "no branch"}`))}.` : "";
    return yield finding(
      "nightly.missing",
      `${workflow} has no scheduled or hand-started run on ${quote(search.branch)}.${others}${note}`,
      fix
    );
  }
  const url = search.run.html_url;
  if (ageHours > policy["max-age-hours"]) {
    yield finding(
      "nightly.stale",
      `The newest run of ${workflow} is ${describeAge(ageHours)} old, and the limit is ${policy["max-age-hours"]} h.${note}`,
      `${fix} A re-run keeps the old date.`,
      { url }
    );
  }
  if (search.unfinished) {
    yield finding(
      "nightly.pending",
      `The job ${quote(policy.job)} has not finished.`,
      "Run the gate again when it has, or set `wait-minutes`.",
      { url }
    );
  } else if (!search.legs.length)
    yield noJob(
      facts,
      search.run,
      search.jobs.map(({ name }) => name)
    );
}

// src/checks/nightly/rules/legs/shown.ts
function shownBy({ log, junit }) {
  const printed = Evidence.merge(log?.parts ?? []);
  const results = junit?.evidence ?? printed;
  return { log: printed, results, all: junit ? Evidence.merge([printed, results]) : printed };
}

// src/checks/nightly/rules/index.ts
var LABELS = {
  "cross-version": "`CROSS-VERSION`",
  bootstrap: "`SELF-UPDATE (BOOTSTRAP)`: it updated this code to itself",
  unlabelled: "no label"
};
var NEW_COMMIT = "push a new commit, and run the nightly on it";
var urlOf = ({ job, run }) => job.html_url ?? run.html_url;
var nameTry = ({ job, run }) => `attempt ${job.run_attempt} of run #${run.run_number}`;
function endedEarly(leg, shown) {
  const untouched = leg.named.length > 0 && leg.named.every(({ conclusion }) => conclusion === "skipped");
  return untouched || noVerdict(leg, shown) !== void 0 && !leg.job.steps.some(({ conclusion }) => conclusion === "failure");
}
function* earlierReds(earlier, now) {
  const tries = earlier.map((leg) => ({ leg, shown: shownBy(leg) }));
  const kinds = ["state-loss", "compatibility"].filter((kind) => !now.count(kind));
  for (const kind of kinds) {
    const [red, ...more] = tries.filter(({ shown }) => shown.all.count(kind));
    if (!red) continue;
    const message = `The tested commit had a ${kind} red in ${nameTry(red.leg)}${more.length ? ` and ${count(more.length, "other job")}` : ""}. Running the same code again does not undo that.`;
    yield finding("nightly.retried", message, `Fix the cause, ${NEW_COMMIT}.`, {
      evidence: red.shown.all.quotes(kind).slice(0, 1),
      url: urlOf(red.leg)
    });
  }
  const unknown = tries.find(
    ({ leg, shown }) => !leg.log && !leg.junit?.evidence.count("failed") && !endedEarly(leg, shown)
  );
  if (unknown) {
    const message = `The tested commit failed in ${nameTry(unknown.leg)}, whose log is gone. It may have been a compatibility or state-loss red.`;
    yield finding("nightly.unproven", message, `To start afresh, ${NEW_COMMIT}.`, { url: urlOf(unknown.leg) });
  }
}
function judgeNightly(facts, hop) {
  const { policy, search } = facts;
  const findings = [...judgeRun(facts)];
  if (search.found !== "run") return outcome(`No run of ${quote(policy.workflow)} to judge.`, findings);
  const legs = facts.legs.filter(({ job }) => job.status === "completed").map((leg) => ({ leg, shown: shownBy(leg) }));
  const stale = findings.some(({ code }) => code === "nightly.stale");
  const faults = legs.flatMap(({ leg, shown }) => judgeLeg(leg, shown, policy).map((fault) => ({ ...fault, leg })));
  for (const group of groupBy(faults, ({ code, what }) => code + what).values()) {
    const [{ code, what, fix, leg }] = group;
    if (stale && what === LOG_GONE) continue;
    const jobs = `In the job${group.length > 1 ? "s" : ""} ${quoteAll(
      group.map((fault) => fault.leg.job.name),
      3
    )}`;
    const evidence2 = unique(group.flatMap((fault) => fault.evidence ?? [])).slice(0, 8);
    findings.push(finding(code, `${jobs}, ${what}.`, fix, { evidence: evidence2, url: urlOf(leg) }));
  }
  const { run } = search;
  const all = Evidence.merge(legs.map(({ shown }) => shown.all));
  const broken = new Set(faults.filter(({ code }) => code === "nightly.infra").map(({ leg }) => leg));
  const banner = Evidence.merge(legs.filter(({ leg }) => !broken.has(leg)).map(({ shown }) => shown.all));
  findings.push(...earlierReds(facts.earlier, all), ...judgeHop(run, banner, hop));
  const label = all.count("bootstrap") ? "bootstrap" : all.count("cross-version") ? "cross-version" : "unlabelled";
  const evidence = legs.some(({ leg }) => leg.log) ? label : void 0;
  const results = Evidence.merge(unique(legs.map(({ shown }) => shown.results)));
  const others = ["failed", "skipped"].map(
    (signal) => results.count(signal) ? `, ${results.count(signal)} ${signal}` : ""
  );
  const proof = policy.results && !faults.length ? `the step ${quote(policy.step ?? "")} succeeded` : `${count(results.count("passed"), "test")} passed${others.join("")}`;
  const detail = `Run #${run.run_number}, ${describeAge(facts.ageHours)} old, at ${quote(short(run.head_sha))}${evidence ? `: ${proof}, with ${LABELS[evidence]}` : ""}.`;
  const doubt = legs.map(({ leg, shown }) => doubtBesideRed(leg, shown)).find(Boolean);
  return { ...outcome(detail, findings), evidence, runUrl: run.html_url, doubt };
}
function acceptDeclared(findings, declaration, doubt) {
  const blocks = findings.filter(({ severity }) => severity === "block");
  if (!declaration || blocks.some(({ code }) => code !== "nightly.compatibility")) return findings;
  if (doubt) {
    const fix = `The notes declare this, but ${doubt}, so it may not be the only red. Mend that, then run the nightly again.`;
    return findings.map((found) => blocks.includes(found) ? { ...found, fix } : found);
  }
  return findings.map(
    (found) => blocks.includes(found) ? finding(
      "nightly.declared",
      `${found.message} The notes declare this: ${quote(declaration)}`,
      "Make sure that operators see those steps before they update.",
      { evidence: found.evidence, url: found.url }
    ) : found
  );
}

// src/checks/notes/rules.ts
function* demandsOf({ entries, fragments, given }, { bumps }) {
  const pending = fragments.flatMap(({ file, type, breaking, notes }) => [
    ...notes.entries,
    { file, line: 1, text: "", breaking, types: [type] }
  ]);
  for (const [type, bump] of Object.entries(bumps)) {
    const isOfType = (entry2) => type === "breaking" ? entry2.breaking : entry2.types.includes(type);
    const fragment = pending.find(isOfType);
    const entry = fragment ?? entries.find(isOfType);
    if (!entry) continue;
    const kind = type === "breaking" ? "a breaking entry" : `an entry of the type ${quote(type)}`;
    const why = fragment ? `the new fragment ${quote(entry.file)} is ${kind}` : `the notes have ${kind} (${quote(oneLine(plain(entry.text.slice(0, 400)), 100))})`;
    yield { bump, why, ...(fragment ?? !given) && { file: entry.file, line: entry.line } };
  }
}
function howToAdd2({ given, file, hasSection }, version) {
  if (given) return "Add a `Breaking changes` heading with an entry to the `notes` input.";
  const section = version && isFinal(version) ? `${hasSection ? "the" : "a new"} section ${version.text}` : "the section `Unreleased`";
  return `In ${file ? quote(file) : "a new `CHANGELOG.md`"}, under ${section}, add the heading \`Breaking changes\` with an entry that says what operators must do.`;
}
function judgeNotes(notes, changes, policy, version) {
  const { file, line, entries, given, hasSection } = notes;
  const results = [...demandsOf(notes, policy)];
  const breaking = entries.filter((entry) => entry.breaking).length;
  const needing = changes.filter(({ needsEntry }) => needsEntry);
  if (needing.length && !breaking) {
    const message = `The notes have no breaking entry, and ${series(
      needing.map(({ why }) => why),
      3
    )}.`;
    results.push(
      finding(
        "changelog.breaking-missing",
        message,
        howToAdd2(notes, version),
        file ? { file, line } : { file: needing[0]?.file, line: needing[0]?.line }
      )
    );
  }
  if (version && !hasSection) {
    const message = file ? `${quote(file)} has no section for ${version.text}.` : "There is no changelog in the root of the repository.";
    const fix = file ? `Add a heading such as \`## ${version.text}\`.` : "Add `CHANGELOG.md`, name yours with `changelog`, or pass `notes`.";
    results.push(finding("changelog.no-section", message, fix, { file }));
  }
  if (!entries.length)
    return unchecked(file || given ? "The notes have no entries." : "There is no changelog.", results);
  const source = given ? "the `notes` input" : quote(file ?? policy.fragments ?? "");
  return outcome(
    `${entries.length} ${entries.length === 1 ? "entry" : "entries"} in ${source}, ${breaking || "none"} breaking.`,
    results
  );
}

// src/checks/policy/rules.ts
import { isDeepStrictEqual } from "node:util";

// src/policy/covers.ts
import { posix as posix2 } from "node:path";
function coversOf({ nightly, formats = {} }) {
  const beside = (file) => {
    const { dir, ext } = posix2.parse(file);
    return ext ? posix2.join(escapeGlob(dir), `**/*${ext}`) : file;
  };
  return (nightly ? nightly.covers : []) ?? unique(Object.values(formats).flatMap(({ version }) => version.file.map(beside)));
}

// src/checks/policy/rules.ts
var DEMANDS = {
  allowed: [],
  note: ["bump", "note"],
  breaking: ["bump", "entry"],
  deprecation: ["bump", "entry", "deprecation"],
  migration: ["bump", "entry", "migration"],
  forbidden: ["bump", "entry", "note", "deprecation", "migration", "never"]
};
var demandsOf2 = (rule) => DEMANDS[typeof rule === "object" ? "note" : rule];
var dropsFrom = (was, is) => was.some((item) => !is.some((kept) => isDeepStrictEqual(kept, item)));
function narrows(was, is) {
  const isExclusion = (entry) => typeof entry === "string" && entry.startsWith("!");
  const holds = (kept, entry) => isDeepStrictEqual(kept, entry) || typeof kept === "string" && typeof entry === "string" && !isExclusion(kept) && (kept.includes("**") || !entry.includes("**")) && compileGlob(kept).regex.test(entry);
  return was.some((entry) => !isExclusion(entry) && !is.some((kept) => holds(kept, entry))) || is.some((entry) => isExclusion(entry) && !was.includes(entry));
}
var WEAKENINGS = [
  [/^(formats|surfaces)\.\*$|^formats\.\*\.(migrations|golden|protos)$/, (_, is) => is === void 0],
  [
    /^surfaces\.\*\.(removed|changed)$/,
    (was, is) => dropsFrom(demandsOf2(was), demandsOf2(is))
  ],
  [/^bumps\.\*$/, (was, is) => was !== void 0 && !satisfies(is ?? "patch", was)],
  [/^manifests$|^nightly\.covers$/, (was, is) => narrows(was, is)],
  [/^nightly$|^nightly\.require-label$/, (_, is) => is === false],
  [/^nightly\.(workflow|job|step|tests)$/, (was) => was !== void 0],
  [/^nightly\.max-age-hours$/, (was, is) => Number(is) > Number(was)],
  [/^nightly\.results$/, (_, is) => is === "none"],
  [/^nightly\.classes\.(compatibility|state-loss)$/, dropsFrom]
];
function weakens({ path, was, is }) {
  const general = path.map((key, at) => at === 1 && path[0] !== "nightly" ? "*" : key).join(".");
  return WEAKENINGS.some(([key, test]) => key.test(general) && test(was, is));
}
function differences(was, is, path = []) {
  const sorted = (value) => Array.isArray(value) && path.at(-1) !== "file" ? value.map((item) => JSON.stringify(item)).sort() : value;
  if (isDeepStrictEqual(sorted(was), sorted(is))) return [];
  const isRule = path[0] === "surfaces" && path.length === 3;
  if (!isRecord(was) || !isRecord(is) || isRule) return [{ path, was, is }];
  return unique([...Object.keys(was), ...Object.keys(is)]).flatMap(
    (key) => differences(was[key], is[key], [...path, key])
  );
}
var spell = (value) => value === void 0 ? "unset" : quote(typeof value === "string" ? value : JSON.stringify(value));
function describe({ path, was, is }) {
  const key = quote(path.join("."));
  if (is === void 0) return `${key} is gone${isRecord(was) ? "" : ` (it was ${spell(was)})`}`;
  if (was === void 0) return `${key} is new: ${spell(is)}`;
  return `${key} changed from ${isRecord(was) && is === false ? "a nightly" : spell(was)} to ${spell(is)}`;
}
function compareWith(previous, { policy, file }) {
  const written = file?.policy ?? policySchema.parse({});
  const explicit = [previous, written].some(({ nightly }) => nightly && nightly.covers);
  const comparable = (of) => ({
    ...of,
    waivers: [],
    formats: of.formats ?? {},
    nightly: of.nightly && { ...of.nightly, covers: explicit ? coversOf(of) : [] }
  });
  const inEffect = differences(comparable(previous), comparable(policy)).map(({ path }) => path.join("\0"));
  const stillDiffers = ({ path }) => inEffect.some((other) => `${other}\0`.startsWith(`${path.join("\0")}\0`));
  return differences(comparable(previous), comparable(written)).filter(stillDiffers);
}
function judgePolicy(rulebook, previous) {
  const place = rulebook.file ? { file: rulebook.path } : {};
  const review = "Nothing, if that is meant.";
  const findings = rulebook.overridden.map(
    ({ key, input, written, value }) => finding(
      "policy.changed",
      `The input ${quote(input)} sets ${quote(key)} to ${spell(value)}, where the policy says ${spell(written)}.`,
      "Remove one of the two.",
      place
    )
  );
  if (!previous) return unchecked(NO_PREVIOUS, findings);
  const tag = quote(previous.label);
  if (!previous.policy) return unchecked(`${tag} had no policy file to compare with.`, findings);
  if (previous.policy instanceof ConfigError) {
    const message = `The policy of ${tag} cannot be read, so nothing shows that this one is as strict. ${previous.policy.message}`;
    findings.push(
      finding("policy.weakened", message, "Compare the two yourself, then waive this.", {
        subject: rulebook.path,
        ...place
      })
    );
    return outcome(`The policy of ${tag} is unreadable.`, findings);
  }
  const changes = compareWith(previous.policy.policy, rulebook);
  for (const change of changes) {
    const message = `Since ${tag}, ${describe(change)}`;
    findings.push(
      weakens(change) ? finding("policy.weakened", `${message}, which weakens the gate.`, "Restore it.", {
        subject: change.path.join("."),
        ...place
      }) : finding("policy.changed", `${message}.`, review, place)
    );
  }
  return outcome(`${changes.length ? "Changed" : "No rule changed"} since ${tag}.`, findings);
}

// src/checks/protos/rules/members.ts
var NEW_NUMBER = "Restore it. To change a field, add one with a new number and reserve the old number.";
var incompatible = (subject, what, fix, place) => finding("proto.incompatible", `${quote(subject)} ${what}.`, fix, { subject, ...place });
var isReserved = (ranges, number) => ranges.some(([first, last]) => first <= number && number <= last);
function uncovered(ranges, cover) {
  const sorted = cover.toSorted(([a], [b]) => a - b);
  return ranges.flatMap(([first, last]) => {
    const gaps = [];
    let next = first;
    for (const [from, to] of sorted) {
      if (from > last) break;
      if (from > next) gaps.push([next, from - 1]);
      next = Math.max(next, to + 1);
    }
    return next <= last ? [...gaps, [next, last]] : gaps;
  });
}
function retyping(old, now, resolve) {
  const [was, is] = [old.item, now.item];
  const [from, to] = [resolve.before(old.file, was.scope, was.type), resolve.after(now.file, is.scope, is.type)];
  const grouped = (field, kind) => field.delimited && kind !== "scalar" && kind !== "enum";
  const same = sameType(from, to) && was.keyType === is.keyType && grouped(was, from.kind) === grouped(is, to.kind);
  if (same && was.cardinality === is.cardinality) return void 0;
  const spell2 = (field, { names, kind }) => {
    const name = (from.kind === to.kind || kind === "scalar" || !kind ? "" : `${kind} `) + (kind ? names.join() : field.type);
    const label = field.cardinality === "singular" ? "" : `${field.cardinality} `;
    return quote(
      field.keyType ? `map<${field.keyType}, ${name}>` : `${label}${grouped(field, kind) ? "group " : ""}${name}`
    );
  };
  return `(number ${was.number}) changed from ${spell2(was, from)} to ${spell2(is, to)}`;
}
function* judgeOneofs(before, after, kept, file) {
  if (before.kind !== "message" || after.kind !== "message") return;
  const [was, is] = [groupBy(before.members, ({ oneof }) => oneof), groupBy(after.members, ({ oneof }) => oneof)];
  const counterpart = new Map([...kept, ...kept.map(([old, now]) => [now, old])]);
  const parted = (field, oneofs, other) => (field.oneof ? oneofs.get(field.oneof) ?? [] : []).filter(
    (mate) => mate !== field && (!other.oneof || counterpart.has(mate) && counterpart.get(mate)?.oneof !== other.oneof)
  ).map(({ name }) => name);
  for (const [old, now] of kept.filter(([a, b]) => a.oneof !== b.oneof)) {
    const [left, joined2] = [parted(old, was, now), parted(now, is, old)];
    if (!left.length && !joined2.length) continue;
    const what = joined2.length ? `joined the oneof ${quote(now.oneof ?? "")} with ${quoteAll(joined2)}` : `left the oneof that it shared with ${quoteAll(left)}`;
    yield incompatible(`${after.name}.${now.name}`, `${what}, so a stored value can be lost`, NEW_NUMBER, {
      file,
      line: now.line
    });
  }
}
function* judgeType(before, after, resolve, added) {
  const [was, is] = [before.item, after.item];
  const file = after.file.path;
  const noun = is.kind === "enum" ? "value" : "field";
  const subjectOf = ({ name }) => `${is.name}.${name}`;
  const byNumber = new Map(is.members.map((member) => [member.number, member]));
  const byName = new Map(is.members.map((member) => [member.name, member]));
  const isField = (member) => "cardinality" in member;
  const kept = [];
  const renumbered = /* @__PURE__ */ new Set();
  for (const old of was.members) {
    const [now, namesake] = [byNumber.get(old.number), byName.get(old.name)];
    const reserved = isReserved(is.reserved, old.number);
    if (namesake && namesake.number !== old.number && !reserved) {
      renumbered.add(namesake);
      yield incompatible(
        subjectOf(old),
        `changed its number from ${old.number} to ${namesake.number}`,
        `Give it ${old.number} again.`,
        { file, line: namesake.line }
      );
    } else if (now) {
      if (!isField(old) || !isField(now)) continue;
      kept.push([old, now]);
      const change = retyping({ item: old, file: before.file }, { item: now, file: after.file }, resolve);
      if (change) yield incompatible(subjectOf(old), change, NEW_NUMBER, { file, line: now.line });
    } else if (isField(old) && old.cardinality === "required") {
      yield incompatible(
        subjectOf(old),
        "was required and is gone",
        "Restore it: older readers refuse a message without it.",
        { file, line: is.line }
      );
    } else if (reserved) {
      yield { bump: "breaking", why: `the ${noun} ${quote(subjectOf(old))} was removed`, file, line: is.line };
    } else {
      yield incompatible(
        subjectOf(old),
        `was removed without reserving its number, ${old.number}`,
        `Restore it, or add \`reserved ${old.number};\`.`,
        { file, line: is.line }
      );
    }
  }
  yield* judgeOneofs(was, is, kept, file);
  const oldNumbers = new Set(was.members.map(({ number }) => number));
  const fresh = is.members.filter(({ number }) => !oldNumbers.has(number));
  for (const member of fresh) {
    const [subject, place] = [subjectOf(member), { file, line: member.line }];
    if (renumbered.has(member)) continue;
    if (isReserved(was.reserved, member.number)) {
      yield incompatible(
        subject,
        `takes the reserved number ${member.number}, which stored data may still hold`,
        "Reserve it again, and use a number that was never used.",
        place
      );
    } else if (!isField(member)) {
      const fix = "Check that the previous release copes with a value that it does not know, in case of a rollback.";
      yield finding(
        "proto.enum-added",
        `The enum value ${quote(subject)} is new, and old readers do not know it.`,
        fix,
        { subject, ...place }
      );
    } else if (member.cardinality === "required") {
      yield incompatible(subject, "is new and required, and stored messages lack it", "Make it optional.", place);
    } else added.push({ subject, ...place });
  }
  const released = uncovered(was.reserved, [...is.reserved, ...fresh.map(({ number }) => [number, number])]);
  if (released.length) {
    const spelled = series(released.map(([first, last]) => first === last ? String(first) : `${first} to ${last}`));
    yield incompatible(is.name, `no longer reserves ${spelled}`, "Reserve it again, so that it is never reused.", {
      file,
      line: is.line
    });
  }
}

// src/checks/protos/rules/index.ts
function* judgeProtoChanges({ before, after }, added) {
  const resolve = { before: resolver(before), after: resolver(after) };
  const present = new Set(after.files.map(({ path }) => path));
  const placeOf = (file) => present.has(file) ? { file } : {};
  const pairs = pairTypes(before, after);
  const deleted = new Set(pairs.filter((pair2) => !pair2.after).map((pair2) => pair2.before.item.name));
  for (const { before: old, after: now } of pairs) {
    const { name, kind } = old.item;
    if (!now) {
      if (!deleted.has(parentOf(name)))
        yield {
          bump: "breaking",
          needsEntry: true,
          why: `the ${kind} ${quote(name)} was deleted`,
          ...placeOf(old.file.path)
        };
    } else if (now.item.kind !== kind) {
      yield incompatible(
        name,
        `changed from ${kind} to ${now.item.kind}`,
        "Restore it, and give the new type a new name.",
        { file: now.file.path, line: now.item.line }
      );
    } else yield* judgeType(old, now, resolve, added);
  }
  for (const { before: old, after: now } of pairExtensions(before, after)) {
    const { scope, name, number, extendee } = old.item;
    const subject = qualify(scope, name);
    const target = resolve.before(old.file, scope, extendee);
    if (now && sameType(target, resolve.after(now.file, now.item.scope, now.item.extendee))) {
      const change = retyping(old, now, resolve);
      if (change)
        yield incompatible(subject, change, "Restore it, and add an extension with a new number.", {
          file: now.file.path,
          line: now.item.line
        });
      continue;
    }
    const host = pairs.find((pair2) => target.names.includes(pair2.before.item.name));
    if (host && !host.after) continue;
    if (host?.after?.item.reserved.some(([first, last]) => first <= number && number <= last)) {
      yield { bump: "breaking", why: `the extension ${quote(subject)} was removed`, ...placeOf(old.file.path) };
    } else {
      yield incompatible(
        subject,
        `no longer extends ${quote(extendee)} at ${number}, and that number is not reserved`,
        `Restore it, or reserve ${number} in ${quote(extendee)}.`,
        placeOf(old.file.path)
      );
    }
  }
}
function* judgeFormatProtos({ name, spec, protos, previous }, added, previousTag) {
  if (!protos?.count) {
    const message = `${quoteAll(spec.protos ?? [])}, the \`protos\` of ${quote(name)}, matches no .proto file.`;
    yield finding("proto.unreadable", message, "Correct the glob. It starts at the root of the repository.", {
      subject: name
    });
  }
  if (protos?.noneBefore && previous?.value) {
    const message = `${quoteAll(spec.protos ?? [])} matches no file at ${quote(previousTag ?? "")}, so there is nothing to compare with.`;
    yield finding("proto.unreadable", message, "If the files have moved, list their old place too.", { subject: name });
  }
  if (!protos?.changes) return;
  const { before, after } = protos.changes.problems;
  const onlyBefore = before.filter(({ file }) => !after.some((problem) => problem.file === file));
  for (const [problem, at] of [
    ...after.map((found) => [found]),
    ...onlyBefore.map((found) => [found, previousTag])
  ]) {
    const message = `${at ? `At ${quote(at)}, ` : ""}${describeProblem(problem)}${problem.line ? ` (line ${problem.line})` : ""}, so it cannot be compared.`;
    const fix = at ? "Compare the two versions yourself, then waive this." : "Correct the file. If protoc accepts it, report that as a bug in Release Gate.";
    yield finding("proto.unreadable", message, fix, { subject: problem.file, ...placeIfCurrent(problem, at) });
  }
  yield* judgeProtoChanges(protos.changes, added);
}
function judgeProtos(formats, previousTag) {
  const added = new Map(
    formats.filter(({ protos }) => protos).map((format) => [format, []])
  );
  if (!added.size) return { ...unchecked("No format sets `protos`."), added };
  const results = [...added].flatMap(([format, fields]) => [...judgeFormatProtos(format, fields, previousTag)]);
  if (!previousTag) return { ...unchecked(NO_PREVIOUS, results), added };
  const total = (of) => formats.reduce((sum, format) => sum + (of(format) ?? 0), 0);
  const detail = `${total(({ protos }) => protos?.changes?.after.files.length)} of ${count(
    total(({ protos }) => protos?.count),
    "file"
  )} changed.`;
  return { ...outcome(detail, results), added };
}

// src/checks/surfaces/rules.ts
function unreadable({ name, spec }, { at, files, problem }) {
  const cause = problem ? describeProblem(problem) : `${quoteAll(spec.files)} ${files ? `has no names for the ${describeWay(spec)}` : "matches no file"}`;
  const fix = at ? "If the surface is new, give it `since` in the policy. If its files moved, list the old ones too." : "Correct the file, or the surface's `files` and its `pattern` or `key`.";
  const message = `The surface ${quote(name)} cannot be read${at ? ` at ${quote(at)}` : ""}: ${cause}.`;
  return finding("surface.unreadable", message, fix, { subject: name, ...placeIfCurrent(problem ?? {}, at) });
}
function* judgeChange({ name, spec }, change, { notes, migrates }) {
  const { kind, before, after, undeprecatedIn } = change;
  const needs = spec[kind];
  const place = after ? { file: after.file, line: after.line } : { file: before.file };
  const details = { subject: before.name, ...place };
  const why = after ? `${quote(before.name)} of ${quote(name)} changed from ${quote(before.value ?? "")} to ${quote(after.value ?? "")}` : `${quote(before.name)} of ${quote(name)} was removed or renamed`;
  if (typeof needs === "object") {
    yield { bump: "breaking", why, ...place };
    if (mentions(notes, needs.note)) return;
    const fix = `Tell operators what to do in this release's notes, with the words ${quote(needs.note)}.`;
    yield finding("surface.note-missing", `${why}, and the notes do not say ${quote(needs.note)}.`, fix, details);
  } else if (needs === "forbidden") {
    yield finding(
      "surface.forbidden",
      `${why}, which the policy never allows.`,
      "Restore it. Adding another name beside it is free.",
      details
    );
  } else if (needs === "migration" && !migrates) {
    yield finding(
      "surface.needs-migration",
      `${why}, and no format's version was raised.`,
      "Raise the format's version and ship its migration, or undo the change.",
      details
    );
  } else if (needs === "breaking" || needs === "deprecation") {
    yield { bump: "breaking", needsEntry: true, why, ...place };
    if (!undeprecatedIn) return;
    const fix = "Restore it and mark it `deprecated`. It may go after a whole minor line has shipped that way.";
    yield finding(
      "surface.not-deprecated",
      `${why}, and it was not deprecated in ${quote(undeprecatedIn)}.`,
      fix,
      details
    );
  }
}
function meetsNote(surfaces, notes) {
  const met = (needs) => typeof needs === "object" && mentions(notes, needs.note);
  return surfaces.some(({ spec, changes }) => changes.some(({ kind }) => met(spec[kind])));
}
function judgeSurfaces(surfaces, release) {
  if (!surfaces.length) return unchecked("The policy declares no surface.");
  const results = surfaces.flatMap(
    (surface) => surface.unreadable ? unreadable(surface, surface.unreadable) : surface.changes.flatMap((change) => [...judgeChange(surface, change, release)])
  );
  if (!release.previousTag) return unchecked(NO_PREVIOUS, results);
  const touched = surfaces.filter(({ changes }) => changes.length).map(({ name, changes }) => `${changes.length} in ${quote(name)}`);
  return outcome(
    touched.length ? `Names removed or changed: ${series(touched)}.` : `No name removed or changed in ${quoteAll(surfaces.map(({ name }) => name))}.`,
    results
  );
}

// src/checks/version/rules.ts
function invalidTag(tag, { "tag-prefix": prefix }) {
  const example = quote(`${prefix ?? "v"}1.4.0`);
  return finding(
    "version.invalid",
    `${quote(tag)} is not a version such as ${example}.`,
    "Tag a full version. If this tag is no release of this package, narrow the workflow's `tags` filter so that it does not start the gate."
  );
}
function mismatch(manifest, version) {
  if (manifest.problem) {
    const { file: file2, line: line2 } = manifest.problem;
    const fix = "Correct the file or `manifests`. For a version kept elsewhere, use `{ file, symbol }`, `{ file, key }` or `{ file, pattern }`.";
    return finding(
      "version.mismatch",
      `A manifest's version cannot be read: ${describeProblem(manifest.problem)}.`,
      fix,
      { file: file2, line: line2 }
    );
  }
  const { value, file, line } = manifest;
  if (spells(value, version)) return void 0;
  return finding(
    "version.mismatch",
    `${quote(file)} has the version ${quote(value)}, not ${version.text}.`,
    `Set it to ${version.text}, and tag that commit.`,
    { file, line }
  );
}
function judgeVersion(facts, demands, { bumps }) {
  const { version, previous, manifests, branch, tagFor } = facts;
  const bumpOf = ({ bump }) => bump === "breaking" ? bumps.breaking ?? "minor" : bump;
  const required = (previous && BUMPS.findLast((bump) => demands.some((demand) => bumpOf(demand) === bump))) ?? "patch";
  const leastTag = previous && tagFor(nextVersion(previous.version, required));
  if (!version)
    return {
      ...unchecked(`No version yet.${leastTag ? ` The next release can be ${quote(leastTag)}.` : ""}`),
      required,
      leastTag
    };
  const findings = manifests.flatMap((manifest) => mismatch(manifest, version) ?? []);
  const actual = previous && bumpBetween(previous.version, version);
  if (actual && leastTag && !satisfies(actual, required)) {
    const unmet = demands.filter((demand) => !satisfies(actual, bumpOf(demand)));
    const message = `${version.text} is a ${actual} release, but ${series(
      unmet.map(({ why }) => why),
      3
    )}. That needs a ${required} bump.`;
    findings.unshift(
      finding("version.bump-too-small", message, `Release it as ${quote(leastTag)}.`, {
        file: unmet[0]?.file,
        line: unmet[0]?.line
      })
    );
  }
  if (branch && !branch.holds) {
    const fix = `Merge it into ${quote(branch.name)} and tag it there. For a maintenance branch, set \`nightly.branch\` and run the nightly on it.`;
    findings.push(
      finding(
        "version.off-branch",
        `The commit ${quote(short(branch.commit))} is not on ${quote(branch.name)}, the branch that the nightly tests.`,
        fix
      )
    );
  }
  const size = actual ? `A ${actual} release; ${required === "patch" ? "a patch would do" : `it needs a ${required}`}.` : "A first release.";
  const packages = manifests.length ? `${count(manifests.length, "manifest")} read.` : "No manifests are listed.";
  return { ...outcome(`${size} ${packages}`, findings), required, leastTag };
}

// src/checks/waivers.ts
function waiversFor(waivers, target) {
  return waivers.filter((waiver) => {
    if ("version" in target)
      return spells(waiver.version, target.version) || spells(waiver.version, finalOf(target.version));
    const version = parseVersion(waiver.version);
    return !target.after || version !== void 0 && compare(version, target.after) > 0;
  });
}
function applyWaivers(findings, waivers, protoPackages) {
  return findings.map((found) => {
    const isProtoName = /^(proto|golden)\./.test(found.code);
    const names = ({ subject: subject2 }) => subject2 === found.subject || isProtoName && protoPackages.some((name) => `${name}.${subject2.replace(/^\./, "")}` === found.subject);
    const waiver = waivers.find((candidate) => candidate.code === found.code && names(candidate));
    if (!waiver) return found;
    const { code, message, subject, file, line } = found;
    return finding(
      "policy.waived",
      `${quote(code)} is waived: ${quote(waiver.reason)}. ${message}`,
      `Nothing. The waiver ends with ${waiver.version}.`,
      { subject, file, line }
    );
  });
}

// src/checks/judge.ts
var ADVICE_IN_PREVIEW = /^(version\.|changelog\.|surface\.note-missing)/;
function row(name, { checked, detail }, findings) {
  const own = findings.filter(({ code }) => checkOf(code) === name);
  if (own.some(({ severity }) => severity === "block")) return { name, result: "blocked", detail };
  const warnings = own.length ? ` See ${count(own.length, "warning")} below.` : "";
  return { name, result: checked ? "passed" : "not checked", detail: detail + warnings };
}
function judge(facts) {
  const { policy, preview, version, previous, formats, surfaces, notes } = facts;
  const previousTag = previous?.label;
  const migrates = formats.some(isMigration);
  const protos = judgeProtos(formats, previousTag);
  const changes = {
    Formats: judgeFormats(formats, previousTag),
    "Golden files": judgeGolden(formats, protos.added, previousTag),
    Protos: protos,
    Surfaces: judgeSurfaces(surfaces, { notes, migrates, previousTag })
  };
  const demands = Object.values(changes).flatMap((outcome2) => outcome2.demands);
  const written = judgeNotes(notes, demands, policy, version);
  const number = judgeVersion(facts, [...demands, ...written.demands], policy);
  const night = typeof facts.nightly === "string" ? void 0 : judgeNightly(facts.nightly.facts, facts.nightly.hop);
  const outcomes = {
    ...changes,
    Version: number,
    Nightly: night ?? unchecked(typeof facts.nightly === "string" ? facts.nightly : ""),
    "Release notes": written,
    Policy: facts.policies ? judgePolicy(...facts.policies) : unchecked("Every release is held to today's policy.")
  };
  const waivers = waiversFor(policy.waivers, version && !preview ? { version } : { after: previous?.version });
  const packages = unique(
    formats.flatMap(({ protos: protos2 }) => protos2?.changes?.before.files ?? []).map((file) => file.package)
  );
  const raw = CHECKS.flatMap((name) => outcomes[name].findings);
  const waived = applyWaivers(raw, waivers, packages).map(
    (found) => preview && ADVICE_IN_PREVIEW.test(found.code) ? { ...found, severity: "warning" } : found
  );
  const findings = acceptDeclared(
    waived,
    migrates || meetsNote(surfaces, notes) ? notes.declaration : void 0,
    night?.doubt
  );
  const blocks = findings.filter(({ severity }) => severity === "block");
  return {
    verdict: blocks.length ? "block" : "pass",
    version: version?.text,
    previousTag,
    requiredBump: number.required,
    leastTag: number.leastTag,
    migrationRelease: migrates,
    evidence: night?.evidence,
    runUrl: night?.runUrl,
    releaseNotes: notes.text,
    checks: CHECKS.map((name) => row(name, outcomes[name], findings)),
    findings: [...blocks, ...findings.filter(({ severity }) => severity !== "block")]
  };
}

export {
  changedDefinitions,
  listProtos,
  parseChanged,
  gatherContent,
  coversOf,
  History,
  ownSteps,
  outputByStep,
  namedTarget,
  loadRulebook,
  impliedTarget,
  invalidTag,
  judge
};
