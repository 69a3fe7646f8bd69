import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Constants,
  expand,
  isString,
  mayBeShared,
  namesOfCode,
  partsOf,
  textOf
} from "./source-constants-texts.js";
import {
  describeChanges
} from "./checks-surfaces-names.js";
import {
  endsTypes,
  expressionAt,
  joinAngles,
  tokenize
} from "./source-constants-definitions.js";
import {
  normalText
} from "./source-lexer-tokens.js";
import {
  JAVA,
  KOTLIN,
  PYTHON,
  before,
  everyList,
  isGroup,
  isWord,
  oneOf,
  splitAt
} from "./source-languages-index.js";
import {
  flatMap,
  groupBy
} from "./collections.js";
import {
  Unreadable
} from "./errors.js";
import {
  quote
} from "./text.js";

// src/checks/surfaces/presets/index.ts
import { posix } from "node:path";

// src/checks/surfaces/presets/calls.ts
var withAngles = (list) => joinAngles(list, endsTypes);
function callsOf(list, names) {
  return list.flatMap((callee, at) => {
    if (!isWord(callee) || !names.test(callee.text)) return [];
    const next = list[at + 1];
    const group = isGroup(next, "<") || isGroup(next, "[") ? list[at + 2] : next;
    if (!isGroup(group, "(")) return [];
    const [isMethod, types] = [list[at - 1]?.text === ".", isGroup(next, "[") ? next : void 0];
    const args = splitAt(withAngles(group.items), ",");
    return { callee, isMethod, types, args, line: callee.line, brokenAt: group.brokenAt };
  });
}
function argument({ args }, place, keyword) {
  const hasKeyword = (arg) => arg[1]?.text === "=";
  const named = args.find((arg) => hasKeyword(arg) && keyword.test(arg[0]?.text ?? ""));
  return named?.slice(2) ?? args.filter((arg) => !hasKeyword(arg))[place];
}
var PACKAGE = /(?<![\w.])(?:[a-z_]\w*\.){1,12}(?=[A-Z])/g;
function typeText(expression, constants) {
  const code = normalText(expression);
  const values = constants.valuesOf({ code, line: expression[0]?.line ?? 0 });
  return (values.length ? values.map(normalText).join(" | ") : code).replace(PACKAGE, "");
}

// src/checks/surfaces/presets/beam.ts
var isIdAnnotation = oneOf("StateId TimerId TimerFamily");
var isSpecType = oneOf("StateSpec TimerSpec");
var endsDeclared = oneOf("= ; , {");
var endsLabel = oneOf("| , ; = : return");
var REACH = 40;
var pythonSpecs = (list, constants) => callsOf(list, /^(?:\w+StateSpec|TimerSpec)$/).flatMap((call) => {
  const name = argument(call, 0, /^name$/);
  const coder = argument(call, 1, /^(?:coder|time_domain)$/) ?? argument(call, 2, /^combine_fn$/);
  return name && coder ? { ...call, name, value: `${call.callee.text}(${typeText(coder, constants)})` } : [];
});
function specOfField(list, from, constants) {
  const declared = before(list.slice(from, from + REACH), endsDeclared);
  const typeAt = declared.findIndex(isSpecType);
  const isAssigned = list[from + declared.length]?.text === "=";
  const field = declared.findLast(isWord);
  if (!field || typeAt === -1 && !isAssigned) return void 0;
  const values = isAssigned ? [expressionAt(list, from + declared.length + 1)] : constants.valuesOf({ code: `this.${field.text}`, line: 0 });
  const made = values.map((value) => {
    const args = splitAt(value.at(-1)?.items ?? [], ",").map((arg) => typeText(arg, constants));
    return isGroup(value.at(-1), "(") ? `${typeText(value.slice(0, -1), constants)}(${args.join(", ")})` : typeText(value, constants);
  });
  const types = typeAt === -1 ? void 0 : declared[typeAt + 1];
  return [isGroup(types, "<") ? normalText(types.items) : "", ...made].filter(Boolean).join(" = ");
}
var javaSpecs = (list, constants) => list.flatMap((token, at) => {
  const group = list[at + 1];
  if (!isIdAnnotation(token) || !isGroup(group, "(")) return [];
  const value = specOfField(list, at + 2, constants);
  const name = group.items[1]?.text === "=" ? group.items.slice(2) : group.items;
  return value === void 0 ? [] : { name, value, line: token.line, brokenAt: group.brokenAt };
});
var beamState = (list, constants) => [...pythonSpecs(list, constants), ...javaSpecs(list, constants)];
function isLabel(expression, constants) {
  const parts = constants.expand(partsOf(expression));
  return expression.some(isString) || parts.some((part) => typeof part === "string" || mayBeShared(part.code));
}
var pythonLabels = (list, constants) => list.flatMap((token, at) => {
  if (token.text !== ">" || list[at + 1]?.text !== ">" || list[at + 2]?.kind === "number") return [];
  const lead = list.slice(Math.max(0, at - REACH), at);
  const start = lead.findLastIndex(endsLabel);
  const name = lead.slice(start + 1);
  const mayBeLabel = lead[start]?.text === "|" || isString(name[0]);
  return mayBeLabel && isLabel(name, constants) ? [{ name, line: token.line }] : [];
});
var javaLabels = (list, constants) => callsOf(list, /^apply$/).flatMap((call) => {
  const [name = []] = call.args;
  const holdsString = name.some(({ items }) => isString(items[0]));
  return call.isMethod && call.args.length === 2 && (holdsString || isLabel(name, constants)) ? { ...call, name } : [];
});
var beamTransforms = (list, constants) => [
  ...pythonLabels(list, constants),
  ...javaLabels(list, constants)
];

// src/checks/surfaces/presets/flink.ts
var DESCRIPTOR = /^(?:Value|List|Map|Reducing|Aggregating|Folding)StateDescriptor$/;
function typesOf(call) {
  const kind = call.callee.text;
  if (kind === "MapStateDescriptor") return [argument(call, 1, /^key_type/), argument(call, 2, /^value_type/)];
  const isSimple = kind === "ValueStateDescriptor" || kind === "ListStateDescriptor";
  return [argument(call, isSimple ? 1 : call.args.length - 1, /type_info$/)];
}
var flinkState = (list, constants) => callsOf(list, DESCRIPTOR).flatMap((call) => {
  const name = argument(call, 0, /^name$/);
  const types = typesOf(call).map((type) => typeText(type ?? [], constants));
  const value = `${call.callee.text}${call.types ? normalText([call.types]) : ""}(${types.join(", ")})`;
  return name ? { ...call, name, value } : [];
});
var flinkUids = (list) => callsOf(list, /^(?:uid|setUid|setUidHash|set_uid_hash)$/).flatMap((call) => {
  const name = argument(call, 0, /^uid/);
  return call.isMethod && call.args.length === 1 && name && name[0]?.kind !== "number" ? { ...call, name } : [];
});

// src/checks/surfaces/presets/index.ts
var FINDERS = {
  "beam-state": { hint: /StateSpec|TimerSpec/, find: beamState },
  "beam-transforms": { hint: />>|\bapply\b/, find: beamTransforms },
  "flink-state": { hint: /StateDescriptor/, find: flinkState },
  "flink-uids": { hint: /\buid\b|[sS]etUid|set_uid/, find: flinkUids }
};
var LANGUAGES = new Map(
  Object.entries({ ".java": JAVA, ".kt": KOTLIN, ".kts": KOTLIN, ".scala": KOTLIN, ".py": PYTHON })
);
var sharedHoles = (parts) => parts.filter((part) => typeof part !== "string" && mayBeShared(part.code));
var needsOtherFiles = ({ uses }) => uses.some(({ name }) => sharedHoles(name).length > 0);
function readPresetFile(preset, path, text) {
  const language = LANGUAGES.get(posix.extname(path));
  if (!language) return { path, uses: [], constants: /* @__PURE__ */ new Map() };
  const { hint, find } = FINDERS[preset];
  const { tokens } = tokenize(text, language);
  const constants = new Constants(tokens, language);
  const found = hint.test(text) ? flatMap(everyList(tokens), (list) => find(language === PYTHON ? list : withAngles(list), constants)) : [];
  const brokenAt = found.find((use) => use.brokenAt)?.brokenAt;
  if (brokenAt) throw new Unreadable("has a bracket or a quote that is never closed", brokenAt);
  const uses = found.map(({ name, value, line }) => ({ name: constants.expand(partsOf(name)), value, line }));
  const file = { path, uses: uses.sort((a, b) => a.line - b.line), constants: constants.shared() };
  return needsOtherFiles(file) ? { ...file, words: new Set(text.match(/\w+/g)) } : file;
}
var stemOf = ({ path }) => posix.parse(path).name;
function likeliest(holders, user, owner) {
  const named = holders.filter((holder) => stemOf(holder) === owner);
  const imported = holders.filter((holder) => holder !== user && user.words?.has(stemOf(holder)));
  const candidates = [named, imported, holders].find(({ length }) => length > 0) ?? [];
  const beside = candidates.filter(({ path }) => posix.dirname(path) === posix.dirname(user.path));
  return beside.length ? beside : candidates;
}
var anonymous = (part) => typeof part !== "string" && /^(?:this\.|self\.)?[a-z_]\w*$/.test(part.code) && !mayBeShared(part.code) ? { ...part, code: "variable" } : part;
function presetNames(files) {
  const declared = files.flatMap((file) => [...file.constants.keys()].map((name) => ({ name, file })));
  const holdersOf = groupBy(declared, ({ name }) => name);
  return files.flatMap(
    (user) => user.uses.map(({ name: written, value, line }) => {
      const parts = expand(written, ({ code }) => {
        const [name = "", owner] = mayBeShared(code) ? namesOfCode(code).reverse() : [];
        const holders = holdersOf.get(name)?.map(({ file }) => file) ?? [];
        return likeliest(holders, user, owner).map(({ constants }) => constants.get(name) ?? []);
      });
      return { name: textOf(parts.map(anonymous)), value, line, file: user.path, unknown: sharedHoles(parts)[0]?.code };
    })
  );
}
function constantsDiffer(before2, after) {
  const entriesOf = (files) => files.flatMap(({ path, constants }) => [...constants].map(([name, parts]) => `${path}\0${name}\0${textOf(parts)}`));
  const kept = new Set(entriesOf(after));
  return entriesOf(before2).some((entry) => !kept.has(entry));
}
function unknownConstant(names) {
  const found = names.find(({ unknown }) => unknown);
  const reason = `takes a name from ${quote(found?.unknown ?? "")}, which no file of the surface declares`;
  return found && { file: found.file, line: found.line, reason };
}
var presetReader = (preset) => ({
  reads: (path) => LANGUAGES.has(posix.extname(path)),
  read: (path, text) => readPresetFile(preset, path, text),
  names: presetNames,
  compare(before2, after, surface) {
    const [was, is] = [presetNames(before2), presetNames(after)];
    return {
      changes: describeChanges(was, is, surface),
      problemBefore: unknownConstant(was),
      problemAfter: unknownConstant(is)
    };
  },
  needsUnchanged(before2, after) {
    const isNeeded = [...before2, ...after].some(needsOtherFiles) || constantsDiffer(before2, after);
    return () => isNeeded;
  }
});

export {
  readPresetFile,
  presetNames,
  presetReader
};
