import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  require_dist
} from "./yaml-dist-index.js";
import {
  KEY_NAMES,
  describeValue,
  firstMistake,
  policySchema
} from "./policy-schema.js";
import {
  MANUAL
} from "./home.js";
import {
  pasteHint
} from "./source-structured-parsers.js";
import {
  LIMITS,
  inMiB
} from "./limits.js";
import {
  isRecord
} from "./collections.js";
import {
  ConfigError,
  messageOf
} from "./errors.js";
import {
  quote
} from "./text.js";
import {
  __toESM
} from "./runtime.js";

// src/source/yaml.ts
var import_yaml = __toESM(require_dist(), 1);

// src/policy/parse.ts
var NUMBER_KEYS = ["max-age-hours", "timeout-minutes"];
function offsetOf(node, [key, ...rest]) {
  if ((0, import_yaml.isSeq)(node) && typeof key === "number") {
    const item = node.items[key];
    return offsetOf(item, rest) ?? ((0, import_yaml.isScalar)(item) || (0, import_yaml.isMap)(item) ? item.range?.[0] : void 0);
  }
  const pair = (0, import_yaml.isMap)(node) ? node.items.find((item) => (0, import_yaml.isScalar)(item.key) && item.key.value === key) : void 0;
  return pair && (offsetOf(pair.value, rest) ?? ((0, import_yaml.isScalar)(pair.key) ? pair.key.range?.[0] : void 0));
}
function parsePolicy(path, text) {
  const lines = new import_yaml.LineCounter();
  const fail = (offset, complaint, fix = `Correct the policy. Every key is described at ${MANUAL}/policy.md`) => {
    const line = offset === void 0 ? void 0 : lines.linePos(offset).line;
    return new ConfigError(`${quote(path + (line ? `:${line}` : ""))}: ${complaint}${pasteHint(text)}.`, fix, {
      file: path,
      line
    });
  };
  const notYaml = (offset, said) => fail(
    offset,
    `this is not valid YAML: ${quote(said)}`,
    "Indent with spaces, and put patterns, globs and symbols that start with `*`, `{`, `@` or `!` in single quotes."
  );
  if (text.length > LIMITS.policyBytes)
    throw fail(void 0, `it is larger than the limit of ${inMiB(LIMITS.policyBytes)}`);
  const document = (0, import_yaml.parseDocument)(text, { lineCounter: lines, prettyErrors: false, merge: true, logLevel: "error" });
  const [broken] = [...document.errors, ...document.warnings];
  if (broken) throw notYaml(broken.pos[0], broken.message);
  (0, import_yaml.visit)(document, {
    // YAML reads 1.10 and 404 as numbers, where a policy means a version or a name.
    Scalar(_, node, ancestors) {
      const pair = ancestors.at(-1);
      const isNumber = isRecord(pair) && (0, import_yaml.isScalar)(pair.key) && NUMBER_KEYS.includes(pair.key.value);
      if (typeof node.value === "number" && !isNumber) node.value = node.source;
      else if (isNumber && typeof node.value === "string" && /^\d+$/.test(node.value)) node.value = Number(node.value);
    }
  });
  let data;
  try {
    data = document.toJS() ?? {};
  } catch (thrown) {
    throw notYaml(void 0, messageOf(thrown));
  }
  if (!isRecord(data)) throw fail(0, `the policy must be a map of keys, not ${describeValue(data)}`);
  const written = Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== null || !KEY_NAMES.includes(key))
  );
  const errorFor = ({ path: keys, complaint, fix }) => fail(offsetOf(document.contents, keys), `${quote(keys.join("."))} ${complaint}`, fix);
  const result = policySchema.safeParse(written, { reportInput: true });
  if (!result.success) throw errorFor(firstMistake(result.error.issues));
  return { path, policy: result.data, written, errorFor };
}

export {
  import_yaml,
  parsePolicy
};
