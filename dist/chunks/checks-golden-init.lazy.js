import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  findVersionedFormats
} from "./checks-formats-init-versions.js";
import {
  isForeign,
  wordsOf
} from "./checks-discovery-paths.js";
import "./checks-values.js";
import "./checks-scope.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import {
  escapeGlob
} from "./glob.js";
import "./format-version.js";
import "./readers-source.js";
import {
  groupBy
} from "./collections.js";
import {
  quote
} from "./async.js";
import "./runtime.js";

// src/checks/golden/init.ts
var VERSION_FOLDER = /^((?:[^/]+\/)+?(?:[a-z]+[-_])?v?)(\d+(?:\.\d+)*)\//i;
var FROZEN = /golden|corpus|compat/i;
var TEST_DATA = /fixture|testdata|snapshot/i;
function formatFor(stem, versions, formats) {
  const fitting = formats.filter(({ value }) => versions.includes(value));
  const named = fitting.find(({ subject }) => wordsOf(subject).some((word) => wordsOf(stem).includes(word)));
  return named ?? (FROZEN.test(stem) ? fitting[0] : void 0);
}
var discover = async (project) => {
  const folders = project.paths.flatMap((path) => {
    const [, stem, version] = (FROZEN.test(path) || TEST_DATA.test(path)) && VERSION_FOLDER.exec(path) || [];
    return stem && version && !isForeign(path) ? [{ stem, version }] : [];
  });
  let free = (await findVersionedFormats(project)).formats;
  const [says, settings, doubts] = [[], [], []];
  for (const [stem, group] of groupBy(folders, (folder) => folder.stem)) {
    const template = `${escapeGlob(stem)}{version}`;
    const format = formatFor(
      stem,
      group.map(({ version }) => version),
      free
    );
    if (format) {
      free = free.filter((other) => other !== format);
      says.push(`${quote(template)} for ${quote(format.name)}`);
      settings.push({ path: ["formats", format.name, "golden"], value: template });
    } else if (/golden/i.test(stem) && !doubts.length) {
      const text = `${quote(template)} fits no format's version. If released files there must never change, add:`;
      doubts.push({ text, add: { path: ["formats", "golden files"], value: { golden: template } } });
    }
  }
  return { says: says.length ? says : ["no folder such as `tests/golden/v1`"], settings, doubts };
};
export {
  discover
};
