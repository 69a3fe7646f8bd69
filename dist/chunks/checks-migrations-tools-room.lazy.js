import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  directlyIn,
  named
} from "./checks-migrations-tools-tool.js";
import {
  inCode
} from "./checks-migrations-code-sql.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import {
  lineFinder
} from "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/room.ts
var HASH = /"identityHash"\s*:\s*"([^"\n]*)"/;
var inHash = (before, after) => {
  const [old, now] = [HASH.exec(before.text), HASH.exec(after.text)];
  if (!old || !now) return inCode(before, after);
  return old[1] === now[1] ? void 0 : lineFinder(after.text)(now.index);
};
var tool = {
  title: "Room",
  read: (folder) => named(directlyIn(folder), /^(?<version>\d+)\.json$/).map(({ file, groups: { version } }) => ({
    ...byNumber(file, version),
    // Nothing migrates to the first version.
    kind: version === "1" ? "baseline" : void 0
  })),
  // `schemas/` holds a folder for each database class.
  historyInEachFolder: true,
  difference: inHash,
  says: {
    edited: "Room will throw when it opens a database that was created with the released schema",
    removed: "Room needs it to generate and test the migrations from that version"
  },
  mend: { create: "a higher `version` in `@Database`" }
};
export {
  tool
};
