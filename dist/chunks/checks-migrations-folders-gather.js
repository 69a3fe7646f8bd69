import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  inFolder,
  listFolders,
  readHistories,
  readHistory
} from "./checks-migrations-folders-list.js";
import {
  readScript
} from "./checks-migrations-code-script.js";
import {
  globsBelow,
  loadTool
} from "./checks-migrations-tools-index.js";
import {
  compareFormatVersions
} from "./format-version.js";
import {
  inBytes
} from "./checks-migrations-code-sql.js";
import {
  groupBy,
  unique
} from "./collections.js";

// src/checks/migrations/folders/match.ts
var LIKENESSES = [
  ({ file }, id) => `${id} ${file.name}`,
  ({ file }, id) => `${id} ${file.sha}`,
  (_, id) => id
];
function otherIdOf({ id, laterId = id, mayRiseTo }, namesake) {
  if (!mayRiseTo || !namesake) return laterId;
  const hasRisen = compareFormatVersions(namesake.id, id) > 0;
  return hasRisen && compareFormatVersions(namesake.id, mayRiseTo) < 0 ? namesake.id : id;
}
function matchMigrations(before, after) {
  const ids = new Set(after.map(({ id }) => id));
  const byName = new Map(after.map((now) => [now.file.name, now]));
  const idToday = (old) => ids.has(old.id) ? old.id : otherIdOf(old, byName.get(old.file.name));
  const [left, added] = [new Set(before), new Set(after)];
  const kept = [];
  for (const likeness of LIKENESSES) {
    const candidates = groupBy(added, (now) => likeness(now, now.id));
    for (const old of left) {
      const now = candidates.get(likeness(old, idToday(old)))?.pop();
      if (!now) continue;
      kept.push({ old, now });
      left.delete(old);
      added.delete(now);
    }
  }
  return { kept, gone: [...left].filter((old) => !ids.has(idToday(old))), added: [...added] };
}

// src/checks/migrations/folders/moves.ts
import { posix } from "node:path";
var MOST_ALIKE = 20;
function tellingName(path) {
  const name = posix.basename(path);
  return /\d/.test(name) ? name : `${posix.basename(posix.dirname(path))}/${name}`;
}
var foldersOf = (alike = [], { name }) => alike.slice(0, MOST_ALIKE).map(({ path }) => name.split("/").reduce((folder) => posix.dirname(folder), path));
function findMoves(arrived, stayed, before, after) {
  const [oldPaths, newPaths] = [new Set(before.map(({ path }) => path)), new Set(after.map(({ path }) => path))];
  const gone = before.filter(({ path }) => !newPaths.has(path));
  const newBlobs = new Set(after.filter(({ path }) => !oldPaths.has(path)).map(({ sha }) => sha));
  const byBlob = groupBy(gone, ({ sha }) => sha);
  const edited = gone.filter(({ sha }) => !newBlobs.has(sha));
  const byName = groupBy(edited, ({ path }) => tellingName(path));
  const moves = arrived.flatMap(({ path: to, migrations }) => {
    const votes = migrations.flatMap(({ file }) => {
      const same = foldersOf(byBlob.get(file.sha), file);
      return [...same, ...same, ...foldersOf(byName.get(tellingName(file.path)), file)];
    });
    return [...groupBy(votes, (from) => from)].map(([from, { length }]) => ({ from, to, weight: length }));
  });
  const [sources, taken] = [/* @__PURE__ */ new Map(), new Set(stayed)];
  for (const { from, to } of moves.sort((a, b) => b.weight - a.weight)) {
    if (sources.has(to) || taken.has(from)) continue;
    sources.set(to, from);
    taken.add(from);
  }
  return sources;
}

// src/checks/migrations/folders/gather.ts
var emptyAt = (path) => ({ path, files: [], migrations: [], problems: [], dumps: [] });
async function compareFolder(files, tool, before, after) {
  const read = (file) => readScript(files, file);
  const matching = matchMigrations(before.migrations, after.migrations);
  const editOf = async ({ old, now }) => {
    const sumsAreStale = now.sums !== void 0 && now.sums === old.sums;
    const line = (sumsAreStale ? inBytes : tool.difference)(...await Promise.all([read(old.file), read(now.file)]));
    return line === void 0 ? [] : [[now, line]];
  };
  const changed = matching.kept.filter(({ old, now }) => old.file.sha !== now.file.sha && now.kind !== "repeatable");
  const isCheckpoint = before.migrations.length ? tool.squash?.isCheckpoint : void 0;
  const checkpointOf = async (one) => isCheckpoint?.((await read(one.file)).text) ? [one] : [];
  const [edits, checkpoints, dumps] = await Promise.all([
    Promise.all(changed.map(editOf)),
    Promise.all((matching.gone.length ? after.migrations : matching.added).map(checkpointOf)),
    Promise.all(matching.gone.length ? after.dumps.map(read) : [])
  ]);
  return {
    ...matching,
    before,
    after,
    edits: new Map(edits.flat()),
    checkpoints: checkpoints.flat(),
    dumps: dumps.map(({ text }) => text)
  };
}
function inBoth(before, after) {
  const keyOf = ({ path, sha }) => `${sha} ${path}`;
  const keysOf = (listings) => new Set(listings.flatMap(({ files }) => files.map(keyOf)));
  const [old, now] = [keysOf(before), keysOf(after)];
  return (file) => old.has(keyOf(file)) && now.has(keyOf(file));
}
async function followMoves(old, today, previous, head, tool) {
  const released = new Map(old.map((history) => [history.path, history]));
  const filled = today.filter(({ migrations }) => migrations.length);
  const arrived = filled.filter(({ path }) => !released.get(path)?.migrations.length);
  if (!arrived.length) return released;
  const [oldFiles, newFiles] = await Promise.all([previous.glob(["**"]), head.glob(["**"])]);
  const stayed = filled.map(({ path }) => path);
  const moves = [...findMoves(arrived, stayed, oldFiles, newFiles)];
  const readMoved = async ([to, from]) => {
    const inside = oldFiles.filter(({ path }) => from === "." || path.startsWith(`${from}/`));
    const listing = { path: from, files: inside.map((file) => inFolder(from, file)) };
    return [to, released.get(from) ?? await readHistory(previous, listing, tool)];
  };
  const moved = await Promise.all(moves.map(readMoved));
  for (const [, from] of moves) released.delete(from);
  return new Map([...released, ...moved]);
}
async function listReleased(previous, head, tool) {
  const [named, formerlyNamed, stillThere] = await Promise.all([
    listFolders(previous.files, head.folder, tool),
    listFolders(previous.files, previous.folder, tool),
    head.files.glob(globsBelow(previous.folder))
  ]);
  const known = new Set(named.filter(({ files }) => files.length).map(({ path }) => path));
  const paths = new Set(stillThere.map(({ path }) => path));
  const others = formerlyNamed.filter(({ path }) => !known.has(path)).map(({ path, files }) => ({ path, files: files.filter((file) => !paths.has(file.path)) }));
  return [...named, ...others];
}
async function compareFolders(name, head, previous) {
  const tool = await loadTool(name);
  const [newListings, oldListings] = await Promise.all([
    listFolders(head.files, head.folder, tool),
    previous ? listReleased(previous, head, tool) : []
  ]);
  const isUnchanged = inBoth(oldListings, newListings);
  const readAll = (side, listings) => Promise.all(side ? listings.map((listing) => readHistory(side.files, listing, tool, isUnchanged)) : []);
  const [today, old] = await Promise.all([readAll(head, newListings), readAll(previous, oldListings)]);
  const released = previous && await followMoves(old, today, previous.files, head.files, tool);
  const current = new Map(today.map((history) => [history.path, history]));
  const compareAt = (path) => compareFolder(head.files, tool, released?.get(path) ?? emptyAt(path), current.get(path) ?? emptyAt(path));
  return { tool, folders: await Promise.all(unique([...current.keys(), ...released?.keys() ?? []]).map(compareAt)) };
}
async function leavesOutAMigration(name, files, was, is) {
  const pathsUnder = async (folder) => (await readHistories(files, folder, await loadTool(name))).flatMap(
    ({ migrations }) => migrations.map(({ file }) => file.path)
  );
  const [named, kept] = await Promise.all([pathsUnder(was), pathsUnder(is)]);
  const keptPaths = new Set(kept);
  return named.some((path) => !keptPaths.has(path));
}

export {
  compareFolders,
  leavesOutAMigration
};
