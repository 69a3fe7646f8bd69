import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compileGlob,
  escapeGlob,
  globsBelow,
  isGlob
} from "./glob.js";
import {
  memo
} from "./async.js";
import {
  foldersAbove
} from "./checks-migrations-tools-helpers.js";

// src/checks/migrations/folders/list.ts
import { posix } from "node:path";
var inFolder = (folder, file) => ({
  ...file,
  name: folder === "." ? file.path : file.path.slice(folder.length + 1)
});
function historiesOf(file, named, { nested, historyInEachFolder }) {
  if (historyInEachFolder && named.length) return [posix.dirname(file.path)];
  return nested ? named.slice(0, 1) : named;
}
async function listFolders(files, patterns, tool) {
  const wanted = patterns.filter((pattern) => !pattern.startsWith("!")).map((pattern) => pattern || ".");
  const isWanted = memo(
    (folder) => wanted.some((pattern) => pattern === folder || compileGlob(pattern).regex.test(folder))
  );
  const listings = new Map(wanted.filter((pattern) => !isGlob(pattern)).map((path) => [path, []]));
  for (const file of await files.glob(globsBelow(patterns))) {
    const folders = [...foldersAbove(file.path)].filter(isWanted);
    for (const folder of historiesOf(file, folders, tool)) {
      if (!listings.has(folder)) listings.set(folder, []);
      listings.get(folder)?.push(inFolder(folder, file));
    }
  }
  return [...listings].map(([path, inside]) => ({ path, files: inside }));
}
var readingsOf = memo(() => memo(() => /* @__PURE__ */ new Map()));
function readOnce(files) {
  return (file, reader) => {
    const known = readingsOf(files.repository)(reader);
    const key = `${file.sha} ${file.path}`;
    const reading = known.get(key) ?? files.read(file, reader);
    known.set(key, reading);
    return reading;
  };
}
var dumpsOf = async (files, folder, { squash }) => squash?.dumps ? files.glob(squash.dumps.of(escapeGlob(folder))) : [];
async function readHistory(files, listing, tool, isUnchanged = () => false) {
  const entries = await tool.read({
    ...listing,
    read: readOnce(files),
    fileAt: (path) => files.file(path),
    isUnchanged
  });
  const migrations = entries.filter((entry) => "id" in entry);
  const mayBeSquashed = !migrations.length && (listing.files.length > 0 || tool.squash?.dumps?.usual.test(listing.path));
  const isSquashed = mayBeSquashed && (await dumpsOf(files, listing.path, tool)).length > 0;
  return { ...listing, migrations, problems: entries.filter((entry) => "reason" in entry), isSquashed };
}
async function readHistories(files, patterns, tool) {
  const listings = await listFolders(files, patterns, tool);
  return Promise.all(listings.map((listing) => readHistory(files, listing, tool)));
}

export {
  inFolder,
  listFolders,
  dumpsOf,
  readHistory,
  readHistories
};
