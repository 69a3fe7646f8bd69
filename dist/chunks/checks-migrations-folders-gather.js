import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  dumpsOf,
  inFolder,
  listFolders,
  readHistories,
  readHistory
} from "./checks-migrations-folders-list.js";
import {
  readScript
} from "./checks-migrations-edits-script.js";
import {
  inCode
} from "./checks-migrations-edits-code.js";
import {
  loadTool,
  matchMigrations
} from "./checks-migrations-folders-match.js";
import {
  diffFiles
} from "./repository-snapshot.js";
import {
  globsBelow
} from "./glob.js";
import {
  sqlStatements,
  withoutIfExists
} from "./checks-migrations-edits-sql.js";
import {
  inBytes
} from "./checks-migrations-edits-text.js";
import {
  memo
} from "./async.js";
import {
  groupBy,
  unique
} from "./collections.js";

// src/checks/migrations/folders/compare.ts
import { posix } from "node:path";
async function editOf(files, tool, { old, now }) {
  const isSame = old.file.sha === now.file.sha;
  const isRenamed = posix.basename(old.file.name) !== posix.basename(now.file.name);
  if (now.kind === "repeatable" || isSame && !(isRenamed && tool.refuses)) return void 0;
  const [before, after] = await Promise.all([readScript(files, old.file), readScript(files, now.file)]);
  const refusal = tool.refuses?.(after);
  if (refusal && !tool.refuses?.(before)) return { effect: `Now ${refusal}, so ${tool.title} will refuse it` };
  if (isSame) return void 0;
  if (now.sums !== void 0 && now.sums === old.sums) return inBytes(before, after);
  const { difference = tool.hasChecksum ? inBytes : inCode } = tool;
  return difference(before, after, tool);
}
async function editsOf(files, tool, kept) {
  const edits = /* @__PURE__ */ new Map();
  const note = (now, edit) => edit && edits.set(now, edit);
  for (const { old, now } of kept) if (old.part && now.part) note(now, now.part.editSince(old.part));
  const wholeFiles = kept.filter(({ now }) => !now.part);
  await Promise.all(wholeFiles.map(async (pair) => note(pair.now, await editOf(files, tool, pair))));
  return edits;
}
async function findLeftovers(files, before, after, added) {
  const known = new Set(before.problems.map(({ file }) => file));
  const skipped = new Set(
    after.problems.filter(({ file, neverRuns }) => neverRuns && !known.has(file)).map(({ file }) => file)
  );
  const scripts = after.files.filter(({ path }) => skipped.has(path) && path.endsWith(".sql"));
  if (!scripts.length) return [];
  const statementsOf = async (file) => [...sqlStatements((await readScript(files, file)).text)].map(({ text }) => withoutIfExists(text));
  const running = added.map(({ file }) => file).filter(({ path }) => !skipped.has(path));
  const taken = new Set((await Promise.all(running.map(statementsOf))).flat());
  const all = await Promise.all(scripts.map(async (file) => ({ file, statements: await statementsOf(file) })));
  return all.filter(({ statements }) => statements.length && statements.every((one) => taken.has(one))).map(({ file }) => file.path);
}
async function compareHistories(files, tool, before, after) {
  const matching = matchMigrations(before.migrations, after.migrations);
  const { kept, gone, added } = matching;
  const textOf = async (file) => (await readScript(files, file)).text;
  const isCheckpoint = before.migrations.length ? tool.squash?.isCheckpoint : void 0;
  const checkpointOf = async (one) => isCheckpoint?.(await textOf(one.file)) ? [one] : [];
  const dumpsIn = memo(async (folder) => Promise.all((await dumpsOf(files, folder, tool)).map(textOf)));
  const folderToday = ({ file }) => posix.dirname(posix.join(after.path, file.name));
  const [edits, checkpoints, dumps, leftovers] = await Promise.all([
    editsOf(files, tool, kept),
    Promise.all((gone.length ? after.migrations : added).map(checkpointOf)),
    Promise.all(gone.map(async (old) => [old, await dumpsIn(folderToday(old))])),
    findLeftovers(files, before, after, added)
  ]);
  return { ...matching, before, after, edits, checkpoints: checkpoints.flat(), dumps: new Map(dumps), leftovers };
}

// src/checks/migrations/folders/moves.ts
import { posix as posix2 } from "node:path";
var MOST_ALIKE = 20;
function tellingName(path) {
  const [name, folder] = [posix2.basename(path), posix2.basename(posix2.dirname(path))];
  return !/\d/.test(name) && (/\d/.test(folder) || name === "migration.sql") ? `${folder}/${name}` : name;
}
var foldersOf = (alike = [], { name }) => alike.slice(0, MOST_ALIKE).map(({ path }) => name.split("/").reduce((folder) => posix2.dirname(folder), path));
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
var emptyAt = (path) => ({ path, files: [], migrations: [], problems: [] });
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
async function compareSides(tool, head, previous) {
  const [newListings, oldListings] = await Promise.all([
    listFolders(head.files, head.folder, tool),
    previous ? listReleased(previous, head, tool) : []
  ]);
  const filesIn = (listings) => listings.flatMap(({ files }) => files);
  const unchanged = new Set(diffFiles(filesIn(oldListings), filesIn(newListings)).same.map(({ path }) => path));
  const isUnchanged = ({ path }) => unchanged.has(path);
  const readAll = (side, listings) => Promise.all(side ? listings.map((listing) => readHistory(side.files, listing, tool, isUnchanged)) : []);
  const [today, old] = await Promise.all([readAll(head, newListings), readAll(previous, oldListings)]);
  const released = previous && await followMoves(old, today, previous.files, head.files, tool);
  const current = new Map(today.map((history) => [history.path, history]));
  const compareAt = (path) => compareHistories(head.files, tool, released?.get(path) ?? emptyAt(path), current.get(path) ?? emptyAt(path));
  return Promise.all(unique([...current.keys(), ...released?.keys() ?? []]).map(compareAt));
}
async function compareFolders(name, head, previous, listPreReleases = () => Promise.resolve([])) {
  const tool = await loadTool(name);
  const withPreRelease = async ([tag, side]) => ({ tag, folders: await compareSides(tool, head, side) });
  const [folders, preReleases] = await Promise.all([
    compareSides(tool, head, previous),
    tool.hasChecksum ? listPreReleases().then((sides) => Promise.all(sides.map(withPreRelease))) : []
  ]);
  return { tool, folders, preReleases };
}
async function leavesOutAMigration(name, files, was, is) {
  const tool = await loadTool(name);
  const pathsUnder = async (folder) => (await readHistories(files, folder, tool)).flatMap(({ migrations }) => migrations.map(({ file }) => file.path));
  const [named, kept] = await Promise.all([pathsUnder(was), pathsUnder(is)]);
  const keptPaths = new Set(kept);
  return named.some((path) => !keptPaths.has(path));
}

export {
  compareFolders,
  leavesOutAMigration
};
