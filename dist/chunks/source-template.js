import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compareFormatVersions,
  parseFormatVersion
} from "./format-version.js";
import {
  compileGlob
} from "./glob.js";

// src/source/template.ts
var SLOT = /\{(from|to|version)\}/g;
var NAMES = ["from", "to", "version"];
var PLACEHOLDERS = ["\uE000", "\uE001", "\uE002"];
var hasSlot = (template) => template.search(SLOT) !== -1;
function captureSlots(pattern) {
  let serial = 0;
  return pattern.replace(SLOT, (_, name) => String.raw`(?<![1-9]0*)(?<${name}_${serial++}>\d+(?:\.\d+)*)(?!\d)`);
}
function slotsOf(...matches) {
  const slots = {};
  for (const [group, text] of matches.flatMap((groups) => Object.entries(groups ?? {}))) {
    const name = NAMES.find((slot) => group.startsWith(`${slot}_`));
    const version = parseFormatVersion(text ?? "");
    if (!name || !version) continue;
    if (compareFormatVersions(slots[name] ??= version, version)) return void 0;
  }
  return slots;
}
function pathTemplate(template) {
  const glob = template.replace(/\**(?:\{(?:from|to|version)\}\**)+/g, "*");
  const marked = template.replace(SLOT, (_, name) => PLACEHOLDERS[NAMES.indexOf(name)] ?? "");
  const source = compileGlob(marked).regex.source.replace(
    /[\ue000-\ue002]/g,
    (mark) => `{${NAMES[PLACEHOLDERS.indexOf(mark)] ?? ""}}`
  );
  return {
    globs: /\.\w+$|\*\*$/.test(glob) && glob.includes("*") ? [glob] : [glob, `${glob}/**`],
    regex: new RegExp(captureSlots(source).replace(/\$$/, "(?:/(?<below>.*))?$"))
  };
}

export {
  hasSlot,
  captureSlots,
  slotsOf,
  pathTemplate
};
