import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/upgrade/database/catalogue.ts
var quoteName = (name) => `"${name.replaceAll('"', '""')}"`;
var quoteText = (text) => `'${text.replaceAll("'", "''")}'`;
var byKey = (items) => new Map(items.map((item) => [item.key, item]));
var bareName = ({ name }) => name.slice(name.indexOf(".") + 1);
var storedTables = ({ tables }) => [...tables.values()].filter((table) => !table.isVirtual);
var columnsOf = (table, keys) => keys.flatMap((key) => table.columns.get(key) ?? []);
function columnsNotIn(other, table) {
  const known = other.tables.get(table.key)?.columns;
  return known ? [...table.columns.values()].filter(({ key }) => !known.has(key)) : [];
}

export {
  quoteName,
  quoteText,
  byKey,
  bareName,
  storedTables,
  columnsOf,
  columnsNotIn
};
