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
  withoutLinks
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
var dialectOf = (path) => /\.(mdx?|markdown)$/i.test(path) ? "markdown" : /\.re?st$/i.test(path) ? "rst" : "plain";
var BULLET = /^([ \t\u00a0]*)(?:[-*+•]|\d{1,3}[.)]|#\.)(?:[ \t\u00a0]+|$)/;
var indentOf = (line) => line.search(/\S|$/);
var FENCE = /^[\s>]*(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/;
var RULER = /^ {0,3}([=\-~^"'`#*+._:])\1{1,1000}\s*$/;
var ATX = /^ {0,3}(#{1,6})(?:[ \t\u00a0]+|(?=\[?v?\d+\.\d|[A-Z][a-z]))(.*)/;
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
    const mark = !inComment && (line.includes("```") || tildes && line.includes("~~~")) ? FENCE.exec(line) : null;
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
function findHeadings(prose, dialect) {
  const headings = [];
  const styles = dialect === "rst" ? [] : ["=", "-"];
  for (let at = 0; at < prose.length; at++) {
    const line = prose[at] ?? "";
    if (!line || line[1] === " " && "-*".includes(line.charAt(0))) continue;
    const marked = dialect === "rst" ? null : ATX.exec(line) ?? HTML_HEADING.exec(line);
    const ruler = RULER.exec(line)?.[1];
    if (marked && !ruler) {
      const [, depth = "2", text2 = ""] = marked;
      headings.push({ start: at, end: at + 1, level: Number(depth) || depth.length, text: text2 });
    }
    const title = prose[at - 1] ?? "";
    if (!ruler || dialect === "markdown" && !"=-".includes(ruler) || headings.at(-1)?.end === at) continue;
    if (!title.trim() || BULLET.test(title) || RULER.test(title)) continue;
    const overlined = dialect !== "markdown" && prose[at - 2]?.trim() === line.trim() && headings.at(-1)?.end !== at - 1;
    if (!overlined && indentOf(title) > 1) continue;
    const style = overlined ? ruler + ruler : ruler;
    if (!styles.includes(style)) styles.push(style);
    headings.push({ start: at - (overlined ? 2 : 1), end: at + 1, level: styles.indexOf(style) + 1, text: title });
  }
  return headings;
}
function readDocument(text2, dialect) {
  const source = text2.split("\n");
  const document = { dialect, source, visible: [...source], prose: [...source], headings: /* @__PURE__ */ new Map() };
  if (dialect !== "rst" && ["```", "~~~", "<!--"].some((mark) => text2.includes(mark)))
    hideMarkdown(document, dialect === "markdown");
  if (dialect !== "markdown") hideRst(document);
  for (const heading of findHeadings(document.prose, dialect)) {
    document.headings.set(heading.start, heading);
    document.prose.fill("", heading.start, heading.end);
  }
  return document;
}

// src/checks/notes/changelog/blocks.ts
var NOT_PROSE = /^\s*(?:\[[^\]]+\]:\s|[-*_=] ?[-*_=] ?[-*_=][-*_= ]*$|\[!\w+\]\s*$|[*_]*full change ?log\b|:[\w-]+:(?:\s|$)|:{3,}\s*$)/i;
var TABLE_RULE = /^\s*\|[-:| ]+$/;
var BOLD_LINE = /^(\*{1,2}|_{1,2})[^*_]{1,80}\1:?(?: ?[[(][^[(]{1,40}[\])])?:?$/;
var TITLED_BOX = /^(\s*)(?:\.\. (?:rubric|admonition|topic|dropdown)::|[!?]{3}\+? \w+|:{3,} ?\{?\w+\}?)[ "[]*([^"\]]*)["\]]?\s*$/;
var DIRECTIVE = /^(\s*)\.\. (?:(?:note|warning|important|attention|caution|danger|version\w+|deprecated)::|[\w:-]+::.*)/;
var isBoldLine = (line) => line.length < 200 && /[*_]|<b|<strong/.test(line) && BOLD_LINE.test(withoutLinks(line));
var unbox = (line) => line.replace(/^\s*(?:> ?)+/, "").replace(TITLED_BOX, (_, indent, title) => title ? `${indent}**${title}**` : "").replace(DIRECTIVE, "$1").replace(/^(\s*):(?:tags:.*\b(breaking)\b.*|(breaking(?: changes?)?):)/i, "$1**$2$3**").replace(/<\/?summary>/g, "**");
function blocksOf({ document, start, end }) {
  const { prose, headings, dialect } = document;
  const blocks = [];
  let open;
  let indentIsCode = dialect === "markdown";
  for (let at = start; at < end; at++) {
    const heading = headings.get(at);
    if (heading) {
      blocks.push({ kind: "heading", line: at + 1, text: heading.text, depth: heading.level });
      indentIsCode = dialect === "markdown";
    }
    const written = prose[at] ?? "";
    const line = unbox(written);
    const [bullet, depth] = [BULLET.exec(line)?.[0], indentOf(line)];
    const isCode = indentIsCode && !open && !bullet && depth >= 4;
    if (written.trim() && !isCode)
      indentIsCode = dialect === "markdown" && !bullet && !depth && !TITLED_BOX.test(written);
    const isTableHead = TABLE_RULE.test(line) || TABLE_RULE.test(prose[at + 1] ?? "");
    const interrupts = (last) => isBoldLine(last.text) || !depth && (isBoldLine(line) || line.startsWith("BREAKING"));
    if (!line.trim() || NOT_PROSE.test(line) || isCode || isTableHead) open = void 0;
    else if (open && !bullet && !(interrupts(open) && (open.kind !== "item" || !depth))) open.text += ` ${line.trim()}`;
    else
      blocks.push(
        open = { kind: bullet ? "item" : "paragraph", line: at + 1, text: line.slice(bullet?.length).trim(), depth }
      );
  }
  return blocks.filter(({ kind, text: text2 }) => kind !== "paragraph" || !text2.startsWith("<") || withoutLinks(text2));
}

// src/checks/notes/changelog/placeholder.ts
var THIS_RELEASE = String.raw`(?:this|the) (?:release|version|update)`;
var FORMS = [
  String.raw`(?:there (?:are|is|were) |hopefully )?(?:none|nothing|n a|na|nil|no|nope|false|empty|tb[ad]|todo|not applicable|unchanged|placeholder|x+)(?: (?:\w+ly|known|expected|intended|planned|here|noted|identified|reported|breaking|changed|entries|at all|to (?:report|note|see here|do)|(?:that )?(?:we|i) .*|since .*))?(?: (?:yet|so far|(?:\w+ ){0,2}this (?:release|version|time)\b.*))?`,
  String.raw`(?:there (?:are|is|were) |${THIS_RELEASE} (?:has|contains|introduces|includes) )?(?:no|zero|(?:there )?(?:aren|isn|weren) t any) (?:\w+ ){0,3}?(?:(?:breaking|incompatible|incompatibilities)\b.*|changes?(?: (?:in|for|since|this|yet)\b.*)?)`,
  String.raw`${THIS_RELEASE} (?:does not|doesn t) (?:\w+ ){1,3}breaking\b.*`,
  String.raw`(?:${THIS_RELEASE} is |this is an? |all changes are )?(?:fully )?(?:backwards? compatible|non breaking)\b.*`,
  String.raw`(?:we are )?not aware of any\b.*|no (?:known issues|action (?:is )?(?:required|needed))`,
  String.raw`(?:describe|list|add|put|document) (?:\w+ ){0,3}(?:changes?|entry|entries|them|it) here\b.*`
];
var PLACEHOLDER = new RegExp(`^(?:${FORMS.join("|")})$`);
var SAMPLE = /#X+\b/;
function isPlaceholder(text2) {
  if (text2.length > 400) return false;
  const visible = plain(text2.replace(/^`+(none)`+$/i, "$1").replace(/`[^`]+`/g, "code"));
  if (/\b(?:but|except|however|other than|apart from)\b/i.test(visible)) return false;
  const [whole, opening] = [typeName(visible), typeName(visible.split(/[.!;,(]\s|\s[-–—(]/)[0] ?? "")];
  return !whole || SAMPLE.test(text2) || PLACEHOLDER.test(whole) || PLACEHOLDER.test(opening);
}

// src/checks/notes/changelog/breaking.ts
var WORD = String.raw`(?:breaking|backwards?[- ]?(?:incompatib(?:le|ility|ilities)|compatibility[- ]break(?:s|ing)?)|incompatible|bc[- ]breaks?|semver[- ]major|no[nt][- ]backwards?[- ]compatible|(?:compatibility|api)[- ]breaks?)`;
var NOUN = String.raw`(?:changes?|updates?|apis?|features?|fix(?:es)?|behaviou?rs?|notes?|release)`;
var DEGREE = String.raw`(?:(?:potential(?:ly)?|possibl[ey]|important|technically|slightly|minor|major|small|api|abi|semver|wire|source|binary)[- ])`;
var MARKER = String.raw`${DEGREE}?${WORD}(?:[-_ ](?:\w+ )?${NOUN}(?:\(s\))?)?`;
var NOT_A_QUALIFIER = /\b(?:no|non|not|un|without|avoid\w*|prevent\w*|ground|record|reject|line|word|page|tie|circuit|loop|cycle|fix\w*|detect\w*|handl\w*|pars\w*|of|about|on|for|to|the|how|what|why|revert\w*|previous|future|upcoming|planned|add|allow|clarify|describe|document|highlight|improve|include|indicate|list|mark|mention|remove|show|skip|support)\b/i;
var LATER = /\b(?:next|upcoming|future|planned)\b|\(breaking in v?\d/i;
var TITLE = new RegExp(
  String.raw`^(.{0,60}?)\b(?:${WORD}|incompatibilities|breakages|that break (?:backwards? )?compatibility)(?:\W*$|[-_ ](?:\S+ ){0,3}?${NOUN}\b(?! (?:policy|detect|process|check|guide))|\s*[:(/&,\]]| and | in | for | -)`,
  "i"
);
function isBreakingTitle(title) {
  const text2 = plain(title.slice(0, 300)).replace(/^(?:summary|list|overview) of (?:the )?/i, "");
  if (/^\W*major changes\W*$/i.test(text2)) return true;
  const before = TITLE.exec(text2)?.[1];
  if (before === void 0 || LATER.test(text2) || /[:(]\s*(?:none|no|n\/a)\W*$/i.test(text2)) return false;
  const qualifier = before.split(/[([:,&/]| and /).at(-1) ?? "";
  return !NOT_A_QUALIFIER.test(qualifier) && qualifier.trim().split(" ").length <= 3;
}
var CLAUSE_START = String.raw`(?:^|[.:;!)\]*_]\s|\s[-–—]\s|^[#\w]+\d\w*\s|^(?::\w+:)?code\s|^(?!(?:no|not|non)\b)\w+,? (?=breaking change:))[\s*_]{0,4}`;
var SUBJECT = String.raw`\b(?:this|these|that|which|it)(?: (?:\w+ )?(?:change|release|version|update|fix)s?)?`;
var HEDGES = String.raw`(?:(?:\w+ly|also|an?|the|now|some|several|two|three|few|one|many|minor|major|small|big|slight|potential|considered|therefore|thus) ){0,4}`;
var LEADING = [
  new RegExp(
    String.raw`${CLAUSE_START}${MARKER}(?: (?:with|for|in|to) [^:]{1,40}| ?\([^()]{1,40}\))?[*_]{0,3} ?(?:[:!?]|[-–—] )`,
    "i"
  ),
  new RegExp(String.raw`^[\s*_]{0,4}${MARKER}[*_]{0,3}\.`, "i"),
  /^[\s*_]{0,4}(?:\S+:[*_]* )?BREAKING(?: CHANGES?(?= [A-Z]| code\b)|(?! ?CHANGE)(?= ))/,
  /^[\s*_]{0,4}(?:[\da-f]{7,40}:? )?[a-z]+(?:\([^()]*\))?[*_]{0,2}![*_]{0,2}:/i
];
var TAGS = [
  new RegExp(
    String.raw`[[({](?:[\w -]{1,20}[,/:|] ?){0,2}[*_!]{0,3}${MARKER}[*_!]{0,3}(?:[,/:|;][^()[\]]{1,80})?[\])}]`,
    "i"
  ),
  new RegExp(String.raw`(?<![\w*-])(\*{1,3}|_{1,3})${MARKER}[.:!]?\1(?![\w*])`, "i"),
  new RegExp(String.raw`(?:[.,;]|\s[-–—])\s${MARKER}[.!]?$`, "i")
];
var STATEMENTS = [
  new RegExp(
    String.raw`\w(?: is| are|['’]s| should be| may be| constitutes) ${HEDGES}${DEGREE}?(?:${WORD}(?: \w+)? ${NOUN}\b|backwards?[- ]?incompatible)`,
    "i"
  ),
  new RegExp(
    String.raw`${SUBJECT} (?:is|are) ${HEDGES}(?:breaking|incompatible)(?:[.,;:!)]|$| for | if | because | with (?:\w+ )?(?:older|earlier|previous|existing) )`,
    "i"
  ),
  new RegExp(String.raw`\bthis (?:change )?will be ${HEDGES}${WORD} change`, "i"),
  new RegExp(String.raw`(?:^|${SUBJECT} )introduces ${HEDGES}${WORD}(?: \w+)? changes?\b`, "i"),
  new RegExp(String.raw`${SUBJECT} (?:is|are) not (?:a |fully )?backwards?[- ]compatible`, "i"),
  new RegExp(String.raw`${SUBJECT} breaks (?:backwards?[- ])?compatibility`, "i"),
  new RegExp(
    String.raw`(?:\bthis (?:\w+ )?(?:release|version|update)|^version \S+) (?:\w+ly |also )?(?:contains|has|includes|introduces|brings|makes) ${HEDGES}${WORD}(?: \w+)? changes?\b`,
    "i"
  )
];
var SUPPOSED = /\b(?:if|whether|unless|when|what|which \w+|think|document|documents|since|because|none|nothing|neither|no)\b[^.,;:]*$/i;
function isBreakingEntry(entry) {
  if (!/break|compatib|semver|![*_]*:/i.test(entry)) return false;
  const text2 = withoutLinks(entry).replace(/^`(BREAKING(?: CHANGES?)?)`|`\[(breaking)\]`|^\|(breaking)\||^:(breaking):/g, "[$1$2$3$4]").replace(/(`+)[^`]*\1/g, "code").replace(/"[^"]{1,80}"|“[^”]{1,80}”/g, "quotation");
  const saysSomething = (rest) => !isPlaceholder(rest);
  const leads = LEADING.map((marker) => marker.exec(text2)).find(Boolean);
  if (leads) {
    const [before, after] = [text2.slice(0, leads.index), text2.slice(leads.index + leads[0].length)];
    return new RegExp("\\p{L}", "u").test(after) ? saysSomething(after) : saysSomething(before);
  }
  const tag = TAGS.map((marker) => marker.exec(text2)).find(Boolean);
  if (tag) {
    const before = text2.slice(0, tag.index);
    const denied = /\b(?:no|not|non|without|never|avoids?|stops?|was|were|marked|labell?ed|prefixed|tagged|n['’]t)[ -](?:\w+ ){0,2}$/i.test(
      before.slice(-60)
    );
    const ofAnother = /^[(*_]+incompatible[)*_]+$/.test(tag[0]) && before !== "";
    if (!denied && !ofAnother && saysSomething(before + text2.slice(tag.index + tag[0].length))) return true;
  }
  const words = text2.replace(/[*_]/g, "");
  return STATEMENTS.some((statement) => {
    const found = statement.exec(words);
    return found !== null && !SUPPOSED.test(words.slice(0, found.index + 1).slice(-60));
  });
}

// src/checks/notes/changelog/entries.ts
var PREFIX = /^(?:[\da-f]{7,40}:? )?[*_]*(?:\[([\w -]{1,30})\]|([\w -]{1,30}?)(?:\([^()]*\))?!?[*_]*:|([\w -]{1,30})\*\*)/;
var BARE_MARKER = /^\W*(?:\w+\W+){0,2}(?:breaking|changes)\W*$/i;
var UNMARKED_TITLE = /(?:breaking|changes)$/i;
var USUAL_TYPE = /\b(?:add|bug|change|deprecat|doc|enhanc|feat|fix|improv|internal|misc|new|note|other|perf|remov|secur|thank|contribut)/;
var [LABEL, ITEM] = [100, 200];
var isLabel = (text2) => isBoldLine(text2) || text2.length < 80 && /:[*_]*$/.test(text2.trimEnd());
var wordCount = (text2) => plain(text2.slice(0, 400)).split(" ").length;
function headsAt({ kind, text: text2, depth }, next) {
  if (kind === "heading") return depth;
  const titleOnly = () => text2.length < 60 && (kind === "item" ? BARE_MARKER : UNMARKED_TITLE).test(plain(text2)) && isBreakingTitle(text2) && !isBreakingEntry(text2);
  const hasChildren = next !== void 0 && next.kind !== "heading" && next.depth > depth;
  if (kind === "item") return hasChildren && isLabel(text2) || titleOnly() ? ITEM + depth : void 0;
  if (isPlaceholder(text2) || !(isLabel(text2) || titleOnly())) return void 0;
  return depth ? ITEM + depth - 1 : isBoldLine(text2) && /^(?:\*\*|__|<)/.test(text2) ? LABEL : LABEL + 1;
}
function typesOf(text2, scopes) {
  const prefix = scopes.length && /^\*\*[^*]+:\*\*/.test(text2) ? void 0 : PREFIX.exec(text2.slice(0, 120))?.slice(1).find(Boolean);
  return scopes.map(({ type }) => type).concat(prefix ? typeName(prefix) : []);
}
function entriesOf({ file, title }, blocks) {
  const entries = [];
  const titleMarks = /\bbreaking\b/i.test(title) && (isBreakingEntry(title) || isBreakingTitle(title));
  let scopes = titleMarks ? [{ rank: 0, type: "", breaking: true }] : [];
  for (const [at, block] of blocks.entries()) {
    const { kind, text: text2, line, depth } = block;
    const rank = headsAt(block, blocks[at + 1]);
    const type = rank === void 0 ? "" : typeName(text2);
    const namesType = USUAL_TYPE.test(type) && wordCount(text2) <= 3 && !/`| (?:was|is|are|were) /.test(text2);
    const level = rank === LABEL + 1 && namesType ? LABEL : rank ?? ITEM + depth;
    scopes = scopes.filter((scope) => scope.rank < level && !(scope.denied && kind !== "item"));
    if (namesType && kind === "paragraph" && /^(?:bug ?)?fix/.test(type))
      scopes = scopes.filter(({ breaking: breaking2 }) => !breaking2);
    const [inner, marked] = [scopes.at(-1), scopes.some((scope) => scope.breaking)];
    if (rank === void 0 && isPlaceholder(text2)) {
      if (!inner || !new RegExp("\\p{L}", "u").test(text2) || /^no (?!breaking|changes)\w+ changes/i.test(text2)) continue;
      if (kind === "item") inner.denied = true;
      else scopes.pop();
      continue;
    }
    const breaking = isBreakingEntry(text2);
    if (rank !== void 0) scopes.push({ rank, type, breaking: isBreakingTitle(text2) });
    const saysWhat = () => breaking ? wordCount(text2) > 3 : marked && kind === "heading" && !namesType && wordCount(text2) > 2 && !isBreakingTitle(text2);
    if (rank === void 0 || saysWhat())
      entries.push({ file, line, text: text2, breaking: breaking || marked, types: typesOf(text2, scopes) });
  }
  return entries;
}

// src/checks/notes/changelog/sections.ts
var TOKEN = /(?<!\d\.?)\d+(?:\.\d+)+(?:(?:[-._]| (?=alpha|beta|rc|[ab]\d))?(?:alpha|beta|rc|preview|pre|dev|post|snapshot|next|canary|[abcm](?=\d))(?:[-._]?\d+| \d\d?(?![-/.\d]))?(?![a-z]))*(?:\+[\w.]+)?/gi;
var DATE = /\b\d{4}[-/.]\d\d[-/.]\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b(?:\d\d?(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? (?:\d\d?(?:st|nd|rd|th)?,? )?\d{4}\b/i;
var FILLER = /\b(?:what.s new|release notes|change ?log|changes|versions?|released?|ver|rel|news?|tag|in|for|of|on|v)\b/gi;
var NOT_A_NAME = /(?:^|\s)(?:from|to|since|before|after|until|with|than|(?:drop|add|remove?|bump|support|require?|upgrade?|update?|migrate?|deprecate?|fix)(?:s|es|p?ed|p?ing|ion)?|breaking|incompatible)\s/i;
var APPENDIX = /^\W*(?:older|initial release|earlier|previous|prior|past|archived?|template|legend|versioning|release (?:policy|process|template)|how to (?:release|add|write))\b(?! behaviou?r)/i;
var UNRELEASED = /\b(?:unreleased|not (?:yet )?released|(?:in|under) development|in progress|upcoming|forthcoming|pending|tb[ad]|wip|snapshot)\b|[x?y]{2}-[x?m]{2}-|-[x?]{2}(?!\w)/i;
var NEXT = /^\W*(?:(?:the )?next(?: release| version)?|v?next|dev(?:elopment)?(?: version)?|main|master|head|trunk|upcoming(?: release| changes)?|(?:in|under) development|in progress|pending)\W*$/i;
var BARE_TITLE = /^(?:[*_]{2}|[*-] (?:\*\*)?|=+ )?(?:version |release )?\[?v?\d+\.\d+\.\d+[-.\w]*\]?[*_:=]*(?:[ ,]+(?:[-–—/] )?\(?(?:\d[-\d/.]{7,9}|\w+ \d\d?,? \d{4}|\d\d? \w+ \d{4}|unreleased)\)?)?[*_:= ]*$/i;
var DATED_TITLE = /^(?:(?:\* )?[A-Za-z][\w-]* v?\d+\.\d+\.\d+[-.\w]* \((?:released )?\d{4}-\d\d-\d\d\)|\d{4}-\d\d-\d\d[ ,:-]+(?:version |v)?\d+\.\d+\.\d+[-.\w]*)$/i;
var RELEASE_ROLE = /^[*-] :release:`(\S+)/;
var isSameVersion = (a, b) => a.version !== void 0 && a.version.order.version === b.version?.order.version;
function versionTitle(text2) {
  const tokens = [...text2.matchAll(TOKEN)];
  const token = tokens.find(({ 0: digits }) => !DATE.test(digits)) ?? tokens[0];
  if (!token) return void 0;
  const [before, after] = [text2.slice(0, token.index), text2.slice(token.index + token[0].length)];
  const name = before.replace(DATE, "").replace(FILLER, "").replace(/[^\p{L}\d]+/gu, " ").trim().toLowerCase();
  const dated = DATE.test(before + after);
  if (!dated && (NOT_A_NAME.test(before) || name.split(" ").length > 8)) return void 0;
  const whole = /^\d+\.\d+\.\d/.test(token[0]);
  if (!dated && !whole && name && new RegExp("^\\s*\\p{L}", "u").test(after) && !/^\s*(?:release|is out|changelog|unreleased)/i.test(after))
    return void 0;
  const version = /^\.x/i.test(after) ? void 0 : parseLooseVersion(token[0].replaceAll(" ", ".").replace(/\.(?=[a-z])/i, "-"));
  const certain = !name && (dated || whole || !new RegExp("^\\.?\\s*\\p{L}", "u").test(after));
  return { text: text2, version, unreleased: UNRELEASED.test(text2), name, certain, weak: !dated && !whole && name !== "" };
}
var readTitle = memo((written) => {
  const text2 = plain(written).replace(/^changes (?:from|between) \S+ (?:to|and) /i, "");
  const certain = /^\W*(?:\S+ )?\W*unreleased\b/i.test(text2);
  if (/unreleased\W+(?:since|after)\b|^\W*v?[\d.]+\+(?!\w)/i.test(text2))
    return { text: text2, unreleased: true, name: "", certain: true };
  return versionTitle(text2) ?? (certain || NEXT.test(text2) ? { text: text2, unreleased: true, name: "", certain } : void 0);
});
function findTitles(headings) {
  const titles = [];
  for (const heading of headings) {
    const open = titles.at(-1);
    const deeper = open !== void 0 && heading.level > open[0].level;
    if (open && !deeper && APPENDIX.test(heading.text) && !/\d\.\d+\.\d/.test(heading.text)) {
      titles.push([heading, { text: heading.text, unreleased: false, name: "", certain: true }]);
      continue;
    }
    const title = (!open || /\d\.\d|unreleased|next/i.test(heading.text)) && readTitle(heading.text.slice(0, 500));
    if (!title) continue;
    const foreign = open && (!title.name || title.name !== open[1].name);
    const isSubheading = open && (deeper ? foreign && !title.certain || isSameVersion(title, open[1]) : foreign && title.weak && open[1].version);
    if (!isSubheading) titles.push([heading, title]);
  }
  return titles;
}
function bareTitles({ prose }, anywhere) {
  const headings = [];
  prose.forEach((text2, at) => {
    if (!text2 || text2.length > 80 || !anywhere && (prose[at - 1]?.trim() || /^[*-] /.test(text2))) return;
    const title = BARE_TITLE.test(text2) || DATED_TITLE.test(text2) ? text2 : anywhere && RELEASE_ROLE.exec(text2)?.[1];
    if (title) headings.push({ start: at, end: at + 1, level: 7, text: title });
  });
  return headings;
}
function readSections(file, text2, tagPrefix = "") {
  const document = readDocument(text2, dialectOf(file));
  const headed = findTitles(document.headings.values());
  const bare = findTitles(bareTitles(document, !headed.some(([, { version }]) => version)));
  const titles = [...headed, ...bare].sort(([a], [b]) => a.start - b.start);
  const sections = titles.map(([{ start, end }, { text: title, version, unreleased }], at) => {
    const lead = document.prose.slice(end, end + 3).find((line) => line.trim()) ?? "";
    return {
      document,
      file,
      title,
      version,
      line: start + 1,
      start: end,
      end: titles[at + 1]?.[0].start ?? document.source.length,
      unreleased: unreleased || /^\W{0,3}(?:unreleased|released?(?: date)?\W{1,4}tb[ad])\W*$|^(?:.{0,40} is |\W{0,3})not yet released/i.test(
        lead
      )
    };
  });
  const isOurs = ({ title }) => ` ${title}`.replace(/[[(]/g, " ").includes(` ${tagPrefix}`);
  const shared = tagPrefix.length > 1 && sections.some(isOurs);
  return shared ? sections.filter((section, at) => isOurs(section) || !titles[at]?.[1].name) : sections;
}
function wholeSection(file, text2) {
  const document = readDocument(text2, dialectOf(file));
  return { document, file, title: "", line: 1, start: 0, end: document.source.length, unreleased: false };
}

// src/checks/notes/changelog/notes.ts
var DECLARATION = /in[- ]place updates?\s*:\s*unsupported\b[^\p{L}]*/iu;
function declarationIn(section, blocks) {
  for (const [at, block] of blocks.entries()) {
    const [, rest] = /unsupported/i.test(block.text) ? plain(block.text).split(DECLARATION) : [];
    if (rest === void 0) continue;
    const next = blocks[at + 1];
    const follows = next && next.kind !== "heading" && (block.kind !== "item" || next.kind !== "item" || next.depth > block.depth);
    const { visible, prose } = section.document;
    const code = visible.slice(block.line, next ? next.line - 1 : section.end).filter((line, n) => !prose[block.line + n] && /^[^`~]*\w/.test(line));
    const steps = [rest, ...code, follows ? plain(next.text) : ""].find(
      (text2) => new RegExp("\\p{L}\\s+\\S", "u").test(text2) && !isPlaceholder(text2)
    );
    if (steps) return steps;
  }
  return void 0;
}
var searchable = (text2) => text2.toLowerCase().replace(/[\\`*]|^[ >]*>/gm, "").replace(/\s+/g, " ");
var mentions = (notes, text2) => searchable(notes.visible).includes(searchable(text2));
function readNotes(sections) {
  const parts = sections.map((section) => {
    const { document, start, end, title, line } = section;
    const blocks = blocksOf(section);
    const text2 = document.source.slice(title && sections.length > 1 ? line - 1 : start, end).join("\n").trim();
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
