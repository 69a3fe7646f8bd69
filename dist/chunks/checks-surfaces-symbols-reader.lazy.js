import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  EVERY_NAME,
  MODEL,
  ROOT,
  TABLE,
  annotationName,
  familyOf,
  inheritsTable,
  readDeclarations
} from "./source-declarations-index.js";
import "./source-constants-texts.js";
import "./source-constants-definitions.js";
import {
  pairUp
} from "./pairing.js";
import "./source-lexer-indentation.js";
import "./source-source.js";
import {
  joinPieces,
  normalText,
  piecesOf
} from "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import {
  memo,
  once
} from "./async.js";
import {
  groupBy,
  unique
} from "./collections.js";
import {
  Unreadable
} from "./errors.js";
import {
  oneLine,
  quote,
  series,
  wildcard
} from "./text.js";
import "./runtime.js";

// src/checks/surfaces/symbols/reader.ts
import { createHash } from "node:crypto";

// src/source/declarations/references.ts
var WORD = String.raw`[A-Za-z_$\u00c0-\ufefe][\w$\u00c0-\ufefe]*`;
var NAME = new RegExp(String.raw`(?<![\w$\u00c0-\ufefe@'])(?<!\)\.(?=[a-z]))${WORD}(?:(?:\.|::)${WORD})*`, "g");
var LABEL = /(?<![\w$.:]|\? )[a-z_]\w*(?=\??: | = )/g;
var STRING = /\b(?:(?:try_)?from|into|remote|as) = "([^"]*)"|"[^"]*"/g;
var CONVERTER = /@(?:TypeConverters|JsonAdapter)\([^()]*\)|\b(?:using|with|converter) = [\w.]+(?:\.|::)class/g;
var HOLE = /\$\{([^{}]*)\}|\$(\w+)/g;
var OWN_SCOPE = /^(?:self|Self|this|cls)(?:\.|::)/;
var holesIn = (text) => Array.from(text.matchAll(HOLE), ([, code, name]) => code ?? name).join(" ");
function namesIn(text) {
  const code = text.replace(CONVERTER, "").replace(STRING, (string, type) => ` ${type ?? holesIn(string)} `).replace(LABEL, "");
  return (code.match(NAME) ?? []).map((name) => name.replace(OWN_SCOPE, ""));
}
var STRING_OR_NAME = new RegExp(`"[^"]*"|${NAME.source}`, "g");
var replaceNames = (text, replace) => text.replace(STRING_OR_NAME, (found) => found.startsWith('"') ? found : replace(found));
function namesInMember({ name, text, hints, embedded }) {
  const names = namesIn(`${text} ${hints?.annotated ?? ""} ${hints?.assigned ?? ""}`);
  const own = embedded ? -1 : names.indexOf(name);
  return names.filter((_, at2) => at2 !== own);
}
function referencesOf({ traits, members, body, inString }) {
  if (inString) return unique([...traits, ...members.map(({ text }) => text)].map(holesIn).flatMap(namesIn));
  return unique([
    ...traits.flatMap(namesIn),
    ...members.flatMap(namesInMember),
    ...namesIn(normalText(body?.items ?? []))
  ]);
}

// src/checks/surfaces/symbols/edits.ts
var MOST_SHOWN = 160;
var shown = (text) => quote(oneLine(text, MOST_SHOWN));
var at = ({ file, line }, text) => ({ text, file, line });
function fromAndTo(before, after) {
  let common = 0;
  while (common < before.length && before[common] === after[common]) common++;
  const start = common > MOST_SHOWN / 2 ? common - MOST_SHOWN / 4 : 0;
  const from = (text) => shown(start ? `\u2026${text.slice(start)}` : text);
  return `${from(before)} to ${from(after)}`;
}
function inTraits(before, after) {
  const [was, is] = [before.traits.join(" "), after.traits.join(" ")];
  if (was === is) return [];
  const lost = before.traits.filter((trait) => !after.traits.includes(trait)).join(" ");
  const gained = after.traits.filter((trait) => !before.traits.includes(trait)).join(" ");
  if (lost && !gained) return [at(after, `lost ${shown(lost)}`)];
  if (gained && !lost) return [at(after, `gained ${shown(gained)}`)];
  return [at(after, `changed ${fromAndTo(lost || was, gained || is)}`)];
}
function inMember(before, after) {
  if (before.text !== after.text) return [at(after, `changed ${fromAndTo(before.text, after.text)}`)];
  const hint = before.hints?.annotated && after.hints?.annotated ? "annotated" : "assigned";
  const [was, is] = [before.hints?.[hint], after.hints?.[hint]];
  return was && is && was !== is ? [at(after, `changed ${quote(after.text)} from ${fromAndTo(was, is)}`)] : [];
}
function inMembers(before, after, mayAppend) {
  const { pairs, lost, gained } = pairUp(
    before.members,
    after.members,
    ({ text }) => text,
    ({ name }) => name
  );
  const isNew = new Set(gained);
  const kept = after.members.filter((member) => !isNew.has(member));
  const added = [];
  let next;
  for (const member of after.members.toReversed()) {
    const isFree = mayAppend && after.kind === "enum" && before.kind !== "type" && !next && !lost.length;
    if (!isNew.has(member)) next = after.unordered ? void 0 : member;
    else if (!isFree) added.push(at(member, `gained ${shown(member.text)}${next ? ` before ${shown(next.name)}` : ""}`));
  }
  const movedAt = pairs.findIndex(([, member], place) => member !== kept[place]);
  const [early, late] = [kept[movedAt], pairs[movedAt]?.[1]];
  return [
    ...added.reverse(),
    ...lost.map((member) => at(after, `lost ${shown(member.text)}`)),
    ...pairs.flatMap(([was, is]) => inMember(was, is)),
    ...early && late && !after.unordered ? [at(early, `moved ${shown(early.name)} before ${shown(late.name)}`)] : []
  ];
}
function inBody(before, after) {
  const [was, is] = [before.members, after.members];
  if (before.code === after.code) return [];
  let [start, tail] = [0, 0];
  while (start < was.length && was[start]?.text === is[start]?.text) start++;
  const room = Math.min(was.length, is.length) - start;
  while (tail < room && was.at(-1 - tail)?.text === is.at(-1 - tail)?.text) tail++;
  const middle = (lines) => lines.slice(start, lines.length - tail).map(({ text }) => text).join(" ");
  const [lost, gained, place] = [middle(was), middle(is), is[start] ?? after];
  if (!lost) return [at(place, `gained ${shown(gained)}`)];
  return [at(place, gained ? `changed ${fromAndTo(lost, gained)}` : `lost ${shown(lost)}`)];
}
function inLayout(before, after, mayAppend) {
  const isCode = before.kind === "function" || after.kind === "function";
  return [...isCode ? inBody(before, after) : inMembers(before, after, mayAppend), ...inTraits(before, after)];
}
function editsOf(before, after, mayAppend) {
  const { pairs, lost, gained } = pairUp(
    before,
    after,
    ({ text }) => text,
    () => ""
  );
  const other = ({ kind, members, traits }, which) => {
    const contents = [...members.map(({ text }) => text), ...traits].join(", ");
    return kind === "function" ? "an overload" : `${which} declaration, ${shown(`(${contents})`)}`;
  };
  return [
    ...pairs.flatMap(([was, is]) => inLayout(was, is, mayAppend)),
    ...gained.map((layout) => at(layout, `gained ${other(layout, "another")}`)),
    ...lost.map((layout) => at(after[0] ?? layout, `lost ${other(layout, "its other")}`))
  ];
}

// src/checks/surfaces/symbols/layouts.ts
var lastNameOf = ({ path }) => path.at(-1) ?? "";
var fullNameOf = ({ path }) => path.join(".");
function layoutOf({ kind, line, traits, unordered, body, file: { path: file }, ...declared }) {
  const pieces = piecesOf(body?.items ?? []);
  const lines = [...groupBy(pieces, (piece) => piece.line)].map(([at2, onLine]) => ({
    name: "",
    text: joinPieces(onLine),
    line: at2
  }));
  const members = (body ? lines : declared.members).map((member) => ({ ...member, file }));
  const texts = declared.members.map(({ text, hints }) => text + JSON.stringify(hints ?? ""));
  const code = body && joinPieces(pieces);
  return { kind, line, traits, unordered, file, members, code, text: [...traits, ...texts, code].join("\n") };
}
function layoutsOf(namesakes) {
  const layouts = namesakes.map(layoutOf);
  if (!namesakes[0].partial) return layouts;
  const members = layouts.toSorted((a, b) => (a.members[0]?.name ?? "") < (b.members[0]?.name ?? "") ? -1 : 1).flatMap((part) => part.members);
  const traits = [...new Set(layouts.flatMap((part) => part.traits))].sort();
  return [{ ...layoutOf({ ...namesakes[0], traits, members }), members }];
}
var placeOf = (one) => `${one.partial ? "" : one.file.path}\0${fullNameOf(one)}\0${one.kind === "constant"}`;
function pairNamesakes(before, after, nameOf) {
  return pairUp(
    [...groupBy(before, placeOf).values()],
    [...groupBy(after, placeOf).values()],
    ([first]) => placeOf(first),
    (all) => [nameOf(all[0]), ...layoutsOf(all).map(({ text }) => text)].join("\0"),
    ([first]) => `${nameOf(first)}\0${fullNameOf(first)}`,
    ([first]) => nameOf(first)
  );
}

// src/checks/surfaces/symbols/match.ts
var isExclusion = (symbol) => symbol.startsWith("!");
function excludedBy(symbols, declarations) {
  return new Set(symbols.filter(isExclusion).flatMap((symbol) => matching(symbol.slice(1), declarations)));
}
var partsOfSymbol = (symbol) => symbol.replace(/^@/, "").split(/\.|::/);
var regexesOf = memo((symbol) => {
  const regexes = (flags) => partsOfSymbol(symbol).map((part) => new RegExp(`^${wildcard(part)}$`, flags));
  return { exact: regexes(""), anyCase: regexes("i") };
});
function hasName(symbol, { kind, path }) {
  const regexes = regexesOf(symbol)[kind === "table" ? "anyCase" : "exact"];
  return path.length >= regexes.length && regexes.every((regex, at2) => regex.test(path.at(at2 - regexes.length) ?? ""));
}
function hasAnnotation(symbol, { annotations, file }) {
  const written = annotations.map(annotationName);
  const renamed = written.length ? file.module.imports.filter(({ name }) => written.includes(name)) : [];
  const regex = regexesOf(symbol).exact.at(-1);
  return [...written, ...renamed.flatMap(({ from }) => from.slice(-1))].some((name) => regex?.test(name));
}
var isType = ({ kind }) => kind !== "function" && kind !== "constant";
var isFunction = ({ kind }) => kind === "function";
function matching(symbol, declarations) {
  if (symbol.startsWith("@")) return declarations.filter((one) => isType(one) && hasAnnotation(symbol, one));
  const found = declarations.filter((one) => hasName(symbol, one));
  if (/^\*+(?:[A-Z][^.:]*)?$/.test(symbol)) return found.filter(isType);
  if (symbol.includes("*")) return found.filter((one) => isType(one) || isFunction(one));
  const length = partsOfSymbol(symbol).length;
  const constants = found.filter(({ path }) => path.length === length || length > 1);
  const best = [found.filter(isType), found.filter(isFunction)].find((some) => some.length > 0) ?? constants;
  const outermost = best.filter(({ path }) => path.length === length);
  return outermost.length ? outermost : best;
}

// src/checks/surfaces/symbols/files.ts
var symbolNameOf = ({ path }, symbol) => path.slice(symbol.startsWith("@") ? -1 : -partsOfSymbol(symbol).length).join(".");
function nameInFile(declared) {
  const isDeprecated = declared.annotations.some((text) => /^(?:deprecated|obsolete)/i.test(annotationName(text)));
  const { file, line } = declared;
  return { name: fullNameOf(declared), value: isDeprecated ? "deprecated" : "declared", file: file.path, line };
}
var notUnderstood = (name) => `declares ${quote(name)} in a way that is not understood`;
var HAS_UNREAD_TYPES = /\.(?:scala|groovy|swift|dart)$/;
function mayMatchUnreadType(symbol, text) {
  if (isExclusion(symbol) || symbol === TABLE || symbol === MODEL || !/[@*]/.test(symbol)) return false;
  const pieces = partsOfSymbol(symbol).flatMap((part) => part.split("*"));
  return /\b(?:class|struct|enum)\s/.test(text) && pieces.every((piece) => text.includes(piece));
}
function readSymbolFile(path, text, symbols) {
  const source = readDeclarations(path, text);
  const excluded = excludedBy(symbols, source.declarations);
  const matches = symbols.filter((symbol) => !isExclusion(symbol)).flatMap((symbol) => matching(symbol, source.declarations).map((one) => ({ symbol, one }))).filter(({ one }) => !excluded.has(one));
  if (HAS_UNREAD_TYPES.test(path) && !matches.length && symbols.some((symbol) => mayMatchUnreadType(symbol, text)))
    throw new Unreadable("is in a language whose types are not read, so leave it out of `files`");
  const unclear = matches.find(({ one }) => one.unclearAt);
  if (unclear) throw new Unreadable(notUnderstood(symbolNameOf(unclear.one, unclear.symbol)), unclear.one.unclearAt);
  const groups = [...groupBy(matches, ({ one }) => one)];
  const chosen = new Map(groups.map(([one, all]) => [one, all.map(({ symbol }) => symbol)]));
  source.declarations = source.declarations.filter((one) => one.kind !== "function" || chosen.has(one));
  return { source, chosen };
}

// src/checks/surfaces/symbols/models.ts
var partsOf = (holder, lookups) => referencesOf(holder).flatMap((name) => lookups(holder).meaningOf(name, holder).found);
function modelsByInheritance(all, lookups) {
  const classes = all.filter(({ kind, file }) => file.path.endsWith(".py") && (kind === "type" || kind === "enum"));
  const links = classes.flatMap((child) => partsOf({ ...child, members: [] }, lookups).map((base) => ({ base, child })));
  const children = groupBy(links, ({ base }) => base);
  const models = new Set(classes.filter(({ kind, unordered }) => kind === "type" && unordered));
  for (const model of models) for (const { child } of children.get(model) ?? []) models.add(child);
  return [...models].filter((model) => !model.unordered && inheritsTable(model));
}
var PYTHON_ENUM_TYPE = /(?:Enum|ENUM)\(/;
var OTHER_ENUM_TYPE = /\b(?:pgEnum|mysqlEnum|ENUM)\(|@Enum\(|@Column\(.*\benum: /;
var ANNOTATED = /^\w+: [^=]*(?:$|= (?:\w+\.)*(?:mapped_column|Field)\()/;
var GIVES_A_TYPE = /mapped_column\((?:"[^"]*", )?(?![\w.]*ForeignKey)[\w.]+[(,)]|\b(?:type_|sa_type|sa_column) = /;
function listsValues(text, { file, unordered, bases }) {
  if (!file.path.endsWith(".py")) return OTHER_ENUM_TYPE.test(text);
  const isPlainText = text.includes("native_enum = False") && /\blength = /.test(text);
  if (PYTHON_ENUM_TYPE.test(text)) return !isPlainText || text.includes("create_constraint = True");
  const isColumn = unordered === true || bases.includes("SQLModel") || text.includes("Mapped[");
  return isColumn && ANNOTATED.test(text) && !GIVES_A_TYPE.test(text);
}
function enumsInDatabase(all, lookups) {
  const columnsOf = (one) => ({
    ...one,
    body: void 0,
    traits: one.traits.filter((trait) => listsValues(trait, one)),
    members: one.members.filter(({ text }) => listsValues(text, one))
  });
  const listed = /* @__PURE__ */ new Set([
    ...all.flatMap((one) => partsOf(columnsOf(one), lookups)),
    ...all.filter(({ annotations }) => annotations.includes("#[derive(DbEnum)]"))
  ]);
  for (const one of listed)
    if (one.kind === "alias" || one.kind === "constant") for (const part of partsOf(one, lookups)) listed.add(part);
  return listed;
}
var LITERAL = /^= (-?\d[\w.]*|"[^"$]*")$/;
var bringsNoColumn = ({ kind, unordered, traits, members }) => kind === "type" && !unordered && !traits.length && members.every(({ text }) => text.startsWith("self."));
var KIND_OF_COLLECTION = /\b(?:Array|Mutable|Hash|LinkedHash)(?=(?:List|Set|Map)<)/g;
var isRooms = ({ file }) => file.module.imports.some(({ from }) => from.join(".").startsWith(".androidx.room"));
function asRoomStoresIt(declared) {
  const stored = declared.members.filter(({ name, text }) => !text.includes(`${name}: (`));
  const members = stored.map((member) => ({ ...member, text: member.text.replace(KIND_OF_COLLECTION, "") }));
  return { ...declared, members };
}
function plainly(declared, lookup) {
  function onlyMeaningOf(name) {
    const { found, isGuess } = lookup.meaningOf(name, declared);
    return found.length === 1 && !isGuess ? found[0] : void 0;
  }
  function valueOf(name) {
    const constant = onlyMeaningOf(name);
    return constant?.kind === "constant" && LITERAL.exec(constant.traits.join())?.[1] || name;
  }
  function isIdleBase(trait) {
    const base = declared.unordered && trait.startsWith("(") ? onlyMeaningOf(trait.slice(1, -1)) : void 0;
    return base !== void 0 && bringsNoColumn(base);
  }
  return {
    ...declared,
    traits: declared.traits.filter((trait) => !isIdleBase(trait)).map((trait) => replaceNames(trait, valueOf)),
    members: declared.members.map((member) => ({
      ...member,
      text: replaceNames(member.text, (name) => name === member.name ? name : valueOf(name))
    }))
  };
}

// src/source/declarations/lookup.ts
import { posix } from "node:path";
var MOST_EXPORTS = 20;
var BUILT_IN = /^(?:Option|Result|Vec|String|Box|Date|Record|Map|Set|Array|Error|Promise|Partial|File|Blob)$/;
var NONE = [];
var keyOf = (names) => names.join("\0");
var namesOf = (key) => key.split("\0");
var endingsOf = (names) => names.map((_, at2) => names.slice(at2));
var scopesOf = (path) => [...path.map((_, at2) => path.slice(0, path.length - at2)), []];
var fullNameOf2 = ({ file, path }) => [...file.module.name, ...path];
var inFile = ({ path }) => `/${path}`;
var wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];
var foldersOf = ({ path }) => path.split("/").slice(0, -1).map((folder) => wordsIn(folder).join());
function firstFound(items, find) {
  for (const item of items) {
    const found = find(item);
    if (found.length) return found;
  }
  return NONE;
}
function allFound(items, find) {
  const lists = items.map(find).filter(({ length }) => length > 0);
  return lists.length > 1 ? [...new Set(lists.flat())] : lists[0] ?? NONE;
}
function indexBy(items, namesOfItem) {
  const entries = items.flatMap((item) => [...new Set(namesOfItem(item).map(keyOf))].map((key) => ({ key, item })));
  return new Map([...groupBy(entries, ({ key }) => key)].map(([key, all]) => [key, all.map(({ item }) => item)]));
}
var Lookup = class {
  byLastName;
  byBase;
  modules;
  folders;
  renamed;
  exported = /* @__PURE__ */ new Map();
  importsOf = memo(({ module }) => groupBy(module.imports, ({ name }) => name));
  /** The declarations with this last name, by each ending of their full names. Most names are never asked for. */
  byEnding = memo(
    (last) => indexBy(this.byLastName.get(last) ?? [], (declared) => {
      const { file, path } = declared;
      const others = [inFile(file), file.module.otherName ?? []].flat().map((first) => [first, ...path]);
      return [...endingsOf(fullNameOf2(declared)), ...others];
    })
  );
  /** A constant inside some type is never meant by its bare name. C's may stand in a namespace. */
  anywhere = memo((key) => {
    const names = namesOf(key);
    const isHidden = ({ kind, path, file }) => kind === "constant" && path.length > names.length && !file.module.includes;
    return this.below([], names).filter((one) => !isHidden(one));
  });
  constructor(files) {
    const all = files.flatMap(({ declarations }) => declarations);
    const held = all.filter(({ kind }) => kind !== "function" && kind !== "table");
    this.byLastName = groupBy(held, ({ path }) => path.at(-1));
    this.byBase = indexBy(held, ({ file, bases }) => bases.map((base) => [...file.module.name, base]));
    const exporting = files.filter(({ family }) => family?.scope === "file");
    this.modules = indexBy(exporting, ({ module }) => endingsOf(module.name));
    this.folders = new Set(files.flatMap(foldersOf));
    const imports = files.flatMap(({ module }) => module.imports);
    this.renamed = new Set(imports.filter(({ name, from }) => name !== from.at(-1)).map(({ name }) => name));
  }
  /** What `written` means in `user`. A library's type means nothing here. */
  meaningOf(written, user) {
    const names = written.split(/\.|::/);
    if (!names.some((name) => this.byLastName.has(name) || this.renamed.has(name))) return { found: NONE };
    const found = this.visible(names, user.file, user.path, user.bases, 0);
    return found.length ? { found } : { found: this.guessed(names, user.file), isGuess: true };
  }
  /** The types of its package that extend it, and not a namesake. */
  subtypesOf(type) {
    const byParent = this.byParent(keyOf([...type.file.module.name, ...type.path.slice(-1)]));
    return [...byParent.get(type) ?? [], ...byParent.get(void 0) ?? []];
  }
  /** A base that is written as `Outer.Inner` cannot be told by its last name, so it may be any of that name. */
  byParent = memo(
    (key) => groupBy(this.byBase.get(key) ?? NONE, (subtype) => this.meaningOf(namesOf(key).at(-1) ?? "", subtype).found[0])
  );
  endingIn(names) {
    return this.byEnding(names.at(-1)).get(keyOf(names)) ?? NONE;
  }
  /** `Limits.MAX` is a constant, and `Status.DONE` stands for its enum. So the longest run of `names` decides. */
  below(owner, names) {
    return firstFound(scopesOf(names).slice(0, -1), (run) => this.endingIn([...owner, ...run]));
  }
  /** In the order in which a compiler looks. */
  visible(names, file, path, bases, depth) {
    const [first = "", ...rest] = names;
    const own = firstFound(scopesOf(path), (scope) => this.below([inFile(file), ...scope], names));
    const isSpread = own[0]?.partial === true || file.module.otherName !== void 0;
    const declared = own[0] && isSpread ? this.endingIn(fullNameOf2(own[0])) : own;
    if (own.some((inner) => inner.path.length > names.length)) return declared;
    const imports = this.importsOf(file).get(first) ?? [];
    const imported = imports.map(({ from }) => this.imported(from, rest, file, depth));
    if (declared.length || imports.length) return allFound([declared, ...imported], (found) => found);
    const near = firstFound(scopesOf(path), (scope) => this.below([...file.module.name, ...scope], names));
    if (near.length) return this.included(near, file);
    const wildcards = this.importsOf(file).get(EVERY_NAME) ?? [];
    const others = [
      () => allFound(wildcards, ({ from }) => this.imported([...from, first], rest, file, depth)),
      () => allFound(bases, (base) => this.below([base], names)),
      () => this.below([first], rest)
    ];
    return firstFound(others, (find) => find());
  }
  /** Of several headers that declare a name, those that the file includes. */
  included(found, { module: { includes = [] } }) {
    const kept = includes.length ? found.filter(({ file }) => includes.includes(posix.basename(file.path))) : NONE;
    return kept.length ? kept : found;
  }
  imported(from, rest, user, depth) {
    const names = [...from, ...rest];
    const ownerLength = Math.max(1, from.length - 1);
    const [owner, inner] = [names.slice(0, ownerLength), names.slice(ownerLength)];
    if (user.module.otherName) return firstFound(endingsOf(names).slice(0, -1), (ending) => this.endingIn(ending));
    const declared = this.below(owner, inner);
    if (declared.length || depth === MOST_EXPORTS) return declared;
    const module = scopesOf(names.slice(0, -1)).find(
      (name) => name.length >= ownerLength && this.modules.has(keyOf(name))
    );
    const files = module ? this.modules.get(keyOf(module)) ?? [] : [];
    return allFound(files, (file) => this.exportedBy(file, names.slice(module?.length), depth + 1));
  }
  /** A module passes on what it imports. */
  exportedBy(file, names, depth) {
    const key = keyOf([file.path, ...names]);
    const known = this.exported.get(key);
    if (known) return known;
    this.exported.set(key, NONE);
    const found = this.visible(names, file, [], [], depth);
    this.exported.set(key, found);
    return found;
  }
  /** A name may come by way of a file that was not read, or of a build tool's settings. To miss it would be worse. */
  guessed(names, file) {
    const [first = "", ...rest] = names;
    if (file.family?.scope === "package") return NONE;
    if (file.family?.scope === "global") return this.anywhere(keyOf(names));
    const imports = this.importsOf(file).get(first);
    const named = (from) => from.at(-1) === "default" ? from.with(-1, first) : from;
    if (imports) return allFound(imports, ({ from }) => this.ofProject(keyOf([...named(from), ...rest])));
    if (/^_*[A-Z]/.test(first)) return BUILT_IN.test(first) ? NONE : this.anywhere(keyOf(names));
    return rest.length ? this.ofProject(keyOf(names)) : NONE;
  }
  /** The package `app_types` or `@app/types` may be the folder `types`. One that is no folder's namesake is a library. */
  ofProject = memo((key) => {
    const [root = ROOT, ...inner] = namesOf(key);
    const words = wordsIn(root);
    const namesakes = this.byLastName.get(inner.findLast((name) => this.byLastName.has(name))) ?? NONE;
    if (root !== ROOT && !this.folders.has(words.join()))
      return namesakes.filter(({ file }) => wordsIn(posix.dirname(file.path)).some((word) => words.includes(word)));
    const closest = firstFound(endingsOf(inner).slice(0, -1), (ending) => this.endingIn(ending));
    const inPackage = namesakes.filter(({ file }) => root !== ROOT && foldersOf(file).includes(words.join()));
    return [closest, inPackage].find(({ length }) => length > 0) ?? namesakes;
  });
};

// src/checks/surfaces/symbols/parts.ts
function firstMeeting() {
  const met = memo(() => /* @__PURE__ */ new Set());
  return (a, b) => !met(a).has(b) && Boolean(met(a).add(b));
}
function lookupsIn(files) {
  const lookupFor = memo((family) => new Lookup(files.filter((file) => file.family === family)));
  return ({ file }) => lookupFor(file.family);
}
var usersOf = (namesakes) => new Map(namesakes.flatMap((user) => referencesOf(user).map((name) => [name, user])));
var countsInFunction = ({ kind, isCode }) => kind === "constant" && !isCode;
var countsInType = ({ isCode }, { kind, members }) => !isCode || kind === "alias" || kind === "constant" || members.some(({ text }) => text.includes("typeof "));
function followParts(symbols, oldLookup, lookup) {
  const haveNotMet = firstMeeting();
  const contentOf = ([first]) => first.members[0] ?? first;
  const isNewPair = (was, is) => haveNotMet(contentOf(was), contentOf(is));
  for (const { was, is } of symbols) isNewPair(was, is);
  const parts = [];
  const lone = /* @__PURE__ */ new Map();
  const addLone = (part, isNew, { symbol }) => lone.set(part, { part, isNew, symbol });
  function walk(queue, counts) {
    const isNewMeaning = firstMeeting();
    function enqueue({ pairs }, { symbol }) {
      for (const [was, is] of pairs.filter((pair) => isNewPair(...pair))) {
        parts.push({ was, is, symbol });
        queue.push({ was, is, symbol });
      }
    }
    function followName(old, now, holder) {
      const [was = [], is = []] = [old, now].map(({ found }) => found.filter((part) => counts(part, holder.is[0])));
      const pairing = pairNamesakes(was, is, () => "");
      enqueue(pairing, holder);
      const gone = pairing.lost.filter(([{ kind }]) => !now.found.length || kind === "enum" && !old.isGuess);
      for (const [part] of gone) addLone(part, false, holder);
      if (is[0] && !old.found.length && !now.isGuess) addLone(is[0], true, holder);
    }
    function followSubtypes(holder) {
      const [[was], [is]] = [holder.was, holder.is];
      const pairing = pairNamesakes(oldLookup(was).subtypesOf(was), lookup(is).subtypesOf(is), lastNameOf);
      enqueue(pairing, holder);
      for (const [part] of pairing.lost) addLone(part, false, holder);
    }
    for (const holder of queue) {
      const oldUsers = usersOf(holder.was);
      for (const [name, user] of usersOf(holder.is)) {
        const oldUser = oldUsers.get(name);
        if (!oldUser) continue;
        const [old, now] = [oldLookup(oldUser).meaningOf(name, oldUser), lookup(user).meaningOf(name, user)];
        if (isNewMeaning(old.found, now.found) || now.found[0]?.isCode) followName(old, now, holder);
      }
      if (holder.was[0].sealed) followSubtypes(holder);
    }
  }
  const functions = symbols.filter(({ is }) => is[0].kind === "function");
  const types = symbols.filter(({ is }) => is[0].kind !== "function");
  walk(types, countsInType);
  walk(functions, countsInFunction);
  return { parts, lone: [...lone.values()] };
}

// src/checks/surfaces/symbols/changes.ts
var partOf = (part, symbol) => lastNameOf(part) === symbol ? quote(symbol) : `${quote(lastNameOf(part))}, a part of ${quote(symbol)},`;
function releaseOf(files, symbols) {
  const lookups = lookupsIn(files.map(({ source }) => source));
  const all = files.flatMap(({ source }) => source.declarations);
  const heirs = symbols.includes(MODEL) ? modelsByInheritance(all, lookups) : [];
  const chosen = new Map([
    ...heirs.filter((heir) => !excludedBy(symbols, [heir]).size).map((heir) => [heir, MODEL]),
    ...files.flatMap((file) => [...file.chosen].map(([one, [entry = ""]]) => [one, entry]))
  ]);
  return { lookups, all, chosen };
}
function outsideImportOf(name, user, lookup) {
  const from = user.file.module.imports.find((one) => one.name === name)?.from;
  return from && !lookup.meaningOf(name, user).found.length ? from : void 0;
}
var identityOf = (from, { file }) => (file.family?.scope === "package" && from[0] === ROOT ? from.slice(2) : from.slice(-1)).join();
function swappedImports(was, is, oldLookup, lookup) {
  if (was.file === is.file || is.kind === "function") return [];
  const earlier = new Set(referencesOf(was));
  return referencesOf(is).flatMap((name) => {
    const [old, now] = [outsideImportOf(name, was, oldLookup), outsideImportOf(name, is, lookup)];
    if (!earlier.has(name) || !old || !now || identityOf(old, was) === identityOf(now, is)) return [];
    const shown2 = (from) => quote(from.filter(Boolean).join("."));
    return { text: `holds ${shown2(now)} in place of ${shown2(old)}`, file: is.file.path, line: is.line };
  });
}
function editsBetween(old, now) {
  const listedEnums = once(() => enumsInDatabase(old.all, old.lookups));
  const asStored = [...now.chosen.keys()].every(isRooms) ? asRoomStoresIt : (one) => one;
  const plainLayouts = (namesakes, { lookups }) => layoutsOf(namesakes.map((one) => asStored(plainly(one, lookups(one)))));
  return ({ was, is }) => {
    const mayAppend = is.some(({ kind }) => kind === "enum") && !listedEnums().has(was[0]);
    const edits = editsOf(layoutsOf(was), layoutsOf(is), mayAppend);
    const isRespelled = edits.length > 0 && !editsOf(plainLayouts(was, old), plainLayouts(is, now), mayAppend).length;
    return [...isRespelled ? [] : edits, ...swappedImports(was[0], is[0], old.lookups(was[0]), now.lookups(is[0]))];
  };
}
function changeOf(was, edits, subject, shown2) {
  const [first] = edits;
  if (!first) return [];
  const texts = edits.map(({ text }) => text);
  const why = `${shown2} ${series(texts)}`;
  return [{ kind: "changed", subject, name: nameInFile(was), why, place: { file: first.file, line: first.line } }];
}
var placeOf2 = ({ file, line }, isGone) => isGone ? { file: file.path } : { file: file.path, line };
function changeOfLonePart({ part, isNew, symbol }) {
  const what = isNew ? "took the place of one from outside the surface's files" : "is no longer declared in the surface's files";
  const why = `${partOf(part, symbol)} ${what}`;
  return { kind: "changed", subject: lastNameOf(part), name: nameInFile(part), why, place: placeOf2(part, !isNew) };
}
function unclearPart(parts, side) {
  const changed = parts.filter(({ was, is }) => was[0] !== is[0] || was[0].partial);
  const part = changed.flatMap((pair) => pair[side]).find(({ unclearAt }) => unclearAt);
  return part && { file: part.file.path, line: part.unclearAt, reason: notUnderstood(lastNameOf(part)) };
}
function hiddenSymbol(files, absent) {
  const broken = new Map(files.map(({ source }) => [source.path, source.brokenAt]));
  const hidden = absent.find(({ file }) => broken.get(file.path));
  if (!hidden) return void 0;
  const reason = `has a bracket, quote or comment with no partner, which may hide ${quote(lastNameOf(hidden))}`;
  return { file: hidden.file.path, line: broken.get(hidden.file.path), reason };
}
function compareSymbols(entries, before, after) {
  const [old, now] = [releaseOf(before, entries), releaseOf(after, entries)];
  const nameOf = (one) => symbolNameOf(one, old.chosen.get(one) ?? now.chosen.get(one) ?? "");
  const pairing = pairNamesakes([...old.chosen.keys()], [...now.chosen.keys()], nameOf);
  const [lost, gained] = [pairing.lost.map(([first]) => first), pairing.gained.map(([first]) => first)];
  const symbols = pairing.pairs.map(([was, is]) => ({ was, is, symbol: nameOf(was[0]) }));
  const { parts, lone } = followParts(symbols, old.lookups, now.lookups);
  const editsIn = editsBetween(old, now);
  const changeIn = (pair, subject, shown2) => changeOf(pair.was[0], editsIn(pair), subject, shown2);
  const removed = new Set(lost);
  const whole = (kind, one, what) => {
    const [subject, place] = [nameOf(one), placeOf2(one, kind === "removed")];
    return { kind, subject, name: nameInFile(one), why: `${quote(subject)} ${what}`, place };
  };
  return {
    changes: [
      ...symbols.flatMap((pair) => changeIn(pair, pair.symbol, quote(pair.symbol))),
      ...parts.flatMap((pair) => changeIn(pair, lastNameOf(pair.was[0]), partOf(pair.was[0], pair.symbol))),
      ...lone.filter(({ part }) => !removed.has(part)).map(changeOfLonePart),
      ...lost.map((one) => whole("removed", one, "was removed or renamed")),
      ...gained.map((one) => whole("added", one, "was added"))
    ],
    problemBefore: unclearPart(parts, "was") ?? hiddenSymbol(before, gained),
    problemAfter: unclearPart(parts, "is") ?? hiddenSymbol(after, lost)
  };
}

// src/checks/surfaces/symbols/reader.ts
var NOT_SOURCE = /\.(?:md|rst|txt|png|jpe?g|gif|webp|ico|pdf|ttf|woff2?|zip|gz|jar|bin|db|sqlite3?|class|pyc|so|wasm)$/i;
var lettersOf = (name) => name.toLowerCase().replace(/[^a-z]/g, "");
function outlineOf({ source: { declarations, module }, chosen }) {
  const held = declarations.filter(({ kind }) => kind !== "function" && kind !== "table");
  const standsAlone = (one) => chosen.has(one) && one.kind !== "enum";
  const outline = createHash("sha1").update(JSON.stringify(module));
  for (const one of held)
    outline.update(JSON.stringify([one.path, one.bases, standsAlone(one) ? "" : layoutOf(one).text]));
  return outline.digest("base64");
}
var isNeverPlain = ({ source, chosen }) => source.declarations.some((one) => one.partial && chosen.has(one) || one.unclearAt);
function familiesTouched(before, after) {
  const differing = (these, those) => {
    const others = new Map(those.map((file) => [file.source.path, file]));
    return these.filter((file) => {
      const other = others.get(file.source.path);
      return other !== file && (!other || isNeverPlain(file) || outlineOf(file) !== outlineOf(other));
    });
  };
  return new Set(
    [...differing(before, after), ...differing(after, before)].flatMap(({ source }) => source.family ?? [])
  );
}
var symbolReader = (symbols) => ({
  reads: (path) => !NOT_SOURCE.test(path),
  read: (path, text) => readSymbolFile(path, text, symbols),
  names: (files) => files.flatMap(({ chosen }) => [...chosen.keys()].map(nameInFile)),
  compare: (before, after) => compareSymbols(symbols, before, after),
  isLikely: (path) => symbols.some((symbol) => lettersOf(path).includes(lettersOf(partsOfSymbol(symbol)[0] ?? ""))),
  missing(files) {
    const found = new Set(files.flatMap(({ chosen }) => [...chosen.values()].flat()));
    return symbols.filter((symbol) => !found.has(symbol) && !isExclusion(symbol));
  },
  needsUnchanged(before, after) {
    const touched = once(() => familiesTouched(before, after));
    return (path) => {
      const family = familyOf(path);
      return family !== void 0 && touched().has(family);
    };
  }
});
export {
  symbolReader
};
