import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compare,
  finalOf,
  gatheredOnce,
  isFinal,
  parseLooseVersion,
  specAt
} from "./checks-scope.js";
import {
  escapeGlob
} from "./glob.js";
import {
  ConfigError,
  escapeRegExp,
  memo,
  quote,
  unreadableFile
} from "./async.js";

// src/checks/notes/changelog/lines.ts
function dialectOf(path) {
  if (/\.(mdx?|markdown)$/i.test(path)) return "markdown";
  return /\.re?st$/i.test(path) ? "rst" : "plain";
}
var BULLET = /^([ \t\u00a0]*)(?:[-*+•]|\d{1,3}[.)]|#\.)(?:[ \t\u00a0]+|$)/;
var indentOf = (line) => line.search(/\S|$/);
var FENCE = /^[\s>]*(?:[-*+] +)?(`{3,99}(?=[^`]*$)|~{3,})/;
var RULER = /^ {0,3}([=\-~^"'`#*+._:])\1{1,1000}\s*$/;
var HASH_HEADING = /^ {0,3}(#{1,6})(?:[ \t\u00a0]+|(?=\[?v?\d+\.\d|[A-Z][a-z]))(.*)/;
var HTML_HEADING = /^\s*(?:<details>)?<(?:h([1-6])\b[^>]*|summary(?=>(?:<\w+>)?v?\d+\.\d))>(.*)<\/(?:h\1|summary)>/i;
var RST_HIDDEN = /^\s*\.\.(?:\s*$|\s+(?![\w:-]+::))/;
var RST_CODE = /^\s*\.\.\s+(?:code|code-block|sourcecode|raw|parsed-literal|doctest)::|^(?!\s*\.\. ).*::\s*$/;
function withoutComments(line, open) {
  let stillOpen = false;
  const text = (open ? `<!--${line}` : line).replace(/`[^`]*`|<!--.*?(-->|$)/gs, (match, close) => {
    stillOpen = close === "";
    return close === void 0 ? match : "";
  });
  return { text, open: stillOpen };
}
function hideMarkdown({ visible, prose }, tildes) {
  let fence;
  let fenceIndent = 0;
  let inComment = false;
  for (const [at, line] of visible.entries()) {
    if (fence && fenceIndent > 1 && /^#+ /.test(line)) fence = void 0;
    const mayBeFence = !inComment && (line.includes("```") || tildes && line.includes("~~~"));
    const mark = mayBeFence ? FENCE.exec(line) : null;
    if (fence) {
      prose[at] = "";
      if (mark?.[1]?.startsWith(fence) && mark[0] === line.trimEnd()) fence = void 0;
    } else if (mark) {
      fence = mark[1];
      fenceIndent = line.search(/[`~]/);
      prose[at] = "";
    } else if (inComment || line.includes("<!--")) {
      const { text, open } = withoutComments(line, inComment);
      visible[at] = prose[at] = text;
      inComment = open;
    }
  }
}
function hideRst({ visible, prose }) {
  let block;
  for (const [at, line] of visible.entries()) {
    if (block && (indentOf(line) > block.indent || !line.trim())) {
      prose[at] = "";
      if (block.comment) visible[at] = "";
      continue;
    }
    block = void 0;
    if (!line.includes("..") && !line.includes("::")) continue;
    if (RST_HIDDEN.test(line)) {
      block = { indent: indentOf(line), comment: true };
      visible[at] = prose[at] = "";
    } else if (RST_CODE.test(line)) {
      block = { indent: BULLET.exec(line)?.[0].length ?? indentOf(line), comment: false };
      if (line.trimStart().startsWith("..")) prose[at] = "";
    }
  }
}
function oneLineHeading(line, at) {
  const [, hashes, text = ""] = HASH_HEADING.exec(line) ?? [];
  if (hashes) return { start: at, end: at + 1, level: hashes.length, text };
  const [tag, level = "2", inner = ""] = HTML_HEADING.exec(line) ?? [];
  return tag ? { start: at, end: at + 1, level: Number(level), text: inner } : void 0;
}
function underlinedTitle({ prose, dialect }, at, free) {
  const [ruler, text] = [prose[at]?.trim() ?? "", prose[at - 1] ?? ""];
  if (dialect === "markdown" && !/^[=-]/.test(ruler)) return void 0;
  if (at - 1 < free || !text.trim() || BULLET.test(text) || RULER.test(text)) return void 0;
  const isOverlined = dialect !== "markdown" && at - 2 >= free && prose[at - 2]?.trim() === ruler;
  if (isOverlined) return { start: at - 2, text, style: ruler.slice(0, 2) };
  return indentOf(text) > 1 ? void 0 : { start: at - 1, text, style: ruler.charAt(0) };
}
function findHeadings(document) {
  const { prose, dialect } = document;
  const headings = [];
  const styles = dialect === "rst" ? [] : ["=", "-"];
  for (const [at, line] of prose.entries()) {
    if (!line || line.startsWith("- ") || line.startsWith("* ")) continue;
    if (!RULER.test(line)) {
      const heading = dialect === "rst" ? void 0 : oneLineHeading(line, at);
      if (heading) headings.push(heading);
      continue;
    }
    const title = underlinedTitle(document, at, headings.at(-1)?.end ?? 0);
    if (!title) continue;
    if (!styles.includes(title.style)) styles.push(title.style);
    headings.push({ start: title.start, end: at + 1, level: styles.indexOf(title.style) + 1, text: title.text });
  }
  return headings;
}
function readDocument(text, dialect) {
  const source = text.split("\n");
  const document = { dialect, source, visible: [...source], prose: [...source], headings: /* @__PURE__ */ new Map() };
  if (dialect !== "rst" && ["```", "~~~", "<!--"].some((mark) => text.includes(mark)))
    hideMarkdown(document, dialect === "markdown");
  if (dialect !== "markdown") hideRst(document);
  for (const heading of findHeadings(document)) {
    document.headings.set(heading.start, heading);
    document.prose.fill("", heading.start, heading.end);
  }
  return document;
}

// src/checks/notes/changelog/inline.ts
var LINK = /!?\[([^[\]]*)\]\([^()]*(?:\([^()]*\)[^()]*){0,20}\)/g;
var RST_LINK = /`([^`<]*)<[^`<>]*>`__?/g;
var EMPHASIS_TAG = /<\/?(?:b|strong|em|i)>/gi;
var TAG = /<\/?[a-z][^<>]*>/gi;
var EMOJI = /(?<![\w:]):[a-z][a-z_\d]+:(?![`\w])|[\p{Extended_Pictographic}\ufe0f\u200d]{1,200}/gu;
var ESCAPE = /\\(?=[^\w\s]|_)/g;
var labelOf = (link, label) => link.startsWith("!") && /breaking/i.test(label) ? `[${label}]` : label;
var ODD_SPACE = /\s\s+|[^\S ]/g;
var onOneLine = (text) => text.replace(ODD_SPACE, " ").trim();
function withoutLinks(text) {
  if (!/[[<:\\&\u0080-\uffff]/.test(text)) return onOneLine(text);
  return onOneLine(
    text.replace(LINK, labelOf).replace(RST_LINK, "$1").replace(EMPHASIS_TAG, "**").replace(TAG, " ").replace(EMOJI, " ").replace(ESCAPE, "").replaceAll("&nbsp;", " ")
  );
}
var STRUCK_OUT = /(`[^`\n]*`)|(?<!~)~~(?![\s~])(?:[^~]|~(?!~)){1,2000}~~|<(?:del|s|strike)>(?:(?!<\/?(?:del|s|strike)>)[^]){0,2000}<\/(?:del|s|strike)>|^~[^~]+~$/gi;
var withoutStruckOut = (text) => /[~<]/.test(text) ? text.replace(STRUCK_OUT, "$1") : text;
var MARKS = /[*`~#]+|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])/gi;
var plain = (text) => onOneLine(withoutLinks(text).replace(MARKS, ""));
var wordsOf = (text) => text.toLowerCase().replace(/[^\p{L}\d]+/gu, " ").trim();
var typeName = (text) => wordsOf(plain(text.slice(0, 1e3)));

// src/checks/notes/changelog/titles.ts
var PHASE = String.raw`(?:[-._]| (?=alpha|beta|rc|[ab]\d))?(?:alpha|beta|rc|preview|pre|dev|post|snapshot|next|canary|[abcm](?=\d))`;
var PHASE_NUMBER = String.raw`(?:[-._]?\d+| \d\d?(?![-/.\d]))`;
var VERSION = new RegExp(String.raw`(?<!\d\.?)\d+(?:\.\d+)+(?:${PHASE}${PHASE_NUMBER}?(?![a-z]))*(?:\+[\w.]+)?`, "gi");
var DATE = /\b\d{4}[-/.]\d\d[-/.]\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b(?:\d\d?(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? (?:\d\d?(?:st|nd|rd|th)?,? )?\d{4}\b/i;
var FILLER = /\b(?:what.s new|release notes|change ?log|changes|versions?|released?|ver|rel|news?|tag|in|for|of|on|v)\b/gi;
var ONLY_MENTIONS = /(?:^|\s)(?:from|to|since|before|after|until|with|than|(?:drop|add|remove?|bump|support|require?|upgrade?|update?|migrate?|deprecate?|fix)(?:s|es|p?ed|p?ing|ion)?|breaking|incompatible)\s/i;
var NOT_OUT_YET = /\b(?:unreleased|not (?:yet )?released|(?:in|under) development|in progress|upcoming|forthcoming|pending|tb[ad]|wip|snapshot)\b|[x?y]{2}-[x?m]{2}-|-[x?]{2}(?!\w)/i;
var UNRELEASED = /^\W*(?:\S+ )?\W*unreleased\b/i;
var NEXT = /^\W*(?:(?:the )?next(?: release| version)?|v?next|dev(?:elopment)?(?: version)?|main|master|head|trunk|upcoming(?: release| changes)?|(?:in|under) development|in progress|pending)\W*$/i;
var AFTER_A_VERSION = /unreleased\W+(?:since|after)\b|^\W*v?[\d.]+\+(?!\w)/i;
var nameIn = (before) => wordsOf(before.replace(DATE, "").replace(FILLER, ""));
var versionOf = (written) => parseLooseVersion(written.replaceAll(" ", ".").replace(/\.(?=[a-z])/i, "-"));
function versionTitle(text) {
  const candidates = [...text.matchAll(VERSION)];
  const match = candidates.find(([written2]) => !DATE.test(written2)) ?? candidates[0];
  if (!match) return void 0;
  const { 0: written, index } = match;
  const [before, after] = [text.slice(0, index), text.slice(index + written.length)];
  const name = nameIn(before);
  const isDated = DATE.test(before + after);
  if (!isDated && (ONLY_MENTIONS.test(before) || name.split(" ").length > 8)) return void 0;
  const isVague = !isDated && !/^\d+\.\d+\.\d/.test(written);
  const hasWordsAfter = new RegExp("^\\s*(?!release|is out|changelog|unreleased)\\p{L}", "iu").test(after);
  if (isVague && name && hasWordsAfter) return void 0;
  return {
    text,
    // "1.4.x" names a line.
    version: /^\.x/i.test(after) ? void 0 : versionOf(written),
    unreleased: NOT_OUT_YET.test(text),
    name,
    // "2.1 Storage" may be a numbered chapter.
    certain: !name && !(isVague && new RegExp("^\\.?\\s*\\p{L}", "u").test(after)),
    weak: isVague && name !== ""
  };
}
var readTitle = memo((heading) => {
  const text = plain(heading).replace(/^changes (?:from|between) \S+ (?:to|and) /i, "");
  const unreleased = { text, unreleased: true, name: "", certain: true };
  if (AFTER_A_VERSION.test(text)) return unreleased;
  const versioned = versionTitle(text);
  if (versioned) return versioned;
  if (UNRELEASED.test(text)) return unreleased;
  return NEXT.test(text) ? { ...unreleased, certain: false } : void 0;
});

// src/checks/notes/changelog/sections.ts
var APPENDIX = /^\W*(?:older|initial release|earlier|previous|prior|past|archived?|template|legend|versioning|release (?:policy|process|template)|how to (?:release|add|write))\b(?! behaviou?r)/i;
var isAppendix = ({ level, text }, open) => level <= open.heading.level && APPENDIX.test(text) && !/\d\.\d+\.\d/.test(text);
function isSubheading({ heading, title }, open) {
  const isOfSamePackage = title.name !== "" && title.name === open.title.name;
  if (heading.level <= open.heading.level) return !isOfSamePackage && title.weak === true && !!open.title.version;
  if (title.version && title.version.order.version === open.title.version?.order.version) return true;
  return !isOfSamePackage && !title.certain;
}
function openingsAmong(headings) {
  const openings = [];
  for (const heading of headings) {
    const open = openings.at(-1);
    if (open && isAppendix(heading, open)) {
      openings.push({ heading, title: { text: heading.text, unreleased: false, name: "", certain: true } });
      continue;
    }
    if (open && !/\d\.\d|unreleased|next/i.test(heading.text)) continue;
    const title = readTitle(heading.text.slice(0, 500));
    if (title && !(open && isSubheading({ heading, title }, open))) openings.push({ heading, title });
  }
  return openings;
}
var BARE_TITLES = [
  // **1.4.0** (2027-01-02)   Version 1.4.0:   - v1.4.0, Jan 2 2027
  /^(?:[*_]{2}|[*-] (?:\*\*)?|=+ )?(?:version |release )?\[?v?\d+\.\d+\.\d[-.\w]*\]?[*_:=]{0,9}(?:[ ,]+(?:[-–—/] )?\(?(?:\d[-\d/.]{7,9}|\w+ \d\d?,? \d{4}|\d\d? \w+ \d{4}|unreleased)\)?)?[*_:= ]*$/i,
  // meter 1.4.0 (2027-01-02)
  /^(?:\* )?[a-z][\w-]* v?\d+\.\d+\.\d[-.\w]* \((?:released )?\d{4}-\d\d-\d\d\)$/i,
  // 2027-01-02: version 1.4.0
  /^\d{4}-\d\d-\d\d[ ,:-]+(?:version |v)?\d+\.\d+\.\d[-.\w]*$/i
];
var RELEASE_ROLE = /^[*-] :release:`(\S+)/;
var BARE_LEVEL = 7;
function bareHeadings({ prose }, anywhere) {
  const headings = [];
  for (const [at, line] of prose.entries()) {
    if (!line || line.length > 80) continue;
    if (!anywhere && (prose[at - 1]?.trim() || /^[*-] /.test(line))) continue;
    const text = BARE_TITLES.some((form) => form.test(line)) ? line : RELEASE_ROLE.exec(line)?.[1];
    if (text) headings.push({ start: at, end: at + 1, level: BARE_LEVEL, text });
  }
  return headings;
}
function openingsIn(document) {
  const headed = openingsAmong(document.headings.values());
  const bare = openingsAmong(bareHeadings(document, !headed.some(({ title }) => title.version)));
  return [...headed, ...bare].sort((a, b) => a.heading.start - b.heading.start);
}
var SAYS_UNRELEASED = /^\W{0,3}(?:unreleased|released?(?: date)?\W{1,4}tb[ad])\W*$|^(?:.{0,40} is |\W{0,3})not yet released/i;
function sectionAt(file, document, { heading, title }, end) {
  const firstLine = document.prose.slice(heading.end, heading.end + 3).find((line) => line.trim()) ?? "";
  const unreleased = title.unreleased || SAYS_UNRELEASED.test(firstLine);
  const { text, version } = title;
  return { document, file, title: text, version, unreleased, line: heading.start + 1, start: heading.end, end };
}
var untitled = (file, document, end) => ({
  document,
  file,
  title: "",
  line: 1,
  start: 0,
  end,
  unreleased: false
});
function readChangelogFile(file, text, tagPrefix = "") {
  const document = readDocument(text, dialectOf(file));
  const openings = openingsIn(document);
  const startOf = (at) => openings[at]?.heading.start ?? document.source.length;
  const hasPrefix = ({ title }) => ` ${title.text}`.replace(/[[(]/g, " ").includes(` ${tagPrefix}`);
  const isShared = tagPrefix.length > 1 && openings.some(hasPrefix);
  const sections = openings.flatMap((opening, at) => {
    const isAnothers = isShared && opening.title.name !== "" && !hasPrefix(opening);
    return isAnothers ? [] : sectionAt(file, document, opening, startOf(at + 1));
  });
  return { preamble: untitled(file, document, startOf(0)), sections };
}
var readSections = (file, text, tagPrefix) => readChangelogFile(file, text, tagPrefix).sections;
function wholeSection(file, text) {
  const document = readDocument(text, dialectOf(file));
  return untitled(file, document, document.source.length);
}

// src/checks/notes/file-names.ts
var USUAL_NAME = /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes)(?:\.(?:md|markdown|rst|txt))?$/i;
var SLOT = /\{(version|major|minor)\}/g;
var UNRELEASED2 = /^(?:unreleased|next|upcoming|pending)$/i;
var hasSlots = (template) => template.search(SLOT) !== -1;
function slotMistake(template) {
  if (/\{\w*\}/.test(template.replace(SLOT, ""))) return "may hold only `{version}`, `{major}` and `{minor}`";
  const isAmbiguous = template.includes("{minor}") && !/\{(?:major|version)\}/.test(template);
  return isAmbiguous ? "needs `{major}` beside `{minor}`" : void 0;
}
var rewrite = (template, slot, fixed) => template.split(SLOT).map((part, at) => at % 2 ? slot(part) : fixed(part)).join("");
var globOf = (template) => rewrite(template, () => "*", escapeGlob);
function pathFor(template, { text, order }) {
  const values = { version: text, major: order.major, minor: order.minor };
  return template.replace(SLOT, (_, name) => String(values[name]));
}
function holdingOf(template, path) {
  const names = Array.from(template.matchAll(SLOT), ([, name]) => name);
  const pattern = rewrite(template, (name) => name === "version" ? "([^/]+)" : String.raw`(\d+)`, escapeRegExp);
  const match = new RegExp(`^${pattern}$`).exec(path);
  if (!match) return void 0;
  const valueOf = (name) => names.includes(name) ? match[names.indexOf(name) + 1] : void 0;
  const [whole, major, minor] = [valueOf("version"), valueOf("major"), valueOf("minor")];
  if (whole !== void 0 && UNRELEASED2.test(whole)) return { holds: "unreleased" };
  const version = parseLooseVersion(whole ?? `${major ?? ""}.${minor ?? 0}`);
  if (!version) return void 0;
  if (whole !== void 0) return { holds: "version", version };
  return { holds: minor === void 0 ? "major line" : "minor line", version };
}
function mayHoldNotes(file, previous, version) {
  if (file.holds === "unreleased") return true;
  if (version && compare(file.version, finalOf(version)) > 0) return false;
  if (!previous || compare(file.version, previous) > 0) return true;
  const [own, last] = [file.version.order, previous.order];
  if (file.holds === "major line") return own.major === last.major;
  return file.holds === "minor line" && own.major === last.major && own.minor === last.minor;
}

// src/checks/notes/files.ts
async function usualChangelogs(files) {
  const names = [...(await files.root()).keys()].filter((name) => USUAL_NAME.test(name));
  const found = (await Promise.all(names.map((name) => files.file(name)))).filter((file) => file !== void 0);
  return found.filter((file, at) => found.findIndex(({ sha }) => sha === file.sha) === at);
}
async function namedChangelogs(files, changelog) {
  if (!hasSlots(changelog)) return [await files.file(changelog)].filter((file) => file !== void 0);
  const found = await files.glob([globOf(changelog)]);
  return found.map((file) => ({ ...file, name: holdingOf(changelog, file.path) })).filter(({ name }) => name);
}
var notInCommit = (changelog) => new ConfigError(
  `The changelog ${quote(changelog)} ${hasSlots(changelog) ? "names no file" : "is not"} in this commit.`,
  "Add the file, or correct `changelog`. The path starts at the root of the repository, and its case matters."
);
var filesBetween = (found, previous, version) => found.filter(({ name }) => !name || mayHoldNotes(name, previous, version));
function newestFirst({ name: a }, { name: b }) {
  if (a?.version && b?.version) return compare(b.version, a.version);
  return Number(!b?.version) - Number(!a?.version);
}
async function readText(files, file) {
  const { value, problem } = await files.read(file, (text) => text);
  if (problem) throw unreadableFile(problem);
  return value;
}
function parse({ path, name }, text, { tagPrefix, version }) {
  const { sections, preamble } = readChangelogFile(path, text, tagPrefix);
  const whole = { ...preamble, end: preamble.document.source.length };
  if (name?.holds === "unreleased") return { sections: [{ ...whole, unreleased: true }], preambles: [] };
  const isOneRelease = name?.holds === "version" || name?.holds === "minor line" && !sections.length;
  if (!isOneRelease) return { sections, preambles: [preamble] };
  const isOurFinal = version !== void 0 && !isFinal(version) && compare(name.version, finalOf(version)) === 0;
  const unreleased = isOurFinal || sections[0]?.unreleased === true;
  return { sections: [{ ...whole, version: name.version, unreleased }], preambles: [] };
}
async function readChangelog(files, found, readFor) {
  const readOne = async (file) => {
    try {
      return parse(file, await readText(files, file), readFor);
    } catch (thrown) {
      const isOfThisFile = thrown instanceof ConfigError && thrown.place.file === file.path;
      if (!isOfThisFile || file.name) throw thrown;
      return { sections: [], preambles: [], unreadable: thrown };
    }
  };
  const parts = await Promise.all(found.toSorted(newestFirst).map(readOne));
  return {
    sections: parts.flatMap(({ sections }) => sections),
    preambles: parts.flatMap(({ preambles }) => preambles),
    unreadable: parts.find(({ unreadable }) => unreadable)?.unreadable
  };
}

// src/checks/notes/changelog/notes.ts
import { posix } from "node:path";

// src/checks/notes/changelog/blocks.ts
var NOT_PROSE = [
  /^\[[^\]]+\]:\s/,
  // [1.4.0]: https://example.com
  /^[-*_=] ?[-*_=] ?[-*_=][-*_= ]*$/,
  // ---
  /^\[!\w+\]\s*$/,
  // [!WARNING]
  /^[*_]*full change ?log\b/i,
  // **Full Changelog**: …
  /^:[\w-]+:(?:\s|$)/,
  // :date: 2027-01-02
  /^:{3,}\s*$/
  // :::
];
var TABLE_RULE = /^\s*\|[-:| ]+$/;
var BOLD_LINE = /^(\*{1,2}|_{1,2})[^*_]{1,80}\1:?(?: ?[[(][^[(]{1,40}[\])])?:?$/;
var TITLED_BOX = /^(\s*)(?:\.\. (?:rubric|admonition|topic|dropdown)::|[!?]{3}\+? \w{1,30}\b|:{3,9} ?\{?\w{1,30}\b\}?)[ "[]{0,9}([^"\]]{0,300})["\]]?\s{0,9}$/;
var DIRECTIVE = /^(\s*)\.\. (?:(?:note|warning|important|attention|caution|danger|version\w+|deprecated)::|[\w:-]+::.*)/;
var BREAKING_FIELD = /^(\s*):(?:tags:.*\b(breaking)\b.*|(breaking(?: changes?)?):)/i;
var QUOTE_MARKS = /^\s*(?:> ?){1,20}/;
var TICK = /^\[x\] +/i;
var isBoldLine = (line) => line.length < 200 && /[*_]|<b|<strong/.test(line) && BOLD_LINE.test(withoutLinks(line));
var unbox = (line) => line.replace(QUOTE_MARKS, "").replace(TITLED_BOX, (_, indent, title) => title ? `${indent}**${title}**` : "").replace(DIRECTIVE, "$1").replace(BREAKING_FIELD, "$1**$2$3**").replace(/<\/?summary>/g, "**");
function isProse(line, nextLine) {
  const text = line.trimStart();
  const isTableHead = TABLE_RULE.test(line) || TABLE_RULE.test(nextLine);
  return text !== "" && !isTableHead && !NOT_PROSE.some((form) => form.test(text));
}
function continues(open, line) {
  const isIndented = indentOf(line) > 0;
  if (open.kind === "item" && isIndented) return true;
  const opensLabel = !isIndented && (isBoldLine(line) || line.startsWith("BREAKING"));
  return !opensLabel && !isBoldLine(open.text);
}
var isOnlyTags = ({ kind, text }) => kind === "paragraph" && text.startsWith("<") && !withoutLinks(text.slice(0, 4e3));
function blocksOf({ document, start, end }) {
  const { prose, headings, dialect } = document;
  const blocks = [];
  let open;
  let isNested = false;
  for (let at = start; at < end; at++) {
    const heading = headings.get(at);
    if (heading) {
      blocks.push({ kind: "heading", line: at + 1, text: heading.text, depth: heading.level });
      isNested = false;
    }
    const written = prose[at] ?? "";
    if (!written.trim()) {
      open = void 0;
      continue;
    }
    const line = unbox(written);
    const [bullet, depth] = [BULLET.exec(line)?.[0], indentOf(line)];
    if (dialect === "markdown" && !isNested && !open && !bullet && depth >= 4) continue;
    isNested = bullet !== void 0 || depth > 0 || TITLED_BOX.test(written);
    if (!isProse(line, prose[at + 1] ?? "")) open = void 0;
    else if (open && !bullet && continues(open, line)) open.text += ` ${line.trim()}`;
    else {
      const text = line.slice(bullet?.length).trim().replace(TICK, "");
      open = { kind: bullet ? "item" : "paragraph", line: at + 1, text, depth };
      blocks.push(open);
    }
  }
  return blocks.filter((block) => !isOnlyTags(block));
}

// src/checks/notes/changelog/markers.ts
var BREAKING = String.raw`(?:breaking|backwards?[- ]?(?:incompatib(?:le|ility|ilities)|compatibility[- ]break(?:s|ing)?)|incompatible|bc[- ]breaks?|semver[- ]major|no[nt][- ]backwards?[- ]compatible|(?:compatibility|api)[- ]breaks?)`;
var NOUN = String.raw`(?:changes?|updates?|apis?|features?|fix(?:es)?|behaviou?rs?|notes?|release)`;
var DEGREE = String.raw`(?:(?:potential(?:ly)?|possibl[ey]|important|technically|slightly|minor|major|small|api|abi|semver|wire|source|binary)[- ])`;
var MARKER = String.raw`${DEGREE}?${BREAKING}(?:[-_ ](?:\w+ )?${NOUN}(?:\(s\))?)?`;
var NOT_QUALIFIERS = [
  // A denial: "Non-breaking changes"
  /\b(?:no|non|not|un|without|zero)\b/i,
  // Another sense of the word: "Line breaking"
  /\b(?:ground|record|line|word|page|tie|circuit|loop|cycle)\b/i,
  // Talk of a break: "How to handle breaking changes"
  /\b(?:of|about|on|for|to|the|how|what|why|with|after|from|around)\b(?!-)/i,
  // One of another time: "Upcoming breaking changes"
  /\b(?:previous|future|upcoming|planned)\b/i,
  // Something done about one: "Avoid breaking changes", "Document breaking changes"
  /\b(?:avoid|prevent|fix|detect|handl|pars|revert|resolv|mitigat|accommodat|adapt)\w*/i,
  /\b(?:reject|add|allow|clarify|describe|document|highlight|improve|include|indicate|list|mark|mention|remove|show|skip|support)\b/i,
  /\b(?:undo|address(?:ed|es)|announced?|explain(?:ed)?|documented|mentioned|corrected|removed|missing|track|test|workaround)\b/i
];
function isQualifier(before) {
  const words = before.split(/[([:,&/]| and /).at(-1) ?? "";
  return words.trim().split(" ").length <= 3 && !NOT_QUALIFIERS.some((form) => form.test(words));
}
var TITLE_ENDS = [
  String.raw`\W*$`,
  // Breaking
  String.raw`[-_ ](?:\S+ ){0,3}?${NOUN}\b(?! (?:policy|detect|process|check|guide))`,
  // Breaking API changes
  String.raw`\s*[:(/&,\]]| and | in | for | -`
  // Breaking (storage)
];
var TITLE = new RegExp(
  String.raw`^(.{0,60}?)\b(?:${BREAKING}|incompatibilities|breakages|that break (?:backwards? )?compatibility)(?:${TITLE_ENDS.join("|")})`,
  "i"
);
var FOR_LATER = /\b(?:next|upcoming|future|planned)\b|\(breaking in v?\d/i;
var SAYS_NONE = /[:(]\s*(?:none|no|n\/a)\W*$/i;
function isBreakingTitle(title) {
  const text = plain(withoutStruckOut(title.slice(0, 300))).replace(/^(?:summary|list|overview) of (?:the )?/i, "");
  if (/^\W*major changes\W*$/i.test(text)) return true;
  const before = TITLE.exec(text)?.[1];
  return before !== void 0 && isQualifier(before) && !FOR_LATER.test(text) && !SAYS_NONE.test(text);
}

// src/checks/notes/changelog/other-times.ts
var PREFIXES = String.raw`(?:[\s*_]|[\da-f]{7,40}:? |#\d+:? |(?!breaking)[\w/-]{1,30}(?:\([^()]{0,40}\))?[*_]{0,2}:|[[(](?!\W*breaking)[\w /-]{1,30}[\])]){0,12}`;
var REVERTS = [
  // Revert "Drop v1". fix: reverted the breaking rename. Roll back the change.
  new RegExp(
    String.raw`^${PREFIXES}(?:partial(?:ly)? |this |we )?(?:revert(?:s|ed|ing)?\b|(?:undo|undid|roll(?:s|ed)? back|back(?:s|ed)? out) (?:the|an?|breaking|accidental)\b)`,
    "i"
  ),
  // The breaking change in 1.3 was reverted.
  /\bbreaking changes?\b[^:;]{0,80} (?:was|were|is|are|has been|have been) (?:now )?(?:reverted|undone|rolled back)\b/i
];
var isRevert = (text) => REVERTS.some((form) => form.test(text));
var LATER_RELEASE = String.raw`(?:(?:an?|the|some) )?(?:(?:next|future|upcoming|later|coming) (?:\w+ )?(?:release|version|major)s?|future)\b`;
var SOME_VERSION = String.raw`(?:(?:version |release |v)\d|\d+\.[\dx])[\d.x]*(?![\d.x]| (?:format|files?|state|data))`;
var WILL = String.raw`\b(?:will(?! now)|going to|(?:plans?|planned|scheduled|slated|intend) (?:to|for)|to(?= be (?:removed|dropped)))\b`;
var GO = String.raw`(?:also |be |no longer be )*(?:remov|drop|delet|renam|replac|chang|becom|stop|end|go\b|disappear|requir|enforc|break|support|an? (?:\w+ )?(?:breaking|error)|the default)\w*`;
var ANNOUNCEMENTS = [
  // `get` will raise an error in a future release
  String.raw`${WILL}.{0,120}\b(?:in|for|with|as of) ${LATER_RELEASE}`,
  // In the next major release `get` will go
  String.raw`${LATER_RELEASE}.{0,120}${WILL}`,
  // `get` will be removed in 2.0. The verb matters: "jobs will fail on state written in 1.2" is about today.
  String.raw`${WILL} ${GO}(?: \S+){0,4} (?:in|for|with|as of) ${SOME_VERSION}`,
  // In 2.0, `get` will go.   Note: 2.0 will drop it.   BREAKING in 2.0: it will be removed.
  String.raw`(?:^|:[*_]* |\bbreaking )(?:(?:in|from|as of|starting with) ${SOME_VERSION}.{0,120}|${SOME_VERSION} )${WILL} ${GO}`,
  // Breaking in the next release: …   Breaking (next major): …
  String.raw`\bbreaking(?: changes?)? (?:\(|\(?(?:coming |planned )?(?:in|for) )${LATER_RELEASE}`,
  // Upcoming breaking change: …
  String.raw`\b(?:upcoming|future|planned|forthcoming)[- ]breaking\b|\bbreaking(?: changes?)? (?:ahead|soon|coming|planned)\b`
].map((source) => new RegExp(source, "i"));
var announces = (clause) => ANNOUNCEMENTS.some((form) => form.test(clause));
var CLAUSE_END = /(?<=[.;,] )(?<!\b(?:in|with|from|as of) (?:\w+ ){0,3}(?:release|version|major|future|v?[\d.]{1,12}), )(?!\W*breaking\W*$)|(?<!breaking|breaking change)(?= and | \((?!\W*breaking))/i;
var REFERS_BACK = /^\W*(?:and )?(?:this|that|which|it)\b/i;
function withoutAnnouncements(text) {
  if (!announces(text)) return text;
  const kept = [];
  let dropping = false;
  for (const clause of text.split(CLAUSE_END)) {
    dropping = announces(clause) || dropping && REFERS_BACK.test(clause);
    if (!dropping) kept.push(clause);
  }
  return kept.join("").trim();
}

// src/checks/notes/changelog/placeholder.ts
var LONGEST = 400;
var SHORT_WORDS = 16;
var anyOf = (...forms) => new RegExp(`^(?:${forms.join("|")})$`);
var THIS_RELEASE = "(?:this|the) (?:release|version|update)";
var NONE = "(?:none|nothing|n a|na|nil|no|nope|false|empty|zero|unknown|not applicable|unchanged)";
var REMARK = String.raw`(?:\w+ly|known|expected|intended|planned|here|noted|identified|reported|breaking|changed|entries|at all|to (?:report|note|see here|do)|(?:that )?(?:we|i) .*|since .*)`;
var WHEN = String.raw`(?:yet|so far|(?:\w+ ){0,2}this (?:release|version|time)\b.*)`;
var THERE_IS_NO = `(?:there (?:are|is|were) |we (?:made|have|know of|expect) |${THIS_RELEASE} (?:has|contains|introduces|includes) )?(?:no|zero|(?:there )?(?:aren|isn|weren) t any)`;
var FLAT_DENIAL = anyOf(
  // None. There are none that we know of. Nothing in this release.
  `(?:there (?:are|is|were) |hopefully )?${NONE}(?: ${REMARK})?(?: ${WHEN})?`,
  // No known breaking changes. No changes since 1.3.
  String.raw`${THERE_IS_NO} (?:(?:\w+ ){0,3}?(?:breaking|incompatible|incompatibilities)\b.*|changes?(?: (?:in|for|since|this|yet)\b.*)?)`,
  // This release does not have breaking changes.
  String.raw`${THIS_RELEASE} (?:does not|doesn t) (?:\w+ ){1,3}breaking\b.*`,
  // All changes are backward compatible.
  String.raw`(?:${THIS_RELEASE} is |this is an? |all changes are )?(?:fully )?(?:backwards? compatible|non breaking)\b.*`,
  // Nothing was removed. No APIs were dropped.
  String.raw`(?:nothing|no (?:\w+ ){0,2}\w+) (?:was|were|has been|have been) (?:removed|dropped|renamed|moved)`,
  // We are not aware of any.
  String.raw`(?:we (?:are|re) )?not aware of any\b.*`
);
var TROUBLE = "(?:changes?|breaks?|breakages?|impact|effects?|issues|problems|surprises|actions?|risk|steps|migrations?)";
var SHORT_DENIAL = anyOf(
  // None that affect users. None for most people. None of note. But not "None values fail" or "None of the keys work".
  String.raw`(?:(?:there (?:are|is|were|should be)|should be|probably|hopefully|likely|still|currently) )?none(?: (?:that|which|for|in|at|to|as|so|from|on|if|this|we|you|really|of (?:note|consequence|significance|substance)|worth|affecting|impacting|requiring|concerning|\w+(?:ed|ly|able|ible)|(?:\w+ )?(?:facing|visible))\b.*)?`,
  // Nothing user-facing. Nothing breaks. But not "Nothing reads v1".
  String.raw`(?:there (?:is|s) )?nothing (?:(?:breaks|changes|needs|affects|is|was|has|this|users|\w+ous)\b|(?!\w+s\b)).*`,
  // No migration needed. No manual steps are required for this upgrade.
  String.raw`${THERE_IS_NO} (?:\w+ ){1,6}(?:needed|required|necessary|expected|known|affected|changed|broken|impacted)\b.*`,
  // No API changes. No impact on users. No need to migrate.
  String.raw`${THERE_IS_NO} (?:(?:\w+ ){0,4}?${TROUBLE}(?: (?:in|for|to|on|since|this|yet|that|here|at|were made)\b.*)?|need (?:to|for) .*)`,
  // Not this time. Not that we know of.
  String.raw`not (?:${WHEN}|that .*|really|known|sure(?: yet)?|any|for (?:end )?users|needed|required|relevant|breaking|an? breaking change)`,
  // Does not affect users. We don't expect any.
  String.raw`(?:(?:this|it|we|${THIS_RELEASE}) )?(?:(?:does|do|did|should|will) not|(?:doesn|don|didn|shouldn|won) t) (?:affect|impact|break|expect|anticipate) (?:any\w*|(?:\w+ )?(?:users?|you|existing|compatibility))\b.*`,
  // This release is fully compatible. Compatible with existing state.
  String.raw`(?:${THIS_RELEASE} is )?(?:fully compatible\b.*|compatible(?: with (?:existing|previous|earlier|all)\b.*)?)`,
  // Safe to upgrade. Existing state is unaffected.
  String.raw`(?:it (?:is|s) )?safe to (?:upgrade|update)\b.*|(?:an? )?drop in (?:replacement|upgrade)\b.*|(?:\w+ ){1,3}(?:is|are) (?:unaffected|not affected)`
);
var TELLS_OF_A_CHANGE = /\b(?:no longer|any ?more|no more|now|instead|by default|unless|without|must|cannot|can t|remove[sd]|drops?|dropped|rename[sd]|replace[sd]|requires|rewritten|moves?|moved|migrates|survives?|kept|preserved|carried over|rejected|refused|fails?|raises?|throws?|returns?|returned|will be|(?:is|are|can be) (?:read|written|stored|saved|lost|supported))\b/;
var EXCEPTION = /\b(?:but|except|however|other than|apart from|aside from|besides|beyond)\b/i;
var TO_DO = [
  // TODO: describe it. [TBD]. FIXME(ana). But not "TODO comments are now parsed".
  /^\W*(?:to[- ]?do|tb[acdw]|fixme|wip|xxx+|placeholder)(?:\W*$|[:;,.\])] |\(| [-–—(]| (?:describe|add|fill|write|document|list|explain|check|update|before|by|later)\b)/i,
  // TODO mention the keys. In capitals, anything but a plural may follow.
  /^(?:TODO|FIXME|TBD) (?![a-z]+s\b)/,
  // To be written. Coming soon. Fill in before the release.
  /^\W*(?:to be (?:written|determined|decided|added|documented|announced|confirmed|done|filled(?: in)?|completed)(?:\W*$| (?:before|by|later)\b)|coming soon\W*$|fill (?:\w+ )?(?:in|out)\b(?:\W*$| (?:before|later|if|when)\b))/i,
  // Describe your changes here.
  /^\W*(?:describe|list|add|put|document|insert|write) (?:\w+ ){0,3}(?:changes?|entry|entries|them|it) here\b/i
];
var SAMPLE = /#X+\b|^\{\{[^{}]*\}\}$/;
var THANKS = /^(?:(?:and|as always|finally|again|once again|a|many|big|huge|special|massive|our|we|i|d|would|like|want|to) ){0,6}(?:thanks?|kudos|cheers|shout ?outs?|happy \w+ing$|enjoy$)/;
var GIVES_A_CAUSE = /^thanks to (?:an?|this|the (?!\w*(?: \w+)? ?(?:contributors|community|people|team|folks)))[^,]*, /i;
var GRATITUDE = /\b(?:contribut\w+|help\w*|appreciate\w*|feedback|amazing|awesome|possible)\b/;
function isThankYou(visible) {
  const [first = "", ...others] = visible.split(/[.!] /).map(wordsOf);
  const goesOnThanking = others.every((words) => THANKS.test(words) || GRATITUDE.test(words));
  return THANKS.test(first) && goesOnThanking && !GIVES_A_CAUSE.test(visible);
}
var WITHDRAWAL = /^(?:\w+ ){0,3}(?:revert|withdraw|postpon|defer|cancel|undone|rolled back|not (?:in|shipped|released))|^[\d ]*$/;
var isUnticked = (text) => /^\[ \](?![([])|^\[\] [A-Z]/.test(text);
var visibleText = (text) => plain(text.replace(/^`+(none)`+$/i, "$1").replace(/`[^`]+`/g, "code"));
var openingOf = (visible) => visible.split(/[.!;,(]\s|\s[-–—(]|(?<=^none):/i, 1)[0] ?? "";
function denies(visible, denial) {
  if (EXCEPTION.test(visible)) return false;
  const opening = openingOf(visible);
  return denial.test(wordsOf(opening)) || opening !== visible && denial.test(wordsOf(visible));
}
var isFlatDenial = (text) => text.length <= LONGEST && denies(visibleText(text), FLAT_DENIAL);
function isPlaceholder(text) {
  if (isUnticked(text)) return true;
  const standing = withoutStruckOut(text).trim();
  if (standing.length > LONGEST) return false;
  const visible = visibleText(standing);
  const words = wordsOf(visible);
  if (!words || SAMPLE.test(standing) || TO_DO.some((form) => form.test(visible))) return true;
  if (denies(visible, FLAT_DENIAL) || standing !== text.trim() && WITHDRAWAL.test(words)) return true;
  if (TELLS_OF_A_CHANGE.test(words)) return false;
  if (THANKS.test(words)) return isThankYou(visible);
  return words.split(" ").length <= SHORT_WORDS && denies(visible, SHORT_DENIAL);
}

// src/checks/notes/changelog/breaking.ts
var anyCase = (source) => new RegExp(source, "i");
function firstMatch(forms, text) {
  for (const form of forms) {
    const match = form.exec(text);
    if (!match) continue;
    const { 0: marker, index } = match;
    return { before: text.slice(0, index), marker, after: text.slice(index + marker.length) };
  }
  return void 0;
}
var EXCLAMATION = /^[\s*_]{0,4}(?:[\da-f]{7,40}:? )?[a-z]+(?:(?:\([^()]*\))?[*_]{0,2}!|!\([^()]*\)!?)[*_]{0,2}:/i;
var CLAUSE_STARTS = [
  "^",
  String.raw`[.:;!)\]*_]\s|\s[-–—]\s`,
  // after a stop, a scope or a dash
  String.raw`^[#\w]{1,40}\d\w{0,40}\s`,
  // after `#12` or a commit
  String.raw`^(?::\w+:)?code\s`,
  // after a code span
  String.raw`^(?!(?:no|not|non)\b)\w+,? (?=breaking change:)`
  // "Note breaking change: …"
];
var PREFIXES2 = [
  // **Breaking:** …   Storage. Breaking change for readers - …
  anyCase(
    String.raw`(?:${CLAUSE_STARTS.join("|")})[\s*_]{0,4}${MARKER}(?: (?:with|for|in|to) [^:]{1,40}| ?\([^()]{1,40}\))?[*_]{0,3} ?(?:[:!?]|[-–—] )`
  ),
  // Breaking change. …
  anyCase(String.raw`^[\s*_]{0,4}${MARKER}[*_]{0,3}\.`),
  // BREAKING state moves; but not "BREAKING CHANGE moved to the top"
  /^[\s*_]{0,4}(?:\S+:[*_]* )?BREAKING(?: CHANGES?(?= [A-Z]| code\b)|(?! ?CHANGE)(?= ))/,
  EXCLAMATION
];
var TAGS = [
  // [breaking]   (store, **breaking**)
  anyCase(String.raw`[[({](?:[\w -]{1,20}[,/:|] ?){0,2}[*_!]{0,3}${MARKER}[*_!]{0,3}(?:[,/:|;][^()[\]]{1,80})?[\])}]`),
  // **breaking change**
  anyCase(String.raw`(?<![\w*-])(\*{1,3}|_{1,3})${MARKER}[.:!]?\1(?![\w*])`),
  // State moves - BREAKING
  anyCase(String.raw`(?:[.,;]|\s[-–—])\s${MARKER}[.!]?$`)
];
var DENIES_TAG = /\b(?:no|not|non|without|never|avoids?|stops?|was|were|marked|labell?ed|prefixed|tagged|will be|would be|n['’]t)[ -](?:\w+ ){0,2}$/i;
function hasTag(text) {
  const tag = firstMatch(TAGS, text);
  if (!tag || DENIES_TAG.test(tag.before.slice(-60))) return false;
  const isOfAnother = /^[(*_]+incompatible[)*_]+$/.test(tag.marker) && tag.before !== "";
  return !isOfAnother && !isPlaceholder(tag.before + tag.after);
}
var SUBJECT = String.raw`\b(?:this|these|that|which|it)(?: (?:\w+ )?(?:change|release|version|update|fix)s?)?`;
var HEDGES = String.raw`(?:(?:\w+ly|also|an?|the|now|some|several|two|three|few|one|many|minor|major|small|big|slight|potential|considered|therefore|thus) ){0,4}`;
var STATEMENTS = [
  // Dropping the key is a breaking change.
  String.raw`\w(?: is| are|['’]s| should be| may be| constitutes) ${HEDGES}${DEGREE}?(?:${BREAKING}(?: \w+)? ${NOUN}\b|backwards?[- ]?incompatible)`,
  // This is breaking for readers.
  String.raw`${SUBJECT} (?:is|are) ${HEDGES}(?:breaking|incompatible)(?:[.,;:!)]|$| for | if | because | with (?:\w+ )?(?:older|earlier|previous|existing) )`,
  // This will be a breaking change for those who set it. Without "for" or "if", it is about a later release.
  String.raw`\bthis (?:change )?will be ${HEDGES}${BREAKING} change (?:for|if) (?!v?\d|the next)`,
  // This introduces a breaking change.
  String.raw`(?:^|${SUBJECT} )introduces ${HEDGES}${BREAKING}(?: \w+)? changes?\b`,
  // This release is not backward compatible.
  String.raw`${SUBJECT} (?:is|are) not (?:a |fully )?backwards?[- ]compatible`,
  // It breaks compatibility.
  String.raw`${SUBJECT} breaks (?:backwards?[- ])?compatibility`,
  // This release contains two breaking changes.
  String.raw`(?:\bthis (?:\w+ )?(?:release|version|update)|^version \S+) (?:\w+ly |also )?(?:contains|has|includes|introduces|brings|makes) ${HEDGES}${BREAKING}(?: \w+)? changes?\b`
].map(anyCase);
var SUPPOSES = /\b(?:if|whether|unless|when|what|which \w+|think|document|documents|since|because|none|nothing|neither|no)\b[^.,;:]*$/i;
function hasStatement(words) {
  return STATEMENTS.some((statement) => {
    const found = statement.exec(words);
    return found !== null && !SUPPOSES.test(words.slice(0, found.index + 1).slice(-60));
  });
}
var OTHER_TAGS = /^`(BREAKING(?: CHANGES?)?)`|`\[(breaking)\]`|^\|(breaking)\||^:(breaking):/g;
var ownWords = (entry) => withoutLinks(withoutStruckOut(entry)).replace(OTHER_TAGS, "[$1$2$3$4]").replace(/(`{1,4})[^`]*\1/g, "code").replace(/"[^"]{1,80}"|“[^”]{1,80}”/g, "quotation");
var MAY_MARK = /break|compatib|semver|![*_]{0,2}[:(]/i;
var PIECE = /[^]{1,2000}(?:$|[.!?] )|[^]{1,2000}/g;
function marksItself(piece) {
  if (!MAY_MARK.test(piece)) return false;
  const written = ownWords(piece);
  const text = EXCLAMATION.test(written) ? written : withoutAnnouncements(written);
  if (isRevert(text) && !EXCLAMATION.test(text)) return false;
  const prefix = firstMatch(PREFIXES2, text);
  if (prefix) return !isPlaceholder(new RegExp("\\p{L}", "u").test(prefix.after) ? prefix.after.trim() : prefix.before);
  return hasTag(text) || hasStatement(text.replace(/[*_]/g, ""));
}
function isBreakingEntry(entry) {
  return MAY_MARK.test(entry) && !isUnticked(entry) && (entry.match(PIECE) ?? []).some(marksItself);
}
var OPENING = anyCase(
  String.raw`^(.{0,60}?)\b${BREAKING}(?: \w+)? changes? (?:(?:in|to|for|of|on|when|around|affecting|that|which|where|regarding|with|[-–—]) |\(#)(\S.*)`
);
var SAYS_WHAT_BECOMES_OF_THEM = /^[^:;,]*\b(?:(?:is|are|was|were|will be|been) (?:now |also )?(?:\w+ly )?(?:listed|documented|described|detected|reported|marked|highlighted|shown|flagged|fixed|handled|avoided|announced|allowed)\b|fixed\W*$)/i;
function opensAsBreaking(entry) {
  if (!MAY_MARK.test(entry) || isUnticked(entry)) return false;
  const text = withoutAnnouncements(ownWords(entry.slice(0, 2e3))).replace(/[*_]/g, "");
  const [, before, after] = OPENING.exec(text) ?? [];
  if (before === void 0 || after === void 0 || /[,.] | and /.test(before) || !isQualifier(before)) return false;
  return !isRevert(text) && !SAYS_WHAT_BECOMES_OF_THEM.test(after) && !isPlaceholder(after.replace(/^[^:]*:\s*/, ""));
}

// src/checks/notes/changelog/entries.ts
var BOLD_LABEL = 100;
var PLAIN_LABEL = 101;
var ITEM = 200;
var wordCount = (text) => plain(text.slice(0, 400)).split(" ").length;
var isLabel = (text) => isBoldLine(text) || text.length < 80 && /:[*_]*$/.test(text.trimEnd());
function isBareTitle({ kind, text }) {
  const form = kind === "item" ? /^\W*(?:\w+\W+){0,2}(?:breaking|changes)\W*$/i : /(?:breaking|changes)$/i;
  return text.length < 60 && form.test(plain(text)) && isBreakingTitle(text) && !isBreakingEntry(text);
}
function rankAsTitle(block, next) {
  const { kind, text, depth } = block;
  if (kind === "heading") return depth;
  if (kind === "item") {
    const hasChildren = next !== void 0 && next.kind !== "heading" && next.depth > depth;
    return !isUnticked(text) && (hasChildren && isLabel(text) || isBareTitle(block)) ? ITEM + depth : void 0;
  }
  if (!(isLabel(text) || isBareTitle(block)) || isPlaceholder(text)) return void 0;
  if (depth) return ITEM + depth - 1;
  return isBoldLine(text) && /^(?:\*\*|__|<)/.test(text) ? BOLD_LABEL : PLAIN_LABEL;
}
var USUAL_TYPE = /\b(?:add|bug|change|deprecat|doc|enhanc|feat|fix|improv|internal|misc|new|note|other|perf|remov|secur|thank|contribut)/;
var namesAType = (title) => USUAL_TYPE.test(typeName(title)) && wordCount(title) <= 3 && !/`| (?:was|is|are|were) /.test(title);
function groupsAround(groups, { kind, text, depth }, rank) {
  const isType = rank !== void 0 && namesAType(text);
  const level = rank === PLAIN_LABEL && isType ? BOLD_LABEL : rank ?? ITEM + depth;
  const isFixes = isType && kind === "paragraph" && /^(?:bug ?)?fix/.test(typeName(text));
  return groups.filter(
    (group) => group.rank < level && !(group.listOnly && kind !== "item") && !(group.breaking && isFixes)
  );
}
function notePlaceholder(groups, { kind, text }) {
  const inner = groups.at(-1);
  if (!inner || !new RegExp("\\p{L}", "u").test(text) || /^no (?!breaking|changes)\w+ changes/i.test(text)) return;
  if (kind === "paragraph" && isFlatDenial(text)) groups.pop();
  else inner.listOnly = true;
}
var PREFIX = /^(?:[\da-f]{7,40}:? )?[*_]*(?:\[([\w -]{1,30})\]|([\w -]{1,30}?)!?(?:\([^()]*\))?!?[*_]*:|([\w -]{1,30})\*\*)/;
function typesOf(text, groups) {
  const types = groups.map(({ type }) => type);
  const opening = text.slice(0, 120);
  if (groups.length && /^\*\*[^*]+:\*\*/.test(opening)) return types;
  const prefix = PREFIX.exec(opening)?.slice(1).find(Boolean);
  return prefix ? [...types, typeName(prefix)] : types;
}
function titleIsEntry({ kind, text }, isMarked) {
  if (isBreakingEntry(text)) return wordCount(text) > 3;
  return isMarked && kind === "heading" && wordCount(text) > 2 && !namesAType(text) && !isBreakingTitle(text) && !isPlaceholder(text);
}
function entriesOf({ file, title }, blocks) {
  const entries = [];
  const titleMarks = /\bbreaking\b/i.test(title) && (isBreakingEntry(title) || isBreakingTitle(title));
  let groups = titleMarks ? [{ rank: 0, type: "", breaking: true }] : [];
  for (const [at, block] of blocks.entries()) {
    const { kind, text, line } = block;
    const rank = rankAsTitle(block, blocks[at + 1]);
    groups = groupsAround(groups, block, rank);
    const isMarked = groups.some(({ breaking }) => breaking);
    if (rank !== void 0) {
      groups.push({ rank, type: typeName(text), breaking: isBreakingTitle(text) });
      if (titleIsEntry(block, isMarked))
        entries.push({ file, line, text, breaking: true, types: typesOf(text, groups) });
      continue;
    }
    const marksItself2 = isBreakingEntry(text) || kind === "item" && opensAsBreaking(text);
    if (!marksItself2 && isPlaceholder(text)) notePlaceholder(groups, block);
    else entries.push({ file, line, text, breaking: isMarked || marksItself2, types: typesOf(text, groups) });
  }
  return entries;
}

// src/checks/notes/changelog/notes.ts
var DECLARATION = /in[- ]place updates?\s*:\s*unsupported\b[^\p{L}]{0,200}/iu;
var saidIn = ({ text }) => isUnticked(text) ? "" : plain(withoutStruckOut(text.slice(0, 2e4)));
function codeAfter({ document, end }, block, next) {
  const lines = document.visible.slice(block.line, next ? next.line - 1 : end);
  return lines.filter((line, at) => !document.prose[block.line + at] && /^[^`~]*\w/.test(line));
}
var goesOn = (block, next) => next.kind === "paragraph" || next.kind === "item" && (block.kind !== "item" || next.depth > block.depth);
function declarationIn(section, blocks) {
  for (const [at, block] of blocks.entries()) {
    const rest = /unsupported/i.test(block.text) ? saidIn(block).split(DECLARATION)[1] : void 0;
    if (rest === void 0) continue;
    const next = blocks[at + 1];
    const following = next && goesOn(block, next) ? saidIn({ ...next, text: next.text.replace(/^\[ \] /, "") }) : "";
    const hasTwoWords = (text) => new RegExp("\\p{L}\\s+\\S", "u").test(text);
    const steps = [rest, ...codeAfter(section, block, next), following].find(
      (text) => hasTwoWords(text) && !isPlaceholder(text)
    );
    if (steps) return steps;
  }
  return void 0;
}
var searchable = (text) => onOneLine(text.toLowerCase().replace(/[\\`*]|^[ >]*>/gm, ""));
var mentions = (notes, text) => searchable(withoutStruckOut(notes.visible)).includes(searchable(text));
var joinNotes = (parts) => ({
  text: parts.map(({ text }) => text).filter(Boolean).join("\n\n"),
  visible: parts.map(({ visible }) => visible).join("\n"),
  entries: parts.flatMap(({ entries }) => entries),
  declaration: parts.find(({ declaration }) => declaration)?.declaration
});
function readNotes(sections) {
  const parts = sections.map((section) => {
    const { document, start, end, title, line } = section;
    const blocks = blocksOf(section);
    const first = title && sections.length > 1 ? line - 1 : start;
    const text = document.source.slice(first, end).join("\n").trim();
    const visible = document.visible.slice(start, end).join("\n");
    return { text, visible, entries: entriesOf(section, blocks), declaration: declarationIn(section, blocks) };
  });
  return joinNotes(parts);
}
function sectionsBetween(sections, previous, version) {
  return sections.filter((section) => {
    const early = section.unreleased && (!version || !isFinal(version));
    if (!section.version) return early;
    if (previous && compare(section.version, previous) <= 0) return false;
    return !version || compare(section.version, early ? finalOf(version) : version) <= 0;
  });
}
function readFragment(file, text) {
  const stem = posix.basename(file).replace(/\.(md|rst|txt|markdown)$/i, "").replace(/\.\d+$/, "");
  const type = typeName(posix.extname(stem));
  const notes = readNotes([wholeSection(file, text)]);
  const typed = isBreakingTitle(type);
  const entries = notes.entries.map((entry) => ({
    ...entry,
    breaking: typed || entry.breaking,
    types: [...entry.types, type]
  }));
  return { file, type, breaking: typed, notes: { ...notes, entries } };
}

// src/checks/notes/gather.ts
var isOf = (section, version) => section.version !== void 0 && version !== void 0 && compare(section.version, version) === 0;
var isUnfinished = ({ mode, head }) => mode === "preview" || head.version !== void 0 && !isFinal(head.version);
var hasVersions = ({ sections }) => sections.some(({ version }) => version);
async function announcedVersion(files, policy) {
  const { changelog: path, "tag-prefix": tagPrefix } = policy;
  const found = await (path ? namedChangelogs(files, path) : usualChangelogs(files));
  if (path && !hasSlots(path) && !found.length) throw notInCommit(path);
  const newest = path ? found.toSorted(newestFirst).slice(0, 2) : found;
  const changelog = await readChangelog(files, newest, { tagPrefix });
  if (changelog.unreadable && !hasVersions(changelog)) throw changelog.unreadable;
  let top;
  for (const { version } of changelog.sections) if (version && (!top || compare(version, top) > 0)) top = version;
  return changelog.sections.some((section) => section.unreleased && isOf(section, top)) ? void 0 : top;
}
async function pastChangelogs(revision, today) {
  const path = await specAt(revision, today.changelog, ({ changelog }) => changelog);
  const named = path ? await namedChangelogs(revision.files, path) : [];
  return named.length ? { path, found: named } : { found: await usualChangelogs(revision.files) };
}
async function changelogsOf({
  head,
  policy,
  past,
  mode
}) {
  const path = policy.changelog;
  if (past) return pastChangelogs(head, policy);
  if (!path) return { found: await usualChangelogs(head.files) };
  const found = await namedChangelogs(head.files, path);
  if (!found.length && !(hasSlots(path) && mode === "preview")) throw notInCommit(path);
  return { path, found };
}
function unplacedEntries({ preambles, sections }, counted) {
  const isCounted = new Set(counted);
  const unreleased = sections.filter((section) => section.unreleased && !isCounted.has(section));
  return readNotes([...preambles, ...unreleased]).entries.filter(({ breaking }) => breaking);
}
async function strayEntries(scope, changelog, counted) {
  const { previous, policy, head } = scope;
  const entries = unplacedEntries(changelog, counted);
  if (!entries.length || !previous) return entries;
  const found = filesBetween((await pastChangelogs(previous, policy)).found, previous.version, head.version);
  const before = await readChangelog(previous.files, found, { tagPrefix: policy["tag-prefix"] });
  const old = new Set(unplacedEntries(before, []).map(({ text }) => text));
  return entries.filter(({ text }) => !old.has(text));
}
async function fromChangelog(scope) {
  const { head, previous, policy, mode, changesOnly } = scope;
  const { version } = head;
  const { path, found } = await changelogsOf(scope);
  if (!path && !found.length) return void 0;
  const highest = mode === "preview" ? void 0 : version;
  const files = filesBetween(found, previous?.version, highest);
  const changelog = await readChangelog(head.files, files, { tagPrefix: policy["tag-prefix"], version });
  const sections = sectionsBetween(changelog.sections, previous?.version, highest);
  const own = sections.find((section) => isOf(section, version));
  const isElsewhere = isUnfinished(scope) ? hasVersions(changelog) : changelog.sections.some((one) => isOf(one, version));
  if (changelog.unreadable && !isElsewhere) throw changelog.unreadable;
  const place = own ?? (path && hasSlots(path) && !isUnfinished(scope) ? void 0 : sections[0]);
  const expected = path && version ? pathFor(path, version) : path;
  return {
    source: "changelog",
    sections,
    file: place?.file ?? expected ?? changelog.preambles[0]?.file,
    line: place?.line,
    isOwnFile: path?.includes("{version}"),
    hasSection: own !== void 0,
    strays: own || changesOnly ? [] : await strayEntries(scope, changelog, sections)
  };
}
var markdown = (text) => wholeSection("notes.md", text.replace(/\r\n?/g, "\n"));
async function fromRelease({ github, tag, mode, publishedAnyway }) {
  if (!github || tag === void 0 || mode !== "release") return void 0;
  const [own, refused] = await Promise.all([github.releaseNotes(tag), publishedAnyway()]);
  if (own === void 0) return void 0;
  const others = await Promise.all(refused.map(({ label }) => github.releaseNotes(label)));
  const sections = [own, ...others].map((body) => markdown(body ?? ""));
  return { source: "release", sections, hasSection: true, strays: [] };
}
async function locate(scope) {
  const { notes } = scope.options;
  if (notes !== void 0) return { source: "input", sections: [markdown(notes)], hasSection: true, strays: [] };
  const found = await fromChangelog(scope) ?? await fromRelease(scope);
  return found ?? { source: "none", sections: [], hasSection: false, strays: [] };
}
var NOT_A_FRAGMENT = /(?:^|\/)(?:\.|(?:readme|_?template)(?:\.(?:md|rst|txt))?$)|\.(?:jinja2?|j2|toml|ini|py)$/i;
async function newFragments({ policy, head, previous }) {
  const folder = policy.fragments;
  if (!folder) return [];
  const [before = [], after] = await Promise.all([previous?.files.glob([folder]), head.files.glob([folder])]);
  const old = new Set(before.map(({ path }) => path));
  const added = after.filter(({ path }) => !old.has(path) && !NOT_A_FRAGMENT.test(path.slice(folder.length)));
  return Promise.all(added.map(async (file) => readFragment(file.path, await readText(head.files, file))));
}
var gatherNotes = gatheredOnce(async (scope) => {
  const [{ sections, ...found }, fragments] = await Promise.all([locate(scope), newFragments(scope)]);
  const pending = isUnfinished(scope) ? fragments.map(({ notes: notes2 }) => notes2) : [];
  const notes = joinNotes([readNotes(sections), ...pending]);
  const hasSection = found.hasSection || isUnfinished(scope) && notes.entries.length > 0;
  return { ...notes, ...found, hasSection, fragments };
});

export {
  plain,
  typeName,
  readSections,
  mentions,
  readNotes,
  slotMistake,
  usualChangelogs,
  announcedVersion,
  gatherNotes
};
