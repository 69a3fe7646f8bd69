import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  groupBy
} from "./collections.js";

// src/checks/migrations/tools/helpers.ts
import { posix } from "node:path";
var directlyIn = ({ files }) => files.filter(({ name }) => !name.includes("/"));
var filesNamed = (files, pattern) => files.filter(({ name }) => pattern.test(posix.basename(name)));
var named = (files, pattern) => files.flatMap((file) => {
  const groups = pattern.exec(posix.basename(file.name))?.groups;
  return groups ? [{ file, ...groups }] : [];
});
function byNumber({ file, id, label }) {
  const number = id.replace(/\d+/g, (part) => String(BigInt(part))).replace(/\D/g, ".");
  return { id: number, number, file, label };
}
async function readEach(folder, files, reader, describe) {
  const entriesOf = async (file) => {
    const { value, problem } = await folder.read(file, reader);
    return problem ?? describe(value, file);
  };
  return (await Promise.all(files.map(entriesOf))).flat();
}
var unread = ({ path }, reason) => ({ file: path, reason });
var neverRun = (files, looksLikeOne, because) => filesNamed(files, looksLikeOne).map((file) => ({
  ...unread(file, `will never run, since ${because}`),
  neverRuns: true
}));
function* foldersAbove(path) {
  for (let folder = path; folder !== "."; ) {
    folder = posix.dirname(folder);
    yield folder;
  }
}
function inSubfolders(folder, script, idOf = (name) => name) {
  const below = folder.files.filter(({ name }) => /^[^./][^/]*\//.test(name));
  const inFolders = [...groupBy(below, ({ name }) => name.replace(/\/.*/, ""))].map(([name, files]) => {
    const file = files.find((one) => one.name === `${name}/${script}`);
    return file ? { id: idOf(name), file } : unread(files[0], `is in a folder that has no \`${script}\``);
  });
  return [...inFolders, ...neverRun(directlyIn(folder), /^\d.*\.sql$/, `it is not the \`${script}\` of a folder`)];
}
var withoutDownPart = (mark) => (text) => text.split(new RegExp(`(?=${mark.source})`, mark.flags)).map((part) => /down$/i.test(mark.exec(part)?.[0] ?? "") ? part.replace(/.+/g, "") : part).join("");

export {
  directlyIn,
  filesNamed,
  named,
  byNumber,
  readEach,
  unread,
  neverRun,
  foldersAbove,
  inSubfolders,
  withoutDownPart
};
