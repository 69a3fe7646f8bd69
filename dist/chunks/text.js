import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/text.ts
var CONTROL = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+/g;
function oneLine(text, most = 400) {
  const line = text.slice(0, most).replace(CONTROL, " ").replace(/[\ud800-\udbff]$/, "");
  return line.trim() + (text.length > most ? "\u2026" : "");
}
var quote = (text) => `\`${oneLine(text).replaceAll("`", "'") || '""'}\``;
var series = (items, conjunction = "and") => items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1) ?? ""}` : items.join("");
var quoteAll = (items, conjunction) => series([...new Set(items)].map(quote), conjunction);
function quoteSome(items, most = 5, conjunction) {
  const quoted = [...new Set(items)].map(quote);
  return series(quoted.length > most ? [...quoted.slice(0, most), `${quoted.length - most} more`] : quoted, conjunction);
}
var count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
var short = (commit) => commit.slice(0, 7);
var escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
var wildcard = (name) => name.split(/\*+/).map(escapeRegExp).join(".*");
var shellWord = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function lineFinder(text) {
  let [line, start, end] = [1, 0, text.indexOf("\n")];
  return (offset) => {
    if (offset < start) [line, start, end] = [1, 0, text.indexOf("\n")];
    for (; end !== -1 && end < offset; line++) [start, end] = [end + 1, text.indexOf("\n", end + 1)];
    return line;
  };
}
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((row[j] ?? 0) + Number(a[i] !== b[j]), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}
function nearest(typed, names) {
  const word = typed.slice(0, 60).toLowerCase().replace(/[_ ]/g, "-");
  const distance = (name) => name.includes(word) || word.includes(name) ? 1.5 : editDistance(word, name);
  return names.toSorted((a, b) => distance(a) - distance(b))[0] ?? "";
}

export {
  oneLine,
  quote,
  series,
  quoteAll,
  quoteSome,
  count,
  short,
  escapeRegExp,
  wildcard,
  shellWord,
  lineFinder,
  nearest
};
