import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compileGlob,
  escapeGlob
} from "./glob.js";
import {
  groupBy
} from "./collections.js";

// src/checks/discovery/globs.ts
var LEAST_FOR_A_GLOB = 3;
function globsFor(path) {
  const parts = escapeGlob(path).split("/");
  const starFor = (part, at) => at === parts.length - 1 ? part.replace(/^[^.]*(?:\..*(?=\.))?/, "*") : "*";
  const oneStar = parts.map((part, at) => parts.with(at, starFor(part, at)).join("/"));
  const anyDepth = parts.slice(0, -1).map((_, at) => [...parts.slice(0, at), "**", parts.at(-1)].join("/"));
  return /migrat/i.test(parts.at(-1) ?? "") ? [...oneStar, ...anyDepth.toReversed()] : oneStar;
}
function shorten(wanted, unwanted) {
  const options = wanted.flatMap((path) => globsFor(path).map((glob) => ({ glob, path })));
  const widestFirst = [...groupBy(options, ({ glob }) => glob)].sort(([, a], [, b]) => b.length - a.length);
  const left = new Set(wanted);
  const globs = [];
  for (const [glob, matches] of widestFirst) {
    if (matches.filter(({ path }) => left.has(path)).length < LEAST_FOR_A_GLOB) continue;
    const { regex } = compileGlob(glob);
    if (unwanted.some((path) => regex.test(path))) continue;
    globs.push(glob);
    for (const { path } of matches) left.delete(path);
  }
  return [...globs, ...[...left].map(escapeGlob)].sort();
}
var oneOrList = (items) => items.length === 1 && items[0] ? items[0] : items;

export {
  shorten,
  oneOrList
};
