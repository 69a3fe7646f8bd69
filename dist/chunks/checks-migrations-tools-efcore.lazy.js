import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSource
} from "./source-source.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./async.js";
import {
  filesNamed,
  unread
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/efcore.ts
import { posix } from "node:path";
var SCRIPT = /(?<!\.[Dd]esigner|ModelSnapshot)\.cs$/;
var ATTRIBUTE = /[[,.]\s*Migration(?:Attribute)?\s*\(\s*(?:id:\s*)?"([^"\n]+)"\s*\)/;
var readId = (text) => ATTRIBUTE.exec(readSource(".cs", text).code)?.[1];
async function describe(folder, file, designer) {
  const stem = posix.basename(file.name, ".cs");
  const isGenerated = /^\d{14}_/.test(stem);
  const holders = designer ? [designer, file] : [file];
  if (isGenerated && designer && holders.every(folder.isUnchanged)) return [{ id: stem, file }];
  const readings = await Promise.all(holders.map((holder) => folder.read(holder, readId)));
  const id = readings.find(({ value }) => value)?.value;
  if (id) return [{ id, file }];
  if (!isGenerated && !designer) return [];
  const problem = readings.find((reading) => reading.problem)?.problem;
  return [problem ?? unread(file, 'has no `[Migration("id")]`, here or in a designer file, so EF Core never runs it')];
}
var tool = {
  title: "EF Core",
  sign: { name: /\.cs$/, text: /\bMigrationBuilder\b/ },
  async read(folder) {
    const byName = new Map(folder.files.map((file) => [file.name.toLowerCase(), file]));
    const designerOf = ({ name }) => byName.get(name.toLowerCase().replace(/cs$/, "designer.cs"));
    const scripts = filesNamed(folder.files, SCRIPT);
    return (await Promise.all(scripts.map((file) => describe(folder, file, designerOf(file))))).flat();
  },
  nested: true,
  code: {
    api: [/[mM]igrationBuilder \. (?!Sql\b|\w+Data\b|ActiveProvider|Is[A-Z])\w/g],
    // They are its identity, and not its content.
    free: [/\[ (?:Migration|DbContext) \([^\]]{0,400}\] /g]
  },
  says: { duplicate: "EF Core will run only one of them, and say nothing" },
  commands: { migrate: "dotnet ef database update", verify: "dotnet ef migrations has-pending-model-changes" },
  mend: { create: "`dotnet ef migrations add`" }
};
export {
  tool
};
