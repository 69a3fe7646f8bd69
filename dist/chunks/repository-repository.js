import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  decode
} from "./policy-overrides.js";
import {
  pasteHint
} from "./readers-paste.js";
import {
  POLICY_PATH,
  compare,
  compileGlob,
  finalOf,
  isFinal,
  isGlob,
  parseFormatVersion,
  parseLooseVersion,
  plain,
  typeName,
  withoutLinks,
  withoutStruckOut
} from "./policy-schema.js";
import {
  isPython,
  matchSource,
  readSource
} from "./readers-source.js";
import {
  ConfigError,
  LIMITS,
  Unreadable,
  early,
  escapeRegExp,
  inMiB,
  isRecord,
  lineFinder,
  memo,
  messageOf,
  once,
  quote,
  quoteAll
} from "./limits.js";

// src/checks/notes/changelog/notes.ts
import { posix } from "node:path";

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
  const text2 = (open ? `<!--${line}` : line).replace(/`[^`]*`|<!--.*?(-->|$)/gs, (match, close) => {
    stillOpen = close === "";
    return close === void 0 ? match : "";
  });
  return { text: text2, open: stillOpen };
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
      const { text: text2, open } = withoutComments(line, inComment);
      visible[at] = prose[at] = text2;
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
  const [, hashes, text2 = ""] = HASH_HEADING.exec(line) ?? [];
  if (hashes) return { start: at, end: at + 1, level: hashes.length, text: text2 };
  const [tag, level = "2", inner = ""] = HTML_HEADING.exec(line) ?? [];
  return tag ? { start: at, end: at + 1, level: Number(level), text: inner } : void 0;
}
function underlinedTitle({ prose, dialect }, at, free) {
  const [ruler, text2] = [prose[at]?.trim() ?? "", prose[at - 1] ?? ""];
  if (dialect === "markdown" && !/^[=-]/.test(ruler)) return void 0;
  if (at - 1 < free || !text2.trim() || BULLET.test(text2) || RULER.test(text2)) return void 0;
  const isOverlined = dialect !== "markdown" && at - 2 >= free && prose[at - 2]?.trim() === ruler;
  if (isOverlined) return { start: at - 2, text: text2, style: ruler.slice(0, 2) };
  return indentOf(text2) > 1 ? void 0 : { start: at - 1, text: text2, style: ruler.charAt(0) };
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
function readDocument(text2, dialect) {
  const source = text2.split("\n");
  const document = { dialect, source, visible: [...source], prose: [...source], headings: /* @__PURE__ */ new Map() };
  if (dialect !== "rst" && ["```", "~~~", "<!--"].some((mark) => text2.includes(mark)))
    hideMarkdown(document, dialect === "markdown");
  if (dialect !== "markdown") hideRst(document);
  for (const heading of findHeadings(document)) {
    document.headings.set(heading.start, heading);
    document.prose.fill("", heading.start, heading.end);
  }
  return document;
}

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
  const text2 = line.trimStart();
  const isTableHead = TABLE_RULE.test(line) || TABLE_RULE.test(nextLine);
  return text2 !== "" && !isTableHead && !NOT_PROSE.some((form) => form.test(text2));
}
function continues(open, line) {
  const isIndented = indentOf(line) > 0;
  if (open.kind === "item" && isIndented) return true;
  const opensLabel = !isIndented && (isBoldLine(line) || line.startsWith("BREAKING"));
  return !opensLabel && !isBoldLine(open.text);
}
var isOnlyTags = ({ kind, text: text2 }) => kind === "paragraph" && text2.startsWith("<") && !withoutLinks(text2.slice(0, 4e3));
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
      const text2 = line.slice(bullet?.length).trim().replace(TICK, "");
      open = { kind: bullet ? "item" : "paragraph", line: at + 1, text: text2, depth };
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
  /\b(?:of|about|on|for|to|the|how|what|why|with|after|from|around)\b/i,
  // One of another time: "Upcoming breaking changes"
  /\b(?:previous|future|upcoming|planned)\b/i,
  // Something done about one: "Avoid breaking changes", "Document breaking changes"
  /\b(?:avoid|prevent|fix|detect|handl|pars|revert|resolv|mitigat|accommodat|adapt)\w*/i,
  /\b(?:reject|add|allow|clarify|describe|document|highlight|improve|include|indicate|list|mark|mention|remove|show|skip|support)\b/i,
  /\b(?:undo|address(?:ed|es)|announced?|explain(?:ed)?|documented|mentioned|corrected|removed|missing|workaround)\b/i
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
  const text2 = plain(withoutStruckOut(title.slice(0, 300))).replace(/^(?:summary|list|overview) of (?:the )?/i, "");
  if (/^\W*major changes\W*$/i.test(text2)) return true;
  const before = TITLE.exec(text2)?.[1];
  return before !== void 0 && isQualifier(before) && !FOR_LATER.test(text2) && !SAYS_NONE.test(text2);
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
var isRevert = (text2) => REVERTS.some((form) => form.test(text2));
var LATER_RELEASE = String.raw`(?:(?:an?|the|some) )?(?:(?:next|future|upcoming|later|coming) (?:\w+ )?(?:release|version|major)s?|future)\b`;
var SOME_VERSION = String.raw`(?:(?:version |release |v)\d|\d+\.[\dx])`;
var WILL = String.raw`\b(?:will(?! now)|going to|plan(?:s|ned)?|scheduled|slated|intend|to be (?:removed|dropped))\b`;
var THEN = String.raw`\b(?:in|with|for|from|as of) (?:${LATER_RELEASE}|${SOME_VERSION})`;
var ANNOUNCEMENTS = [
  // `get` will be removed in 2.0
  new RegExp(String.raw`${WILL}.{0,120}\b(?:in|for|as of) (?:${LATER_RELEASE}|${SOME_VERSION})`, "i"),
  // In the next major release `get` will go
  new RegExp(String.raw`${THEN}.{0,120}${WILL}`, "i"),
  // Breaking in the next release: …
  new RegExp(String.raw`\bbreaking(?: changes?)? \(?(?:coming |planned )?(?:in|for) ${LATER_RELEASE}`, "i"),
  // Upcoming breaking change: …
  /\b(?:upcoming|future|planned|forthcoming)[- ]breaking\b|\bbreaking(?: changes?)? (?:ahead|soon|coming|planned)\b/i
];
var announces = (clause) => ANNOUNCEMENTS.some((form) => form.test(clause));
var CLAUSE_END = /(?<=[.;,] )(?<!\b(?:in|with|from|as of) (?:\w+ ){0,3}(?:release|version|major|future|v?[\d.]{1,12}), )(?!\W*breaking\W*$)|(?= and | \((?!\W*breaking))/i;
var REFERS_BACK = /^\W*(?:and )?(?:this|that|which|it)\b/i;
function withoutAnnouncements(text2) {
  if (!announces(text2)) return text2;
  const kept = [];
  let dropping = false;
  for (const clause of text2.split(CLAUSE_END)) {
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
var NONE = "(?:none|nothing|n a|na|nil|no|nope|false|empty|not applicable|unchanged)";
var REMARK = String.raw`(?:\w+ly|known|expected|intended|planned|here|noted|identified|reported|breaking|changed|entries|at all|to (?:report|note|see here|do)|(?:that )?(?:we|i) .*|since .*)`;
var WHEN = String.raw`(?:yet|so far|(?:\w+ ){0,2}this (?:release|version|time)\b.*)`;
var THERE_IS_NO = `(?:there (?:are|is|were) |${THIS_RELEASE} (?:has|contains|introduces|includes) )?(?:no|zero|(?:there )?(?:aren|isn|weren) t any)`;
var FLAT_DENIAL = anyOf(
  // None. There are none that we know of. Nothing in this release.
  `(?:there (?:are|is|were) |hopefully )?${NONE}(?: ${REMARK})?(?: ${WHEN})?`,
  // No known breaking changes. No changes since 1.3.
  String.raw`${THERE_IS_NO} (?:(?:\w+ ){0,3}?(?:breaking|incompatible|incompatibilities)\b.*|changes?(?: (?:in|for|since|this|yet)\b.*)?)`,
  // This release does not have breaking changes.
  String.raw`${THIS_RELEASE} (?:does not|doesn t) (?:\w+ ){1,3}breaking\b.*`,
  // All changes are backward compatible.
  String.raw`(?:${THIS_RELEASE} is |this is an? |all changes are )?(?:fully )?(?:backwards? compatible|non breaking)\b.*`,
  // We are not aware of any.
  String.raw`(?:we (?:are|re) )?not aware of any\b.*`
);
var TROUBLE = "(?:changes?|breaks?|breakages?|impact|effects?|issues|problems|surprises|actions?|risk|migrations?)";
var SHORT_DENIAL = anyOf(
  // None that affect users. None for most people. None of note. But not "None values fail" or "None of the keys work".
  String.raw`(?:(?:there (?:are|is|were|should be)|should be|probably|hopefully|likely|still|currently) )?none(?: (?:that|which|for|in|at|to|as|so|from|on|if|this|we|you|really|of (?:note|consequence|significance|substance)|\w+(?:ing|ed|ly|able|ible)|(?:\w+ )?(?:facing|visible))\b.*)?`,
  // Nothing user-facing. Nothing breaks. But not "Nothing reads v1".
  String.raw`(?:there (?:is|s) )?nothing (?:(?:breaks|changes|needs|affects|is|was|has|this|users|\w+ous)\b|(?!\w+s\b)).*`,
  // No migration needed. No manual steps are required for this upgrade.
  String.raw`${THERE_IS_NO} (?:\w+ ){1,6}(?:needed|required|necessary|expected|known|affected|changed|broken|impacted)\b.*`,
  // No API changes. No impact on users. No need to migrate.
  String.raw`${THERE_IS_NO} (?:(?:\w+ ){0,4}?${TROUBLE}(?: (?:in|for|to|on|since|this|yet|that|here|at|were made)\b.*)?|need (?:to|for) .*)`,
  // Not this time. Not that we know of.
  String.raw`not (?:${WHEN}|that .*|really|any|for (?:end )?users|needed|required|relevant|breaking|an? breaking change)`,
  // Does not affect users. We don't expect any.
  String.raw`(?:(?:this|it|we|${THIS_RELEASE}) )?(?:(?:does|do|should|will) not|(?:doesn|don|shouldn|won) t) (?:affect|impact|break|expect|anticipate) (?:any\w*|(?:\w+ )?(?:users?|you|existing|compatibility))\b.*`,
  // Safe to upgrade. Existing state is unaffected.
  String.raw`(?:it (?:is|s) )?safe to (?:upgrade|update)\b.*|(?:an? )?drop in (?:replacement|upgrade)\b.*|(?:\w+ ){1,3}(?:is|are) (?:unaffected|not affected)`
);
var TELLS_OF_A_CHANGE = /\b(?:no longer|any ?more|no more|now|instead|by default|unless|without|must|cannot|can t|remove[sd]|drops?|dropped|rename[sd]|replace[sd]|requires|rewritten|moves?|moved|migrates|survives?|kept|preserved|carried over|rejected|refused|fails?|raises?|throws?|returns?|returned|will be|(?:is|are) (?:read|written|stored|saved|lost))\b/;
var EXCEPTION = /\b(?:but|except|however|other than|apart from|aside from|besides|beyond)\b/i;
var TO_DO = [
  // TODO: describe it. [TBD]. FIXME(ana). But not "TODO comments are now parsed".
  /^\W*(?:to[- ]?do|tb[acdw]|fixme|wip|xxx+|placeholder)(?:\W*$|[:;,.\])] |\(| [-–—(]| (?:describe|add|fill|write|document|list|explain|check|update|before|by|later)\b)/i,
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
  const [first = "", ...others] = visible.split(/[.!] /).map(typeName);
  const goesOnThanking = others.every((words) => THANKS.test(words) || GRATITUDE.test(words));
  return THANKS.test(first) && goesOnThanking && !GIVES_A_CAUSE.test(visible);
}
var WITHDRAWAL = /^(?:\w+ ){0,3}(?:revert|withdraw|postpon|defer|cancel|undone|rolled back|not (?:in|shipped|released))|^[\d ]*$/;
var isUnticked = (text2) => /^\[ \](?![([])|^\[\] [A-Z]/.test(text2);
var visibleText = (text2) => plain(text2.replace(/^`+(none)`+$/i, "$1").replace(/`[^`]+`/g, "code"));
var openingOf = (visible) => visible.split(/[.!;,(]\s|\s[-–—(]/, 1)[0] ?? "";
function denies(text2, denial) {
  if (text2.length > LONGEST) return false;
  const visible = visibleText(text2);
  return !EXCEPTION.test(visible) && (denial.test(typeName(visible)) || denial.test(typeName(openingOf(visible))));
}
var isFlatDenial = (text2) => denies(text2, FLAT_DENIAL);
function isPlaceholder(text2) {
  if (isUnticked(text2)) return true;
  const standing = withoutStruckOut(text2).trim();
  if (standing.length > LONGEST) return false;
  const visible = visibleText(standing);
  const words = typeName(visible);
  if (!words || SAMPLE.test(standing) || TO_DO.some((form) => form.test(visible))) return true;
  if (isFlatDenial(standing) || standing !== text2.trim() && WITHDRAWAL.test(words)) return true;
  if (TELLS_OF_A_CHANGE.test(words)) return false;
  if (THANKS.test(words)) return isThankYou(visible);
  return words.split(" ").length <= SHORT_WORDS && denies(standing, SHORT_DENIAL);
}

// src/checks/notes/changelog/breaking.ts
var anyCase = (source) => new RegExp(source, "i");
function firstMatch(forms, text2) {
  for (const form of forms) {
    const match = form.exec(text2);
    if (!match) continue;
    const { 0: marker, index } = match;
    return { before: text2.slice(0, index), marker, after: text2.slice(index + marker.length) };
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
function hasTag(text2) {
  const tag = firstMatch(TAGS, text2);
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
  const text2 = EXCLAMATION.test(written) ? written : withoutAnnouncements(written);
  if (isRevert(text2) && !EXCLAMATION.test(text2)) return false;
  const prefix = firstMatch(PREFIXES2, text2);
  if (prefix) return !isPlaceholder(new RegExp("\\p{L}", "u").test(prefix.after) ? prefix.after.trim() : prefix.before);
  return hasTag(text2) || hasStatement(text2.replace(/[*_]/g, ""));
}
function isBreakingEntry(entry) {
  return MAY_MARK.test(entry) && !isUnticked(entry) && (entry.match(PIECE) ?? []).some(marksItself);
}
var OPENING = anyCase(
  String.raw`^(.{0,60}?)\b${BREAKING}(?: \w+)? changes? (?:in|to|for|of|on|when|around|affecting|that|which|where|regarding|with) (\S.*)`
);
var SAYS_WHAT_BECOMES_OF_THEM = /^[^:;,.]*\b(?:(?:is|are|was|were|will be|been) (?:now |also )?(?:\w+ly )?(?:listed|documented|described|detected|reported|marked|highlighted|shown|flagged|fixed|handled|avoided|announced|allowed)\b|fixed\W*$)/i;
function opensAsBreaking(entry) {
  if (!MAY_MARK.test(entry) || isUnticked(entry)) return false;
  const text2 = withoutAnnouncements(ownWords(entry.slice(0, 2e3))).replace(/[*_]/g, "");
  const [, before, after] = OPENING.exec(text2) ?? [];
  if (before === void 0 || after === void 0 || /[,.] | and /.test(before) || !isQualifier(before)) return false;
  return !isRevert(text2) && !SAYS_WHAT_BECOMES_OF_THEM.test(after) && !isPlaceholder(after.replace(/^[^:]*:\s*/, ""));
}

// src/checks/notes/changelog/entries.ts
var BOLD_LABEL = 100;
var PLAIN_LABEL = 101;
var ITEM = 200;
var wordCount = (text2) => plain(text2.slice(0, 400)).split(" ").length;
var isLabel = (text2) => isBoldLine(text2) || text2.length < 80 && /:[*_]*$/.test(text2.trimEnd());
function isBareTitle({ kind, text: text2 }) {
  const form = kind === "item" ? /^\W*(?:\w+\W+){0,2}(?:breaking|changes)\W*$/i : /(?:breaking|changes)$/i;
  return text2.length < 60 && form.test(plain(text2)) && isBreakingTitle(text2) && !isBreakingEntry(text2);
}
function rankAsTitle(block, next) {
  const { kind, text: text2, depth } = block;
  if (kind === "heading") return depth;
  if (kind === "item") {
    const hasChildren = next !== void 0 && next.kind !== "heading" && next.depth > depth;
    return !isUnticked(text2) && (hasChildren && isLabel(text2) || isBareTitle(block)) ? ITEM + depth : void 0;
  }
  if (!(isLabel(text2) || isBareTitle(block)) || isPlaceholder(text2)) return void 0;
  if (depth) return ITEM + depth - 1;
  return isBoldLine(text2) && /^(?:\*\*|__|<)/.test(text2) ? BOLD_LABEL : PLAIN_LABEL;
}
var USUAL_TYPE = /\b(?:add|bug|change|deprecat|doc|enhanc|feat|fix|improv|internal|misc|new|note|other|perf|remov|secur|thank|contribut)/;
var namesAType = (title) => USUAL_TYPE.test(typeName(title)) && wordCount(title) <= 3 && !/`| (?:was|is|are|were) /.test(title);
function groupsAround(groups, { kind, text: text2, depth }, rank) {
  const isType = rank !== void 0 && namesAType(text2);
  const level = rank === PLAIN_LABEL && isType ? BOLD_LABEL : rank ?? ITEM + depth;
  const isFixes = isType && kind === "paragraph" && /^(?:bug ?)?fix/.test(typeName(text2));
  return groups.filter(
    (group) => group.rank < level && !(group.listOnly && kind !== "item") && !(group.breaking && isFixes)
  );
}
function notePlaceholder(groups, { kind, text: text2 }) {
  const inner = groups.at(-1);
  if (!inner || !new RegExp("\\p{L}", "u").test(text2) || /^no (?!breaking|changes)\w+ changes/i.test(text2)) return;
  if (kind === "paragraph" && isFlatDenial(text2)) groups.pop();
  else inner.listOnly = true;
}
var PREFIX = /^(?:[\da-f]{7,40}:? )?[*_]*(?:\[([\w -]{1,30})\]|([\w -]{1,30}?)!?(?:\([^()]*\))?!?[*_]*:|([\w -]{1,30})\*\*)/;
function typesOf(text2, groups) {
  const types = groups.map(({ type }) => type);
  const opening = text2.slice(0, 120);
  if (groups.length && /^\*\*[^*]+:\*\*/.test(opening)) return types;
  const prefix = PREFIX.exec(opening)?.slice(1).find(Boolean);
  return prefix ? [...types, typeName(prefix)] : types;
}
function titleIsEntry({ kind, text: text2 }, isMarked) {
  if (isBreakingEntry(text2)) return wordCount(text2) > 3;
  return isMarked && kind === "heading" && wordCount(text2) > 2 && !namesAType(text2) && !isBreakingTitle(text2) && !isPlaceholder(text2);
}
function entriesOf({ file, title }, blocks) {
  const entries = [];
  const titleMarks = /\bbreaking\b/i.test(title) && (isBreakingEntry(title) || isBreakingTitle(title));
  let groups = titleMarks ? [{ rank: 0, type: "", breaking: true }] : [];
  for (const [at, block] of blocks.entries()) {
    const { kind, text: text2, line } = block;
    const rank = rankAsTitle(block, blocks[at + 1]);
    groups = groupsAround(groups, block, rank);
    const isMarked = groups.some(({ breaking }) => breaking);
    if (rank !== void 0) {
      groups.push({ rank, type: typeName(text2), breaking: isBreakingTitle(text2) });
      if (titleIsEntry(block, isMarked))
        entries.push({ file, line, text: text2, breaking: true, types: typesOf(text2, groups) });
      continue;
    }
    const marksItself2 = isBreakingEntry(text2) || kind === "item" && opensAsBreaking(text2);
    if (!marksItself2 && isPlaceholder(text2)) notePlaceholder(groups, block);
    else entries.push({ file, line, text: text2, breaking: isMarked || marksItself2, types: typesOf(text2, groups) });
  }
  return entries;
}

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
var nameIn = (before) => before.replace(DATE, "").replace(FILLER, "").replace(/[^\p{L}\d]+/gu, " ").trim().toLowerCase();
var versionOf = (written) => parseLooseVersion(written.replaceAll(" ", ".").replace(/\.(?=[a-z])/i, "-"));
function versionTitle(text2) {
  const candidates = [...text2.matchAll(VERSION)];
  const match = candidates.find(([written2]) => !DATE.test(written2)) ?? candidates[0];
  if (!match) return void 0;
  const { 0: written, index } = match;
  const [before, after] = [text2.slice(0, index), text2.slice(index + written.length)];
  const name = nameIn(before);
  const isDated = DATE.test(before + after);
  if (!isDated && (ONLY_MENTIONS.test(before) || name.split(" ").length > 8)) return void 0;
  const isVague = !isDated && !/^\d+\.\d+\.\d/.test(written);
  const hasWordsAfter = new RegExp("^\\s*(?!release|is out|changelog|unreleased)\\p{L}", "iu").test(after);
  if (isVague && name && hasWordsAfter) return void 0;
  return {
    text: text2,
    // "1.4.x" names a line.
    version: /^\.x/i.test(after) ? void 0 : versionOf(written),
    unreleased: NOT_OUT_YET.test(text2),
    name,
    // "2.1 Storage" may be a numbered chapter.
    certain: !name && !(isVague && new RegExp("^\\.?\\s*\\p{L}", "u").test(after)),
    weak: isVague && name !== ""
  };
}
var readTitle = memo((heading) => {
  const text2 = plain(heading).replace(/^changes (?:from|between) \S+ (?:to|and) /i, "");
  const unreleased = { text: text2, unreleased: true, name: "", certain: true };
  if (AFTER_A_VERSION.test(text2)) return unreleased;
  const versioned = versionTitle(text2);
  if (versioned) return versioned;
  if (UNRELEASED.test(text2)) return unreleased;
  return NEXT.test(text2) ? { ...unreleased, certain: false } : void 0;
});

// src/checks/notes/changelog/sections.ts
var APPENDIX = /^\W*(?:older|initial release|earlier|previous|prior|past|archived?|template|legend|versioning|release (?:policy|process|template)|how to (?:release|add|write))\b(?! behaviou?r)/i;
var isAppendix = ({ level, text: text2 }, open) => level <= open.heading.level && APPENDIX.test(text2) && !/\d\.\d+\.\d/.test(text2);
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
    const text2 = BARE_TITLES.some((form) => form.test(line)) ? line : RELEASE_ROLE.exec(line)?.[1];
    if (text2) headings.push({ start: at, end: at + 1, level: BARE_LEVEL, text: text2 });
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
  const { text: text2, version } = title;
  return { document, file, title: text2, version, unreleased, line: heading.start + 1, start: heading.end, end };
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
function readChangelogFile(file, text2, tagPrefix = "") {
  const document = readDocument(text2, dialectOf(file));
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
var readSections = (file, text2, tagPrefix) => readChangelogFile(file, text2, tagPrefix).sections;
function wholeSection(file, text2) {
  const document = readDocument(text2, dialectOf(file));
  return untitled(file, document, document.source.length);
}

// src/checks/notes/changelog/notes.ts
var DECLARATION = /in[- ]place updates?\s*:\s*unsupported\b[^\p{L}]{0,200}/iu;
var wordsOf = ({ text: text2 }) => isUnticked(text2) ? "" : plain(withoutStruckOut(text2.slice(0, 2e4)));
function codeAfter({ document, end }, block, next) {
  const lines = document.visible.slice(block.line, next ? next.line - 1 : end);
  return lines.filter((line, at) => !document.prose[block.line + at] && /^[^`~]*\w/.test(line));
}
var goesOn = (block, next) => next.kind === "paragraph" || next.kind === "item" && (block.kind !== "item" || next.depth > block.depth);
function declarationIn(section, blocks) {
  for (const [at, block] of blocks.entries()) {
    const rest = /unsupported/i.test(block.text) ? wordsOf(block).split(DECLARATION)[1] : void 0;
    if (rest === void 0) continue;
    const next = blocks[at + 1];
    const following = next && goesOn(block, next) ? wordsOf({ ...next, text: next.text.replace(/^\[ \] /, "") }) : "";
    const hasTwoWords = (text2) => new RegExp("\\p{L}\\s+\\S", "u").test(text2);
    const steps = [rest, ...codeAfter(section, block, next), following].find(
      (text2) => hasTwoWords(text2) && !isPlaceholder(text2)
    );
    if (steps) return steps;
  }
  return void 0;
}
var searchable = (text2) => text2.toLowerCase().replace(/[\\`*]|^[ >]*>/gm, "").replace(/\s\s+|[^\S ]/g, " ");
var mentions = (notes, text2) => searchable(withoutStruckOut(notes.visible)).includes(searchable(text2));
function readNotes(sections) {
  const parts = sections.map((section) => {
    const { document, start, end, title, line } = section;
    const blocks = blocksOf(section);
    const first = title && sections.length > 1 ? line - 1 : start;
    const text2 = document.source.slice(first, end).join("\n").trim();
    const visible = document.visible.slice(start, end).join("\n");
    return { text: text2, visible, entries: entriesOf(section, blocks), declaration: declarationIn(section, blocks) };
  });
  return {
    text: parts.map(({ text: text2 }) => text2).join("\n\n"),
    visible: parts.map(({ visible }) => visible).join("\n"),
    entries: parts.flatMap(({ entries }) => entries),
    declaration: parts.find(({ declaration }) => declaration)?.declaration
  };
}
function sectionsBetween(sections, previous, version) {
  return sections.filter((section) => {
    const early2 = section.unreleased && (!version || !isFinal(version));
    if (!section.version) return early2;
    if (previous && compare(section.version, previous) <= 0) return false;
    return !version || compare(section.version, early2 ? finalOf(version) : version) <= 0;
  });
}
function readFragment(file, text2) {
  const stem = posix.basename(file).replace(/\.(md|rst|txt|markdown)$/i, "").replace(/\.\d+$/, "");
  const type = typeName(posix.extname(stem));
  const notes = readNotes([wholeSection(file, text2)]);
  const typed = isBreakingTitle(type);
  const entries = notes.entries.map((entry) => ({
    ...entry,
    breaking: typed || entry.breaking,
    types: [...entry.types, type]
  }));
  return { file, type, breaking: typed, notes: { ...notes, entries } };
}

// src/checks/revision.ts
import { isDeepStrictEqual } from "node:util";
var unreadableFile = ({ file, line, reason }, fix = "Save it as UTF-8.") => new ConfigError(`${quote(file)} ${reason}.`, fix, { file, line });
var loadPolicyParser = once(() => early(import("./policy-parse.lazy.js")));
var parsedPolicies = memo(() => /* @__PURE__ */ new Map());
async function readPolicy(files, file) {
  const [{ value, problem }, { parsePolicy }] = await Promise.all([
    files.read(file, (text2) => text2),
    loadPolicyParser()
  ]);
  if (problem) throw unreadableFile(problem);
  const known = parsedPolicies(file.path);
  const parsed = known.get(file.sha) ?? parsePolicy(file.path, value);
  known.set(file.sha, parsed);
  return parsed;
}
async function ownPolicy(files, path, today) {
  const file = await files.file(path) ?? await files.file(POLICY_PATH);
  if (!file) return void 0;
  try {
    const own = await readPolicy(files, file);
    return file.path === path || own.policy["tag-prefix"] === today["tag-prefix"] ? own : void 0;
  } catch (thrown) {
    if (thrown instanceof ConfigError && thrown.place.file === file.path) return thrown;
    throw thrown;
  }
}
async function policyOf({ policy }) {
  const own = await policy();
  return own instanceof ConfigError ? void 0 : own?.policy;
}
async function readAs(revision, today, pick, read) {
  const guess = early(read(today));
  const policy = await policyOf(revision);
  const own = policy && pick(policy);
  return own === void 0 || isDeepStrictEqual(own, today) ? guess : read(own);
}

// src/checks/notes/gather.ts
var USUAL_NAME = /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes)(?:\.(?:md|markdown|rst|txt))?$/i;
var NOT_A_FRAGMENT = /(?:^|\/)(?:\.|(?:readme|_?template)(?:\.(?:md|rst|txt))?$)|\.(?:jinja2?|j2|toml|ini|py)$/i;
async function usualChangelogs(files) {
  const names = [...(await files.root()).keys()].filter((name) => USUAL_NAME.test(name));
  const found = (await Promise.all(names.map((name) => files.file(name)))).filter((file) => file !== void 0);
  return found.filter((file, at) => found.findIndex(({ sha }) => sha === file.sha) === at);
}
function changelogFiles(revision, today) {
  return readAs(
    revision,
    today.changelog,
    ({ changelog }) => changelog,
    async (path) => {
      const named = path && await revision.files.file(path);
      return named ? [named] : usualChangelogs(revision.files);
    }
  );
}
async function text(files, file) {
  const { value, problem } = await files.read(file, (content) => content);
  if (problem) throw unreadableFile(problem);
  return value;
}
async function readChangelog(revision, today) {
  const files = await changelogFiles(revision, today);
  const sections = await Promise.all(
    files.map(async (file) => readSections(file.path, await text(revision.files, file), today["tag-prefix"]))
  );
  return { files: files.map(({ path }) => path), sections: sections.flat() };
}
async function assertChangelogExists(files, { changelog }) {
  if (!changelog || await files.file(changelog)) return;
  throw new ConfigError(
    `The changelog ${quote(changelog)} is not in this commit.`,
    "Correct `changelog`. The path starts at the root of the repository, and its case matters."
  );
}
function announcedVersion({ sections }) {
  let top;
  for (const { version } of sections) if (version && (!top || compare(version, top) > 0)) top = version;
  const isDraft = ({ version, unreleased }) => unreleased && version && top && compare(version, top) === 0;
  return sections.some(isDraft) ? void 0 : top;
}
async function newFragments({ policy, head, previous }) {
  if (!policy.fragments) return [];
  const folder = [policy.fragments];
  const [before = [], after] = await Promise.all([previous?.files.glob(folder), head.files.glob(folder)]);
  const old = new Set(before.map(({ path }) => path));
  const added = after.filter(({ path }) => !old.has(path) && !NOT_A_FRAGMENT.test(path.slice(folder[0]?.length)));
  return Promise.all(added.map(async (file) => readFragment(file.path, await text(head.files, file))));
}
async function gatherNotes(scope) {
  const { head, previous, preview, source } = scope;
  const { version } = head;
  const [changelog, fragments] = await Promise.all([
    "changelog" in source ? source.changelog : void 0,
    newFragments(scope)
  ]);
  const sections = "given" in source ? [wholeSection("notes.md", source.given.replace(/\r\n?/g, "\n"))] : sectionsBetween(changelog?.sections ?? [], previous?.version, preview ? void 0 : version);
  const unfinished = preview || version !== void 0 && !isFinal(version);
  const parts = [readNotes(sections), ...unfinished ? fragments.map(({ notes }) => notes) : []];
  const own = sections.find((section) => section.version && version && compare(section.version, version) === 0);
  const place = changelog && (own ?? sections[0]);
  return {
    text: parts.map(({ text: text2 }) => text2).filter(Boolean).join("\n\n"),
    visible: parts.map(({ visible }) => visible).join("\n"),
    entries: parts.flatMap(({ entries }) => entries),
    declaration: parts.find(({ declaration }) => declaration)?.declaration,
    file: place?.file ?? changelog?.files[0],
    line: place?.line,
    given: !changelog,
    hasSection: !changelog || own !== void 0 || unfinished && parts.some(({ entries }) => entries.length),
    fragments
  };
}

// src/repository/snapshot.ts
import { posix as posix2 } from "node:path";
var MOST_LINKS = 8;
var matchesIn = memo(() => /* @__PURE__ */ new Map());
var Snapshot = class {
  constructor(repository, commit) {
    this.repository = repository;
    this.commit = commit;
    this.root = once(() => repository.root(commit));
  }
  repository;
  commit;
  root;
  async file(path) {
    const entry = await this.resolve(path);
    return entry?.kind === "file" ? { path, sha: entry.sha, size: entry.size } : void 0;
  }
  /** The files that match, by path. A folder's name stands for all below it, and `!` excludes. */
  async glob(patterns) {
    const wanted = patterns.filter((pattern) => !pattern.startsWith("!"));
    const unwanted = patterns.filter((pattern) => pattern.startsWith("!")).flatMap((pattern) => [compileGlob(pattern.slice(1)), compileGlob(`${pattern.slice(1)}/**`)]);
    const found = (await Promise.all(wanted.map((pattern) => this.expand(pattern)))).flat();
    const distinct = wanted.length > 1 ? [...new Map(found.map((file) => [file.path, file])).values()] : found;
    return distinct.filter(({ path }) => !unwanted.some(({ regex }) => regex.test(path)));
  }
  async read(file, reader) {
    const bytes = await this.repository.blob(file);
    try {
      return { value: await reader(decode(bytes)) };
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown;
      return { problem: { file: file.path, line: thrown.line, reason: thrown.message } };
    }
  }
  async expand(pattern) {
    const file = await this.file(pattern);
    if (file) return [file];
    const glob = compileGlob(isGlob(pattern) ? pattern : posix2.join(pattern, "**"));
    return this.below(glob.base, glob, []);
  }
  async below(path, glob, visited) {
    const entry = path ? await this.resolve(path) : { kind: "folder", sha: this.commit };
    if (!entry) return [];
    if (entry.kind !== "folder") return glob.regex.test(path) ? [{ path, sha: entry.sha, size: entry.size }] : [];
    if (visited.includes(entry.sha) || visited.length > MOST_LINKS) return [];
    const { files, links } = await this.match(path, entry.sha, glob);
    return files.concat(...await Promise.all(links.map((link) => this.below(link, glob, [...visited, entry.sha]))));
  }
  match(path, sha, glob) {
    const known = matchesIn(this.repository);
    const key = `${sha}\0${path}\0${glob.source}`;
    const matches = known.get(key) ?? this.walk(path, sha, glob);
    known.set(key, matches);
    return matches;
  }
  async walk(path, sha, glob) {
    const deeper = (path ? path.split("/").length : 0) + 1 < glob.depth;
    const own = { files: [], links: [] };
    const pending = [];
    for (const [name, entry] of await (path ? this.repository.folder(sha) : this.root())) {
      const child = path ? `${path}/${name}` : name;
      if (entry.kind === "folder") {
        if (deeper) pending.push(this.match(child, entry.sha, glob));
      } else if (entry.kind === "link") {
        if (glob.regex.test(child) || deeper && !posix2.extname(name)) own.links.push(child);
      } else if (glob.regex.test(child)) own.files.push({ path: child, sha: entry.sha, size: entry.size });
    }
    const all = [own, ...await Promise.all(pending)];
    return { files: all.flatMap(({ files }) => files), links: all.flatMap(({ links }) => links) };
  }
  async resolve(path, linksLeft = MOST_LINKS) {
    const names = path.split("/");
    let entry;
    for (const [at, name] of names.entries()) {
      if (entry && entry.kind !== "folder") return void 0;
      entry = (await (entry ? this.repository.folder(entry.sha) : this.root())).get(name);
      if (!entry) return void 0;
      if (entry.kind !== "link") continue;
      const target = decode(await this.repository.blob({ ...entry, path }));
      if (!linksLeft || posix2.isAbsolute(target)) return void 0;
      const next = posix2.join(...names.slice(0, at), target, ...names.slice(at + 1));
      return this.resolve(next.replace(/\/$/, ""), linksLeft - 1);
    }
    return entry;
  }
};
function diffFiles(before, after) {
  const left = new Map(before.map((file) => [file.path, file]));
  const [changed, same] = [[], []];
  for (const file of after) {
    if (left.get(file.path)?.sha === file.sha && left.delete(file.path)) same.push(file);
    else changed.push(file);
  }
  return { before: [...left.values()], after: changed, same };
}

// src/readers/constants/mentions.ts
var REACH = 400;
function leadOf(masked, start) {
  let from = start;
  while (from > 0 && start - from < REACH && !"\n;{}".includes(masked.charAt(from - 1))) from--;
  return masked.slice(from, start);
}
function bracketFinder(masked) {
  const brackets = /\b(?:const|var)\s*\(|[()[\]{}]/g;
  const open = [];
  let next = brackets.exec(masked);
  return (offset) => {
    for (; next && next.index < offset; next = brackets.exec(masked)) {
      const [bracket] = next;
      if (")]}".includes(bracket)) open.pop();
      else open.push(bracket.length > 1 ? "{" : bracket);
    }
    return open.at(-1);
  };
}
function importFinder(masked) {
  const imports = /^[ \t]*(?:\w+: *|pub\S* +)?(?:from|import|use) /gm;
  let [last, next] = [null, imports.exec(masked)];
  return (offset) => {
    for (; next && next.index < offset; next = imports.exec(masked)) last = next;
    return last?.index;
  };
}
var OWNER = /(?:\.|->)$(?<=(\w*)(?:\.|->))(?<!\bexports\.)/;
function* mentionsOf(path, source, symbol) {
  const { code, masked } = source;
  const [bracketAt, importAt] = [bracketFinder(masked), importFinder(masked)];
  for (const { index: start } of code.matchAll(new RegExp(`(?<![\\w$])${escapeRegExp(symbol)}(?![\\w$])`, "g"))) {
    const end = start + symbol.length;
    const isInString = masked[start] === '"';
    if (isInString && (masked[start - 2] === '"' || masked[end + 1] === '"')) continue;
    const [lead, rest] = [leadOf(masked, start), masked.slice(end, end + REACH)];
    const [bracket, importLine, owner] = [bracketAt(start), importAt(start), OWNER.exec(lead)?.[1]];
    yield { path, source, symbol, start, end, lead, rest, bracket, importLine, owner };
  }
}

// src/readers/constants/declarations.ts
var COMMA_THAT_ENDS = /^,[ \t]*(?:$|\n|\}|["\w]+\s*[=:]|[A-Za-z_]\w*\s*[,}])/;
var continuesBelow = (before, after) => /[-+*/|&\\?]$/.test(before.trimEnd()) || /^(?:[-+*/|&?]|<<|\.\w)/.test(after.trimStart());
function valueAfter({ source, end }, operator) {
  const from = end + operator.length;
  const text2 = source.masked.slice(from, from + REACH);
  let [depth, at] = [0, Math.max(0, text2.search(/\S/))];
  for (; at < text2.length; at++) {
    const character = text2.charAt(at);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    if (depth > 0) continue;
    if (depth < 0 || character === ";") break;
    if (character === "," && COMMA_THAT_ENDS.test(text2.slice(at))) break;
    if (character === "\n" && !continuesBelow(text2.slice(0, at), text2.slice(at))) break;
  }
  return { expression: source.code.slice(from, from + at) };
}
var SPECIAL_FORMS = [
  // #define NAME 3
  { lead: /^\s*#\s*define\s+$/, operator: /^(?=[ \t]+\S)/ },
  // define('NAME', 3)
  { files: /\.(php|inc)$/, lead: /(?<![\w>:$])define\s*\(\s*"$/i, operator: /^"\s*,/ },
  // int NAME => 3;  int NAME { get; } = 3;  int NAME { get { return 3; } }
  {
    files: /\.(cs|dart)$/,
    lead: /\b(?:u?int\d*|u?long|u?short|s?byte|string|get|\w*Version)\??\s+$/i,
    operator: /^\s*(?:=>|\{\s*get\s*(?:;[\w\s;]*\}\s*=|=>|\{\s*return\b))/
  },
  // @name 3
  { files: /\.exs?$/, lead: /^\s*@$/, operator: /^(?= +["\w])/ },
  // -define(NAME, 3).
  { files: /\.[eh]rl$/, lead: /^-define\(\s*$/, operator: /^\s*,/ },
  // local NAME <const> = 3, and M.NAME = 3
  { files: /\.lua$/, lead: /^\s*local\s+$|^_?M\.$/, operator: /^\s*(?:<const>\s*)?=(?!=)/ }
];
function specialForm(mention) {
  for (const { files, lead, operator } of SPECIAL_FORMS) {
    if (files?.test(mention.path) === false || !lead.test(mention.lead)) continue;
    const found = operator.exec(mention.rest);
    if (found) return valueAfter(mention, found[0]);
  }
  return void 0;
}
function inTuple({ source, start, lead, rest }) {
  const namesBefore = /^\s*(?:const |var )?((?:\w+, ?)*)$/.exec(lead)?.[1];
  const namesAfter = /^((?:, ?\w+)*) ?=(?!=)/.exec(rest)?.[1];
  if (namesBefore === void 0 || namesAfter === void 0 || !(namesBefore || namesAfter)) return void 0;
  const [line = ""] = source.code.slice(start, start + REACH).split("\n", 1);
  const values = line.slice(line.indexOf("=") + 1).split(",");
  if (values.length !== (namesBefore + namesAfter).split(",").length || line.includes("}")) return void 0;
  return { expression: values[namesBefore.split(",").length - 1] ?? "" };
}
var ATTRIBUTES = /@\w+(?:\([^()]*\))?|pub\([\w: ]+\)|#\[[^\]]*\]|__attribute__\(\(.*\)\)/g;
var NEIGHBOURS = [
  /^\s*(?:if|elif|else|try|except)\b.*[:)]\s*$/,
  // if new:
  /^[^=]*=.*,\s*$/,
  // int OTHER = 1,
  /^\s*(?:[A-Z_\d]+, ?)+$/,
  // FIRST, SECOND,
  /^\s*(?:\w+ = )+$/,
  // alias =
  /^\s*(?:const|var)\s*\(/
  // const (
];
var MODIFIERS = /^(?:<[^<>=]*>|[\w\s:*&.[\]?"])*$/;
var NOT_A_MODIFIER = /\b(if|elif|while|until|return|assert|for|in|and|or|not|case|when|yield|await|import|from|del|print|echo|type|lambda|switch|match)\b/;
function modifiersOf(lead) {
  const bare = lead.replace(ATTRIBUTES, "");
  const neighbour = NEIGHBOURS.find((form) => form.test(bare));
  const modifiers = (neighbour ? bare.replace(neighbour, "") : bare).replace(/\s+/g, " ").trim();
  return MODIFIERS.test(modifiers) && !NOT_A_MODIFIER.test(modifiers) ? modifiers : void 0;
}
var TYPE_AFTER_COLON = String.raw`[ \t]*:(?!=)(?:[^=;\n{}()]|\([^()\n]*\))+(?:\s+get\(\))?`;
var TYPE_AFTER_SPACE = String.raw`[ \t]+[\w.]+(?:\(\))?`;
var ASSIGNMENT = new RegExp(
  String.raw`^(?:\[\d*\])?(?:${TYPE_AFTER_COLON}|${TYPE_AFTER_SPACE})?\s*(?::=|\?=|=(?![=>~]))`
);
function ordinaryForm(mention) {
  const { lead, rest } = mention;
  const modifiers = modifiersOf(lead);
  if (modifiers === void 0) return void 0;
  const assignment = ASSIGNMENT.exec(rest)?.[0];
  if (assignment) return { ...valueAfter(mention, assignment), weak: assignment.endsWith(":=") };
  if (modifiers && /^\s*\{/.test(rest)) return valueAfter(mention, "");
  if (/\bconst(?:expr)? \w/.test(modifiers) && /^\(\d/.test(rest)) return valueAfter(mention, "");
  const colon = /^[ \t]*:/.exec(rest)?.[0];
  return colon && !modifiers ? { ...valueAfter(mention, colon), weak: true } : void 0;
}
var isInExpression = ({ bracket, path }) => bracket !== void 0 && (bracket !== "{" || isPython(path));
function declarationAt(mention) {
  const special = specialForm(mention);
  if (special || mention.owner !== void 0 || mention.lead.endsWith('"') || isInExpression(mention)) return special;
  return inTuple(mention) ?? ordinaryForm(mention);
}

// src/readers/constants/literal.ts
var STRING = /^[rbuL]?(["'`])([^"'`\\${}\n]*)\1(?:sv?)?$/;
var NUMBER = /^(?:(0x[\da-f]+?|0b[01]+|0o[0-7]+)|(\d+(?:\.\d+)?))(?:[ui](?:8|16|32|64|128|size)|[ul]{1,3}|n)?$/i;
var BARE_VERSION = /^\d+(\.\d+)+$|^\d+\.\d+\.\d+-?[A-Za-z][\w.-]*$/;
var TYPE = String.raw`(?:std::)?(?:u?int\w*|[ui](?:8|16|32|64|size)|(?:unsigned )?(?:long|short|char|int)|unsigned|byte|size_t|str|string|String|BigInt|U?INT\d+_C|(?:[A-Z]\w*|schema|format|state)?Version)`;
var WRAPPERS = [
  /^\w+ = (.*)$/s,
  // alias = 3
  /^\((.*)\)$/s,
  // (3)
  /^\{(.*)\}$/s,
  // {3}
  /^(.*\S)\s+(?:as|satisfies)\s+[\w.]+$/s,
  // 3 as const
  /^(.*)\.(?:toU?(?:Byte|Short|Int|Long)\(\)|freeze)$/s,
  // 3.toByte()
  new RegExp(String.raw`^\(${TYPE}\)(.*)$`, "s"),
  // (byte) 3
  // uint16(3), Version::new(3)
  new RegExp(String.raw`^(?:${TYPE}|static_cast<${TYPE}>|Integer|Long)(?:::new|\.valueOf|\.of)?\s*[({](.*)[)}]$`, "s")
];
function bareValue(text2) {
  if (!/^\d/.test(text2)) return STRING.exec(text2)?.[2];
  const [, prefixed, decimal] = NUMBER.exec(text2.replace(/[_']/g, "")) ?? [];
  if (prefixed) return BigInt(prefixed).toString();
  return decimal ?? BARE_VERSION.exec(text2)?.[0];
}
function unwrap(text2) {
  for (const wrapper of WRAPPERS) {
    const inner = wrapper.exec(text2)?.[1];
    if (inner !== void 0) return inner.trim();
  }
  return void 0;
}
function literalValue(expression) {
  let text2 = expression.replaceAll("\\\n", " ").trim();
  for (; text2 !== void 0; text2 = unwrap(text2)) {
    const value = bareValue(text2);
    if (value !== void 0) return value;
  }
  return void 0;
}

// src/readers/constants/rivals.ts
var IMPORTS = [
  /^\s*(?:\w+: *)?from +\S+ +import\b(?: *\([\w\s,]*|(?:[\w ,]|\\\n)*)$/,
  // from a import (B, NAME
  /^\s*import +(?:[\w.][\w., ]*|\*) as $/,
  // import a.b as NAME
  /^\s*import +(?:(?:\w+, *)?\{[\w\s,$]*)?$/,
  // import { B, NAME
  /^\s*import +(?:static +)?[\w.]+\.(?:\{[\w, ]*)?$/,
  // import static a.B.NAME
  /^\s*(?:pub\S* +)?use +(?!super::|self::)(?:const +)?[\w:\\]+(?:\{[\w\s,:{}]*| as +)?$/
  // use a::{B, NAME
];
var AFTER_IMPORTED_NAME = /^[ \t]*(?:[\n,;)}]|from\b|$)/;
var LONGEST_IMPORT = 4e3;
function isImported({ source, start, rest, owner, importLine }, isOwnType) {
  if (importLine === void 0 || start - importLine > LONGEST_IMPORT || !AFTER_IMPORTED_NAME.test(rest)) return false;
  if (owner !== void 0 && (owner === "Companion" || isOwnType(owner))) return false;
  const before = source.masked.slice(importLine, start);
  return IMPORTS.some((form) => form.test(before));
}
var ASSIGNS = /^[ \t]*(?:(?:[-+*/|&^%.]|<<|>>|\/\/|\*\*|\|\||&&|\?\?)?=(?![=>~])|\+\+|--)/;
var ASSIGNMENTS = [
  // NAME += 1, and `case A: NAME = 4`; but not `type NAME = …`, or a default in `lambda NAME=1`
  (mention) => ASSIGNS.test(mention.rest) && !isInExpression(mention) && !/\b(?:type|lambda)\b[^:]*$/.test(mention.lead),
  // ++NAME
  ({ lead }) => /(?:^|[\s(])(?:\+\+|--)$/.test(lead),
  // ready && (NAME = 4)
  ({ lead, rest }) => /(?:[&|?:]|\b(?:if|while)) ?\($/.test(lead) && ASSIGNS.test(rest),
  // NAME, other = load()
  (mention) => /^[\w\s,]*$/.test(mention.lead) && /^(?:, ?\w+)+ ?= ?[\w.]+\(/.test(mention.rest) && !isInExpression(mention),
  // const { NAME } = require('./a')
  ({ source, start, rest }) => /^(?:,[\w\s,:]*|\s*)\}\s*=(?![=>])/.test(rest) && /\b(?:const|let|var)\s*\{[\w\s,:]*$/.test(source.masked.slice(Math.max(0, start - 400), start)),
  // (NAME := 4), `for NAME in`, `with a as NAME`
  ({ path, lead, rest }) => isPython(path) && (/^ *:=/.test(rest) || /^\s*for (?:\w+, )*$|^\s*with .* as $/.test(lead)),
  // globals()["NAME"] = 4
  ({ lead, rest }) => /\bglobals\(\)\["$/.test(lead) && /^"\] *=(?!=)/.test(rest)
];
function isAssigned(mention, isOwnType) {
  const { owner, rest, symbol } = mention;
  if (owner === void 0) return ASSIGNMENTS.some((sets) => sets(mention));
  const operator = ASSIGNS.exec(rest)?.[0];
  if (!operator || rest.slice(operator.length).split(/[;\n]/, 1)[0]?.trim() === symbol) return false;
  return owner === "cls" || isOwnType(owner);
}
function rivalAt(mention, isOwnType) {
  if (isImported(mention, isOwnType)) return "imports";
  return isAssigned(mention, isOwnType) ? "assigns" : void 0;
}

// src/readers/constant.ts
function agreed(found, what) {
  const [first] = found;
  const other = found.find(({ value }) => value !== first?.value);
  if (!first || !other) return first;
  const place = ({ value, line }) => `${quote(value)} on line ${line ?? 0}`;
  throw new Unreadable(`gives ${what} more than one value: ${place(first)} and ${place(other)}`, other.line);
}
var TYPE_NAME = /\b(?:class|object|struct|interface|enum|module|namespace) +(\w+)/g;
function readConstant(path, text2, symbol) {
  if (!text2.includes(symbol)) return void 0;
  const source = readSource(path, text2);
  const lineAt = lineFinder(source.code);
  const ownTypes = once(() => new Set(Array.from(source.masked.matchAll(TYPE_NAME), ([, name]) => name)));
  const weak = [];
  let declared;
  let rival;
  for (const mention of mentionsOf(path, source, symbol)) {
    const line = lineAt(mention.start);
    const declaration = declarationAt(mention);
    if (!declaration) {
      const verb = rival ? void 0 : rivalAt(mention, (name) => ownTypes().has(name));
      if (verb) rival = { verb, line };
      continue;
    }
    const { expression } = declaration;
    const value = literalValue(expression);
    if (declaration.weak) {
      if (value !== void 0) weak.push({ value, line });
    } else if (value !== void 0) {
      declared = agreed([declared ?? { value, line }, { value, line }], quote(symbol));
    } else if (expression.trim() !== symbol) {
      throw new Unreadable(`computes ${quote(symbol)} from ${quote(expression)}, which is not a literal`, line);
    }
  }
  const found = declared ?? agreed(weak, quote(symbol));
  if (!found || !rival) return found;
  throw new Unreadable(
    `declares ${quote(symbol)} on line ${found.line ?? 0} and also ${rival.verb} it on line ${rival.line}, so its value is ambiguous`,
    rival.line
  );
}

// src/readers/structured.ts
function parseJson(text2, numbersAsText) {
  const { code, masked } = readSource(".json", text2);
  const parsed = JSON.parse(code);
  if (!numbersAsText) return parsed;
  let at = 0;
  const pieces = [...masked.matchAll(/-?\d[\d.eE+-]*/g)].map(({ 0: number, index }) => {
    const before = code.slice(at, index);
    at = index + number.length;
    return `${before}"${number}"`;
  });
  return JSON.parse(pieces.join("") + code.slice(at));
}
async function parseStructured(path, text2, numbersAsText = false) {
  const kind = /\.(json[c5]?|avsc)$/i.test(path) ? "JSON" : /\.toml$/i.test(path) ? "TOML" : /\.ya?ml$/i.test(path) && "YAML";
  if (!kind) throw new Unreadable("is not named as a JSON, TOML or YAML file, which `key` needs");
  try {
    if (kind === "JSON") return parseJson(text2, numbersAsText);
    if (kind === "YAML") {
      const { parse: parse2 } = await import("./readers-yaml.lazy.js");
      return parse2(text2, { schema: "failsafe", merge: true, logLevel: "error" });
    }
    const { parse } = await import("./smol-toml-dist-index.lazy.js");
    const float = /^([\w."' \t-]+=[ \t]*)(\d+\.\d+)(?=[ \t]*(?:#|$))/gm;
    return parse(numbersAsText ? text2.replace(float, '$1"$2"') : text2, { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    const said = messageOf(thrown).split("\n")[0] ?? "";
    const line = isRecord(thrown) && typeof thrown.line === "number" ? thrown.line : /\bline (\d+)/.exec(said)?.[1];
    throw new Unreadable(`is not valid ${kind}: ${quote(said)}${pasteHint(text2)}`, Number(line) || void 0);
  }
}
function valueAt(data, key) {
  if (key === "." || key === "") return data;
  if (typeof data !== "object" || data === null) return void 0;
  for (const [name, value] of Object.entries(data)) {
    const found = `${key}.`.startsWith(`${name}.`) ? valueAt(value, key.slice(name.length + 1)) : void 0;
    if (found !== void 0) return found;
  }
  return void 0;
}
function lineOfKey(text2, key) {
  let offset = 0;
  for (const part of key.split(".").filter(Boolean)) {
    offset += Math.max(0, text2.slice(offset).search(new RegExp(`(?<![\\w-])${escapeRegExp(part)}(?![\\w-])`)));
  }
  return lineFinder(text2)(offset);
}
var scalarText = (value) => typeof value === "string" || typeof value === "bigint" ? String(value) : JSON.stringify(value, (_, inner) => {
  if (isRecord(inner)) return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a < b ? -1 : 1));
  return typeof inner === "bigint" ? String(inner) : inner;
});
function childrenOf(data) {
  if (isRecord(data)) return Object.entries(data);
  if (!Array.isArray(data)) return [];
  return data.map((item) => {
    const label = isRecord(item) ? item.name ?? item.id : void 0;
    return typeof label === "string" ? [label, item] : [scalarText(item), void 0];
  });
}
function namesIn(data, prefix = "", depth = 0) {
  if (depth > LIMITS.nesting) throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`);
  return childrenOf(data).flatMap(([key, value]) => {
    const name = prefix + key;
    if (!isRecord(value) && !Array.isArray(value))
      return [{ name, value: value === void 0 ? value : scalarText(value) }];
    const inner = namesIn(value, `${name}.`, depth + 1);
    return [{ name, parent: inner.length > 0 }, ...inner];
  });
}

// src/readers/locate.ts
var describeWay = ({ symbol, key, pattern = "" }) => symbol ? `declaration of ${quote(symbol)}` : key ? `key ${quote(key)}` : `match of ${quote(pattern)}`;
async function locateValue(path, text2, { symbol, key, pattern = "" }) {
  if (symbol) return readConstant(path, text2, symbol);
  if (!key) {
    const found = matchSource(path, text2, pattern).map(({ first, line: line2 }) => ({ value: first?.trim() ?? "", line: line2 }));
    return agreed(found, quote(pattern));
  }
  const value = valueAt(await parseStructured(path, text2, true), key);
  if (value === void 0) return void 0;
  const line = lineOfKey(text2, key);
  if (typeof value === "object") throw new Unreadable(`has no single value under ${quote(key)}`, line);
  return { value: scalarText(value), line };
}
function unwrap2(value) {
  const lines = value.split("\n").map((line) => line.trim());
  return lines.filter(Boolean).join("\n").replace(/(?<=[([{])\n|,?\n(?=[)\]}.])/g, "").replaceAll("\n", " ");
}
async function locateNames(path, text2, { key, pattern = "" }) {
  if (key) {
    const line = lineOfKey(text2, key);
    return namesIn(valueAt(await parseStructured(path, text2), key)).map((name) => ({ ...name, line }));
  }
  return matchSource(path, text2, pattern).flatMap(
    ({ groups: { name, value }, line }) => name ? [{ name, value: value?.includes("\n") ? unwrap2(value) : value, line }] : []
  );
}

// src/checks/values.ts
async function readValue(files, locator) {
  const file = (await Promise.all(locator.file.map((path) => files.file(path)))).find(Boolean);
  if (!file) {
    const [first = "", ...others] = locator.file;
    return {
      problem: {
        file: first,
        reason: `does not exist${others.length ? `, nor does ${quoteAll(others, 5, "or")}` : ""}`
      },
      absent: true
    };
  }
  const { value: found, problem } = await files.read(file, (text2) => locateValue(file.path, text2, locator));
  if (problem) return { problem, absent: false };
  return found ? { ...found, file: file.path } : { problem: { file: file.path, reason: `has no ${describeWay(locator)}` }, absent: true };
}
async function readFormatVersion(revision, name, today) {
  const found = await readAs(
    revision,
    today.version,
    ({ formats }) => formats?.[name]?.version,
    (locator) => readValue(revision.files, locator)
  );
  if (found.problem) return found;
  const value = parseFormatVersion(found.value);
  if (value) return { ...found, value };
  const reason = `gives the version ${quote(found.value)}, which is neither an integer nor dotted numbers`;
  return { problem: { file: found.file, line: found.line, reason }, absent: false };
}

// src/checks/version/manifest.ts
import { posix as posix3 } from "node:path";
var WORKSPACE_VERSION = "workspace.package.version";
var VERSION_KEYS = /* @__PURE__ */ new Map([
  ["pyproject.toml", ["project.version", "tool.poetry.version"]],
  ["package.json", ["version"]],
  ["Cargo.toml", ["package.version", WORKSPACE_VERSION]]
]);
var MANIFEST_NAMES = [...VERSION_KEYS.keys()];
async function readManifest(path, text2) {
  const keys = VERSION_KEYS.get(posix3.basename(path));
  if (!keys)
    throw new Unreadable(`is none of ${MANIFEST_NAMES.join(", ")}, so the policy must say where its version is`);
  const data = await parseStructured(path, text2);
  for (const key of keys) {
    const value = valueAt(data, key);
    if (typeof value === "string") return { value, line: lineOfKey(text2, key) };
  }
  if (valueAt(data, "package.version.workspace") === true) return "inherited";
  throw new Unreadable(valueAt(data, "project.dynamic") ? "has a dynamic version" : "states no version");
}

// src/checks/version/gather.ts
import { posix as posix4 } from "node:path";
async function workspaceVersion(files, crate) {
  for (let folder = posix4.dirname(crate); ; folder = posix4.dirname(folder)) {
    const found = await readValue(files, { file: [posix4.join(folder, "Cargo.toml")], key: WORKSPACE_VERSION });
    if (!found.absent) return found;
    if (folder === ".")
      return { problem: { file: crate, reason: "takes its version from a workspace that has none" }, absent: true };
  }
}
async function manifestVersion(files, file) {
  const { value, problem } = await files.read(file, (text2) => readManifest(file.path, text2));
  if (problem) return { problem, absent: false };
  return value === "inherited" ? workspaceVersion(files, file.path) : { ...value, file: file.path };
}
async function gatherManifests(files, { manifests }) {
  const excluded = manifests.filter((entry) => typeof entry === "string" && entry.startsWith("!"));
  const read = async (entry) => {
    if (typeof entry !== "string") return [await readValue(files, entry)];
    if (excluded.includes(entry)) return [];
    const found = await files.glob([entry, ...excluded]);
    if (!found.length) return [{ problem: { file: entry, reason: "matches no file" }, absent: true }];
    return Promise.all(found.map((file) => manifestVersion(files, file)));
  };
  return (await Promise.all(manifests.map(read))).flat();
}

// src/repository/blob-cache.ts
var KEPT_BYTES = 128 * 2 ** 20;
function cacheBlobs(read) {
  const cache = /* @__PURE__ */ new Map();
  let total = 0;
  const load = async (file) => {
    const bytes = await read(file);
    const entry = cache.get(file.sha);
    if (entry) total += entry.size = bytes.length;
    for (const [sha, { size }] of cache) {
      if (total <= KEPT_BYTES) break;
      if (size && cache.delete(sha)) total -= size;
    }
    return bytes;
  };
  return (file) => {
    const entry = cache.get(file.sha) ?? { bytes: load(file), size: 0 };
    cache.delete(file.sha);
    cache.set(file.sha, entry);
    return entry.bytes;
  };
}

// src/repository/repository.ts
function kindOf(mode) {
  if (mode === "120000") return "link";
  if (mode === "160000") return "submodule";
  return mode.endsWith("40000") ? "folder" : "file";
}
var tooLarge = (path) => new ConfigError(
  `${quote(path)} is larger than the limit of ${inMiB(LIMITS.fileBytes)} for one file.`,
  "Split the file, or narrow the policy so that it is not read.",
  { file: path }
);

export {
  Snapshot,
  diffFiles,
  loadPolicyParser,
  readPolicy,
  ownPolicy,
  policyOf,
  readAs,
  parseStructured,
  valueAt,
  describeWay,
  locateNames,
  readValue,
  readFormatVersion,
  MANIFEST_NAMES,
  manifestVersion,
  gatherManifests,
  mentions,
  readNotes,
  sectionsBetween,
  usualChangelogs,
  changelogFiles,
  readChangelog,
  assertChangelogExists,
  announcedVersion,
  gatherNotes,
  cacheBlobs,
  kindOf,
  tooLarge
};
