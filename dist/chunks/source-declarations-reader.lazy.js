import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readDeclarations
} from "./source-declarations-index.js";
import {
  joinPieces,
  piecesOf
} from "./source-lexer-join.js";
import {
  pairUp
} from "./checks-surfaces-pairs.js";
import "./limits.js";
import {
  Unreadable
} from "./errors.js";
import "./source-source.js";
import {
  groupBy,
  memo,
  oneLine,
  quote,
  series,
  unique,
  wildcard
} from "./async.js";
import "./runtime.js";

// src/source/declarations/differences.ts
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
function inMembers(before, after) {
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
    const isFree = after.kind === "enum" && before.kind !== "type" && !next && !lost.length;
    if (!isNew.has(member)) next = member;
    else if (!isFree) added.push(at(member, `gained ${shown(member.text)}${next ? ` before ${shown(next.name)}` : ""}`));
  }
  const movedAt = pairs.findIndex(([, member], place) => member !== kept[place]);
  const [early, late] = [kept[movedAt], pairs[movedAt]?.[1]];
  return [
    ...added.reverse(),
    ...lost.map((member) => at(after, `lost ${shown(member.text)}`)),
    ...pairs.flatMap(([was, is]) => inMember(was, is)),
    ...early && late ? [at(early, `moved ${shown(early.name)} before ${shown(late.name)}`)] : []
  ];
}
function inBody(before, after) {
  if (before.body === after.body) return [];
  const [was, is] = [before.members, after.members];
  let [start, tail] = [0, 0];
  while (start < was.length && was[start]?.text === is[start]?.text) start++;
  const room = Math.min(was.length, is.length) - start;
  while (tail < room && was.at(-1 - tail)?.text === is.at(-1 - tail)?.text) tail++;
  const middle = (lines) => lines.slice(start, lines.length - tail).map(({ text }) => text).join(" ");
  const [lost, gained, place] = [middle(was), middle(is), is[start] ?? after];
  if (!lost) return [at(place, `gained ${shown(gained)}`)];
  return [at(place, gained ? `changed ${fromAndTo(lost, gained)}` : `lost ${shown(lost)}`)];
}
function differences(before, after) {
  if (before.kind === "function" || after.kind === "function") return inBody(before, after);
  return [...inMembers(before, after), ...inTraits(before, after)];
}

// src/source/declarations/changes.ts
var MOST_DIFFERENCES = 3;
var fingerprint = ({ body, traits, members }) => body ?? [...traits, ...members.map(({ text }) => text)].join("\n");
function joinParts(parts) {
  const sorted = parts.toSorted((a, b) => (a.members[0]?.name ?? "") < (b.members[0]?.name ?? "") ? -1 : 1);
  const traits = [...new Set(parts.flatMap((part) => part.traits))].sort();
  return { ...parts[0], traits, members: sorted.flatMap(({ members }) => members) };
}
function variantsOf(layouts) {
  const groups = groupBy(layouts, ({ partial, file, fullName }) => `${partial ? "" : file}\0${fullName}`);
  return [...groups.values()].map((group) => group[0].partial ? [joinParts(group)] : group);
}
function amongVariants(before, after) {
  const { pairs, lost, gained } = pairUp(before, after, fingerprint, () => "");
  const other = (layout) => layout.kind === "function" ? "an overload" : "a second declaration";
  return [
    ...pairs.flatMap(([was, is]) => differences(was, is)),
    ...gained.map((layout) => ({ ...layout, text: `gained ${other(layout)}` })),
    ...lost.map((layout) => ({ ...after[0], text: `lost ${other(layout)}` }))
  ];
}
var nameOf = ({ fullName, file, line, deprecated }) => ({
  name: fullName,
  value: deprecated ? "deprecated" : "declared",
  file,
  line
});
function change(kind, layout, what, place) {
  return { kind, subject: layout.name, was: nameOf(layout), why: `${quote(layout.name)} ${what}`, place };
}
function changedLayouts(before, after) {
  const { pairs, lost } = pairUp(
    variantsOf(before),
    variantsOf(after),
    ([{ file, fullName }]) => `${file}\0${fullName}`,
    (variants) => `${variants[0].name}\0${variants.map(fingerprint).join("\0")}`,
    ([{ name, fullName }]) => `${name}\0${fullName}`,
    ([{ name }]) => name
  );
  const changed = pairs.flatMap(([was, is]) => {
    const found = amongVariants(was, is);
    const what = series(
      found.map(({ text }) => text),
      MOST_DIFFERENCES
    );
    return found[0] ? change("changed", was[0], what, { file: found[0].file, line: found[0].line }) : [];
  });
  const removed = lost.filter(([{ symbols }]) => symbols.length > 0);
  return [
    ...changed,
    ...removed.map(([layout]) => change("removed", layout, "was removed or renamed", { file: layout.file }))
  ];
}

// src/source/declarations/symbols.ts
var matcherOf = memo((symbol) => {
  const parts = symbol.split(/\.|::/);
  const regexes = (flags) => parts.map((part) => new RegExp(`^${wildcard(part)}$`, flags));
  return {
    length: parts.length,
    exact: regexes(""),
    anyCase: regexes("i"),
    isWild: symbol.includes("*"),
    // `*` and `*Record` are not meant for `newRecord`.
    typesOnly: /^\*+(?:[A-Z][^.:]*)?$/.test(symbol),
    /** Text without which a file cannot have it. */
    hint: new RegExp(wildcard(parts.at(-1)?.split("*").find(Boolean) ?? ""), "i")
  };
});
function matching(symbol, declarations) {
  const { length, exact, anyCase, isWild, typesOnly } = matcherOf(symbol);
  const found = declarations.filter(({ kind, path }) => {
    if (kind === "constant" || path.length < length || kind === "function" && typesOnly) return false;
    return (kind === "table" ? anyCase : exact).every((regex, at2) => regex.test(path.at(at2 - length) ?? ""));
  });
  if (isWild) return found;
  const types = found.filter(({ kind }) => kind !== "function");
  const best = types.length ? types : found;
  const outermost = best.filter(({ path }) => path.length === length);
  return outermost.length ? outermost : best;
}
function dependencies(chosen, declarations) {
  const byPath = (kinds) => groupBy(
    declarations.filter(({ kind }) => kinds.includes(kind)),
    ({ path }) => path.join(".")
  );
  const [standIns, types] = [byPath(["alias", "constant"]), byPath(["type", "enum"])];
  const reached = new Set(chosen.filter(({ kind }) => kind !== "function" && kind !== "table"));
  const take = (waiting, name, scope) => {
    for (let depth = 0; depth <= scope.length; depth++) {
      const path = [...scope.slice(0, depth), name].join(".");
      for (const other of waiting.get(path) ?? []) reached.add(other);
      waiting.delete(path);
    }
  };
  for (const { kind, path, bases, traits, members } of reached) {
    const texts = [...traits, ...members.map(({ name, text }) => text.replace(name, ""))];
    const words = unique(texts.join(" ").match(/\w+/g) ?? []);
    for (const word of words) take(standIns, word, path);
    for (const word of kind === "alias" ? words : bases) take(types, word, path);
  }
  return reached;
}
function layoutOf(file, declaration, symbols) {
  const { kind, line, traits, partial, path, members, body, unclearAt } = declaration;
  const name = path.slice(-matcherOf(symbols[0] ?? "").length).join(".");
  if (unclearAt) throw new Unreadable(`declares ${quote(name)} in a way that is not understood`, unclearAt);
  const deprecated = declaration.annotations.some((text) => /^\W+(?:\w+\.)*(?:deprecated|obsolete)/i.test(text));
  const layout = { name, deprecated, fullName: path.join("."), file, symbols, kind, line, traits, partial };
  if (!body) return { ...layout, members: members.map((member) => ({ ...member, file })) };
  const pieces = piecesOf(body);
  const lines = [...groupBy(pieces, (piece) => piece.line)];
  const spelled = lines.map(([at2, onLine]) => ({ name: "", text: joinPieces(onLine), line: at2, file }));
  return { ...layout, members: spelled, body: joinPieces(pieces) };
}
function readLayouts(path, text, symbols) {
  const mentioned = symbols.filter((symbol) => matcherOf(symbol).hint.test(text));
  if (!mentioned.length) return { path, layouts: [] };
  const { declarations, brokenAt } = readDeclarations(path, text);
  const matches = mentioned.flatMap(
    (symbol) => matching(symbol, declarations).map((declaration) => ({ symbol, declaration }))
  );
  const chosen = groupBy(matches, ({ declaration }) => declaration);
  const all = /* @__PURE__ */ new Set([...chosen.keys(), ...dependencies([...chosen.keys()], declarations)]);
  const layouts = [...all].map(
    (declaration) => layoutOf(path, declaration, chosen.get(declaration)?.map(({ symbol }) => symbol) ?? [])
  );
  return { path, layouts, brokenAt };
}

// src/source/declarations/reader.ts
var NOT_SOURCE = /\.(?:md|rst|txt|png|jpe?g|gif|webp|ico|pdf|ttf|woff2?|zip|gz|jar|bin|db|sqlite3?|class|pyc|so|wasm)$/i;
var lettersOf = (name) => name.toLowerCase().replace(/[^a-z]/g, "");
var layoutsOf = (files) => files.flatMap(({ layouts }) => layouts);
var namedIn = (files) => layoutsOf(files).filter(({ symbols }) => symbols.length > 0);
var symbolReader = (symbols) => ({
  reads: (path) => !NOT_SOURCE.test(path),
  read: (path, text) => readLayouts(path, text, symbols),
  names: (files) => namedIn(files).map(nameOf),
  changes: (before, after) => changedLayouts(layoutsOf(before), layoutsOf(after)),
  isLikely: (path) => symbols.some((symbol) => lettersOf(path).includes(lettersOf(symbol.split(/[.:]/)[0] ?? ""))),
  missing(files) {
    const found = new Set(layoutsOf(files).flatMap((layout) => layout.symbols));
    return symbols.filter((symbol) => !found.has(symbol));
  },
  needsAllFiles: (before, after) => layoutsOf([...before, ...after]).some(({ partial }) => partial),
  doubt(these, others) {
    const shown2 = new Set(namedIn(these).map(({ fullName }) => fullName));
    const absent = namedIn(others).filter(({ fullName }) => !shown2.has(fullName));
    const broken = these.find(({ path, brokenAt }) => brokenAt && absent.some(({ file }) => file === path));
    const hidden = absent.find(({ file }) => file === broken?.path);
    const reason = `has a bracket, quote or comment with no partner, which may hide ${quote(hidden?.name ?? "")}`;
    return broken && { file: broken.path, line: broken.brokenAt, reason };
  }
});
export {
  symbolReader
};
