import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Constants,
  isString,
  partsOf,
  textOf
} from "./source-constants-texts.js";
import {
  endsTypes,
  expressionAt,
  isBlock,
  joinAngles,
  joinAnnotations,
  joinOperators,
  joinRuns,
  tokenize
} from "./source-constants-definitions.js";
import {
  readSource
} from "./source-source.js";
import {
  normalText,
  stringValue
} from "./source-lexer-tokens.js";
import {
  C,
  CSHARP,
  FLATBUFFERS,
  GO,
  JAVA,
  KOTLIN,
  LOOSE_SQL,
  PRISMA,
  PYTHON,
  RUST,
  THRIFT,
  TYPESCRIPT,
  after,
  before,
  everyList,
  has,
  isGroup,
  isWord,
  languageOf,
  oneOf,
  splitAt,
  startsLine
} from "./source-languages-index.js";
import {
  LIMITS
} from "./limits.js";
import {
  once
} from "./async.js";
import {
  flatMap,
  groupBy,
  tight,
  unique
} from "./collections.js";

// src/source/declarations/annotations.ts
var HARMLESS = new RegExp(
  `^(?:${[
    "Deprecated|Obsolete|Suppress\\w*|Override|SafeVarargs|OptIn|Keep|Generated\\w*|VisibleFor\\w+|RestrictTo|Serial",
    "Jvm(?:Field|Static|Name|Overloads)|Volatile|GuardedBy|Getter|Setter|ToString|EqualsAndHashCode",
    "Internal|Public|PublicEvolving|Experimental\\w*|Beta|Description|Debugger\\w+|EditorBrowsable",
    "Api\\w*|Since\\w*|Schema|Comment|Display\\w*|nodiscard|maybe_unused|unused",
    "doc|allow|warn|deny|forbid|expect|must_use|non_exhaustive|inline|rustfmt|clippy|automatically_derived",
    "default|derivative|educe|builder|getset|error|pin|pin_project|pyclass|pyo3|wasm_bindgen|schemars|arg|clap|command"
  ].join("|")})$`,
  "i"
);
var ABOUT_STORAGE = new RegExp(
  [
    "seriali[sz]|serialname|serde|externaliz|parcel|pickle|marshal|[ed][ne]cod|coder|codec|borsh|archiv|pack|bytes|^pod$|repr",
    "json|xml|yaml|bson|cbor|proto|avro|thrift|kryo|jackson|moshi|message|oneof|enumeration|readable|writable",
    "entity|table$|^table|column|document|embed|persist|index|inherit|discrimin|convert|schema$|key|fts\\d|database",
    "contract|layout|align|union|typeinfo|typealias|typename|knowntype|polymorph|^flags$|^access$|inline$|format",
    "^(?:id|lob|basic|temporal|enumerated|expose|(?:one|many)to(?:one|many))$"
  ].join("|"),
  "i"
);
var LOOKS_LIKE_STORAGE = /^(?:Im)?mutable$|^Stable$|^Injectable$|^Documented$|^(?:Json|To)?Schema$|^SuppressMessage$|^P(?:re|ost)Persist$/i;
var GIVES_A_NAME = /^[^(]*\((?:\{ )?(?:\w*(?:name|value|collection)(?: =|:) )?"/i;
var HELP_TEXT = /(?<=[(,] ?|\{ )(?:\w*message|description|comment)(?: =|:) "[^"]*"(?:, | )?/gi;
var NOT_STORED = /^(?:Transient|NonSerialized|Ignore)$/;
function annotationName(text) {
  const derived = /^#\[derive\((.*)\)\]$/.exec(text)?.[1];
  if (derived) return derived;
  const [head = ""] = text.split(/[(=]/, 1);
  const names = head.match(/\w+/g) ?? [];
  const name = head.startsWith("#") || head.includes(".") && HARMLESS.test(names[0] ?? "") ? names[0] : names.at(-1);
  return name?.replace(/(?<=.)Attribute$/, "") ?? "";
}
var isAnnotation = ({ kind }) => kind === "annotation";
var withoutAnnotations = (tokens) => tokens.filter((token) => !isAnnotation(token));
var isAboutStorage = (name) => ABOUT_STORAGE.test(name) && !LOOKS_LIKE_STORAGE.test(name);
var storageMarkers = (interfaces) => interfaces.filter(isAboutStorage).sort();
var DEFAULT_TARGET = /^@(?:field|property|param): ?/;
var withoutHelp = (text) => text.replace(HELP_TEXT, "").replaceAll(", )", ")").replaceAll(", }", " }").replace(/\((?:\{ \})?\)(?=\]?$)/, "");
function sortedTexts(tokens, counts) {
  const counted = tokens.filter((token) => isAnnotation(token) && counts(annotationName(token.text), token.text));
  return counted.map(({ text }) => withoutHelp(text.replace(DEFAULT_TARGET, "@"))).sort();
}
var countedAnnotations = (tokens) => sortedTexts(tokens, (name) => !HARMLESS.test(name));
var decidesStorage = (name, text) => isAboutStorage(name) || GIVES_A_NAME.test(text) && !HARMLESS.test(name);
var storageAnnotations = (tokens) => sortedTexts(tokens, decidesStorage);
var accessorAnnotations = (tokens) => sortedTexts(tokens, (name, text) => decidesStorage(name, text) && !name.includes("Ignore"));
var isMarkedNotStored = (tokens) => tokens.some(
  (token) => isAnnotation(token) && (NOT_STORED.test(annotationName(token.text)) || token.text === "#[serde(skip)]")
);

// src/source/declarations/declaration.ts
var [TABLE, MODEL] = ["@table", "@model"];
function declare(kind, scope, name, tokens, { isCut, ...parts }) {
  const unclearAt = tokens.find(({ brokenAt }) => brokenAt)?.brokenAt ?? parts.members?.find(({ unclear: unclear2 }) => unclear2)?.line ?? (isCut ? name.line : parts.unclearAt);
  const annotations = parts.annotations ?? tokens.filter((token) => token.kind === "annotation").map(({ text }) => text);
  return {
    kind,
    path: scope.concat(name.text),
    line: name.line,
    ...parts,
    annotations: tight(annotations),
    traits: tight(parts.traits),
    bases: tight(parts.bases),
    members: tight(parts.members),
    unclearAt
  };
}
function textBeside(name, tokens) {
  const conditions = tokens.map(({ condition = "" }) => condition.replace(name.condition ?? "", "").trim());
  const own = unique(conditions).filter(Boolean);
  return normalText(tokens) + (own.length ? ` (${own.join(", ")})` : "");
}
function declareAlias(scope, name, target, parameters = []) {
  return declare("alias", scope, name, target, { traits: [...parameters, `= ${textBeside(name, target)}`] });
}
function declareConstant(scope, name, value) {
  const [tokens, text] = typeof value === "string" ? [[], value] : [value, textBeside(name, value)];
  return declare("constant", scope, name, tokens, { traits: [`= ${text}`] });
}
function member(name, ...parts) {
  const tokens = [name, ...parts.flatMap((part) => typeof part === "string" ? [] : part)];
  const texts = parts.map((part) => typeof part === "string" ? part : normalText(part));
  const under2 = unique(tokens.flatMap(({ condition }) => condition ?? [])).join(", ");
  return { name: name.text, text: [...texts, under2 && `(${under2})`].filter(Boolean).join(" "), line: name.line };
}
var unclear = (tokens) => ({
  name: "",
  text: normalText(tokens),
  line: tokens[0]?.line ?? 1,
  unclear: true
});
var membersIn = (found) => found.filter((one) => "text" in one);
var declarationsIn = (found) => found.filter((one) => "kind" in one);
var wordsOf = (tokens) => tokens.filter(isWord).map(({ text }) => text);

// src/source/lexer/preprocessor.ts
function underConditions(tokens) {
  const open = [];
  let condition = "";
  const kept = [];
  for (const token of tokens) {
    if (token.kind !== "directive") {
      if (condition) token.condition = condition;
      kept.push(token);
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
    if (statement.tokens.length) statements.push(tight(statement.tokens));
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

// src/source/declarations/languages/marks.ts
var isEquals = oneOf("=");
var isColon = oneOf(":");
var isSemicolon = oneOf(";");
var isParentheses = (token) => isGroup(token, "(");

// src/source/declarations/languages/fields.ts
var isPointer = oneOf("* & && ^");
var mayStandInType = oneOf("* & && ^ . :: ? ...");
var isPointerName = (token, next) => isGroup(token, "(") && token.items.some(isPointer) && (isGroup(next, "(") || isGroup(next, "["));
var isPlainWord = (token) => isWord(token) && !token.items.length;
function placeOfName(declarator) {
  const pointer = declarator.findIndex((token, at) => isPointerName(token, declarator[at + 1]));
  return pointer === -1 ? before(declarator, isColon).findLastIndex(isPlainWord) : pointer;
}
var nameIn = (declarator) => {
  const token = declarator[placeOfName(declarator)];
  const inner = token?.kind === "group" && token.items.findLast(isWord);
  return inner ? { ...inner, condition: token.condition } : token;
};
var withoutValue = (declarator) => before(declarator, (token) => token.text === "=" || isBlock(token));
function declaratorsOf(statement) {
  const [first = [], ...others] = splitAt(statement, ",").map(withoutValue);
  const type = before(first.slice(0, Math.max(0, placeOfName(first))), isPointer);
  return [first, ...others.map((declarator) => [...type, ...declarator])];
}
function isWellFormed(declarator) {
  const head = before(declarator, isColon);
  const hasTypeAndName = head.length > 1 || head.length < declarator.length;
  return hasTypeAndName && head.every((token) => isWord(token) || token.kind === "group" || mayStandInType(token));
}
function fieldsOf(statement) {
  const annotations = countedAnnotations(before(statement, isEquals)).join(" ");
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
var namedParameters = (parameters) => splitAt(parameters, ",").flatMap(accessorAnnotations);
var storedFieldsOfEnum = (fields) => fields.map(({ text }) => text).filter((text) => /@[\w: ]*(?:Json|Enum)Value\b/.test(text));
var baseName = (type) => type.findLast(isWord)?.text ?? "";
function typeParameters(list) {
  if (!isGroup(list, "<") && !isGroup(list, "[")) return [];
  const parameters = splitAt(withoutAnnotations(list.items), ",").filter(([first]) => !first?.text.startsWith("'")).map((parameter) => {
    const declared = before(parameter, oneOf(": = extends"));
    const rest = has(parameter, ":") ? before(parameter, isEquals) : declared;
    return normalText([...declared.slice(-1), ...parameter.slice(rest.length)]);
  });
  return parameters.length > 1 || parameters[0]?.includes(" ") ? [`<${parameters.join(", ")}>`] : [];
}
function constantsOf(statement, scope) {
  return splitAt(withoutAnnotations(statement), ",").flatMap((declarator) => {
    const name = nameIn(before(declarator, isEquals));
    return name && has(declarator, "=") ? declareConstant(scope, name, after(declarator, isEquals)) : [];
  });
}
var isForSerialisation = oneOf("serialVersionUID serialPersistentFields");
function serialVersionOf(statement) {
  const name = before(statement, isEquals).find(isForSerialisation);
  const value = statement.slice(before(statement, isEquals).length);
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
var startsMember = (previous) => !previous || previous.text === ";";
var needsNoType = (name) => !isWord(name) || isBuiltInType(name) || /^(?:operator\b|explicit$|_?[sS]tatic_assert$)/.test(name.text);
function callsMacro(tokens, at, className) {
  const [earlier, previous, name, list, next] = [-2, -1, 0, 1, 2].map((offset) => tokens[at + offset]);
  if (!name || !isGroup(list, "(") || isPointerName(list, next)) return false;
  if (takesType(name)) return true;
  if (name.text === className) return false;
  if (!MACRO_NAME.test(name.text)) return className !== void 0 && startsMember(previous) && !needsNoType(name);
  if (!previous || mayPrecedeMacro(previous) || previous.kind === "group" || isAnnotation(previous)) {
    return !isGroup(previous, "<") || earlier?.text === "template";
  }
  const followsDeclarator = isWord(previous) && !isBuiltInType(previous) && earlier !== void 0 && !mayPrecedeMacro(earlier);
  return name.text.includes("_") && (followsDeclarator || isMacro(previous)) && !isBlock(next);
}
function joinTokens(raw, className) {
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
  const at = signature.findIndex(isParentheses);
  if (at < 1) return -1;
  if (!isPointerName(signature[at], signature[at + 1])) return at - 1;
  return signature[at]?.items.some(isParentheses) ? at - 1 : -1;
}
function typeHeaderOf(head) {
  const lead = before(head, isBlock);
  const at = lead.findIndex(isTypeKeyword);
  if (at === -1 || functionNameAt(has(lead.slice(0, at), "requires") ? lead.slice(at) : lead) !== -1) return void 0;
  const [keyword, type, name] = lead.slice(at);
  const hasTwoNames = keyword?.text !== "enum" && isWord(type) && !isMacro(type) && isWord(name) && name.text !== "final";
  const holdsValue = hasTwoNames && !has(head[lead.length]?.items ?? [], ";");
  return holdsValue || lead.some(oneOf("* &")) ? void 0 : lead.slice(at);
}
var isLoneAngle = (token) => token?.kind === "mark" && (token.text === "<" || token.text === ">");
function tangledType(statement) {
  const lead = before(statement, isBlock);
  const at = lead.findLastIndex(isTypeKeyword);
  const isTangled = lead.some(isLoneAngle);
  const isDefined = at !== -1 && lead.length < statement.length && oneOf("{ : < final")(statement[at + 2]);
  return isTangled && isDefined ? lead[at + 1] : void 0;
}
function withoutAccessLabels(tokens) {
  const isLabel = (at) => isAccess(tokens[at]) && (tokens[at + 1]?.text === ":" || isAccess(tokens[at + 1]));
  return tokens.map(
    (token, at) => isLabel(at) || token.text === ":" && isLabel(at - 1) ? { ...token, text: ";" } : token
  );
}
function statementsOf(tokens, className) {
  return splitStatements(withoutAccessLabels(joinTokens(tokens, className)), (last, next, statement) => {
    if (statement.tokens.length === 1 && isMacroCall(last)) return next.line > last.line && !isBlock(next);
    const assigns = statement.assigns && !isLoneAngle(statement.tokens[1]);
    if (!isBlock(last) || assigns || continuesAfterBlock(next)) return false;
    const isFirstBlock = statement.tokens.find(isBlock) === last;
    return !isFirstBlock || !typeHeaderOf(statement.tokens);
  });
}

// src/source/declarations/languages/c.ts
var isNotData = oneOf("static friend using static_assert _Static_assert template extern constexpr");
var isModifier = oneOf("mutable volatile __extension__");
var isAccess2 = oneOf("public protected private");
var inside = (scope, names) => ({ ...scope, path: [...scope.path, ...wordsOf(names)] });
function qualifiedName(tokens) {
  const plain2 = tokens.filter((token) => !isGroup(token, "<"));
  let start = plain2.length - 1;
  while (plain2[start - 1]?.text === "::" && isWord(plain2[start - 2])) start -= 2;
  return plain2.slice(start).filter(isWord);
}
function enumBody(block, scope) {
  const entries = splitAt(joinTokens(block.items), ",");
  const members = entries.flatMap((entry) => {
    const [first] = entry;
    return first && entry.some(isMacro) && !has(entry, "=") ? [{ ...member(first, entry), embedded: isMacroCall(first) }] : enumMembersOf(entry);
  });
  const constants = entries.flatMap(([name, ...rest], at) => {
    const counted = at ? `${entries[at - 1]?.[0]?.text ?? ""} + 1` : "0";
    return isWord(name) ? declareConstant(scope, name, has(rest, "=") ? after(rest, isEquals) : counted) : [];
  });
  return [...members, ...constants];
}
var setsPadding = (token) => (isAnnotation(token) || isMacro(token) || token.text.startsWith("__")) && /pack(?:ed)?(?![a-z])|align/i.test(token.text);
var templateParameters = ([keyword, list]) => keyword?.text === "template" ? typeParameters(list) : [];
function definitionOf(statement, header, block, scope, outer) {
  const isEnum = has(header, "enum");
  const found = isEnum ? enumBody(block, (header.some(oneOf("class struct")) ? scope : outer).path) : readScope(block.items, { ...scope, inType: true });
  const bases = splitAt(after(header, isColon), ",").map((base) => base.filter((token) => !isAccess2(token)));
  const packing = isEnum ? "" : scope.packingAt(block.line);
  const traits = [
    has(header, "union") ? "union" : "",
    ...templateParameters(statement),
    // The arguments that a template is specialised for
    normalText(before(header, isColon).filter((token) => isGroup(token, "<"))),
    packing && `#pragma pack(${packing})`,
    ...statement.filter(setsPadding).map((token) => textBeside(block, [token])),
    ...bases.map((base) => `: ${textBeside(block, base)}`)
  ];
  const included = block.items.find(({ text }) => text.startsWith("#include"));
  const parts = { members: membersIn(found), traits: traits.filter(Boolean), bases: bases.map(baseName) };
  return { parts: { ...parts, unclearAt: included?.line }, nested: declarationsIn(found) };
}
function readType(statement, header, block, scope) {
  const isName = (token) => !isAnnotation(token) && !setsPadding(token);
  const title = before(header, isColon).filter(
    (token) => isName(token) && !isTypeKeyword(token) && token.text !== "final"
  );
  const tag = qualifiedName(title.filter((token) => !isMacroCall(token)));
  const declarators = after(statement, (token) => token === block).filter(isName);
  const isTypedef = has(statement, "typedef");
  const typedefs = isTypedef ? splitAt(declarators, ",") : [];
  const aliases = typedefs.flatMap(([name2, more]) => isWord(name2) && !more ? name2 : []);
  const names = [...tag.slice(-1), ...aliases.filter(({ text }) => text !== tag.at(-1)?.text)];
  const outer = inside(scope, tag.slice(0, -1));
  const kind = has(header, "enum") ? "enum" : "type";
  const { parts, nested } = definitionOf(statement, header, block, inside(outer, names.slice(0, 1)), outer);
  const derived = typedefs.flatMap((declarator) => {
    const name2 = nameIn(declarator);
    if (!name2 || declarator.length === 1) return [];
    const shape = declarator.filter((token) => token !== name2);
    if (names[0]) return declareAlias(outer.path, name2, [names[0], ...shape]);
    return declare(kind, outer.path, name2, statement, { ...parts, traits: [...parts.traits, normalText(shape)] });
  });
  const declarations = [
    ...names.map((name2) => declare(kind, outer.path, name2, statement, parts)),
    ...derived,
    ...nested
  ];
  const isAnonymous = !tag.length && kind === "type";
  if (isTypedef || has(statement, "static") || !(declarators.length || isAnonymous)) return declarations;
  const [keyword = block] = header;
  const inner = [
    ...parts.traits.filter((trait) => trait !== "union" && !trait.startsWith("#")),
    ...parts.members.map(({ text }) => text)
  ];
  const name = nameIn(before(declarators, isEquals)) ?? keyword;
  const field = member(name, `${keyword.text} { ${inner.join("; ")} }`, declarators);
  const isUnclear = parts.unclearAt !== void 0 || parts.members.some((other) => other.unclear);
  return [isUnclear ? unclear(statement) : field, ...declarations];
}
function readTypedef(statement, scope) {
  return declaratorsOf(statement.filter(({ text }) => text !== "typedef")).flatMap((declarator) => {
    const name = nameIn(withoutAnnotations(declarator));
    const target = declarator.filter((token) => token !== name);
    const isOwnTag = target.length === 2 && isTypeKeyword(target[0]) && target[1]?.text === name?.text;
    return name && !isOwnTag ? declareAlias(scope.path, name, target) : [];
  });
}
function readFunction(statement, nameAt, scope) {
  const names = qualifiedName(statement.slice(0, nameAt + 1).filter(({ text }) => text !== "~"));
  const [name, block] = [names.at(-1), statement.at(-1)];
  if (!name || !isBlock(block)) return [];
  const initialised = after(statement.slice(nameAt, -1), isColon);
  const body = initialised.length ? { items: [...initialised, ...block.items] } : block;
  const isDestructor = statement[nameAt - 1]?.text === "~";
  const shown = isDestructor ? { ...name, text: `~${name.text}` } : name;
  return [declare("function", inside(scope, names.slice(0, -1)).path, shown, statement, { body })];
}
function readStatement(statement, scope) {
  const head = before(statement, isEquals);
  const [first, second] = statement;
  const block = head.find(isBlock);
  if (block && has(head, "namespace")) {
    const names = before(after(head, oneOf("namespace")), isBlock).filter((token) => !isMacroCall(token));
    return readScope(block.items, inside(scope, names));
  }
  if (block && head[head.indexOf(block) - 1]?.kind === "string") return readScope(block.items, scope);
  const tangled = tangledType(statement);
  if (tangled) return [declare("type", scope.path, tangled, statement, { isCut: true })];
  const header = typeHeaderOf(head);
  if (block && header) return readType(statement, header, block, scope);
  if (has(head, "typedef")) return readTypedef(statement, scope);
  const nameAt = functionNameAt(head);
  if (nameAt !== -1) return readFunction(statement, nameAt, scope);
  const name = nameIn(withoutAnnotations(head));
  const value = after(statement, isEquals);
  if (name && value.length && has(head, "using"))
    return [declareAlias(scope.path, name, value, templateParameters(head))];
  if (head.some(isNotData) || has(head, "const") && !scope.inType) {
    const initial = block?.items ?? value;
    return name && initial.length ? [declareConstant(scope.path, name, initial)] : [];
  }
  const isForward = isTypeKeyword(first) && (statement.length === 2 || isTypeKeyword(second));
  if (isForward || !withoutAnnotations(statement).length) return [];
  if (statement.every(isMacro) || isWord(first) && !second)
    return statement.filter(mayHoldData).map((macro) => ({ ...member(macro, [macro]), embedded: true }));
  return fieldsOf(statement.filter((token) => !isModifier(token)));
}
function readScope(tokens, scope) {
  return statementsOf(tokens, scope.path.at(-1)).flatMap((statement) => readStatement(statement, scope));
}
function readC({ tokens, directives }) {
  const macros = directives.flatMap(
    ({ items: [keyword, name, ...value] }) => keyword?.text === "define" && name ? declareConstant([], name, value) : []
  );
  return [...declarationsIn(readScope(tokens, { path: [], packingAt: packingFinder(directives) })), ...macros];
}

// src/source/declarations/languages/csharp.ts
var isTypeKeyword2 = oneOf("class struct interface enum record");
var isModifier2 = oneOf(
  "public protected private internal readonly volatile virtual override sealed abstract new required unsafe partial"
);
var isNotData2 = oneOf("static const event delegate this");
var mayPrecedeType = oneOf("static const event delegate async extern ref");
var startsValue = oneOf("= =>");
var endsEntry = oneOf("; ,");
var attributesIn = (list) => splitAt(list.items, ",").map((items) => ({ ...list, kind: "annotation", text: `[${normalText(items)}]`, items }));
function joinAttributes(tokens) {
  const joined = [];
  for (const token of tokens) {
    const previous = joined.at(-1);
    const atStart = !previous || endsEntry(previous) || isBlock(previous) || previous.kind === "annotation";
    if (atStart && isGroup(token, "[")) joined.push(...attributesIn(token));
    else joined.push(token);
  }
  return joined;
}
var joinTokens2 = (tokens) => joinAngles(joinOperators(joinAttributes(underConditions(tokens))), isBlock);
function readType2(statement, name, scope) {
  const header = before(statement, (token) => isBlock(token) || token.text === "where");
  const body = joinTokens2(statement.find(isBlock)?.items ?? []);
  const isEnum = has(header, "enum");
  const inner = isEnum ? enumMembersOf(body) : readScope2(body, [...scope, name.text]);
  const parameters = before(header, isColon).find(isParentheses);
  const positional = has(header, "record") ? splitAt(joinTokens2(parameters?.items ?? []), ",").flatMap(fieldsOf) : [];
  const constructors = body.filter((token, at) => body[at - 1]?.text === name.text && isParentheses(token));
  const bases = splitAt(after(header, isColon), ",").map((base) => before(base, isParentheses)).filter((base) => has(header, "interface") || !/^I(?!Serializable)[A-Z][a-z]/.test(baseName(base)));
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: [...positional, ...membersIn(inner)],
    traits: [
      ...storageAnnotations(header),
      ...typeParameters(header[header.indexOf(name) + 1]),
      ...constructors.flatMap(({ items }) => namedParameters(joinTokens2(items))),
      ...bases.map((base) => `: ${textBeside(name, base)}`)
    ],
    bases: bases.map(baseName),
    partial: has(header, "partial")
  });
  return [type, ...declarationsIn(inner)];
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
    const body = block ?? (expression && { items: expression });
    return body ? [declare("function", scope, method, statement, { body })] : [];
  }
  if (has(head, "const") || has(head, "using") || has(head, "static") && has(head, "readonly"))
    return constantsOf(statement, scope);
  if (head.some(isNotData2) || isMarkedNotStored(declared)) return [];
  const isComputed = expression !== void 0 || block !== void 0 && !storesValue(block.items);
  if (isComputed && !accessorAnnotations(declared).length) return [];
  return fieldsOf((isComputed ? declared : statement).filter((token) => !isModifier2(token)));
}
function readScope2(joined, outer) {
  let scope = outer;
  return splitAtBlocks(joined).flatMap((statement) => {
    const head = withoutAnnotations(before(statement, (token) => startsValue(token) || token.text === "where"));
    if (head[0]?.text === "namespace") {
      const inner = [...outer, ...wordsOf(head.slice(1))];
      const block = statement.find(isBlock);
      if (block) return readScope2(joinTokens2(block.items), inner);
      scope = inner;
      return [];
    }
    const name = head.find((token, at) => isWord(token) && !isTypeKeyword2(token) && isTypeKeyword2(head[at - 1]));
    return name ? readType2(statement, name, scope) : readMember(statement, scope);
  });
}
var readCSharp = ({ tokens }) => declarationsIn(readScope2(joinTokens2(tokens), []));

// src/source/declarations/languages/go.ts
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
  if (embedded) return [{ ...member(embedded, field, tag), embedded: true }];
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
  const target = rest.slice(hasParameters ? 1 : 0).filter((token) => !isEquals(token));
  const [keyword, block] = target;
  const parameters = hasParameters ? splitAt(rest[0]?.items ?? [], ",").map(([first]) => first?.text) : [];
  const traits = parameters.length > 1 ? [`[${parameters.join(", ")}]`] : [];
  if (!opensTypeBlock(keyword)) return [declareAlias([], name, target, traits)];
  const fields = keyword?.text === "struct" ? statementsOf2(block?.items ?? []) : [];
  return [declare("type", [], name, statement, { members: fields.flatMap(fieldsOf2), traits, isCut: !isBlock(block) })];
}
function readFunction2(statement) {
  const receiver = isGroup(statement[1], "(") ? statement[1].items.findLast(isWord) : void 0;
  const name = statement[receiver ? 2 : 1];
  const block = statement.at(-1);
  if (!isWord(name) || !isBlock(block)) return [];
  return [declare("function", receiver ? [receiver.text] : [], name, statement, { body: block })];
}
function readConstants(specs, brokenAt) {
  let owner;
  let repeated = [];
  return specs.flatMap((spec, place) => {
    const [name] = spec;
    if (!isWord(name)) return [];
    const value = after(spec, isEquals);
    if (value.length) repeated = value;
    const counts = [...everyList(repeated)].some((list) => has(list, "iota"));
    const targets = splitAt(before(spec, isEquals), ",");
    const written = targets.at(-1)?.slice(1).at(-1);
    const converted = value.length === 2 && isWord(value[0]) && isGroup(value[1], "(") ? value[0] : void 0;
    if (value.length) owner = written ?? converted ?? (counts ? name : void 0);
    const followsBlanks = owner?.text === "_" && name.text !== "_";
    if (followsBlanks) owner = name;
    const count = counts && place > 0 ? `(iota is ${place})` : "";
    const text = member(name, spec, value.length || followsBlanks ? count : "");
    const entry = brokenAt ? { ...text, line: brokenAt, unclear: true } : text;
    const names = targets.flatMap(([first]) => first ?? []);
    const declarations = names.map((one) => declareConstant([], one, `${normalText(repeated)} ${count}`.trim()));
    return { owner, member: entry, declarations };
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
  return [...others, ...declared, ...constants.flatMap((constant) => constant.declarations)];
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
var GENERATES_FIELDS = /^@(?:AutoValue|Value\.Immutable)(?![\w.])/;
var joinTokens3 = (tokens) => joinAngles(joinAnnotations(tokens), isBlock);
var clauseOf = (header, keyword) => splitAt(before(after(header, oneOf(keyword)), startsClause), ",");
function accessorOf(statement, type, fields) {
  const head = before(statement, (token) => isBlock(token) || oneOf("= throws")(token));
  const [name, list] = head.slice(-2);
  if (!isGroup(list, "(") || head.some(isTypeKeyword3)) return [];
  const parameters = namedParameters(joinTokens3(list.items));
  const hidesField = fields.has(name?.text.replace(/^(?:get|is)/, "").toLowerCase() ?? "");
  const annotations = (hidesField ? storageAnnotations : accessorAnnotations)(head);
  if (hidesField && isMarkedNotStored(head)) annotations.push("@Transient");
  const isGenerated = !list.items.length && !statement.some(isBlock) && type.some(({ text }) => GENERATES_FIELDS.test(text));
  if (!annotations.length && !parameters.length && !isGenerated) return [];
  const signature = withoutAnnotations(head.slice(0, -1)).filter((token) => !isModifier3(token));
  return [[...annotations, `${normalText(signature)}(${parameters.join(", ")})`].join(" ")];
}
function readType4(statement, keyword, name, scope) {
  const header = before(statement, isBlock);
  const block = statement[header.length];
  const body = joinTokens3(block?.items ?? []);
  const isEnum = keyword.text === "enum";
  const statements = splitAtBlocks(isEnum ? after(body, isSemicolon) : body);
  const inner = statements.flatMap((one) => readStatement2(one, [...scope, name.text], keyword.text === "interface"));
  const components = header.find(isParentheses)?.items ?? [];
  const fields = [...splitAt(joinTokens3(components), ",").flatMap(fieldsOf), ...membersIn(inner)];
  const names = new Set(fields.map((field) => field.name.toLowerCase()));
  const bases = clauseOf(header, "extends");
  const interfaces = clauseOf(header, "implements").map(baseName);
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: isEnum ? enumMembersOf(before(body, isSemicolon)) : fields,
    traits: [
      ...storageAnnotations(header),
      ...typeParameters(header[header.indexOf(name) + 1]),
      ...bases.map((base) => `extends ${normalText(base)}`),
      ...storageMarkers(interfaces).map((marker) => `implements ${marker}`),
      ...statements.flatMap((one) => accessorOf(one, header, names)).sort(),
      ...isEnum ? storedFieldsOfEnum(fields) : []
    ],
    bases: [...bases.map(baseName), ...interfaces],
    sealed: has(header, "sealed"),
    isCut: !block
  });
  return [type, ...declarationsIn(inner)];
}
function readStatement2(statement, scope, inInterface = false) {
  const head = withoutAnnotations(before(statement, isEquals));
  const last = statement.at(-1);
  const at = head.findIndex(isTypeKeyword3);
  const [keyword, name] = [head[at], head[at + 1]];
  if (keyword && isWord(name)) return readType4(statement, keyword, name, scope);
  const signature = before(head, (token) => isParentheses(token) || isBlock(token));
  if (signature.length < head.length) {
    const method = signature.at(-1);
    const hasBody = isWord(method) && method.text !== "static" && isBlock(last);
    return hasBody ? [declare("function", scope, method, statement, { body: last })] : [];
  }
  if (inInterface) return constantsOf(statement, scope);
  if (has(head, "static"))
    return [...serialVersionOf(statement), ...has(head, "final") ? constantsOf(statement, scope) : []];
  if (has(head, "transient") || isMarkedNotStored(statement)) return [];
  return fieldsOf(statement.filter((token) => !isModifier3(token)));
}
var readJava = ({ tokens }) => declarationsIn(splitAtBlocks(joinTokens3(tokens)).flatMap((statement) => readStatement2(statement, [])));

// src/source/declarations/languages/kotlin.ts
var isKeyword = oneOf("val var fun class interface object typealias init constructor");
var isProperty = oneOf("val var");
var isModifier4 = oneOf(`public protected private internal open final abstract override sealed data value inline enum
  annotation inner companion const lateinit suspend operator infix tailrec external expect actual vararg`);
var endsType = oneOf("= by get set");
var joinContexts = (tokens) => joinRuns(
  tokens,
  "annotation",
  (at) => tokens[at]?.text === "context" && startsLine(tokens[at]) && isGroup(tokens[at + 1], "(") ? 2 : 0
);
var joinTokens4 = (tokens) => joinAngles(joinAnnotations(joinContexts(tokens)), endsTypes);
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
    if (!isSemicolon(token)) current.push(token);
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
var firstValue = (value) => before(value, (token) => startsLine(token) && (isModifier4(token) || isAnnotation(token) || oneOf("get set")(token)));
function readProperty(statement) {
  const [name, ...rest] = withoutAnnotations(after(statement, isProperty));
  const lead = before(statement, isProperty);
  if (name?.text === "serialVersionUID") return serialVersionOf(statement);
  const isExtension = isGroup(name, "<") || has(before(rest, oneOf(": = by")), ".");
  if (isExtension || has(lead, "const") || isMarkedNotStored(lead)) return [];
  if (!isWord(name)) return [unclear(statement)];
  const endsAt = (token, at) => endsType(token) && rest[at - 1]?.text !== ".";
  const typeLength = rest.some(endsAt) ? rest.findIndex(endsAt) : rest.length;
  const [type, value] = [rest.slice(0, typeLength), rest.slice(typeLength)];
  const isComputed = value[0]?.text !== "=" && value[0]?.text !== "by" && has(value, "get");
  if (isComputed && !accessorAnnotations(statement).length) return [];
  const written = type.filter((token, at) => !isModifier4(token) || at < type.length - 1 || !value.length);
  if (written[0]?.text !== ":" && (written.length || !value.length)) return [unclear(statement)];
  const text = name.text + (written.length ? normalText(written) : inferredType(firstValue(value)));
  return [member(name, countedAnnotations(statement).join(" "), text)];
}
function accessorOf2(statement) {
  const annotations = statement.find(isKeyword)?.text === "fun" ? accessorAnnotations(before(statement, isKeyword)) : [];
  const signature = before(after(statement, isKeyword), oneOf("= {"));
  return annotations.length ? [[...annotations, normalText(signature)].join(" ")] : [];
}
function readType5(statement, name, scope) {
  const header = before(statement, (token) => isBlock(token) || token.text === "where");
  const body = joinTokens4(statement.findLast(isBlock)?.items ?? []);
  const isEnum = has(header, "enum");
  const statements = splitDeclarations(isEnum ? after(body, isSemicolon) : body);
  const inner = statements.flatMap((one) => readStatement3(one, [...scope, name.text], has(header, "object")));
  const parameters = splitAt(joinTokens4(before(header, isColon).find(isParentheses)?.items ?? []), ",");
  const fields = [...parameters.filter((one) => one.some(isProperty)).flatMap(readProperty), ...membersIn(inner)];
  const supertypes = splitAt(after(header, isColon), ",").filter((type2) => !has(type2, "by"));
  const callsLater = statements.some((one) => has(one, "constructor") && has(one, "super"));
  const isClass = (type2) => callsLater || type2.some(isParentheses);
  const bases = supertypes.filter(isClass).map((type2) => normalText(before(type2, isParentheses)));
  const markers = storageMarkers(supertypes.filter((type2) => !isClass(type2)).map(baseName));
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: isEnum ? enumMembersOf(before(body, isSemicolon)) : fields,
    traits: [
      ...storageAnnotations(before(header, isKeyword)),
      ...typeParameters(header[header.indexOf(name) + 1]),
      ...[...bases, ...markers].map((base) => `: ${base}`),
      ...parameters.filter((parameter) => !parameter.some(isProperty)).flatMap(accessorAnnotations),
      ...statements.flatMap(accessorOf2).sort(),
      ...isEnum ? storedFieldsOfEnum(fields) : []
    ],
    bases: supertypes.map(baseName),
    sealed: has(header, "sealed")
  });
  return [type, ...declarationsIn(inner)];
}
function readFunction3(statement, scope) {
  const names = before(after(statement, isKeyword), isParentheses).filter(isWord);
  const name = names.at(-1);
  const body = has(statement, "=") ? { items: after(statement, isEquals) } : statement.find(isBlock);
  const receiver = wordsOf(names).slice(0, -1);
  return name && body ? [declare("function", [...scope, ...receiver], name, statement, { body })] : [];
}
function readStatement3(statement, scope, isStatic) {
  const [keyword, name, third] = withoutAnnotations(statement).filter(
    (token, at, all) => !isModifier4(token) || isKeyword(all[at - 1])
  );
  if (has(before(statement, isKeyword), "companion")) {
    const found = readStaticScope(statement.findLast(isBlock)?.items ?? [], scope);
    return [...membersIn(found).filter(({ name: name2 }) => name2 === "serialVersionUID"), ...declarationsIn(found)];
  }
  if (isProperty(keyword)) {
    const value = isStatic && keyword?.text === "val" ? firstValue(after(statement, isEquals)) : [];
    return [...readProperty(statement), ...name && value.length ? [declareConstant(scope, name, value)] : []];
  }
  if (name?.text === "interface" && isWord(third)) return readType5(statement, third, scope);
  if (keyword?.text === "fun") return readFunction3(statement, scope);
  if (keyword?.text === "init" || keyword?.text === "constructor") return [];
  if (!isKeyword(keyword) || !isWord(name)) return [unclear(statement)];
  if (keyword?.text !== "typealias") return readType5(statement, name, scope);
  return [declareAlias(scope, name, after(statement, isEquals), typeParameters(third))];
}
function readStaticScope(tokens, scope) {
  return splitDeclarations(joinTokens4(tokens)).flatMap((statement) => readStatement3(statement, scope, true));
}
var readKotlin = ({ tokens }) => declarationsIn(readStaticScope(tokens, []));

// src/source/declarations/languages/prisma.ts
var isType = oneOf("model view type enum");
var FOR_THE_CLIENT = /^@+(?:updatedAt|ignore|default\((?:cuid|uuid|ulid|nanoid)\(\d*\)\))$/;
var joinAttributes2 = (tokens) => joinRuns(tokens, "annotation", (at) => {
  if (tokens[at]?.text !== "@") return 0;
  let end = at + (tokens[at + 1]?.text === "@" ? 3 : 2);
  if (tokens[end]?.text === ".") end += 2;
  return end - at + Number(isGroup(tokens[end], "("));
}).map((token) => isAnnotation(token) ? { ...token, text: token.text.replace(/^@ ?@ ?/, "@@") } : token);
var attributesOf = (tokens) => tokens.flatMap(({ kind, text }) => kind === "annotation" && !FOR_THE_CLIENT.test(text) ? text : []).sort();
function fieldOf(line) {
  const declared = before(line, isAnnotation);
  const [name] = declared;
  const isUnderstood = isWord(name) && line.slice(declared.length).every(isAnnotation);
  return isUnderstood ? member(name, declared, ...attributesOf(line)) : unclear(line);
}
function readPrisma({ tokens }) {
  return splitStatements(tokens, isBlock).flatMap((statement) => {
    const [keyword, name, block] = statement;
    if (!keyword || !isType(keyword) || !isWord(name)) return [];
    const entries = joinAttributes2(block?.items ?? []);
    const isOwn = ({ text }) => text.startsWith("@@");
    const lines = splitStatements(
      entries.filter((token) => !isOwn(token)),
      (_, next) => isWord(next) && (startsLine(next) || keyword.text === "enum")
    );
    return declare("type", [], name, statement, {
      members: lines.map(fieldOf),
      traits: [keyword.text, ...attributesOf(entries.filter(isOwn))],
      annotations: keyword.text === "model" ? [MODEL] : [],
      unordered: true,
      isCut: !isBlock(block)
    });
  });
}

// src/source/declarations/variants.ts
var under = (conditions, declarations) => conditions.length ? declarations.map((one) => Object.assign(one, { conditions: conditions.concat(one.conditions ?? []) })) : declarations;
function directivesAround(declarations, directives) {
  const places = declarations.map(({ line }) => ({ kind: "word", text: "", line, start: 0, end: 0, items: [] }));
  const placed = underConditions([...directives, ...places].sort((a, b) => a.line - b.line));
  return new Map(placed.map(({ line, condition }) => [line, condition?.split(/ (?=#if)/) ?? []]));
}
function tellVariantsApart(declarations, directives) {
  const groups = [...groupBy(declarations, ({ path }) => path.join()).values()].filter(({ length }) => length > 1);
  const around = directivesAround(groups.flat(), directives);
  const conditionsOf = ({ conditions, line }) => conditions ?? around.get(line) ?? [];
  for (const namesakes of groups) {
    const shared = namesakes.map(conditionsOf).reduce((these, those) => these.filter((one) => those.includes(one)));
    for (const variant of namesakes) {
      const own = conditionsOf(variant).filter((condition) => !shared.includes(condition));
      if (own.length) variant.traits = [...variant.traits, `(${own.join(" ")})`];
    }
  }
}

// src/source/declarations/languages/python-fields.ts
var describesLayout = oneOf(`__slots__ __tablename__ __table__ __table_args__ __mapper_args__ __abstract__
  _fields_ _pack_ model_config`);
var isHarmlessArgument = oneOf(`default default_factory factory description title examples doc repr compare
  help_text verbose_name choices blank editable error_messages validators on_delete related_name related_query_name
  limit_choices_to upload_to storage auto_now auto_now_add db_comment
  comment info onupdate insert_default init kw_only deferred`);
var MAKES_FIELD = /(?:[fF]ield|[cC]olumn|ForeignKey|Property|Attribute|attrib|\.ib)$|^(?:fields|models)\./;
var MAKES_NO_COLUMN = /[mM]anager|QuerySet|Generic(?:ForeignKey|Relation)|[rR]elationship|association_proxy|synonym|(?:property|method|Tracker)$/;
var POINTS_TO_MODEL = /ForeignKey|ToOne|ToMany/;
function withoutQuotes(type) {
  return type.map((token, at) => {
    if (token.kind === "string") return { ...token, kind: "word", text: stringValue(token) };
    const holdsTypes = isGroup(token, "[") && type[at - 1]?.text !== "Literal";
    return holdsTypes ? { ...token, items: withoutQuotes(token.items) } : token;
  });
}
var isText = ([first, group] = []) => first?.kind === "string" || /^_$|gettext/.test(first?.text ?? "") && isGroup(group, "(");
function argumentsOf(callee, list) {
  const all = splitAt(list.items, ",");
  const hasKeyword = (argument) => isEquals(argument[1]);
  const hasLabel = /^models\.|\wField$/.test(callee) && !POINTS_TO_MODEL.test(callee) && isText(all[0]);
  const positional = all.slice(Number(hasLabel)).filter((argument) => !hasKeyword(argument));
  const named = all.filter((argument) => hasKeyword(argument) && !isHarmlessArgument(argument[0])).map(normalText);
  return [...positional.map(normalText), ...named.sort()];
}
var calleeOf = (value) => isGroup(value.at(-1), "(") ? normalText(value.slice(0, -1)) : "";
function fieldCall(value) {
  const [callee, list] = [calleeOf(value), value.at(-1)];
  if (!list || !MAKES_FIELD.test(callee)) return "";
  const counted = argumentsOf(callee, list);
  const saysNothing = !counted.length && /^(?:\w+\.)?[fF]ield$/.test(callee);
  return saysNothing ? "" : `${callee}(${counted.join(", ")})`;
}
function enumOfChoices(value) {
  const argument = splitAt(value.at(-1)?.items ?? [], ",").find(([name]) => name?.text === "choices");
  return /^choices = ((?:\w+\.)*[A-Z]\w*[a-z]\w*)(?:\.choices)?$/.exec(normalText(argument ?? []))?.[1];
}
function optionOf(name, value, prefix = "") {
  const [list] = value;
  const isList = value.length === 1 && list?.kind === "group";
  const text = isList ? `(${splitAt(list.items, ",").map(normalText).join(", ")})` : normalText(value);
  return member({ ...name, text: prefix + name.text }, `${prefix}${name.text} = ${text}`);
}
function classField(statement) {
  const [name, next] = statement;
  if (!isWord(name) || !(isColon(next) || isEquals(next))) return [];
  const [declared, value] = [before(statement, isEquals), after(statement, isEquals)];
  if (describesLayout(name)) return [optionOf(name, value)];
  if (declared.length === 2) return [unclear(statement)];
  const isConstant2 = has(declared, "ClassVar") || has(declared, "Final") && name.text === name.text.toUpperCase();
  if (isConstant2 || MAKES_NO_COLUMN.test(calleeOf(value))) return [];
  const call = fieldCall(value);
  const isField = isColon(next) || MAKES_FIELD.test(calleeOf(value));
  const field = member(name, withoutQuotes(declared), call && `= ${call}`);
  const annotated = enumOfChoices(value);
  return isField ? [annotated ? { ...field, hints: { annotated } } : field] : [];
}
function possibleColumn(statement) {
  const [name, next, ...value] = statement;
  const callee = calleeOf(value);
  const mayBe = isEquals(next) && callee && !MAKES_NO_COLUMN.test(callee) && name && /^(?!objects$)_?[a-z]/.test(name.text);
  return mayBe ? [member(name, statement)] : [];
}
function typeOfValue(value) {
  const CLASS = /^(?:\w+\.)*([A-Z]\w*|list|dict|set|frozenset|tuple|deque|defaultdict|bytearray)$/;
  const [only, more] = value;
  if (more) return CLASS.exec(calleeOf(value))?.[1];
  if (only?.kind === "string") return only.text.startsWith("b") ? "bytes" : "str";
  if (only?.kind === "number") return only.text.includes(".") ? "float" : "int";
  if (isBlock(only)) return !only.items.length || has(only.items, ":") ? "dict" : "set";
  return isGroup(only, "[") ? "list" : void 0;
}
function attributesIn2(target, self) {
  return splitAt(target, ",").flatMap(([owner, dot, name, more]) => {
    if (owner?.kind === "group" && !dot) return attributesIn2(owner.items, self);
    return owner?.text === self && dot?.text === "." && name && !more ? [name] : [];
  });
}
function assignedToSelf(parameters, statements) {
  const typeIn = (declared) => normalText(withoutQuotes(after(before(declared, isEquals), isColon))) || void 0;
  const types = new Map(splitAt(parameters, ",").map((parameter) => [parameter[0]?.text, typeIn(parameter)]));
  return statements.flatMap((statement) => {
    const parts = splitAt(statement, "=");
    const [value = []] = parts.length > 1 ? parts.splice(-1) : [];
    return parts.flatMap((target) => {
      if (!value.length && !typeIn(target)) return [];
      const names = attributesIn2(before(target, isColon), parameters[0]?.text ?? "");
      const hints = { annotated: typeIn(target) ?? types.get(normalText(value)), assigned: typeOfValue(value) };
      return names.map((name) => ({ ...member(name, `self.${name.text}`), hints: names.length === 1 ? hints : {} }));
    });
  });
}

// src/source/declarations/languages/python-models.ts
var SHOWS_DJANGO = /= models\.\w*(?:Field|ForeignKey)\(/;
var SHOWS_A_MODEL = [
  /^\((?:(?:\w+\.)?Model|table = True)\)$/,
  /^(?:__table(?:name)?__|Meta\.db_table) /,
  /= (?:\w+\.)?(?:Column|mapped_column)\(/,
  SHOWS_DJANGO
];
var HAS_NO_TABLE = /^(?:Meta\.(?:abstract|proxy)|__abstract__) = True$|^Meta\.managed = False$/;
var ANNOTATION = /(?<=^\w+): [^=]*(?= = )/;
var showsAModel = (texts) => texts.some((text) => SHOWS_A_MODEL.some((sign) => sign.test(text)));
var hasTable = ({ members }) => !members.some(({ text }) => HAS_NO_TABLE.test(text));
var inheritsTable = (type) => hasTable(type) && !type.members.some(({ name }) => name === "__mapper_args__");
function withoutIdleAnnotations(fields, texts) {
  const isDjango = texts.some((text) => SHOWS_DJANGO.test(text));
  return fields.flatMap((field) => {
    if (isDjango && !/[=(]/.test(field.text)) return [];
    const plain2 = field.text.replace(ANNOTATION, "");
    return isDjango || /^\w+ = (?:\w+\.)?Column\(/.test(plain2) ? { ...field, text: plain2 } : field;
  });
}
function withDjangoNamesInFull(tokens, { imports }) {
  const isField = (from) => /^django\.db\.models\.(?:.*Field|.*ForeignKey)$/.test(from.join("."));
  const fields = new Map(imports.filter(({ from }) => isField(from)).map(({ name, from }) => [name, from.at(-1)]));
  const inFull = (list) => list.map((token, at) => {
    const field = isWord(token) && list[at - 1]?.text !== "." && fields.get(token.text);
    return field ? { ...token, text: `models.${field}` } : { ...token, items: inFull(token.items) };
  });
  return fields.size ? inFull(tokens) : tokens;
}

// src/source/declarations/languages/python.ts
var isDefinition = oneOf("class def");
var isInitialiser = oneOf("__init__ __post_init__");
var holdsOptions = oneOf("Meta Config");
var isHarmlessOption = oneOf(`verbose_name verbose_name_plural ordering get_latest_by permissions default_permissions
  default_related_name default_manager_name base_manager_name db_table_comment title schema_extra json_schema_extra`);
var ENUM_BASE = /(?:Enum|Flag|Choices)$/;
var BRINGS_NO_DATA = /^(?:object|ABC|ABCMeta|Generic|Protocol)$/;
function statementsOf3(suite) {
  const decorators = [];
  return splitAt(suite, ";").flatMap((statement) => {
    if (statement[0]?.text !== "@") return [decorators.splice(0).concat(statement)];
    decorators.push(...joinRuns(statement, "annotation", () => statement.length));
    return [];
  });
}
var isCompound = (statement) => isColon(statement.at(-2)) && isBlock(statement.at(-1)) && !statement.some(isDefinition);
var bodyOf = (definition) => statementsOf3(definition.at(-1)?.items ?? []).flatMap((inner) => isCompound(inner) ? bodyOf(inner) : [inner]);
var definedName = (statement) => after(statement, isDefinition)[0];
var itemsOf = (list) => splitAt(list.length === 1 && isGroup(list[0], "(") ? list[0].items : list, ",");
function assignmentsIn(statement) {
  const value = after(statement, isEquals);
  const targets = splitAt(statement, "=").slice(0, -1);
  return targets.flatMap((target) => {
    const [names, values] = [itemsOf(before(target, isColon)), itemsOf(value)];
    const valueAt = (at) => names.length === values.length && values[at] || statement;
    return names.flatMap(
      ([name, more], at) => isWord(name) && !more ? { name, value: names.length > 1 ? valueAt(at) : value } : []
    );
  });
}
function enumMembersOf2(body, hasLabels) {
  const assignments = body.flatMap(assignmentsIn).filter(({ name }) => !/^_.*_$|^CHOICES$/.test(name.text));
  return assignments.map(({ name, value }) => {
    const parts = itemsOf(value);
    const stored = hasLabels && parts.length > 1 && isText(parts.at(-1)) ? parts.slice(0, -1) : parts;
    return member(name, `${name.text} = ${stored.map(normalText).join(", ")}`);
  });
}
function optionsOf(statement) {
  const name = definedName(statement);
  if (!name || !holdsOptions(name) || !has(statement, "class")) return [];
  const options = bodyOf(statement).flatMap(assignmentsIn).filter((option) => !isHarmlessOption(option.name)).map((option) => optionOf(option.name, option.value, `${name.text}.`));
  const bases = statement.filter(isParentheses).map((list) => member(name, [name, list]));
  return [...bases, ...options.sort((a, b) => a.name < b.name ? -1 : 1)];
}
function computedField(statement) {
  const name = definedName(statement);
  const mark = statement.find(({ text }) => /^@(?:\w+\.)*(?:declared_attr|computed_field)\b/.test(text));
  if (!name || !mark) return [];
  if (mark.text.includes("computed_field"))
    return [member(name, [mark, name], after(before(statement, isBlock), oneOf("->")))];
  const returned = bodyOf(statement).flatMap(([keyword, ...value]) => keyword?.text === "return" ? [value] : []);
  const stored = returned.map((value) => name.text.startsWith("__") ? normalText(value) : fieldCall(value)).join(" or ");
  return stored ? [member(name, `${name.text} = ${stored}`)] : [];
}
function attributesOf2(statement) {
  if (!isInitialiser(definedName(statement))) return [];
  return assignedToSelf(statement.find(isParentheses)?.items ?? [], bodyOf(statement));
}
function fieldsOf3(body, traits) {
  const declared = [...body.flatMap(classField), ...body.flatMap(computedField), ...body.flatMap(optionsOf)];
  const texts = [...traits, ...declared.map(({ text }) => text)];
  const isModel = showsAModel(texts);
  const all = [...withoutIdleAnnotations(declared, texts), ...body.flatMap(isModel ? possibleColumn : attributesOf2)];
  return { fields: [...groupBy(all, (field) => field.name).values()].map(([first]) => first), isModel };
}
function readClass(statement, name, scope) {
  const body = bodyOf(statement);
  const bases = splitAt(statement.find(isParentheses)?.items ?? [], ",").filter(
    (base) => !BRINGS_NO_DATA.test(baseName(base))
  );
  const hasSlots = statement.some(({ kind, text }) => kind === "annotation" && text.includes("slots = True"));
  const traits = [
    ...storageAnnotations(statement),
    ...hasSlots ? ["slots = True"] : [],
    ...typeParameters(statement.find((token) => isGroup(token, "["))),
    ...bases.map((base) => `(${normalText(base)})`)
  ];
  const { fields, isModel } = fieldsOf3(body, traits);
  const baseNames = bases.map(baseName);
  const isChoices = baseNames.some((base) => base.includes("Choice"));
  const constants = enumMembersOf2(body, isChoices);
  const mayBeEnum = bases.length > 0 && !isModel && !fields.length && constants.length > 0;
  const isEnum = mayBeEnum || baseNames.some((base) => ENUM_BASE.test(base));
  const type = declare(isEnum ? "enum" : "type", scope, name, statement, {
    members: isEnum ? constants : fields,
    traits,
    bases: baseNames,
    unordered: isModel || isChoices,
    isCut: !isBlock(statement.at(-1))
  });
  if (isModel && hasTable(type)) type.annotations = [...type.annotations, MODEL];
  if (scope.length && holdsOptions(name)) return [{ ...type, kind: "constant", members: optionsOf(statement) }];
  const names = new Set(type.members.map((field) => field.name));
  const others = body.filter(([first]) => !names.has(first?.text ?? ""));
  return [type, ...others.flatMap((inner) => readStatement4(inner, [...scope, name.text]))];
}
function readDefinition(statement, name, scope) {
  if (has(statement, "class")) return readClass(statement, name, scope);
  if (statement.some(({ text }) => /^@(?:\w+\.)?overload$/.test(text))) return [];
  const block = statement.at(-1);
  return [declare("function", scope, name, statement, { body: block, isCut: !isBlock(block) })];
}
function readTable(name, list, scope) {
  const members = splitAt(list.items, ",").map((argument) => {
    const text = fieldCall(argument) || normalText(argument);
    return member({ ...argument[0] ?? name, text }, text);
  });
  return declare("type", scope, name, [list], { members, unordered: true, annotations: [MODEL] });
}
function readAssignment(name, value, scope) {
  const list = value.at(-1);
  if (isGroup(list, "(") && value.at(-2)?.text === "Table" && /Column\(/.test(normalText(list.items)))
    return readTable(name, list, scope);
  const isAlias = !scope.length && /^_?[A-Z]\w*[a-z]/.test(name.text);
  return isAlias ? declareAlias(scope, name, withoutQuotes(value)) : declareConstant(scope, name, value);
}
function readStatement4(statement, scope) {
  if (isCompound(statement))
    return under([normalText(statement.slice(0, -2))], readSuite(statement.at(-1)?.items ?? []));
  const [keyword, alias] = statement;
  const name = definedName(statement);
  if (isWord(name)) return readDefinition(statement, name, scope);
  if (keyword?.text === "type" && isWord(alias))
    return [declareAlias(scope, alias, after(statement, isEquals), typeParameters(statement[2]))];
  return assignmentsIn(statement).map((assigned) => readAssignment(assigned.name, assigned.value, scope));
}
var readSuite = (suite) => statementsOf3(suite).flatMap((one) => readStatement4(one, []));
var readPython = ({ tokens }, module) => readSuite(withDjangoNamesInFull(tokens, module));

// src/source/declarations/languages/rust.ts
var isKeyword2 = oneOf("struct enum union type fn impl trait mod");
var isVisibilityScope = oneOf("crate super self in");
var isConstant = oneOf("const static");
var isBranch = oneOf("if else");
var isCondition = (attribute) => attribute.startsWith("#[cfg(");
var isFields = (token) => isBlock(token) || isGroup(token, "(");
function singleAttributes(content) {
  const [name, list] = content;
  if (!isGroup(list, "(")) return [normalText(content)];
  const parts = splitAt(list.items, ",");
  if (name?.text === "cfg_attr") return parts.slice(1).flatMap(singleAttributes);
  if (name?.text === "derive") return parts.map((path) => `derive(${path.at(-1)?.text ?? ""})`);
  return name?.text === "serde" ? parts.map((part) => `serde(${normalText(part)})`) : [normalText(content)];
}
function joinTokens5(tokens) {
  const joined = joinRuns(tokens, "annotation", (at) => {
    const length = tokens[at + 1]?.text === "!" ? 3 : 2;
    return tokens[at]?.text === "#" && isGroup(tokens[at + length - 1], "[") ? length : 0;
  });
  const kept = joined.flatMap((token, at) => {
    const restrictsPub = joined[at - 1]?.text === "pub" && isGroup(token, "(") && isVisibilityScope(token.items[0]);
    if (token.text === "pub" || restrictsPub || token.text.startsWith("#![")) return [];
    if (!isAnnotation(token)) return token;
    return singleAttributes(token.items[1]?.items ?? []).map((text) => ({ ...token, text: `#[${text}]` }));
  });
  return joinAngles(kept, (token, previous) => isBlock(token) && previous?.text !== "<" && previous?.text !== ",");
}
function fieldsOf4(group) {
  const stored = splitAt(joinTokens5(group.items), ",").filter((field) => !isMarkedNotStored(field));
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
  const [group, ...others] = before(rest, isEquals);
  const fields = group && isFields(group) ? fieldsOf4(group) : [];
  const isUnderstood = !others.length && (!group || isFields(group)) && !fields.some((field) => field.unclear);
  if (!isWord(name) || !isUnderstood) return unclear(variant);
  const list = fields.map(({ text }) => text).join(", ");
  const shape = isBlock(group) ? ` { ${list} }` : `(${list})`;
  const annotations = countedAnnotations(variant).join(" ");
  return member(name, annotations, name.text + (group ? shape : ""), rest.slice(group ? 1 : 0));
}
function flagOf(flag) {
  const [keyword, name, ...value] = withoutAnnotations(flag);
  return keyword?.text === "const" && name ? member(name, [name, ...value]) : unclear(flag);
}
var countsForType = (attribute) => attribute.startsWith("#[derive(") ? isAboutStorage(annotationName(attribute)) : !isCondition(attribute);
function readType6(statement, keyword, name, scope) {
  const rest = after(statement, (token) => token === name);
  const group = rest.find(isBlock) ?? before(rest, oneOf("where")).find(isFields);
  const traits = [...countedAnnotations(statement).filter(countsForType), ...typeParameters(rest[0])];
  const items = group?.items ?? [];
  if (keyword.text === "enum") {
    const members = splitAt(joinTokens5(items), ",").map(variantOf);
    return declare("enum", scope, name, statement, { traits, members, isCut: !group });
  }
  if (rest[0]?.text === ":") {
    const members = splitAt(joinTokens5(items), ";").map(flagOf);
    return declare("enum", scope, name, statement, { traits: [...traits, normalText(before(rest, isBlock))], members });
  }
  if (keyword.text === "union") traits.push("union");
  return declare("type", scope, name, statement, { traits, members: group ? fieldsOf4(group) : [] });
}
function implementedType(header) {
  const type = before(has(before(header, oneOf("where")), "for") ? after(header, oneOf("for")) : header, oneOf("where"));
  return type.findLast(isWord)?.text ?? normalText(type);
}
function readMacroCall(call, scope) {
  const items = call.at(-1)?.items ?? [];
  const declarations = readScope3(items, scope);
  const name = items.find(isWord);
  const mayDeclare = !declarations.length && name && /^[A-Z]/.test(name.text);
  return mayDeclare ? [declareConstant(scope, name, call)] : declarations;
}
function readStatement5(statement, scope) {
  if (has(statement, "#[cfg(test)]")) return [];
  const plain2 = withoutAnnotations(statement);
  const head = before(plain2, oneOf("= :"));
  const at = head.findIndex(isKeyword2);
  const [keyword, name] = [head[at], head[at + 1]];
  const block = plain2.findLast(isBlock);
  const inside2 = (inner) => readScope3(block?.items ?? [], inner);
  if (keyword?.text === "impl") {
    const type = implementedType(before(plain2.slice(at + 1), isBlock));
    return inside2([...scope, type]).filter(({ kind }) => kind !== "alias");
  }
  if (!keyword || !isWord(name)) {
    if (isConstant(head[0]) && isWord(head[1])) return [declareConstant(scope, head[1], after(plain2, isEquals))];
    if (isBranch(head[0])) return inside2(scope);
    return plain2.at(-2)?.text === "!" ? readMacroCall(plain2, scope) : [];
  }
  if (keyword.text === "mod" || keyword.text === "trait") return inside2([...scope, name.text]);
  if (keyword.text === "fn") return block ? [declare("function", scope, name, statement, { body: block })] : [];
  if (keyword.text === "type")
    return has(plain2, "=") ? [declareAlias(scope, name, after(plain2, isEquals), typeParameters(head[at + 2]))] : [];
  return [readType6(statement, keyword, name, scope)];
}
function readScope3(tokens, scope) {
  return splitAtBlocks(joinTokens5(tokens)).flatMap(
    (statement) => under(statement.map(({ text }) => text).filter(isCondition), readStatement5(statement, scope))
  );
}
function readRust({ tokens }) {
  const declarations = readScope3(tokens, []);
  const types = new Set(declarations.filter(({ kind }) => kind !== "constant").map(({ path }) => path.join()));
  return declarations.filter(({ kind, path }) => kind !== "constant" || !types.has(path.join()));
}

// src/source/declarations/languages/schemas.ts
var isFlatBuffersType = oneOf("table struct enum union");
var startsThriftDefinition = oneOf("struct union exception enum typedef const service namespace include");
function flatBuffersField(field) {
  const [name, colon, type] = field;
  const isOneField = field.filter(({ text }) => text === ":").length === 1;
  return isWord(name) && colon?.text === ":" && type && isOneField ? member(name, field) : unclear(field);
}
function enumMember(entry) {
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
    const entryOf = (entry) => ({ ...enumMember(entry), embedded: keyword.text === "union" });
    return declare(isEnum ? "enum" : "type", scope, name, statement, {
      members: isEnum ? splitAt(items ?? [], ",").map(entryOf) : splitAt(items ?? [], ";").map(flatBuffersField),
      traits: [keyword.text, normalText(before(rest, isBlock))].filter(Boolean),
      isCut: !items
    });
  });
}
function thriftField(field) {
  const declared = field.slice(0, field.findLastIndex(isWord) + 1);
  const name = before(declared, isEquals).findLast(isWord);
  return name && declared.length > 1 ? member(name, field) : unclear(field);
}
function thriftMembers(items, isEnum) {
  const ids = new Set(items.filter((_, at) => items[at + 1]?.text === ":"));
  const startsMember2 = (last, next) => {
    if (last.kind === "mark") return false;
    return isEnum ? isWord(next) : ids.has(next) || !ids.size && startsLine(next);
  };
  const entries = splitStatements(items, startsMember2).flatMap((statement) => splitAt(statement, ","));
  return entries.map(isEnum ? enumMember : thriftField);
}
function readThrift({ tokens }) {
  const joinTokens7 = (list) => joinAngles(list, isBlock);
  return splitStatements(joinTokens7(tokens), (_, next) => startsThriftDefinition(next)).flatMap((statement) => {
    const [keyword, ...rest] = statement.filter(({ text }) => text !== ",");
    const alias = keyword?.text === "typedef" && rest.findLast(isWord);
    if (alias) return declareAlias([], alias, rest.toSpliced(rest.indexOf(alias), 1));
    const constant = keyword?.text === "const" && before(rest, isEquals).at(-1);
    if (constant) return declareConstant([], constant, after(rest, isEquals));
    const [name] = rest;
    if (!keyword || !oneOf("struct union exception enum")(keyword) || !isWord(name)) return [];
    const block = rest.find(isBlock);
    const isEnum = keyword.text === "enum";
    return declare(isEnum ? "enum" : "type", [], name, statement, {
      members: thriftMembers(joinTokens7(block?.items ?? []), isEnum),
      traits: [keyword.text, normalText(rest.filter(isParentheses))].filter(Boolean),
      isCut: !block
    });
  });
}

// src/source/declarations/languages/sql.ts
var MAY_CREATE_TABLE = /create(?:\s|\\n)+(?:\w+\s+){0,4}table\b/i;
var isTableModifier = oneOf("or replace global local temp temporary unlogged virtual external foreign");
var isCondition2 = oneOf("if not exists");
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
var startsConstraint = oneOf("constraint primary foreign unique check exclude fulltext spatial key index");
var isSerial = oneOf("serial smallserial bigserial serial2 serial4 serial8");
var isConstraint = (entry) => startsConstraint(entry[0]) && entry.some((token) => isParentheses(token) && token.items.some(isWord));
function without(column, phrase) {
  const words = phrase.split(" ");
  const start = column.findIndex((_, at) => at > 0 && words.every((word, offset) => column[at + offset]?.text === word));
  return start === -1 || has(column, "conflict") ? void 0 : column.toSpliced(start, words.length);
}
function keysOf(column) {
  const phrases = ["primary key", "unique"].filter((phrase) => without(column, phrase));
  return phrases.map((phrase) => `${phrase}(${column[0]?.text ?? ""})`);
}
function columnOf(written, constraints) {
  const [name, type] = written;
  const isFilledIn = !type && name?.text.startsWith("${");
  if (!name || isFilledIn || !(isWord(name) || name.kind === "string")) return unclear(written);
  const isImplied = isSerial(type) || constraints.some((text) => text.endsWith(`primary key(${name.text})`));
  const rest = ["primary key", "unique", "not null"].reduce((left, phrase) => without(left, phrase) ?? left, written);
  return member(name, rest, without(written, "not null") && !isImplied ? "not null" : "");
}
function columnsOf(list) {
  const joined = joinAngles(list.items, () => false);
  const entries = splitAt(joined, ",");
  const constraints = entries.flatMap((entry) => isConstraint(entry) ? normalText(entry) : keysOf(entry)).sort();
  const columns = entries.filter((entry) => !isConstraint(entry)).map((entry) => columnOf(entry, constraints));
  return { columns, constraints };
}
function readCreate(statement) {
  const keywordAt = statement.findIndex((token, at) => at > 0 && !isTableModifier(token));
  const keyword = statement[keywordAt];
  if (!oneOf("table type domain")(keyword)) return [];
  const named = statement.slice(statement.findIndex((token, at) => at > keywordAt && !isCondition2(token)));
  const length = named.findIndex((token, at) => at % 2 === 1 && token.text !== ".");
  const names = named.slice(0, length).filter(({ text }) => text !== ".").map((token) => ({ ...token, text: token.text.replaceAll('"', "") }));
  const [name, rest] = [names.at(-1), named.slice(length)];
  if (length === -1 || !name || name.kind === "mark" || /[$%{]/.test(name.text)) return [];
  const scope = names.slice(0, -1).map(({ text }) => text);
  if (keyword?.text !== "table") return [declareConstant(scope, name, rest)];
  const modifiers = statement.slice(1, keywordAt);
  const annotations = modifiers.some(oneOf("temp temporary")) ? modifiers.map(({ text }) => text) : [TABLE];
  const lead = before(rest, isParentheses);
  const list = rest[lead.length];
  if (copiesAnother(rest[0])) return [declare("table", scope, name, [], { traits: [normalText(rest)], annotations })];
  if (!list || lead.length > 0 && !oneOf("using on")(lead[0])) return [];
  const tail = rest.slice(lead.length + 1);
  const traits = [normalText(lead), startsOptions(tail[0]) ? normalText(before(tail, endsOptions)) : ""].filter(Boolean);
  const { columns, constraints } = columnsOf(list);
  return [declare("table", scope, name, [list], { members: columns, traits: [...constraints, ...traits], annotations })];
}
function readSql(sql) {
  return flatMap(everyList(tokenize(sql, LOOSE_SQL).tokens), (list) => {
    const starts = list.flatMap((token, at) => {
      const previous = list[at - 1];
      const mayStart = !previous || startsLine(token) || mayPrecedeStatement({ ...previous, text: previous.text.toLowerCase() });
      return token.text.toLowerCase() === "create" && mayStart ? at : [];
    });
    return starts.flatMap((start, at) => readCreate(plain(before(list.slice(start, starts[at + 1]), isSemicolon))));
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
  const unclearAt = table.unclearAt && move(table.unclearAt);
  return { ...table, members, inString: true, line: move(table.line), unclearAt };
}
function tablesInStrings(tokens, language) {
  const constants = once(() => new Constants(tokens, language));
  const textOfPiece = ({ expression, spaced }) => (spaced ? "\n" : "") + textOf(constants().expand(partsOf(expression)));
  const taken = /* @__PURE__ */ new Set();
  return flatMap(
    everyList(tokens),
    (list) => list.flatMap((token, at) => {
      const appended = appendedPiece(list, at);
      const start = appended ? appended.expression[0] : token;
      if (!start || !isString(start) || taken.has(start.start) || !MAY_CREATE_TABLE.test(start.text)) return [];
      const pieces = piecesFrom(list, appended ?? plainPiece(list, at));
      for (const part of pieces.flatMap(({ expression }) => expression)) taken.add(part.start);
      return readSql(pieces.map(textOfPiece).join("")).map((table) => movedTo(start.line, table));
    })
  );
}

// src/source/declarations/languages/typescript-syntax.ts
var isModifier5 = oneOf(
  "export default declare abstract async public protected private readonly override static accessor get set *"
);
var joinsTerms = oneOf("extends implements as satisfies in instanceof is else catch finally from");
var awaitsTerm = oneOf("extends implements keyof typeof new as satisfies class interface enum function export");
var followsName = oneOf(": ? ! = ( <");
var joinTokens6 = (tokens) => joinAngles(joinAnnotations(tokens), endsTypes);
function statementsOf4(tokens) {
  const joined = joinTokens6(tokens);
  const names = new Set(joined.filter((_, at) => followsName(joined[at + 1]) && !isGroup(joined[at + 1], "<")));
  return splitStatements(joined, (last, next) => {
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
var withPlainKey = (entry) => entry.map((token, at) => at ? token : unquoted(token));
function plainType(tokens) {
  return tokens.flatMap((token, at) => {
    const leads = at === 0 || tokens[at - 1]?.kind === "mark" && tokens[at - 1]?.text !== ">";
    if (leads && (token.text === "|" || token.text === "&")) return [];
    if (token.kind !== "group") return token;
    if (!isBlock(token)) return { ...token, items: plainType(token.items) };
    const entries = entriesOf(token).map((entry) => normalText(plainType(withPlainKey(entry))));
    return { ...token, kind: "word", text: `{ ${entries.join("; ")} }`, items: [] };
  });
}
var entriesOf = (block) => statementsOf4(block.items).flatMap((statement) => splitAt(statement, ","));
function withoutHelp2(value) {
  const startsHelp = (at) => value[at]?.text === "." && value[at + 1]?.text === "describe" && isParentheses(value[at + 2]);
  return value.filter((_, at) => !startsHelp(at) && !startsHelp(at - 1) && !startsHelp(at - 2)).map((token, at, all) => {
    if (token.kind === "group") return { ...token, items: withoutHelp2(token.items) };
    return all[at + 1]?.text === ":" && (!at || all[at - 1]?.text === ",") ? unquoted(token) : token;
  });
}
var valueText = (value) => normalText(withoutHelp2(value));
function functionBody(value) {
  const plain2 = value[0]?.text === "async" ? value.slice(1) : value;
  if (plain2[0]?.text === "function") return plain2.findLast(isBlock);
  const isArrow = has(plain2, "=>") && (plain2[1]?.text === "=>" || plain2[0]?.kind === "group");
  if (!isArrow) return void 0;
  const body = after(plain2, oneOf("=>"));
  return body.length === 1 && isBlock(body[0]) ? body[0] : { items: body };
}

// src/source/declarations/languages/typescript.ts
var isVariable = oneOf("const let var");
var makesProperty = oneOf("public protected private readonly override");
function inferredType2(value) {
  const text = normalText(value);
  if (/^-?\d[\d_.]*$/.test(text)) return ": number";
  if (/^(true|false)$/.test(text)) return ": boolean";
  return value.length === 1 && value[0]?.kind === "string" ? ": string" : ` = ${text}`;
}
function propertyOf(statement) {
  const plain2 = withoutModifiers(statement);
  const [first, ...rest] = before(plain2, isEquals).filter(({ text }) => text !== "!");
  const value = after(plain2, isEquals);
  const isTyped = has(rest.slice(0, 2), ":") && rest.at(-1)?.text !== ":";
  const runsOn = has(rest, "...") || rest.filter(isColon).length > 1 && !has(rest, "extends");
  if (!first || first.kind === "mark" || runsOn || !isTyped && rest.some(({ text }) => text !== "?"))
    return unclear(statement);
  const name = { ...first, text: normalText([unquoted(first)]) };
  const type = normalText(plainType(rest)) + (isTyped || !value.length ? "" : inferredType2(value));
  return member(name, countedAnnotations(statement).join(" "), name.text + type);
}
function assignedToThis(body) {
  const isAssigned = (list, at) => list[at - 2]?.text === "this" && isEquals(list[at + 1]);
  const names = flatMap(everyList(body), (list) => list.filter((_, at) => isAssigned(list, at)));
  return names.map((name) => member(name, `this.${name.text}`));
}
function readMember2(statement, scope) {
  const plain2 = withoutModifiers(statement);
  const [name, ...rest] = plain2.filter((token, at) => at > 2 || !(token.text === "?" || isGroup(token, "<")));
  if (!name || isParentheses(name) || isBlock(name)) return [];
  const last = plain2.at(-1);
  const isMethod = isParentheses(rest[0]);
  const methodBody = isBlock(last) && plain2.at(-2)?.text !== ":" ? last : void 0;
  const value = after(plain2, isEquals);
  const body = isMethod ? methodBody : functionBody(value);
  const functions = body ? [declare("function", scope, unquoted(name), statement, { body })] : [];
  if (name.text === "constructor" && isMethod) {
    const parameters = splitAt(joinTokens6(rest[0]?.items ?? []), ",");
    return [...parameters.filter((one) => makesProperty(withoutAnnotations(one)[0])).map(propertyOf), ...functions];
  }
  const modifiers = statement.slice(0, statement.indexOf(name));
  if (!isMethod && !body)
    return [has(modifiers, "static") ? declareConstant(scope, name, valueText(value)) : propertyOf(statement)];
  const annotations = accessorAnnotations(statement);
  const isGetter = has(modifiers, "get") && (annotations.length > 0 || !body);
  const signature = normalText(plainType(plain2.slice(0, body && -1)));
  return isGetter ? [member(name, ...annotations, `get ${signature}`), ...functions] : functions;
}
function readMembers(entries, scope) {
  const found = entries.flatMap((entry) => readMember2(entry, scope));
  const declared = new Set(membersIn(found).map(({ name }) => name));
  const constructors = declarationsIn(found).filter(({ path }) => path.at(-1) === "constructor");
  const assigned = constructors.flatMap(({ body }) => assignedToThis(body?.items ?? []));
  const others = new Map(assigned.filter(({ name }) => !declared.has(name)).map((field) => [field.name, field]));
  return [...found, ...others.values()];
}
function parametersAfter(name, statement) {
  const list = statement[statement.indexOf(name) + 1];
  return typeParameters(list && { ...list, items: plainType(list.items) });
}
function readType7(statement, name, scope) {
  const block = statement.findLast(isBlock);
  const inner = readMembers(block ? entriesOf(block) : [], [...scope, name.text]);
  const endsBases = (token) => token === block || token.text === "implements";
  const bases = splitAt(before(after(statement, oneOf("extends")), endsBases), ",");
  const type = declare("type", scope, name, statement, {
    members: membersIn(inner),
    traits: [
      ...storageAnnotations(statement),
      ...parametersAfter(name, statement),
      ...bases.map((base) => `extends ${normalText(plainType(base))}`)
    ],
    bases: bases.map(baseName),
    isCut: !block
  });
  return [type, ...declarationsIn(inner)];
}
function readAlias(statement, name, scope) {
  const target = after(statement, isEquals);
  const [first] = target;
  const isMapped = first?.items.some((token) => isGroup(token, "[") && has(token.items, "in"));
  if (target.length === 1 && isBlock(first) && !isMapped) return readType7(statement, name, scope);
  const choices = splitAt(target, "|");
  const isEnum = choices.every(([only, other]) => !other && (only?.kind === "string" || only?.kind === "number"));
  const members = isEnum ? choices.flat().map((choice) => member(choice, [choice])) : [];
  const traits = isEnum ? [] : [...parametersAfter(name, statement), `= ${normalText(plainType(target))}`];
  return [declare(isEnum ? "enum" : "alias", scope, name, statement, { members, traits, isCut: !target.length })];
}
function readFunction4(statement, name, body, scope) {
  const value = declareConstant(scope, name, valueText(statement.slice(statement.indexOf(name) + 1)));
  return [declare("function", scope, name, statement, { body }), { ...value, isCode: true }];
}
function namesInPattern(pattern, value) {
  if (pattern?.kind !== "group") return pattern ? [{ name: pattern, value }] : [];
  return splitAt(pattern.items, ",").flatMap((entry) => {
    const [declared, fallback] = [before(entry, isEquals), after(entry, isEquals)];
    const hasKey = isBlock(pattern) && !has(declared, "...");
    const part = hasKey ? `${value}.${normalText(declared.slice(0, 1))}` : `${value} as ${normalText([pattern])}`;
    return namesInPattern(declared.at(-1), fallback.length ? `${part} ?? ${valueText(fallback)}` : part);
  });
}
function readVariable(declarator, scope) {
  const [target, ...type] = before(declarator, isEquals);
  const value = after(declarator, isEquals);
  if (value[0]?.text === "require" && value.length === 2) return [];
  const body = functionBody(value);
  if (body && isWord(target)) return readFunction4(declarator, target, body, scope);
  return namesInPattern(target, `${normalText(plainType(type))} = ${valueText(value)}`.trim()).map(
    (one) => declare("constant", scope, one.name, declarator, { traits: [one.value] })
  );
}
function readStatement6(statement, scope) {
  const plain2 = withoutModifiers(statement).filter(
    (token, at, all) => token.text !== "*" || all[at - 1]?.text !== "function"
  );
  const [keyword, name] = plain2[1]?.text === "enum" ? plain2.slice(1) : plain2;
  const block = statement.findLast(isBlock);
  if (keyword?.text === "global" || keyword?.text === "module" && !isWord(name))
    return readScope4(block?.items ?? [], scope);
  if (isVariable(keyword)) return splitAt(plain2.slice(1), ",").flatMap((declarator) => readVariable(declarator, scope));
  if (!isWord(name)) return [];
  switch (keyword?.text) {
    case "class":
    case "interface":
      return readType7(statement, name, scope);
    case "type":
      return readAlias(statement, name, scope);
    case "enum": {
      const members = splitAt(block?.items ?? [], ",").map(withPlainKey).flatMap(enumMembersOf);
      return [declare("enum", scope, name, statement, { members, isCut: !block })];
    }
    case "namespace":
    case "module":
      return readScope4(block?.items ?? [], [...scope, ...wordsOf(plain2.slice(1))]);
    case "function":
      return block && block === statement.at(-1) ? readFunction4(statement, name, block, scope) : [];
    default:
      return [];
  }
}
function readScope4(tokens, scope) {
  return statementsOf4(tokens).flatMap((statement) => readStatement6(statement, scope));
}
var readTypeScript = ({ tokens }) => readScope4(tokens, []);

// src/source/declarations/modules.ts
import { posix } from "node:path";
var ROOT = "";
var EVERY_NAME = "*";
var isAs = oneOf("as");
var isNamePart = (token) => isWord(token) || token.text === EVERY_NAME;
var partsOf2 = (tokens) => tokens.filter(isNamePart).map(({ text }) => text);
var foldersOf = (path) => [ROOT, ...path.split("/").slice(0, -1)];
function importOf(tokens, base) {
  const from = [...base, ...partsOf2(before(tokens, isAs))];
  const name = after(tokens, isAs)[0]?.text ?? from.at(-1) ?? "";
  return { name, from: from.at(-1) === EVERY_NAME ? from.slice(0, -1) : from };
}
function statementsAfter(keyword, tokens, ends) {
  const statements = [];
  let open;
  for (const token of tokens) {
    if (ends(token)) open = void 0;
    if (token.text === keyword) statements.push(open = []);
    else open?.push(token);
  }
  return statements;
}
var endsLine = (token) => isSemicolon(token) || startsLine(token);
function jvmModule({ tokens }) {
  const ends = (token) => endsLine(token) && token.text !== ".";
  const imports = statementsAfter("import", tokens, ends).map(
    (statement) => importOf(statement.slice(Number(statement[0]?.text === "static")), [ROOT])
  );
  return { name: [ROOT, ...partsOf2(statementsAfter("package", tokens, ends)[0] ?? [])], imports };
}
function goModule({ tokens }, path) {
  const entries = statementsAfter("import", tokens, endsLine).flatMap(
    (statement) => isGroup(statement[0], "(") ? statement[0].items : statement
  );
  const imports = entries.flatMap((entry, at) => {
    if (entry.kind !== "string") return [];
    const from = stringValue(entry).split("/");
    const previous = entries[at - 1];
    const alias = previous?.text === "." ? EVERY_NAME : isWord(previous) && previous.text;
    const paths = /^v\d+$/.test(from.at(-1) ?? "") ? [from, from.slice(0, -1)] : [from];
    return paths.map((parts) => ({ name: alias || (parts.at(-1) ?? ""), from: parts }));
  });
  return { name: foldersOf(path), otherName: statementsAfter("package", tokens, endsLine)[0]?.[0]?.text, imports };
}
function csharpModule({ tokens }) {
  const lists = [tokens, ...tokens.filter((token) => isGroup(token, "{")).map(({ items }) => items)];
  const imports = lists.flatMap((list) => statementsAfter("using", list, isSemicolon)).map((statement) => ({ name: EVERY_NAME, from: [ROOT, ...partsOf2(statement).filter((part) => part !== "static")] }));
  return { name: [ROOT], imports };
}
function cModule({ directives }) {
  const includes = directives.flatMap(({ text }) => /^#include.*[/"<] ?([^/"<>]+)[">]$/.exec(text)?.[1] ?? []);
  return { name: [ROOT], imports: [], includes };
}
var sharedModule = () => ({ name: [ROOT], imports: [] });
function moduleAt(path, standsForFolder) {
  const stem = posix.basename(path).replace(/(?:\.d)?\.(?:rs|py[iw]?|thrift|[cm]?[jt]sx?)$/, "");
  return [...foldersOf(path), ...standsForFolder.includes(stem) ? [] : [stem]];
}
var thriftModule = (_, path) => ({ name: moduleAt(path, []), imports: [] });
function rustImports(tokens, base) {
  const path = tokens.filter(({ text }) => text !== "self");
  const last = path.at(-1);
  if (!isGroup(last, "{")) return [importOf(path, base)];
  return splitAt(last.items, ",").flatMap((entry) => rustImports(entry, [...base, ...partsOf2(path)]));
}
function rustUses(tokens) {
  const inner = tokens.flatMap(({ items }, at) => tokens[at - 2]?.text === "mod" ? rustUses(items) : []);
  return [...statementsAfter("use", tokens, isSemicolon), ...inner.filter(([first]) => first?.text !== "super")];
}
function rustModule({ tokens }, path) {
  const name = moduleAt(path, ["mod", "lib", "main"]);
  const relative = [
    { name: "crate", from: name.slice(0, Math.max(0, name.lastIndexOf("src")) + 1) },
    { name: "super", from: name.slice(0, -1) },
    { name: "super", from: name }
  ];
  const used = rustUses(tokens).flatMap((statement) => rustImports(statement, [])).flatMap((one) => {
    const starts = relative.filter((start) => start.name === one.from[0]);
    return starts.length ? starts.map(({ from }) => ({ ...one, from: [...from, ...one.from.slice(1)] })) : one;
  });
  return { name, imports: [...relative, ...used] };
}
function pythonImports(suite, path) {
  return splitAt(suite, ";").flatMap((statement) => {
    const [keyword, ...source] = before(statement, oneOf("import"));
    const list = after(statement, oneOf("import"));
    const entries = splitAt(isGroup(list[0], "(") ? list[0].items : list, ",");
    if (!keyword) return entries.map((entry) => importOf(entry.some(isAs) ? entry : entry.slice(0, 1), []));
    if (keyword.text !== "from")
      return oneOf("if else try except")(keyword) ? pythonImports(statement.at(-1)?.items ?? [], path) : [];
    const dots = before(source, isWord).reduce((sum, { text }) => sum + text.length, 0);
    const folders = foldersOf(path);
    const base = dots ? folders.slice(0, Math.max(1, folders.length - dots + 1)) : [];
    return entries.map((entry) => importOf(entry, [...base, ...partsOf2(source)]));
  });
}
var pythonModule = ({ tokens }, path) => ({
  name: moduleAt(path, ["__init__"]),
  imports: pythonImports(tokens, path)
});
function typeScriptSource(specifier, path) {
  if (specifier.startsWith(".")) return moduleAt(posix.join(posix.dirname(path), specifier, "."), ["index", "."]);
  const [, first = "", ...rest] = moduleAt(specifier, ["index"]);
  if (/^(?:@$|[~#$])/.test(first)) return [ROOT, ...rest];
  return first.startsWith("@") && rest[0] ? [`${first}/${rest[0]}`, ...rest.slice(1)] : [first, ...rest];
}
function typeScriptNames(clause, source) {
  const withoutType = (entry) => entry.slice(Number(entry[0]?.text === "type" && entry.length > 1));
  return splitAt(withoutType(clause), ",").flatMap((entry) => {
    const [first] = entry;
    if (isGroup(first, "{")) return splitAt(first.items, ",").map((inner) => importOf(withoutType(inner), source));
    return isWord(first) ? { name: first.text, from: [...source, "default"] } : importOf(entry, source);
  });
}
function requiredIn(tokens, path) {
  return tokens.flatMap((target, at) => {
    const specifier = tokens[at + 2]?.text === "require" ? tokens[at + 3]?.items[0] : void 0;
    if (specifier?.kind !== "string") return [];
    const source = typeScriptSource(stringValue(specifier), path);
    const picked = tokens[at + 4]?.text === "." && tokens[at + 5]?.text || "default";
    if (isWord(target)) return [source, [...source, picked]].map((from) => ({ name: target.text, from }));
    const entries = splitAt(target.items, ",").map(partsOf2);
    return entries.map(([key = "", name = key]) => ({ name, from: [...source, key] }));
  });
}
function typeScriptModule({ tokens }, path) {
  const name = moduleAt(path, ["index"]);
  const statements = ["import", "export"].flatMap(
    (keyword) => statementsAfter(keyword, tokens, oneOf("; import export"))
  );
  const imports = statements.flatMap((statement) => {
    const clause = before(statement, oneOf("from"));
    const [first, source] = [statement[0], statement[clause.length + 1]];
    if (source?.kind === "string") return typeScriptNames(clause, typeScriptSource(stringValue(source), path));
    if (first?.text === "default") {
      const exported = statement.find((token) => isWord(token) && !oneOf("default abstract class interface")(token));
      return { name: "default", from: [...name, exported?.text ?? ""] };
    }
    const list = statement.slice(0, 2).find((token) => isGroup(token, "{"));
    return list ? typeScriptNames([list], name).filter((one) => one.name !== one.from.at(-1)) : [];
  });
  return { name, imports: [...imports, ...requiredIn(tokens, path)] };
}

// src/source/declarations/index.ts
var family = (scope, moduleOf = sharedModule) => ({ scope, moduleOf });
var JVM = family("package", jvmModule);
var SQL = family("global");
var READERS = /* @__PURE__ */ new Map([
  [RUST, { read: readRust, family: family("file", rustModule) }],
  [GO, { read: readGo, family: family("package", goModule) }],
  [JAVA, { read: readJava, family: JVM }],
  [KOTLIN, { read: readKotlin, family: JVM }],
  [CSHARP, { read: readCSharp, family: family("global", csharpModule) }],
  [C, { read: readC, family: family("global", cModule) }],
  [TYPESCRIPT, { read: readTypeScript, family: family("file", typeScriptModule) }],
  [PYTHON, { read: readPython, family: family("file", pythonModule) }],
  [FLATBUFFERS, { read: readFlatBuffers, family: family("global") }],
  [THRIFT, { read: readThrift, family: family("global", thriftModule) }],
  [PRISMA, { read: readPrisma, family: family("global") }]
]);
var isSql = (path) => /\.(?:sql|ddl|cql|psql|sq|sqm)$/i.test(path);
var familyOf = (path) => isSql(path) ? SQL : READERS.get(languageOf(path))?.family;
function tablesElsewhere(path, text) {
  if (!MAY_CREATE_TABLE.test(text)) return [];
  const language = languageOf(path, text);
  const quoted = tablesInStrings(tokenize(text, language).tokens, language);
  const names = new Set(quoted.map(({ path: path2 }) => path2.join(".")));
  return [...quoted, ...readSql(readSource(path, text).code).filter(({ path: path2 }) => !names.has(path2.join(".")))];
}
function read(path, text) {
  if (isSql(path)) return { declarations: readSql(text) };
  const language = languageOf(path);
  const reader = READERS.get(language);
  if (!reader) return { declarations: tablesElsewhere(path, text) };
  const tree = tokenize(text, language);
  const { brokenAt, strayAt = 0 } = tree;
  const module = reader.family.moduleOf(tree, path);
  const declared = reader.read(tree, module);
  tellVariantsApart(declared, tree.directives);
  for (const one of declared) if (one.line <= strayAt) one.unclearAt = strayAt;
  const tables = MAY_CREATE_TABLE.test(text) ? tablesInStrings(tree.tokens, language) : [];
  return { declarations: [...declared, ...tables], module, brokenAt };
}
function readDeclarations(path, text) {
  const { declarations, module = sharedModule(), brokenAt } = read(path, text);
  const file = { path, family: familyOf(path), module, declarations: [], brokenAt };
  file.declarations = declarations.map((declaration) => Object.assign(declaration, { file }));
  return file;
}

export {
  annotationName,
  TABLE,
  MODEL,
  inheritsTable,
  ROOT,
  EVERY_NAME,
  familyOf,
  readDeclarations
};
