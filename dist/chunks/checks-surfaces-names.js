import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  pairUp
} from "./checks-surfaces-pairs.js";
import {
  locateNames
} from "./readers-locate.js";
import {
  groupBy
} from "./collections.js";
import {
  quote
} from "./async.js";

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
var placeOf = ({ name, file }) => `${name}\0${file}`;
function changedNames(before, after) {
  const { pairs, lost } = pairUp(
    [...groupBy(before, placeOf).values()],
    [...groupBy(after, placeOf).values()],
    ([first]) => placeOf(first),
    (group) => JSON.stringify([group[0].name, group.map(({ value }) => value).sort()]),
    ([{ name }]) => name
  );
  return [
    ...lost.flatMap(([first]) => first.parent ? [] : [{ kind: "removed", before: first }]),
    ...pairs.flatMap(([was, is]) => changeWithin(was, is) ?? [])
  ];
}
function describeChanges(before, after, surface) {
  return changedNames(before, after).map(({ kind, before: was, after: is }) => {
    const what = is ? `changed from ${quote(was.value ?? "")} to ${quote(is.value ?? "")}` : "was removed or renamed";
    const place = is ? { file: is.file, line: is.line } : { file: was.file };
    return { kind, subject: was.name, was, why: `${quote(was.name)} of ${quote(surface)} ${what}`, place };
  });
}
var nameReader = (way) => ({
  reads: () => true,
  read: async (file, text) => (await locateNames(file, text, way)).map((name) => ({ ...name, file })),
  names: (found) => found.flat(),
  changes: (before, after, surface) => describeChanges(before.flat(), after.flat(), surface)
});

export {
  describeChanges,
  nameReader
};
