import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  ANY_OTHER,
  Constants,
  PYTHON,
  after,
  before,
  everyList,
  expressionAt,
  has,
  isBlock,
  isGroup,
  isString,
  isWord,
  joinAngles,
  joinAnnotations,
  joinOperators,
  joinRuns,
  nestByIndentation,
  normalText,
  oneOf,
  partsOf,
  splitAt,
  startsAnotherLine,
  startsLine,
  stringValue,
  textOf,
  tokenize
} from "./source-lexer-join.js";
import {
  LIMITS
} from "./limits.js";
import {
  C,
  CSHARP,
  FLATBUFFERS,
  GO,
  JAVA,
  KOTLIN,
  LOOSE_SQL,
  RUST,
  THRIFT,
  TYPESCRIPT,
  readSource
} from "./source-source.js";
import {
  groupBy,
  once,
  unique
} from "./async.js";

// src/source/declarations/annotations.ts
var HARMLESS = new RegExp(
  `^(?:${[
    "Deprecated|Obsolete|Suppress\\w*|Override|SafeVarargs|OptIn|Keep|Generated\\w*|VisibleFor\\w+|RestrictTo|Serial",
    "Jvm(?:Field|Static|Name|Overloads)|Volatile|GuardedBy|Getter|Setter|ToString|EqualsAndHashCode",
    "Internal|Public|PublicEvolving|Experimental\\w*|Beta|Description|Debugger\\w+|EditorBrowsable",
    "ApiModel\\w*|ApiProperty\\w*|nodiscard|maybe_unused|unused",
    "doc|allow|warn|deny|forbid|expect|must_use|non_exhaustive|inline|rustfmt|clippy|automatically_derived",
    "default|derivative|educe|builder|getset|error|pin|pin_project|pyclass|pyo3|wasm_bindgen|schemars|arg|clap|command"
  ].join("|")})$`,
  "i"
);
var ABOUT_STORAGE = new RegExp(
  [
    "seriali[sz]|serde|externaliz|parcel|pickle|marshal|[ed][ne]cod|coder|codec|borsh|archiv|pack|bytes|^pod$|repr",
    "json|xml|yaml|bson|cbor|proto|avro|thrift|kryo|jackson|moshi|message|oneof|enumeration|readable|writable",
    "entity|table$|^table|column|document|embed|persist|index|inherit|discrimin|convert|schema$|key|fts\\d|database",
    "contract|layout|align|union|typeinfo|typealias|typename|knowntype|polymorph|^flags$|^access$|inline$|format"
  ].join("|"),
  "i"
);
var LOOKS_LIKE_STORAGE = /^(?:Im)?mutable$|^Stable$|^Injectable$|^Documented$|^(?:Json|To)?Schema$|^SuppressMessage$/i;
var NOT_STORED = /^(?:Transient|NonSerialized|Ignore)$/;
function nameOf({ text }) {
  const [head = ""] = text.split(/[(=]/, 1);
  const names = head.match(/\w+/g) ?? [];
  const name = head.startsWith("#") || head.includes(".") && HARMLESS.test(names[0] ?? "") ? names[0] : names.at(-1);
  return name?.replace(/(?<=.)Attribute$/, "") ?? "";
}
var isAnnotation = ({ kind }) => kind === "annotation";
var withoutAnnotations = (tokens) => tokens.filter((token) => !isAnnotation(token));
var isAboutStorage = (name) => ABOUT_STORAGE.test(name) && !LOOKS_LIKE_STORAGE.test(name);
var DEFAULT_TARGET = /^@(?:field|property|param): ?/;
function sortedTexts(tokens, counts) {
  const counted = tokens.filter((token) => isAnnotation(token) && counts(nameOf(token)));
  return counted.map(({ text }) => text.replace(DEFAULT_TARGET, "@")).sort();
}
var countedAnnotations = (tokens) => sortedTexts(tokens, (name) => !HARMLESS.test(name));
var storageAnnotations = (tokens) => sortedTexts(tokens, isAboutStorage);
var isMarkedNotStored = (tokens) => tokens.some((token) => isAnnotation(token) && (NOT_STORED.test(nameOf(token)) || token.text === "#[serde(skip)]"));

// src/source/declarations/declaration.ts
function declare(kind, scope, name, tokens, parts = {}) {
  const unclearAt = tokens.find(({ brokenAt }) => brokenAt)?.brokenAt ?? parts.members?.find(({ unclear: unclear2 }) => unclear2)?.line ?? parts.unclearAt;
  const annotations = tokens.filter((token) => token.kind === "annotation").map(({ text }) => text);
  const path = [...scope, name.text];
  return { kind, path, line: name.line, annotations, traits: [], bases: [], members: [], ...parts, unclearAt };
}
var declareFunction = (scope, name, body, tokens) => declare("function", scope, name, tokens, { body });
var declareAlias = (scope, name, target, kind = "alias") => declare(kind, scope, name, target, { traits: [`= ${normalText(target)}`] });
function member(name, ...parts) {
  const conditions = unique(
    parts.flatMap((part) => typeof part === "string" ? [] : part.map((token) => token.condition))
  );
  const texts = parts.map((part) => typeof part === "string" ? part : normalText(part));
  const under = unique([name.condition, ...conditions]).filter(Boolean).join(", ");
  return { name: name.text, text: [...texts, under && `(${under})`].filter(Boolean).join(" "), line: name.line };
}
var unclear = (tokens) => ({ name: "", text: "", line: tokens[0]?.line ?? 1, unclear: true });
var NOTHING = { members: [], declarations: [] };
var ofMembers = (members) => ({ members, declarations: [] });
var ofDeclarations = (declarations) => ({ members: [], declarations });
var together = (parts) => ({
  members: parts.flatMap(({ members }) => members),
  declarations: parts.flatMap(({ declarations }) => declarations)
});

// src/source/lexer/preprocessor.ts
function underConditions(tokens) {
  const open = [];
  let condition = "";
  const kept = [];
  for (const token of tokens) {
    if (token.kind !== "directive") {
      kept.push(condition ? { ...token, condition } : token);
      continue;
    }
    const { text } = token;
    if (text.startsWith("#if")) open.push(text);
    else if (text.startsWith("#el")) open.push(`${open.pop() ?? ""} ${text}`);
    else if (text.startsWith("#endif")) open.pop();
    condition = open.slice(-LIMITS.nesting).filter((branch) => branch !== "#if 0 #else").join(" ");
  }
  return kept;
}
function packingFinder(directives) {
  const stack = [];
  let packing = "";
  const changes = directives.filter(({ text }) => text.startsWith("#pragma pack")).map(({ text, line, items }) => {
    const size = items.slice(3, -1).findLast((item) => !["push", "pop", ","].includes(item.text))?.text;
    if (text.includes("(push")) stack.push(packing);
    if (text.includes("(pop")) packing = stack.pop() ?? "";
    else if (size || !text.includes("(push")) packing = size ?? "";
    return { line, packing };
  });
  return (line) => changes.findLast((change) => change.line < line)?.packing ?? "";
}

// src/source/lexer/statements.ts
function splitStatements(tokens, endsBetween) {
  const statements = [];
  let statement = { tokens: [], assigns: false };
  const end = () => {
    if (statement.tokens.length) statements.push(statement.tokens);
    statement = { tokens: [], assigns: false };
  };
  for (const token of tokens) {
    const last = statement.tokens.at(-1);
    if (token.text === ";" || last && endsBetween(last, token, statement)) end();
    if (token.text !== ";") statement.tokens.push(token);
    if (token.text === "=" || token.text === "=>") statement.assigns = true;
  }
  end();
  return statements;
}
var splitAtBlocks = (tokens) => splitStatements(tokens, (last, next, { assigns }) => isBlock(last) && !assigns && next.text !== "=");

// src/source/declarations/languages/fields.ts
var isPointer = oneOf("* & && ^");
var mayStandInType = oneOf("* & && ^ . :: ? ...");
var isPointerName = (token, next) => isGroup(token, "(") && token.items.some(isPointer) && (isGroup(next, "(") || isGroup(next, "["));
var isPlainWord = (token) => isWord(token) && !token.items.length;
function placeOfName(declarator) {
  const pointer = declarator.findIndex((token, at) => isPointerName(token, declarator[at + 1]));
  return pointer === -1 ? before(declarator, oneOf(":")).findLastIndex(isPlainWord) : pointer;
}
var nameIn = (declarator) => {
  const token = declarator[placeOfName(declarator)];
  return token?.kind === "group" ? token.items.findLast(isWord) ?? token : token;
};
var withoutValue = (declarator) => before(declarator, (token) => token.text === "=" || isBlock(token));
function declaratorsOf(statement) {
  const [first = [], ...others] = splitAt(statement, ",").map(withoutValue);
  const type = before(first.slice(0, Math.max(0, placeOfName(first))), isPointer);
  return [first, ...others.map((declarator) => [...type, ...declarator])];
}
function isWellFormed(declarator) {
  const head = before(declarator, oneOf(":"));
  const hasTypeAndName = head.length > 1 || head.length < declarator.length;
  return hasTypeAndName && head.every((token) => isWord(token) || token.kind === "group" || mayStandInType(token));
}
function fieldsOf(statement) {
  const annotations = countedAnnotations(before(statement, oneOf("="))).join(" ");
  return declaratorsOf(withoutAnnotations(statement)).map((declarator) => {
    const name = nameIn(declarator);
    return name && isWellFormed(declarator) ? member(name, annotations, declarator) : unclear(statement);
  });
}
function enumMembersOf(tokens) {
  return splitAt(tokens, ",").map((entry) => {
    const [name, ...rest] = withoutAnnotations(entry);
    const value = rest[0]?.text === "=" ? rest : rest.filter((token) => !isBlock(token) && normalText([token]) !== "()");
    const isUnderstood = !value.length || value[0]?.text === "=" || value.length === 1 && isGroup(value[0], "(");
    if (!isWord(name) || !isUnderstood) return unclear(entry);
    return member(name, countedAnnotations(entry).join(" "), [name, ...value]);
  });
}
var baseName = (type) => type.findLast(isWord)?.text ?? "";
function serialVersionOf(statement) {
  const name = before(statement, oneOf("=")).find(({ text }) => text === "serialVersionUID");
  const value = statement.slice(before(statement, oneOf("=")).length);
  return name ? [member(name, [name], normalText(value).replace(/(?<=\d)l$/i, ""))] : [];
}

// src/source/declarations/languages/c-statements.ts
var isTypeKeyword = oneOf("struct class union enum");
var isAttribute = oneOf("__attribute__ __attribute __declspec alignas _Alignas");
var takesType = oneOf("decltype typeof __typeof__ __typeof _Atomic __aligned");
var isAccess = oneOf("public protected private signals slots Q_SIGNALS Q_SLOTS");
var isBuiltInType = oneOf("void bool char short int long float double signed unsigned auto const");
var mayPrecedeMacro = oneOf("; : , struct class union enum typedef static");
var continuesAfterBlock = oneOf(", { catch");
var MACRO_NAME = /^_*[A-Z][A-Z\d_]+$|_[A-Z]{2,}$/;
var HOLDS_NO_DATA = /DEPRECAT|EXPORT|_API|INLINE|NODISCARD|DISALLOW|DISABLE|COPY|MOVE|FRIEND|ASSERT|WARNING|DIAGNOSTIC|PRAGMA|^Q_|^U[A-Z]+$/;
var isMacroCall = (token) => isWord(token) && token.items.length > 0 && MACRO_NAME.test(token.items[0]?.text ?? "");
var isMacro = (token) => isMacroCall(token) || isWord(token) && MACRO_NAME.test(token.text);
var mayHoldData = (macro) => !HOLDS_NO_DATA.test(macro.items[0]?.text ?? macro.text);
function callsMacro(tokens, at, className) {
  const [earlier, previous, name, list, next] = [-2, -1, 0, 1, 2].map((offset) => tokens[at + offset]);
  if (!name || !isGroup(list, "(") || isPointerName(list, next)) return false;
  if (takesType(name)) return true;
  if (!MACRO_NAME.test(name.text) || name.text === className) return false;
  if (!previous || mayPrecedeMacro(previous) || previous.kind === "group" || isAnnotation(previous)) {
    return !isGroup(previous, "<") || earlier?.text === "template";
  }
  const followsDeclarator = isWord(previous) && !isBuiltInType(previous) && earlier !== void 0 && !mayPrecedeMacro(earlier);
  return name.text.includes("_") && (followsDeclarator || isMacro(previous)) && !isBlock(next);
}
function fold(raw, className) {
  const plain2 = joinOperators(underConditions(raw));
  const annotated = joinRuns(plain2, "annotation", (at) => {
    if (isAttribute(plain2[at]) && isGroup(plain2[at + 1], "(")) return 2;
    return Number(isGroup(plain2[at], "[") && isGroup(plain2[at].items[0], "["));
  });
  const typed = joinAngles(annotated, isBlock);
  return joinRuns(typed, "word", (at) => callsMacro(typed, at, className) ? 2 : 0);
}
function functionNameAt(head) {
  const signature = before(head, (token) => isBlock(token) || token.text === ":");
  const at = signature.findIndex((token) => isGroup(token, "("));
  if (at < 1) return -1;
  if (!isPointerName(signature[at], signature[at + 1])) return at - 1;
  return signature[at]?.items.some((token) => isGroup(token, "(")) ? at - 1 : -1;
}
function typeHeaderOf(head) {
  const lead = before(head, isBlock);
  const at = lead.findIndex(isTypeKeyword);
  if (at === -1 || functionNameAt(lead) !== -1) return void 0;
  const [keyword, type, name] = lead.slice(at);
  const hasTwoNames = keyword?.text !== "enum" && isWord(type) && !isMacro(type) && isWord(name) && name.text !== "final";
  const holdsValue = hasTwoNames && !has(head[lead.length]?.items ?? [], ";");
  return holdsValue || lead.some(oneOf("* &")) ? void 0 : lead.slice(at);
}
function withoutAccessLabels(tokens) {
  const isLabel = (at) => isAccess(tokens[at]) && (tokens[at + 1]?.text === ":" || isAccess(tokens[at + 1]));
  return tokens.map(
    (token, at) => isLabel(at) || token.text === ":" && isLabel(at - 1) ? { ...token, text: ";" } : token
  );
}
function statementsOf(tokens, className) {
  return splitStatements(withoutAccessLabels(fold(tokens, className)), (last, next, statement) => {
    if (statement.tokens.length === 1 && isMacroCall(last)) return next.line > last.line && !isBlock(next);
    if (!isBlock(last) || statement.assigns || continuesAfterBlock(next)) return false;
    const isFirstBlock = statement.tokens.find(isBlock) === last;
    return !isFirstBlock || !typeHeaderOf(statement.tokens);
  });
}

// src/source/declarations/languages/c.ts
var isNotData = oneOf("static friend using static_assert _Static_assert template extern constexpr");
var isModifier = oneOf("mutable volatile __extension__");
var isAccess2 = oneOf("public protected private");
var isColon = oneOf(":");
var isEquals = oneOf("=");
var inside = (scope, names) => ({
  ...scope,
  path: [...scope.path, ...names.map(({ text }) => text)]
});
function qualifiedName(tokens) {
  const plain2 = tokens.filter((token) => !isGroup(token, "<"));
  let start = plain2.length - 1;
  while (plain2[start - 1]?.text === "::" && isWord(plain2[start - 2])) start -= 2;
  return plain2.slice(start).filter(isWord);
}
function enumBody(block) {
  const entries = splitAt(fold(block.items), ",").flatMap((entry) => {
    const [first] = entry;
    return first && entry.some(isMacro) && !has(entry, "=") ? [member(first, entry)] : enumMembersOf(entry);
  });
  return ofMembers(entries);
}
var setsPadding = (token) => (isAnnotation(token) || isMacro(token) || token.text.startsWith("__")) && /pack(?:ed)?(?![a-z])|align/i.test(token.text);
function layoutOf(statement, header, block, scope) {
  const isEnum = has(header, "enum");
  const { members, declarations } = isEnum ? enumBody(block) : readScope(block.items, scope);
  const bases = splitAt(after(header, isColon), ",").map((base) => base.filter((token) => !isAccess2(token)));
  const packing = isEnum ? "" : scope.packingAt(block.line);
  const traits = [
    has(header, "union") ? "union" : "",
    packing && `#pragma pack(${packing})`,
    ...statement.filter(setsPadding).map(({ text }) => text),
    ...bases.map((base) => `: ${normalText(base)}`)
  ];
  const included = block.items.find(({ text }) => text.startsWith("#include"));
  return {
    kind: isEnum ? "enum" : "type",
    parts: { members, traits: traits.filter(Boolean), bases: bases.map(baseName), unclearAt: included?.line },
    nested: declarations
  };
}
function readType(statement, header, block, scope) {
  const isName = (token) => !isAnnotation(token) && !setsPadding(token);
  const title = before(header, isColon).filter(
    (token) => isName(token) && !isTypeKeyword(token) && token.text !== "final"
  );
  const tag = qualifiedName(title.filter((token) => !isMacroCall(token)));
  const declarators = after(statement, (token) => token === block).filter(isName);
  const isTypedef = has(statement, "typedef");
  const aliases = isTypedef ? splitAt(declarators, ",").flatMap(([name, more]) => isWord(name) && !more ? name : []) : [];
  const names = [...tag.slice(-1), ...aliases.filter(({ text }) => text !== tag.at(-1)?.text)];
  const outer = inside(scope, tag.slice(0, -1));
  const { kind, parts, nested } = layoutOf(statement, header, block, inside(outer, names.slice(0, 1)));
  const declarations = [...names.map((name) => declare(kind, outer.path, name, statement, parts)), ...nested];
  const isAnonymous = !tag.length && kind === "type";
  if (isTypedef || has(statement, "static") || !(declarators.length || isAnonymous)) return ofDeclarations(declarations);
  const [keyword = block] = header;
  const inner = [
    ...parts.traits.filter((trait) => trait !== "union" && !trait.startsWith("#")),
    ...parts.members.map(({ text }) => text)
  ];
  const field = member(
    nameIn(before(declarators, isEquals)) ?? keyword,
    `${keyword.text} { ${inner.join("; ")} }`,
    declarators
  );
  const isUnclear = parts.unclearAt !== void 0 || parts.members.some((other) => other.unclear);
  return { members: [isUnclear ? unclear(statement) : field], declarations };
}
function readTypedef(statement, scope) {
  return declaratorsOf(statement.filter(({ text }) => text !== "typedef")).flatMap((declarator) => {
    const name = nameIn(withoutAnnotations(declarator));
    return name ? declareAlias(
      scope.path,
      name,
      declarator.filter((token) => token !== name)
    ) : [];
  });
}
function readFunction(statement, nameAt, scope) {
  const names = qualifiedName(statement.slice(0, nameAt + 1));
  const [name, block] = [names.at(-1), statement.at(-1)];
  if (!name || !isBlock(block)) return NOTHING;
  const initialisers = after(statement.slice(nameAt, -1), isColon);
  const isDestructor = statement[nameAt - 1]?.text === "~";
  const shown = isDestructor ? { ...name, text: `~${name.text}` } : name;
  return ofDeclarations([
    declareFunction(inside(scope, names.slice(0, -1)).path, shown, [...initialisers, ...block.items], statement)
  ]);
}
function readStatement(statement, scope) {
  const head = before(statement, isEquals);
  const [first, second] = statement;
  const block = head.find(isBlock);
  if (block && has(head, "namespace")) {
    const names = before(after(head, oneOf("namespace")), isBlock).filter(
      (token) => isWord(token) && !isMacroCall(token)
    );
    return readScope(block.items, inside(scope, names));
  }
  if (block && head[head.indexOf(block) - 1]?.kind === "string") return readScope(block.items, scope);
  const header = typeHeaderOf(head);
  if (block && header) return readType(statement, header, block, scope);
  if (has(head, "typedef")) return ofDeclarations(readTypedef(statement, scope));
  const nameAt = functionNameAt(head);
  if (nameAt !== -1) return readFunction(statement, nameAt, scope);
  const name = nameIn(withoutAnnotations(head));
  const value = after(statement, isEquals);
  if (name && value.length && has(head, "using")) return ofDeclarations([declareAlias(scope.path, name, value)]);
  if (head.some(isNotData) || has(head, "const") && !scope.path.length) {
    return name && value.length ? ofDeclarations([declareAlias(scope.path, name, value, "constant")]) : NOTHING;
  }
  const isForward = isTypeKeyword(first) && (statement.length === 2 || isTypeKeyword(second));
  if (isForward || !withoutAnnotations(statement).length) return NOTHING;
  if (statement.every(isMacro) || isWord(first) && !second)
    return ofMembers(statement.filter(mayHoldData).map((macro) => member(macro, [macro])));
  return ofMembers(fieldsOf(statement.filter((token) => !isModifier(token))));
}
function readScope(tokens, scope) {
  return together(statementsOf(tokens, scope.path.at(-1)).map((statement) => readStatement(statement, scope)));
}
function readC({ tokens, directives }) {
  const macros = directives.flatMap(
    ({ items: [keyword, name, ...value] }) => keyword?.text === "define" && name && value.length ? declareAlias([], name, value, "constant") : []
  );
  return [...readScope(tokens, { path: [], packingAt: packingFinder(directives) }).declarations, ...macros];
}

// src/source/declarations/languages/csharp.ts
var isTypeKeyword2 = oneOf("class struct interface enum record");
var isModifier2 = oneOf(
  "public protected private internal readonly volatile virtual override sealed abstract new required unsafe partial"
);
var isNotData2 = oneOf("static const event delegate using this");
var mayPrecedeType = oneOf("static const event delegate async extern ref");
var startsValue = oneOf("= =>");
var endsEntry = oneOf("; ,");
function foldAttributes(tokens) {
  const folded = [];
  for (const token of tokens) {
    const previous = folded.at(-1);
    const atStart = !previous || endsEntry(previous) || isBlock(previous) || previous.kind === "annotation";
    if (!atStart || !isGroup(token, "[")) folded.push(token);
    else {
      for (const items of splitAt(token.items, ",")) {
        folded.push({ ...token, kind: "annotation", text: `[${normalText(items)}]`, items });
      }
    }
  }
  return folded;
}
var fold2 = (tokens) => joinAngles(joinOperators(foldAttributes(underConditions(tokens))), isBlock);
function readType2(statement, name, scope) {
  const header = before(statement, (token) => isBlock(token) || token.text === "where");
  const body = fold2(statement.find(isBlock)?.items ?? []);
  const isEnum = has(header, "enum");
  const inner = isEnum ? ofMembers(enumMembersOf(body)) : readScope2(body, [...scope, name.text]);
  const parameters = before(header, oneOf(":")).find((token) => isGroup(token, "("));
  const positional = has(header, "record") ? splitAt(fold2(parameters?.items ?? []), ",").flatMap(fieldsOf) : [];
  const bases = splitAt(after(header, oneOf(":")), ",").map((base) => before(base, (token) => isGroup(token, "("))).filter((base) => has(header, "interface") || !/^I(?!Serializable)[A-Z]/.test(baseName(base)));
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: [...positional, ...inner.members],
    traits: [...storageAnnotations(header), ...bases.map((base) => `: ${normalText(base)}`)],
    bases: bases.map(baseName),
    partial: has(header, "partial")
  });
  return [type, ...inner.declarations];
}
function methodName(head) {
  const plain2 = head.filter((token) => !isGroup(token, "<"));
  return plain2.find((token, at) => {
    const isName = isWord(token) && !isModifier2(token) && !mayPrecedeType(token);
    return isName && isGroup(plain2[at + 1], "(");
  });
}
function storesValue(accessors) {
  const hasCode = accessors.some((token) => isBlock(token) || token.text === "=>");
  return !hasCode || has(accessors, "set") || has(accessors, "init");
}
function readMember(statement, scope) {
  const declared = before(statement, startsValue);
  const head = withoutAnnotations(before(declared, isBlock));
  const block = declared.find(isBlock);
  const expression = statement[declared.length]?.text === "=>" ? statement.slice(declared.length + 1) : void 0;
  const method = methodName(head);
  if (method) {
    const body = block?.items ?? expression;
    return body ? ofDeclarations([declareFunction(scope, method, body, statement)]) : NOTHING;
  }
  if (head.some(isNotData2) || isMarkedNotStored(declared)) return NOTHING;
  const isComputed = expression !== void 0 || block !== void 0 && !storesValue(block.items);
  if (isComputed && (!storageAnnotations(declared).length || /Ignore/.test(normalText(declared)))) return NOTHING;
  return ofMembers(fieldsOf((isComputed ? declared : statement).filter((token) => !isModifier2(token))));
}
function readScope2(folded, outer) {
  let scope = outer;
  const parts = splitAtBlocks(folded).map((statement) => {
    const head = withoutAnnotations(before(statement, (token) => startsValue(token) || token.text === "where"));
    if (head[0]?.text === "namespace") {
      const inner = [
        ...outer,
        ...head.slice(1).filter(isWord).map(({ text }) => text)
      ];
      const block = statement.find(isBlock);
      if (block) return readScope2(fold2(block.items), inner);
      scope = inner;
      return NOTHING;
    }
    const name = head.find((token, at) => isWord(token) && !isTypeKeyword2(token) && isTypeKeyword2(head[at - 1]));
    return name ? ofDeclarations(readType2(statement, name, scope)) : readMember(statement, scope);
  });
  return together(parts);
}
var readCSharp = ({ tokens }) => readScope2(fold2(tokens), []).declarations;

// src/source/declarations/languages/go.ts
var isEquals2 = oneOf("=");
var opensTypeBlock = oneOf("struct interface");
var statementsOf2 = (tokens) => splitStatements(tokens, (last, next) => startsLine(next) && last.kind !== "mark");
function isEmbedded(field) {
  const [first, second] = field;
  return first?.text === "*" || !second || second.text === "." || field.length === 2 && isGroup(second, "[");
}
function splitTag(statement) {
  const last = statement.at(-1);
  return last?.kind === "string" ? [statement.slice(0, -1), last.text.slice(1, -1).replace(/ +/g, " ").trim()] : [statement, ""];
}
function fieldsOf2(statement) {
  const [field, tag] = splitTag(statement);
  const embedded = isEmbedded(field) && field.findLast(isWord);
  if (embedded) return [member(embedded, field, tag)];
  const typeAt = field.findIndex((token, at) => at % 2 === 1 && token.text !== ",");
  const names = field.slice(0, typeAt).filter(({ text }) => text !== ",");
  if (typeAt === -1 || !names.every(isWord) || field.some(oneOf("= : :="))) return [unclear(statement)];
  return names.map((name) => member(name, name.text, normalText(field.slice(typeAt)).replaceAll("] ", "]"), tag));
}
function readType3(statement) {
  const [name, ...rest] = statement;
  if (!isWord(name)) return [];
  const second = isGroup(rest[0], "[") ? rest[0].items[1] : void 0;
  const hasParameters = second !== void 0 && (second.kind !== "mark" || ",~".includes(second.text));
  const target = rest.slice(hasParameters ? 1 : 0).filter((token) => !isEquals2(token));
  const [keyword, block] = target;
  if (!opensTypeBlock(keyword)) return [declareAlias([], name, target)];
  const fields = keyword?.text === "struct" ? statementsOf2(block?.items ?? []) : [];
  const embedded = fields.map((field) => splitTag(field)[0]).filter(isEmbedded);
  return [
    declare("type", [], name, statement, {
      members: fields.flatMap(fieldsOf2),
      bases: embedded.map((field) => field.findLast(isWord)?.text ?? ""),
      unclearAt: isBlock(block) ? void 0 : name.line
    })
  ];
}
function readFunction2(statement) {
  const receiver = isGroup(statement[1], "(") ? statement[1].items.findLast(isWord) : void 0;
  const name = statement[receiver ? 2 : 1];
  const block = statement.at(-1);
  if (!isWord(name) || !isBlock(block)) return [];
  return [declareFunction(receiver ? [receiver.text] : [], name, block.items, statement)];
}
function readConstants(specs, brokenAt) {
  let owner;
  return specs.flatMap((spec, place) => {
    const [name] = spec;
    if (!isWord(name)) return [];
    const value = after(spec, isEquals2);
    const counts = everyList(value).some((list) => has(list, "iota"));
    const written = splitAt(before(spec, isEquals2), ",").at(-1)?.slice(1).at(-1);
    const converted = value.length === 2 && isWord(value[0]) && isGroup(value[1], "(") ? value[0] : void 0;
    if (value.length) owner = written ?? converted ?? (counts ? name : void 0);
    const followsBlanks = owner?.text === "_" && name.text !== "_";
    if (followsBlanks) owner = name;
    const text = member(name, spec, (counts || followsBlanks) && place > 0 ? `(iota is ${place})` : "");
    const entry = brokenAt ? { ...text, line: brokenAt, unclear: true } : text;
    return { owner, member: entry, declaration: declareAlias([], name, value, "constant") };
  });
}
function withEnums(declarations, constants) {
  const enums = groupBy(
    constants.filter(({ owner }) => owner),
    ({ owner }) => owner?.text
  );
  const aliases = new Map(declarations.filter(({ kind }) => kind === "alias").map((alias) => [alias.path[0], alias]));
  const declared = [...enums.values()].flatMap((entries) => {
    const [{ owner }] = entries;
    const isBuiltIn = /^(?:u?int\d*|string|byte|rune|bool|float\d+|uintptr|Duration)$/.test(owner?.text ?? "");
    if (!owner || isBuiltIn && !entries[0].member.text.includes("iota")) return [];
    const name = isBuiltIn ? { ...owner, text: entries[0].member.name } : owner;
    const alias = aliases.get(name.text);
    const members = entries.map((entry) => entry.member);
    return declare("enum", [], name, [], { members, traits: alias?.traits ?? [], line: alias?.line ?? name.line });
  });
  const others = declarations.filter(({ kind, path }) => kind !== "alias" || !enums.has(path[0]));
  return [...others, ...declared, ...constants.map(({ declaration }) => declaration)];
}
function readGo({ tokens }) {
  const statements = statementsOf2(tokens);
  const specsOf = ([, ...rest]) => isGroup(rest[0], "(") ? statementsOf2(rest[0].items) : [rest];
  const withKeyword = (keyword) => statements.filter(([first]) => first?.text === keyword);
  return withEnums(
    [...withKeyword("type").flatMap(specsOf).flatMap(readType3), ...withKeyword("func").flatMap(readFunction2)],
    withKeyword("const").flatMap((statement) => readConstants(specsOf(statement), statement[1]?.brokenAt))
  );
}

// src/source/declarations/languages/java.ts
var isTypeKeyword3 = oneOf("class interface enum record");
var isModifier3 = oneOf("public protected private final volatile");
var startsClause = oneOf("extends implements permits");
var isSemicolon = oneOf(";");
var fold3 = (tokens) => joinAngles(joinAnnotations(tokens), isBlock);
var clauseOf = (header, keyword) => splitAt(before(after(header, oneOf(keyword)), startsClause), ",");
function readType4(statement, keyword, name, scope) {
  const header = before(statement, isBlock);
  const block = statement[header.length];
  const body = fold3(block?.items ?? []);
  const isEnum = keyword.text === "enum";
  const inner = readScope3(isEnum ? after(body, isSemicolon) : body, [...scope, name.text]);
  const components = splitAt(fold3(header.find((token) => isGroup(token, "("))?.items ?? []), ",").flatMap(fieldsOf);
  const fields = keyword.text === "interface" ? [] : inner.members;
  const bases = clauseOf(header, "extends");
  const markers = clauseOf(header, "implements").map(baseName).filter(isAboutStorage).sort();
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: isEnum ? enumMembersOf(before(body, isSemicolon)) : [...components, ...fields],
    traits: [
      ...storageAnnotations(header),
      ...bases.map((base) => `extends ${normalText(base)}`),
      ...markers.map((marker) => `implements ${marker}`)
    ],
    bases: bases.map(baseName),
    unclearAt: block ? void 0 : name.line
  });
  return [type, ...inner.declarations];
}
function readStatement2(statement, scope) {
  const head = withoutAnnotations(before(statement, oneOf("=")));
  const last = statement.at(-1);
  const at = head.findIndex(isTypeKeyword3);
  const [keyword, name] = [head[at], head[at + 1]];
  if (keyword && isWord(name)) return ofDeclarations(readType4(statement, keyword, name, scope));
  const signature = before(head, (token) => isGroup(token, "(") || isBlock(token));
  if (signature.length < head.length) {
    const method = signature.at(-1);
    const hasBody = isWord(method) && method.text !== "static" && isBlock(last);
    return hasBody ? ofDeclarations([declareFunction(scope, method, last.items, statement)]) : NOTHING;
  }
  if (has(head, "static")) return ofMembers(serialVersionOf(statement));
  if (has(head, "transient") || isMarkedNotStored(statement)) return NOTHING;
  return ofMembers(fieldsOf(statement.filter((token) => !isModifier3(token))));
}
function readScope3(folded, scope) {
  return together(splitAtBlocks(folded).map((statement) => readStatement2(statement, scope)));
}
var readJava = ({ tokens }) => readScope3(fold3(tokens), []).declarations;

// src/source/declarations/languages/kotlin.ts
var isKeyword = oneOf("val var fun class interface object typealias init constructor");
var isProperty = oneOf("val var");
var isModifier4 = oneOf(`public protected private internal open final abstract override sealed data value inline enum
  annotation inner companion const lateinit suspend operator infix tailrec external expect actual vararg`);
var endsType = oneOf("= by get set");
var isSemicolon2 = oneOf(";");
var isParentheses = (token) => isGroup(token, "(");
var foldContexts = (tokens) => joinRuns(
  tokens,
  "annotation",
  (at) => tokens[at]?.text === "context" && startsLine(tokens[at]) && isGroup(tokens[at + 1], "(") ? 2 : 0
);
var fold4 = (tokens) => joinAngles(joinAnnotations(foldContexts(tokens)), startsAnotherLine);
function startsDeclaration(tokens, at, current) {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!isKeyword(token) || previous?.text === "::" || previous?.text === ".") return false;
  if (token?.text === "object") return isWord(next) || previous?.text === "companion";
  if (token?.text === "fun") return !isGroup(next, "(") || previous?.text !== "=";
  if (token?.text === "interface") return previous?.text !== "fun";
  if (token?.text === "init") return isBlock(next);
  if (token?.text !== "constructor") return true;
  const followsClassName = current.findLast((other) => isKeyword(other) || isBlock(other) || isParentheses(other))?.text === "class";
  return isGroup(next, "(") && !followsClassName;
}
function splitDeclarations(tokens) {
  const statements = [];
  let current = [];
  tokens.forEach((token, at) => {
    if (startsDeclaration(tokens, at, current)) {
      const leads = (other, place) => isAnnotation(other) || isModifier4(other) && (startsLine(other) || !startsLine(current[place + 1] ?? token));
      const lead = current.splice(current.findLastIndex((other, place) => !leads(other, place)) + 1);
      statements.push(current);
      current = lead;
    }
    if (!isSemicolon2(token)) current.push(token);
  });
  return [...statements, current].filter((statement) => statement.length > 0);
}
var LITERAL_TYPES = [
  [/^"/, "String"],
  [/^(true|false)$/, "Boolean"],
  [/^-?[\d_]+$/, "Int"],
  [/^-?[\d_]+L$/, "Long"],
  [/^-?[\d_.]+[fF]$/, "Float"],
  [/^-?[\d_]+\.\d+$/, "Double"]
];
function inferredType(value) {
  const text = normalText(value.slice(1));
  const [, type] = LITERAL_TYPES.find(([literal]) => value.length <= 3 && literal.test(text)) ?? [];
  return type ? `: ${type}` : ` ${normalText(value)}`;
}
function readProperty(statement) {
  const [name, ...rest] = after(statement, isProperty);
  const lead = before(statement, isProperty);
  if (name?.text === "serialVersionUID") return serialVersionOf(statement);
  const isExtension = isGroup(name, "<") || has(before(rest, oneOf(": = by")), ".");
  if (isExtension || has(lead, "const") || isMarkedNotStored(lead)) return [];
  if (!isWord(name)) return [unclear(statement)];
  const endsAt = (token, at) => endsType(token) && rest[at - 1]?.text !== ".";
  const typeLength = rest.some(endsAt) ? rest.findIndex(endsAt) : rest.length;
  const [type, value] = [rest.slice(0, typeLength), rest.slice(typeLength)];
  const isComputed = value[0]?.text !== "=" && value[0]?.text !== "by" && has(value, "get");
  if (isComputed) return [];
  const written = type.filter((token, at) => !isModifier4(token) || at < type.length - 1 || !value.length);
  if (written[0]?.text !== ":" && (written.length || !value.length)) return [unclear(statement)];
  const initial = before(value, (token) => startsLine(token) && (isModifier4(token) || oneOf("get set")(token)));
  return [
    member(
      name,
      countedAnnotations(lead).join(" "),
      name.text + (written.length ? normalText(written) : inferredType(initial))
    )
  ];
}
function readType5(statement, name, scope) {
  const header = before(statement, (token) => isBlock(token) || token.text === "where");
  const body = fold4(statement.findLast(isBlock)?.items ?? []);
  const isEnum = has(header, "enum");
  const inner = readScope4(isEnum ? after(body, isSemicolon2) : body, [...scope, name.text]);
  const parameters = splitAt(fold4(before(header, oneOf(":")).find(isParentheses)?.items ?? []), ",");
  const properties = parameters.filter((parameter) => parameter.some(isProperty)).flatMap(readProperty);
  const supertypes = splitAt(after(header, oneOf(":")), ",");
  const bases = supertypes.filter((type2) => type2.some(isParentheses) && !has(type2, "by")).map((type2) => before(type2, isParentheses));
  const markers = supertypes.filter((type2) => !type2.some(isParentheses)).map(baseName).filter(isAboutStorage);
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: isEnum ? enumMembersOf(before(body, isSemicolon2)) : [...properties, ...inner.members],
    traits: [
      ...storageAnnotations(before(header, isKeyword)),
      ...[...bases.map(normalText), ...markers.sort()].map((base) => `: ${base}`)
    ],
    bases: bases.map(baseName)
  });
  return [type, ...inner.declarations];
}
function readFunction3(statement, scope) {
  const names = before(after(statement, isKeyword), isParentheses).filter(isWord);
  const name = names.at(-1);
  const body = has(statement, "=") ? after(statement, oneOf("=")) : statement.find(isBlock)?.items;
  const receiver = names.slice(0, -1).map(({ text }) => text);
  return name && body ? [declareFunction([...scope, ...receiver], name, body, statement)] : [];
}
function readStatement3(statement, scope) {
  const [keyword, name, third] = withoutAnnotations(statement).filter(
    (token, at, all) => !isModifier4(token) || isKeyword(all[at - 1])
  );
  if (has(before(statement, isKeyword), "companion")) {
    const { members, declarations } = readScope4(fold4(statement.findLast(isBlock)?.items ?? []), scope);
    return { members: members.filter(({ name: name2 }) => name2 === "serialVersionUID"), declarations };
  }
  if (isProperty(keyword)) return ofMembers(readProperty(statement));
  if (name?.text === "interface" && isWord(third)) return ofDeclarations(readType5(statement, third, scope));
  if (keyword?.text === "fun") return ofDeclarations(readFunction3(statement, scope));
  if (keyword?.text === "init" || keyword?.text === "constructor") return NOTHING;
  if (!isKeyword(keyword) || !isWord(name)) return ofMembers([unclear(statement)]);
  if (keyword?.text === "typealias") return ofDeclarations([declareAlias(scope, name, after(statement, oneOf("=")))]);
  return ofDeclarations(readType5(statement, name, scope));
}
function readScope4(folded, scope) {
  return together(splitDeclarations(folded).map((statement) => readStatement3(statement, scope)));
}
var readKotlin = ({ tokens }) => readScope4(fold4(tokens), []).declarations;

// src/source/declarations/languages/python.ts
var isEquals3 = oneOf("=");
var isColon2 = oneOf(":");
var isDefinition = oneOf("class def");
var isInitialiser = oneOf("__init__ __post_init__");
var describesLayout = oneOf("__slots__ __tablename__ __table_args__ _fields_ _pack_ model_config");
var isHarmlessArgument = oneOf(
  "default default_factory factory description title examples help_text verbose_name doc repr compare"
);
var isParentheses2 = (token) => isGroup(token, "(");
var MAKES_FIELD = /(?:[fF]ield|[cC]olumn|ForeignKey|Property|Attribute|attrib|\.ib)$|^(?:fields|models)\./;
var ENUM_BASE = /(?:Enum|Flag|Choices)$/;
var BRINGS_NO_DATA = /^(?:object|ABC|ABCMeta|Generic|Protocol)$/;
function statementsOf3(suite) {
  let decorators = [];
  return splitAt(suite, ";").flatMap((statement) => {
    if (statement[0]?.text === "@") {
      decorators.push(...joinRuns(statement, "annotation", () => statement.length));
      return [];
    }
    const whole = [...decorators, ...statement];
    decorators = [];
    const isCompound = statement.at(-2)?.text === ":" && isBlock(statement.at(-1));
    return isCompound && !statement.some(isDefinition) ? statementsOf3(statement.at(-1)?.items ?? []) : [whole];
  });
}
function fieldCall(value) {
  const [callee, list] = [normalText(value.slice(0, -1)), value.at(-1)];
  if (!isGroup(list, "(") || !MAKES_FIELD.test(callee)) return "";
  const counted = splitAt(list.items, ",").filter(([name, next]) => !(isHarmlessArgument(name) && isEquals3(next)));
  const saysNothing = !counted.length && /^(?:\w+\.)?[fF]ield$/.test(callee);
  return saysNothing ? "" : `= ${callee}(${counted.map(normalText).join(", ")})`;
}
function classField(statement) {
  const [name, next] = statement;
  if (!isWord(name) || !(isColon2(next) || isEquals3(next))) return [];
  const [declared, value] = [before(statement, isEquals3), after(statement, isEquals3)];
  if (describesLayout(name)) {
    const [list] = value;
    const entries = value.length === 1 && list?.kind === "group" ? list.items : value;
    return [member(name, `${name.text} = (${splitAt(entries, ",").map(normalText).join(", ")})`)];
  }
  if (declared.length === 2) return [unclear(statement)];
  if (isColon2(next)) return has(declared, "ClassVar") ? [] : [member(name, declared, fieldCall(value))];
  return MAKES_FIELD.test(normalText(value.slice(0, -1))) ? [member(name, declared, fieldCall(value))] : [];
}
function typeOfValue(value) {
  const [first, last] = [value[0], value.at(-1)];
  if (value.length === 1 && first?.kind === "string") return first.text.startsWith("b") ? "bytes" : "str";
  if (value.length === 1 && first?.kind === "number") return first.text.includes(".") ? "float" : "int";
  if (value.length === 1 && isGroup(first, "[")) return "list";
  if (value.length === 1 && isBlock(first)) return !first.items.length || has(first.items, ":") ? "dict" : "set";
  const called = /^(?:\w+\.)*([A-Z]\w*|list|dict|set|frozenset|tuple|deque|defaultdict|bytearray)$/.exec(
    normalText(value.slice(0, -1))
  );
  return isGroup(last, "(") ? called?.[1] : void 0;
}
function attributesIn(target, self) {
  return splitAt(target, ",").flatMap(([owner, dot, name, more]) => {
    if (owner?.kind === "group" && !dot) return attributesIn(owner.items, self);
    return owner?.text === self && dot?.text === "." && name && !more ? [name] : [];
  });
}
function assignedToSelf(initialiser) {
  const self = initialiser.find(isParentheses2)?.items[0]?.text ?? "";
  return statementsOf3(initialiser.at(-1)?.items ?? []).flatMap((statement) => {
    const parts = splitAt(statement, "=");
    const [value = []] = parts.length > 1 ? parts.splice(-1) : [];
    return parts.flatMap((target) => {
      const annotated = normalText(target.slice(before(target, isColon2).length)).slice(2) || void 0;
      if (!value.length && !annotated) return [];
      const names = attributesIn(before(target, isColon2), self);
      const hints = { annotated, assigned: names.length === 1 ? typeOfValue(value) : void 0 };
      return names.map((name) => ({ ...member(name, `self.${name.text}`), hints }));
    });
  });
}
function enumMember(statement) {
  const [name] = statement;
  const isAssigned = isWord(name) && !/^_.*_$/.test(name.text) && has(statement, "=") && !statement.some(isDefinition);
  return isAssigned ? [member(name, [...statement.slice(0, 1), ...statement.slice(before(statement, isEquals3).length)])] : [];
}
function readClass(statement, name, scope) {
  const body = statementsOf3(statement.at(-1)?.items ?? []);
  const bases = splitAt(statement.find(isParentheses2)?.items ?? [], ",").filter(
    (base) => !BRINGS_NO_DATA.test(baseName(base))
  );
  const initialisers = body.filter((inner) => isInitialiser(after(inner, isDefinition)[0]));
  const all = [...body.flatMap(classField), ...initialisers.flatMap(assignedToSelf)];
  const fields = [...groupBy(all, (field) => field.name).values()].map(([first]) => first);
  const constants = body.flatMap(enumMember);
  const isEnum = bases.some((base) => ENUM_BASE.test(baseName(base))) || bases.length > 0 && !fields.length && constants.length > 0;
  const slots = statement.some(({ kind, text }) => kind === "annotation" && text.includes("slots = True"));
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: isEnum ? constants : fields,
    traits: [
      ...storageAnnotations(statement),
      ...slots ? ["slots = True"] : [],
      ...bases.map((base) => `(${normalText(base)})`)
    ],
    bases: bases.map(baseName),
    unclearAt: isBlock(statement.at(-1)) ? void 0 : name.line
  });
  return [type, ...body.flatMap((inner) => readDefinition(inner, [...scope, name.text]))];
}
function readDefinition(statement, scope) {
  const [name] = after(statement, isDefinition);
  if (!isWord(name)) return [];
  if (has(statement, "class")) return readClass(statement, name, scope);
  if (statement.some(({ text }) => /^@(?:\w+\.)?overload$/.test(text))) return [];
  const block = statement.at(-1);
  return [
    isBlock(block) ? declareFunction(scope, name, block.items, statement) : declare("function", scope, name, statement, { unclearAt: name.line })
  ];
}
function readAlias(statement) {
  const [name, next] = statement[0]?.text === "type" ? statement.slice(1) : statement;
  const isAlias = isWord(name) && /^_?[A-Z]\w*[a-z]/.test(name.text) && has(statement, "=") && next?.text !== ".";
  return isAlias ? [declareAlias([], name, after(statement, isEquals3))] : [];
}
var readPython = ({ tokens }) => statementsOf3(nestByIndentation(tokens)).flatMap((statement) => [
  ...readDefinition(statement, []),
  ...readAlias(statement)
]);

// src/source/declarations/languages/rust.ts
var isKeyword2 = oneOf("struct enum union type fn impl trait mod");
var isVisibilityScope = oneOf("crate super self in");
var isEquals4 = oneOf("=");
var isFields = (token) => isBlock(token) || isGroup(token, "(");
function singleAttributes(content) {
  const [name, list] = content;
  if (!isGroup(list, "(")) return [normalText(content)];
  const parts = splitAt(list.items, ",");
  if (name?.text === "cfg_attr") return parts.slice(1).flatMap(singleAttributes);
  if (name?.text === "derive") return parts.map((path) => `derive(${path.at(-1)?.text ?? ""})`);
  return name?.text === "serde" ? parts.map((part) => `serde(${normalText(part)})`) : [normalText(content)];
}
function fold5(tokens) {
  const folded = joinRuns(tokens, "annotation", (at) => {
    const length = tokens[at + 1]?.text === "!" ? 3 : 2;
    return tokens[at]?.text === "#" && isGroup(tokens[at + length - 1], "[") ? length : 0;
  });
  const kept = folded.flatMap((token, at) => {
    const restrictsPub = folded[at - 1]?.text === "pub" && isGroup(token, "(") && isVisibilityScope(token.items[0]);
    if (token.text === "pub" || restrictsPub || token.text.startsWith("#![")) return [];
    if (!isAnnotation(token)) return token;
    return singleAttributes(token.items[1]?.items ?? []).map((text) => ({ ...token, text: `#[${text}]` }));
  });
  return joinAngles(kept, (token, previous) => isBlock(token) && previous?.text !== "<" && previous?.text !== ",");
}
function fieldsOf3(group) {
  const stored = splitAt(fold5(group.items), ",").filter((field) => !isMarkedNotStored(field));
  return stored.map((field, at) => {
    const plain2 = withoutAnnotations(field);
    const [first, second] = plain2;
    const isNamed = isWord(first) && second?.text === ":" && plain2.length > 2 && !has(plain2.slice(2), ":");
    if (!first || isNamed !== isBlock(group)) return unclear(field);
    return member(isNamed ? first : { ...first, text: String(at) }, countedAnnotations(field).join(" "), plain2);
  });
}
function variantOf(variant) {
  const [name, ...rest] = withoutAnnotations(variant);
  const [group, ...others] = before(rest, isEquals4);
  const fields = group && isFields(group) ? fieldsOf3(group) : [];
  const isUnderstood = !others.length && (!group || isFields(group)) && !fields.some((field) => field.unclear);
  if (!isWord(name) || !isUnderstood) return unclear(variant);
  const list = fields.map(({ text }) => text).join(", ");
  const shape = isBlock(group) ? ` { ${list} }` : `(${list})`;
  return member(
    name,
    countedAnnotations(variant).join(" "),
    name.text + (group ? shape : ""),
    rest.slice(group ? 1 : 0)
  );
}
function flagOf(flag) {
  const [keyword, name, ...value] = withoutAnnotations(flag);
  return keyword?.text === "const" && name ? member(name, [name, ...value]) : unclear(flag);
}
function countsForType(attribute) {
  const derived = /^#\[derive\((.*)\)\]$/.exec(attribute)?.[1];
  return derived === void 0 ? !attribute.startsWith("#[cfg(") : isAboutStorage(derived);
}
function readType6(statement, keyword, name, scope) {
  const rest = after(statement, (token) => token === name);
  const group = rest.find(isBlock) ?? before(rest, oneOf("where")).find(isFields);
  const traits = countedAnnotations(statement).filter(countsForType);
  const items = group?.items ?? [];
  if (keyword.text === "enum") {
    const members = splitAt(fold5(items), ",").map(variantOf);
    return declare("enum", scope, name, statement, { traits, members, unclearAt: group ? void 0 : name.line });
  }
  if (rest[0]?.text === ":") {
    const members = splitAt(fold5(items), ";").map(flagOf);
    return declare("enum", scope, name, statement, { traits: [...traits, normalText(before(rest, isBlock))], members });
  }
  if (keyword.text === "union") traits.push("union");
  return declare("type", scope, name, statement, { traits, members: group ? fieldsOf3(group) : [] });
}
function implementedType(header) {
  const type = before(has(before(header, oneOf("where")), "for") ? after(header, oneOf("for")) : header, oneOf("where"));
  return type.findLast(isWord)?.text ?? normalText(type);
}
function readStatement4(statement, scope) {
  if (has(statement, "#[cfg(test)]")) return [];
  const plain2 = withoutAnnotations(statement);
  const head = before(plain2, oneOf("= :"));
  const at = head.findIndex(isKeyword2);
  const [keyword, name] = [head[at], head[at + 1]];
  const block = plain2.findLast(isBlock);
  const inside2 = (inner) => readScope5(block?.items ?? [], inner);
  if (keyword?.text === "impl") {
    return inside2([...scope, implementedType(before(plain2.slice(at + 1), isBlock))]).filter(
      ({ kind }) => kind !== "alias"
    );
  }
  if (!keyword || !isWord(name)) {
    if (head[0]?.text === "const" && isWord(head[1]))
      return [declareAlias(scope, head[1], after(plain2, isEquals4), "constant")];
    const isMacroCall2 = plain2.at(-2)?.text === "!";
    return isMacroCall2 ? readScope5(plain2.at(-1)?.items ?? [], scope) : [];
  }
  if (keyword.text === "mod" || keyword.text === "trait") return inside2([...scope, name.text]);
  if (keyword.text === "fn") return block ? [declareFunction(scope, name, block.items, statement)] : [];
  if (keyword.text === "type") return has(plain2, "=") ? [declareAlias(scope, name, after(plain2, isEquals4))] : [];
  return [readType6(statement, keyword, name, scope)];
}
function readScope5(tokens, scope) {
  return splitAtBlocks(fold5(tokens)).flatMap((statement) => readStatement4(statement, scope));
}
var readRust = ({ tokens }) => readScope5(tokens, []);

// src/source/declarations/languages/schemas.ts
var isFlatBuffersType = oneOf("table struct enum union");
var startsThriftDefinition = oneOf("struct union exception enum typedef const service namespace include");
var endsName = (token) => token.text === "=" || isGroup(token, "(");
function flatBuffersField(field) {
  const [name, colon, type] = field;
  const isOneField = field.filter(({ text }) => text === ":").length === 1;
  return isWord(name) && colon?.text === ":" && type && isOneField ? member(name, field) : unclear(field);
}
function enumMember2(entry) {
  const [name] = entry;
  return isWord(name) ? member(name, entry) : unclear(entry);
}
function readFlatBuffers({ tokens }) {
  let scope = [];
  return splitStatements(tokens, isBlock).flatMap((statement) => {
    const [keyword, name, ...rest] = statement;
    if (keyword?.text === "namespace") scope = normalText(statement.slice(1)).split(".");
    if (!keyword || !isFlatBuffersType(keyword) || !isWord(name)) return [];
    const items = rest.find(isBlock)?.items;
    const isEnum = keyword.text === "enum" || keyword.text === "union";
    return declare(isEnum ? "enum" : "type", scope, name, statement, {
      members: isEnum ? splitAt(items ?? [], ",").map(enumMember2) : splitAt(items ?? [], ";").map(flatBuffersField),
      traits: [keyword.text, normalText(before(rest, isBlock))].filter(Boolean),
      unclearAt: items ? void 0 : name.line
    });
  });
}
function thriftField(field) {
  const declared = field.slice(0, field.findLastIndex(isWord) + 1);
  const name = before(declared, oneOf("=")).findLast(isWord);
  return name && declared.length > 1 ? member(name, field) : unclear(field);
}
function thriftMembers(items, isEnum) {
  const ids = new Set(items.filter((_, at) => items[at + 1]?.text === ":"));
  const startsMember = (last, next) => {
    if (last.kind === "mark") return false;
    return isEnum ? isWord(next) : ids.has(next) || !ids.size && startsLine(next);
  };
  const entries = splitStatements(items, startsMember).flatMap((statement) => splitAt(statement, ","));
  return entries.map(isEnum ? enumMember2 : thriftField);
}
function readThrift({ tokens }) {
  const fold7 = (list) => joinAngles(list, isBlock);
  return splitStatements(fold7(tokens), (_, next) => startsThriftDefinition(next)).flatMap((statement) => {
    const [keyword, ...rest] = statement.filter(({ text }) => text !== ",");
    const alias = keyword?.text === "typedef" && rest.findLast(isWord);
    if (alias)
      return declareAlias(
        [],
        alias,
        rest.filter((token) => token !== alias)
      );
    const [name] = before(rest, endsName);
    if (!keyword || !oneOf("struct union exception enum")(keyword) || !isWord(name)) return [];
    const block = rest.find(isBlock);
    const isEnum = keyword.text === "enum";
    return declare(isEnum ? "enum" : "type", [], name, statement, {
      members: thriftMembers(fold7(block?.items ?? []), isEnum),
      traits: [keyword.text, normalText(rest.filter((token) => isGroup(token, "(")))].filter(Boolean),
      unclearAt: block ? void 0 : name.line
    });
  });
}

// src/source/declarations/languages/sql.ts
var MAY_CREATE_TABLE = /create(?:\s|\\n)+(?:\w+\s+){0,4}table\b/i;
var isTableModifier = oneOf("or replace global local temp temporary unlogged virtual external foreign");
var isCondition = oneOf("if not exists");
var startsConstraint = oneOf("constraint primary foreign unique check exclude like fulltext spatial");
var startsOptions = oneOf(
  "without strict engine default charset collate partition partitioned inherits with using order primary"
);
var endsOptions = oneOf("; create alter drop insert update select go commit end");
var copiesAnother = oneOf("as like partition of clone");
var mayPrecedeStatement = oneOf("; begin then else");
function plain(tokens) {
  return tokens.map((token) => {
    if (isGroup(token, "[") && token.items.some(isWord))
      return { ...token, kind: "word", text: normalText(token.items).toLowerCase(), items: [] };
    if (token.kind === "group") return { ...token, items: plain(token.items) };
    return isWord(token) && !token.text.startsWith("${") ? { ...token, text: token.text.replace(/["`]/g, "").toLowerCase() } : token;
  });
}
function columnOf(entry) {
  const [first, second] = entry;
  const isFilledIn = entry.length === 1 && first?.text.startsWith("${");
  if (!first || isFilledIn || !(isWord(first) || first.kind === "string")) return unclear(entry);
  const isIndex = oneOf("key index")(first) && entry.some((token) => isGroup(token, "(") && token.items.some(isWord));
  if (first.text === "constraint" && second) return member(second, entry);
  return member(startsConstraint(first) || isIndex ? { ...first, text: normalText(entry) } : first, entry);
}
function readTable(statement) {
  const keywordAt = statement.findIndex((token, at) => at > 0 && !isTableModifier(token));
  if (statement[keywordAt]?.text !== "table") return [];
  const named = statement.slice(statement.findIndex((token, at) => at > keywordAt && !isCondition(token)));
  const length = named.findIndex((token, at) => at % 2 === 1 && token.text !== ".");
  const names = named.slice(0, length).filter(({ text }) => text !== ".").map((token) => ({ ...token, text: token.text.replaceAll('"', "") }));
  const [name, rest] = [names.at(-1), named.slice(length)];
  if (length === -1 || !name || name.kind === "mark" || /[$%{]/.test(name.text)) return [];
  const scope = names.slice(0, -1).map(({ text }) => text);
  const lead = before(rest, (token) => isGroup(token, "("));
  const list = rest[lead.length];
  if (copiesAnother(rest[0])) return [declare("table", scope, name, [], { traits: [normalText(rest)] })];
  if (!list || lead.length > 0 && !oneOf("using on")(lead[0])) return [];
  const tail = rest.slice(lead.length + 1);
  const traits = [normalText(lead), startsOptions(tail[0]) ? normalText(before(tail, endsOptions)) : ""].filter(Boolean);
  const annotations = statement.slice(1, keywordAt).map(({ text }) => text);
  return [
    declare("table", scope, name, [list], { members: splitAt(list.items, ",").map(columnOf), traits, annotations })
  ];
}
function tablesInSql(sql) {
  return everyList(tokenize(sql, LOOSE_SQL).tokens).flatMap((list) => {
    const starts = list.flatMap((token, at) => {
      const previous = list[at - 1];
      const mayStart = !previous || startsLine(token) || mayPrecedeStatement({ ...previous, text: previous.text.toLowerCase() });
      return token.text.toLowerCase() === "create" && mayStart ? at : [];
    });
    return starts.flatMap((start, at) => readTable(plain(before(list.slice(start, starts[at + 1]), oneOf(";")))));
  });
}

// src/source/declarations/languages/sql-strings.ts
var appends = oneOf("append Append AppendLine appendLine WriteString push_str StringBuilder");
var MOST_BETWEEN = 4;
function plainPiece(list, at) {
  const whole = expressionAt(list, at);
  const end = whole.findLastIndex(isString) + 1;
  return { expression: whole[end]?.text === "+" || !end ? whole : whole.slice(0, end), end: at + whole.length };
}
function appendedPiece(list, at) {
  const group = list[at];
  return appends(list[at - 1]) && isGroup(group, "(") ? { expression: group.items, end: at + 1 } : void 0;
}
function pieceAfter(list, { end }) {
  if (list[end]?.text === ",")
    return isString(list[end + 1]) ? { ...plainPiece(list, end + 1), spaced: true } : void 0;
  for (let at = end; at <= end + MOST_BETWEEN && list[at]?.text !== "{"; at++) {
    const piece = list[at - 1]?.text === "+=" ? plainPiece(list, at) : appendedPiece(list, at);
    if (piece) return piece;
  }
  return void 0;
}
function piecesFrom(list, first) {
  const pieces = [];
  let [opened, closed] = [0, 0];
  for (let piece = first; piece; piece = pieceAfter(list, piece)) {
    pieces.push(piece);
    for (const { text } of piece.expression.filter(isString)) {
      opened += text.split("(").length - 1;
      closed += text.split(")").length - 1;
    }
    if (opened > 0 && closed >= opened) break;
  }
  return pieces;
}
function movedTo(line, table) {
  const move = (inner) => inner + line - 1;
  const members = table.members.map((column) => ({ ...column, line: move(column.line) }));
  return { ...table, members, line: move(table.line), unclearAt: table.unclearAt && move(table.unclearAt) };
}
function tablesInStrings(tokens) {
  const constants = once(() => new Constants(tokens));
  const textOfPiece = ({ expression, spaced }) => (spaced ? "\n" : "") + textOf(constants().expand(partsOf(expression)));
  const taken = /* @__PURE__ */ new Set();
  return everyList(tokens).flatMap(
    (list) => list.flatMap((token, at) => {
      const appended = appendedPiece(list, at);
      const start = appended ? appended.expression[0] : token;
      if (!start || !isString(start) || taken.has(start) || !MAY_CREATE_TABLE.test(start.text)) return [];
      const pieces = piecesFrom(list, appended ?? plainPiece(list, at));
      for (const part of pieces.flatMap(({ expression }) => expression)) taken.add(part);
      return tablesInSql(pieces.map(textOfPiece).join("")).map((table) => movedTo(start.line, table));
    })
  );
}

// src/source/declarations/languages/typescript.ts
var isModifier5 = oneOf(
  "export default declare abstract async public protected private readonly override static accessor get set *"
);
var makesProperty = oneOf("public protected private readonly override");
var joinsTerms = oneOf("extends implements as satisfies in instanceof is else catch finally from");
var awaitsTerm = oneOf("extends implements keyof typeof new as satisfies class interface enum function export");
var followsName = oneOf(": ? ! = ( <");
var isEquals5 = oneOf("=");
var isParentheses3 = (token) => isGroup(token, "(");
var fold6 = (tokens) => joinAngles(joinAnnotations(tokens), startsAnotherLine);
function statementsOf4(tokens) {
  const folded = fold6(tokens);
  const names = new Set(folded.filter((_, at) => followsName(folded[at + 1]) && !isGroup(folded[at + 1], "<")));
  return splitStatements(folded, (last, next) => {
    const mayEnd = last.kind !== "annotation" && !awaitsTerm(last) && (last.kind !== "mark" || last.text === "!");
    if (!mayEnd || joinsTerms(next) && !names.has(next)) return false;
    if (isBlock(last) && (isWord(next) || next.kind === "annotation")) return true;
    return startsLine(next) && !isBlock(next) && (next.kind !== "mark" || next.text === "*" && isBlock(last));
  });
}
function withoutModifiers(statement) {
  const plain2 = withoutAnnotations(statement);
  const start = plain2.findIndex((token, at) => !isModifier5(token) || !plain2[at + 1] || followsName(plain2[at + 1]));
  return plain2.slice(start);
}
var unquoted = (token) => token.kind === "string" ? { ...token, kind: "word", text: stringValue(token) } : token;
function plainType(tokens) {
  return tokens.flatMap((token, at) => {
    const leads = at === 0 || tokens[at - 1]?.kind === "mark" && tokens[at - 1]?.text !== ">";
    if (leads && (token.text === "|" || token.text === "&")) return [];
    if (token.kind !== "group") return token;
    if (!isBlock(token)) return { ...token, items: plainType(token.items) };
    const entries = entriesOf(token).map(
      (entry) => normalText(plainType(entry.map((part, place) => place ? part : unquoted(part))))
    );
    return { ...token, kind: "word", text: `{ ${entries.join("; ")} }`, items: [] };
  });
}
var entriesOf = (block) => statementsOf4(block.items).flatMap((statement) => splitAt(statement, ","));
function inferredType2(value) {
  const text = normalText(value);
  if (/^-?\d[\d_.]*$/.test(text)) return ": number";
  if (/^(true|false)$/.test(text)) return ": boolean";
  return value.length === 1 && value[0]?.kind === "string" ? ": string" : ` = ${text}`;
}
function propertyOf(statement) {
  const plain2 = withoutModifiers(statement);
  const [first, ...rest] = before(plain2, isEquals5).filter(({ text }) => text !== "!");
  const value = after(plain2, isEquals5);
  const isTyped = has(rest.slice(0, 2), ":") && rest.at(-1)?.text !== ":";
  const runsOn = has(rest, "...") || rest.filter(oneOf(":")).length > 1 && !has(rest, "extends");
  if (!first || first.kind === "mark" || runsOn || !isTyped && rest.some(({ text }) => text !== "?"))
    return unclear(statement);
  const name = { ...first, text: normalText([unquoted(first)]) };
  const type = normalText(plainType(rest)) + (isTyped || !value.length ? "" : inferredType2(value));
  return member(name, countedAnnotations(statement).join(" "), name.text + type);
}
function functionBody(value) {
  const plain2 = value[0]?.text === "async" ? value.slice(1) : value;
  if (plain2[0]?.text === "function") return plain2.findLast(isBlock)?.items;
  const isArrow = has(plain2, "=>") && (plain2[1]?.text === "=>" || plain2[0]?.kind === "group");
  if (!isArrow) return void 0;
  const body = after(plain2, oneOf("=>"));
  return body.length === 1 && isBlock(body[0]) ? body[0].items : body;
}
function readMember2(statement, scope) {
  const plain2 = withoutModifiers(statement);
  const [name, ...rest] = plain2.filter((token, at) => at > 2 || !(token.text === "?" || isGroup(token, "<")));
  if (!name || isParentheses3(name) || isBlock(name)) return NOTHING;
  const last = plain2.at(-1);
  const isMethod = isParentheses3(rest[0]);
  const methodBody = isBlock(last) && plain2.at(-2)?.text !== ":" ? last.items : void 0;
  const body = isMethod ? methodBody : functionBody(after(plain2, isEquals5));
  const declarations = body ? [declareFunction(scope, unquoted(name), body, statement)] : [];
  if (name.text === "constructor" && isMethod) {
    const parameters = splitAt(fold6(rest[0]?.items ?? []), ",");
    return {
      members: parameters.filter((parameter) => makesProperty(withoutAnnotations(parameter)[0])).map(propertyOf),
      declarations
    };
  }
  const isStatic = has(
    before(statement, (token) => token === name),
    "static"
  );
  return isMethod || body || isStatic ? ofDeclarations(declarations) : ofMembers([propertyOf(statement)]);
}
function readType7(statement, name, scope) {
  const block = statement.findLast(isBlock);
  const inner = together((block ? entriesOf(block) : []).map((entry) => readMember2(entry, [...scope, name.text])));
  const bases = splitAt(
    before(after(statement, oneOf("extends")), (token) => token === block || token.text === "implements"),
    ","
  );
  const type = declare("type", scope, name, statement, {
    members: inner.members,
    traits: [...storageAnnotations(statement), ...bases.map((base) => `extends ${normalText(plainType(base))}`)],
    bases: bases.map(baseName),
    unclearAt: block ? void 0 : name.line
  });
  return [type, ...inner.declarations];
}
function readAlias2(statement, name, scope) {
  const target = after(statement, isEquals5);
  const [first] = target;
  const isMapped = first?.items.some((token) => isGroup(token, "[") && has(token.items, "in"));
  if (target.length === 1 && isBlock(first) && !isMapped) return readType7(statement, name, scope);
  const choices = splitAt(target, "|");
  const isEnum = choices.every(([only, other]) => !other && (only?.kind === "string" || only?.kind === "number"));
  const members = isEnum ? choices.flat().map((choice) => member(choice, [choice])) : [];
  const traits = isEnum ? [] : [`= ${normalText(plainType(target))}`];
  return [
    declare(isEnum ? "enum" : "alias", scope, name, statement, {
      members,
      traits,
      unclearAt: target.length ? void 0 : name.line
    })
  ];
}
function readStatement5(statement, scope) {
  const plain2 = withoutModifiers(statement).filter(
    (token, at, all) => token.text !== "*" || all[at - 1]?.text !== "function"
  );
  const [keyword, name] = plain2[1]?.text === "enum" ? plain2.slice(1) : plain2;
  const block = statement.findLast(isBlock);
  if (keyword?.text === "global" || keyword?.text === "module" && !isWord(name))
    return readScope6(block?.items ?? [], scope);
  if (!isWord(name)) return [];
  switch (keyword?.text) {
    case "class":
    case "interface":
      return readType7(statement, name, scope);
    case "type":
      return readAlias2(statement, name, scope);
    case "enum": {
      const entries = splitAt(block?.items ?? [], ",").map(
        (entry) => entry.map((part, at) => at ? part : unquoted(part))
      );
      return [
        declare("enum", scope, name, statement, {
          members: entries.flatMap(enumMembersOf),
          unclearAt: block ? void 0 : name.line
        })
      ];
    }
    case "namespace":
    case "module":
      return readScope6(block?.items ?? [], [
        ...scope,
        ...plain2.slice(1).filter(isWord).map(({ text }) => text)
      ]);
    case "function":
      return block && block === statement.at(-1) ? [declareFunction(scope, name, block.items, statement)] : [];
    case "const":
    case "let":
    case "var": {
      const body = functionBody(after(plain2, isEquals5));
      return body ? [declareFunction(scope, name, body, statement)] : [];
    }
    default:
      return [];
  }
}
function readScope6(tokens, scope) {
  return statementsOf4(tokens).flatMap((statement) => readStatement5(statement, scope));
}
var readTypeScript = ({ tokens }) => readScope6(tokens, []);

// src/source/declarations/index.ts
var LANGUAGES = [
  { names: /\.rs$/i, dialect: RUST, read: readRust },
  { names: /\.go$/i, dialect: GO, read: readGo },
  { names: /\.java$/i, dialect: JAVA, read: readJava },
  { names: /\.kts?$/i, dialect: KOTLIN, read: readKotlin },
  { names: /\.cs$/i, dialect: CSHARP, read: readCSharp },
  { names: /\.(?:[ch](?:pp|xx|\+\+)?|cc|hh|inl|ipp|tcc|cuh?)(?:\.in)?$/i, dialect: C, read: readC },
  { names: /\.[cm]?[jt]sx?$/i, dialect: TYPESCRIPT, read: readTypeScript },
  { names: /\.py[iw]?$/i, dialect: PYTHON, read: readPython },
  { names: /\.fbs$/i, dialect: FLATBUFFERS, read: readFlatBuffers },
  { names: /\.thrift$/i, dialect: THRIFT, read: readThrift }
];
function tablesElsewhere(path, text) {
  if (!MAY_CREATE_TABLE.test(text)) return [];
  if (/\.(?:sql|ddl|cql|psql|sq|sqm)$/i.test(path)) return tablesInSql(text);
  const { code } = readSource(path, text);
  const quoted = tablesInStrings(tokenize(code, ANY_OTHER).tokens);
  const names = new Set(quoted.map(({ path: path2 }) => path2.join(".")));
  return [...quoted, ...tablesInSql(code).filter(({ path: path2 }) => !names.has(path2.join(".")))];
}
function readDeclarations(path, text) {
  const language = LANGUAGES.find(({ names }) => names.test(path));
  if (!language) return { declarations: tablesElsewhere(path, text) };
  const tree = tokenize(text, language.dialect);
  const { brokenAt, strayAt = 0 } = tree;
  const declared = language.read(tree).map((found) => found.line <= strayAt ? { ...found, unclearAt: strayAt } : found);
  const tables = MAY_CREATE_TABLE.test(text) ? tablesInStrings(tree.tokens) : [];
  return { declarations: [...declared, ...tables], brokenAt };
}

export {
  readDeclarations
};
