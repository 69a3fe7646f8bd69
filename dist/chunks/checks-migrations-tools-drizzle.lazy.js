import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  directlyIn,
  inSubfolders,
  neverRun
} from "./checks-migrations-tools-helpers.js";
import {
  isRecord
} from "./collections.js";
import {
  Unreadable,
  messageOf
} from "./errors.js";
import {
  quote
} from "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/drizzle.ts
function readJournal(text) {
  let entries;
  try {
    entries = JSON.parse(text)?.entries;
  } catch (thrown) {
    throw new Unreadable(`is not valid JSON: ${quote(messageOf(thrown))}`);
  }
  if (!Array.isArray(entries)) throw new Unreadable("has no list of `entries`");
  return entries.map((entry, at) => {
    const { tag, when } = isRecord(entry) ? entry : {};
    if (typeof tag === "string" && typeof when === "number" && Number.isSafeInteger(when)) return { tag, when };
    throw new Unreadable(`lacks a \`tag\` or a whole number \`when\` in entry ${at + 1}`);
  });
}
var folderNameOf = (tag, when) => (new Date(when).toJSON() ?? "").replace(/\D/g, "").slice(0, 14) + tag.replace(/^\d+/, "");
async function journalled(folder, journal) {
  const { value: entries, problem } = await folder.read(journal, readJournal);
  if (problem) return [problem];
  const byName = new Map(folder.files.map((file) => [file.name, file]));
  const latest = entries.reduce((most, { when }) => Math.max(most, when), 0);
  let latestSoFar = 0;
  const listed = entries.map(({ tag, when }) => {
    const mayRiseTo = when < latestSoFar ? String(latest) : void 0;
    latestSoFar = Math.max(latestSoFar, when);
    const [id, file] = [String(when), byName.get(`${tag}.sql`)];
    if (!file) return { file: journal.path, reason: `lists ${quote(tag)}, which has no file`, lost: id };
    return { id, number: id, file, mayRiseTo, aliases: [folderNameOf(tag, when)] };
  });
  const names = new Set(entries.map(({ tag }) => `${tag}.sql`));
  const others = directlyIn(folder).filter(({ name }) => !names.has(name));
  return [...listed, ...neverRun(others, /^\d.*\.sql$/, "`meta/_journal.json` does not list it")];
}
var tool = {
  title: "Drizzle",
  sign: { name: /^meta\/_journal\.json$|^\d[^/]*\/snapshot\.json$/ },
  read(folder) {
    const journal = folder.files.find(({ name }) => name === "meta/_journal.json");
    if (journal) return journalled(folder, journal);
    return inSubfolders(folder, "migration.sql").filter((entry) => "id" in entry || entry.neverRuns);
  },
  ordered: "by number",
  sql: {
    transaction: "all scripts",
    upPart: (text) => text.replaceAll("--> statement-breakpoint", ";/* statement-breakpoint */"),
    directive: /^\/\* statement-breakpoint/,
    skipsEarly: true,
    history: { table: "__drizzle_migrations", columns: "id integer PRIMARY KEY, hash text, created_at bigint" }
  },
  says: {
    early: "Drizzle goes by `when` in the journal, and will silently skip it on an existing database",
    duplicate: "Drizzle goes by `when` in the journal, and a database that has run one will silently skip the other"
  },
  mend: { create: "`drizzle-kit generate`" }
};
export {
  tool
};
