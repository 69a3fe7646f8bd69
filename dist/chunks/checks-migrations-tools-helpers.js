import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  isRecord
} from "./collections.js";
import {
  Unreadable,
  messageOf,
  quote
} from "./errors.js";

// src/checks/migrations/tools/helpers.ts
import { posix } from "node:path";
var directlyIn = ({ files }) => files.filter(({ name }) => !name.includes("/"));
function named(files, pattern) {
  return files.flatMap((file) => {
    const match = pattern.exec(posix.basename(file.name));
    return match ? [{ file, groups: match.groups ?? {} }] : [];
  });
}
function byNumber(file, digits = "") {
  const number = digits.replace(/\d+/g, (part) => String(BigInt(part))).replace(/\D/g, ".");
  return { id: number, number, file };
}
var unread = ({ path }, reason) => ({ file: path, reason });
var neverRun = (files, looksLikeOne, because) => named(files, looksLikeOne).map(({ file }) => ({
  ...unread(file, `will never run, since ${because}`),
  neverRuns: true
}));
function* foldersAbove(path) {
  for (let folder = path; folder !== "."; ) {
    folder = posix.dirname(folder);
    yield folder;
  }
}
function parseJson(text) {
  try {
    const parsed = JSON.parse(text);
    return isRecord(parsed) ? parsed : {};
  } catch (thrown) {
    throw new Unreadable(`is not valid JSON: ${quote(messageOf(thrown))}`);
  }
}
function inSubfolders(folder, script, describe) {
  const scripts = /* @__PURE__ */ new Map();
  for (const file of folder.files) {
    const [name = "", ...rest] = file.name.split("/");
    const isScript = rest.join("/") === script;
    if (rest.length && !name.startsWith(".") && (isScript || !scripts.has(name))) scripts.set(name, file);
  }
  const inFolders = [...scripts].map(
    ([name, file]) => file.name === `${name}/${script}` ? describe(name, file) : unread(file, `is in a folder that has no \`${script}\``)
  );
  return [...inFolders, ...neverRun(directlyIn(folder), /^\d.*\.sql$/, `it is not the \`${script}\` of a folder`)];
}
var withoutDownPart = (mark) => (text) => {
  const marks = [...text.matchAll(mark)];
  const parts = marks.map(({ index, 1: way = "" }, at) => {
    const part = text.slice(index, marks[at + 1]?.index);
    return way.toLowerCase() === "up" ? part : part.replace(/.+/g, "");
  });
  return text.slice(0, marks[0]?.index) + parts.join("");
};

export {
  directlyIn,
  named,
  byNumber,
  unread,
  neverRun,
  foldersAbove,
  parseJson,
  inSubfolders,
  withoutDownPart
};
