import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  SPACE,
  statementsOf
} from "./checks-migrations-edits-statements.js";
import {
  rewritten,
  syntaxOf
} from "./checks-migrations-edits-languages.js";
import {
  sqlStatements,
  sqlSteps
} from "./checks-migrations-edits-sql.js";
import {
  compareTexts,
  inPassages,
  replaceInLarge
} from "./checks-migrations-edits-text.js";
import {
  withoutComments
} from "./source-source.js";
import {
  stringValue
} from "./source-lexer-tokens.js";
import {
  MYSQL,
  PYTHON,
  SQL,
  languageOf
} from "./source-languages-index.js";
import {
  TextBuilder
} from "./source-text-builder.js";
import {
  memo
} from "./async.js";
import {
  groupBy
} from "./collections.js";

// src/checks/migrations/edits/actions.ts
var inWords = (code) => code.replace(/\x01|\\[nt]/g, " ").replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase();
var namesIn = (code) => code.match(/\w+/g)?.map((word) => word.replace(/_id$|_/g, "")) ?? [];
var INDEX = /ind[ei]|constraint|key|unique|primary|check|foreign(?!_\w*id)/;
var KIND = new RegExp(`(?<column>column|attribute)|(?<index>${INDEX.source})|table(?!_constr)`);
function kindIn(words) {
  const { 0: found, groups: { column, index } = {} } = KIND.exec(words) ?? {};
  return found && (column ? "column" : index ? "index" : "table");
}
var VERB = "(?:add|create|drop|remove|rename|alter|change|modify)";
var NEXT_ACTION = new RegExp(String.raw`(?<![\w:])(?=${VERB}(?:_\w+)? )|(?= (?:on|as|references) )`);
var HEAD = /^(add|create|drop|remove|rename)\w*(?: temp\w*| unlogged)?(?: (?:table|column|\w*index|constraint|unique|primary|foreign|check)\b)?/;
var BUILDER = new RegExp(String.raw`(?<=^|=> )\$?\w+ (?:\.|->) (?!${VERB}|[gs]et_)(?=\w+ [(:"])`, "g");
function actionsIn(step) {
  const words = step.replace(" new_column_name =", " add_column");
  const changesOne = / (?:change|alter) \( \)/.test(words);
  return (changesOne ? words : words.replace(BUILDER, "add_")).split(NEXT_ACTION);
}
var SUBJECT = /^ \( [^,]*|^[^(,]*/;
var LITERAL = /"|^:/;
var isNamedIn = (words, names) => !names.length || namesIn(inWords(names.join(" "))).some((name) => words.includes(name));
function existsBefore(steps, question, around = []) {
  const { asked, names, table } = question;
  const kind = kindIn(inWords(asked));
  const withTable = table ? [table, ...names] : names;
  const allWords = [...steps, ...around].map(inWords).flatMap(namesIn);
  const areAllNamed = (all) => all.every((name) => !LITERAL.test(name) || isNamedIn(allWords, [name]));
  if (kind === "column" && !areAllNamed(withTable)) return void 0;
  const actions = steps.map(inWords).flatMap(actionsIn);
  for (const action of actions) {
    const [head = "", verb] = HEAD.exec(action) ?? [];
    const kindChanged = kindIn(head) ?? (verb === "rename" ? kind : verb === "create" ? "table" : "column");
    const words = namesIn(action);
    if (verb === "create" && kindChanged === "table") {
      if (isNamedIn(namesIn(SUBJECT.exec(action.slice(head.length))?.[0] ?? ""), withTable)) return false;
    } else if (verb && (!kind || kind === kindChanged) && isNamedIn(words, names)) {
      return verb === "rename" ? !isNamedIn(words.slice(-1), names) : verb === "drop" || verb === "remove";
    }
  }
  const uses = actions.filter((action) => kind !== "index" || INDEX.test(action));
  return uses.length > 0 && isNamedIn(uses.flatMap(namesIn), names) && areAllNamed(names) ? true : void 0;
}

// src/checks/migrations/edits/names.ts
function functionName({ text, body }, { header }) {
  const [found = "", name] = header.exec(text) ?? [];
  return body ?? /=>$|\bdefp? /.test(found) ? name : void 0;
}
var WORD_OR_STRING = /(?<=^| )(?:(?<dot>(?<!\b(?:self|this|exports) )\. )?(?<word>[A-Za-z_$][\w$]*)(?= (?!= )|$)|\S{0,3}"\S*)/g;
var NO_MEMBER = /^(?:\$|[A-Z\d_]+$)/;
var HOLE = /\{[^{}]{1,200}\}|\$\w+/g;
function* namesUsedIn(text) {
  for (const { 0: found, groups: { dot, word } = {} } of text.matchAll(WORD_OR_STRING)) {
    if (!word) for (const [hole] of found.matchAll(HOLE)) yield* hole.match(/\w+/g) ?? [];
    else if (!dot || NO_MEMBER.test(word)) yield word.replace("$", "");
  }
}
function usesAny(text, names) {
  if (names.size) {
    for (const name of namesUsedIn(text)) if (names.has(name)) return true;
  }
  return false;
}
var DEFINITIONS = [
  /^([^=("]{1,200}?)(?: \[ \S+ \])? [+:]?=(?: |$)/,
  // `const { a, b } = …`, `a, b = …`, `column . type = …`, `a [ "b" ] = …`
  /^(?:\w+ ){0,2}(?:class|enum) (\w+)/,
  /^(?:const|var) \((.*)/,
  // Go's groups
  /^@ (\w+) /,
  // Elixir's attributes
  /^([\w$ .@>-]{1,80}) (?:<<|(?:\.|->) (?:[aA]ppend\w*|extend|push|unshift|Write\w*) \()/
  // A list or text grows.
];
var NO_NAME = /^(?:const|let|var|val|export|private|static|final|readonly|self|this|if|for|_|err)$/;
function namesDefinedBy(text) {
  const targets = DEFINITIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? "";
  return [...namesUsedIn(targets.replaceAll(" = ", " "))].filter((name) => !NO_NAME.test(name));
}
function blocksAround({ parent }) {
  const blocks = [];
  for (let block = parent; block; block = block.parent) blocks.push(block);
  return blocks;
}
var Definitions = class {
  functions = /* @__PURE__ */ new Map();
  /** By the function that they are local to, and then by name. */
  scopes = /* @__PURE__ */ new Map();
  constructor(statements, syntax) {
    for (const statement of statements) {
      const ownName = functionName(statement, syntax);
      if (ownName) this.functions.set(statement, ownName);
      const isMember = /^(?:self|\$?this|@) /.test(statement.text);
      const scope = isMember ? void 0 : blocksAround(statement).find((block) => this.functions.has(block));
      const names = this.scopes.get(scope) ?? /* @__PURE__ */ new Map();
      this.scopes.set(scope, names);
      for (const name of ownName ? [ownName] : namesDefinedBy(statement.text)) {
        if (!names.get(name)?.push(statement)) names.set(name, [statement]);
      }
    }
  }
  /** For each name that it uses, the statements that define it. A name gives the same list every time. */
  usedBy(statement) {
    const scopes = [...blocksAround(statement), void 0].flatMap((block) => this.scopes.get(block) ?? []);
    const lists = /* @__PURE__ */ new Set();
    for (const name of namesUsedIn(statement.text)) {
      for (const list of scopes.map((scope) => scope.get(name))) if (list) lists.add(list);
    }
    return lists;
  }
};

// src/checks/migrations/edits/guards.ts
var SQL_GUARD = /^if (?<not>not )?exists \( (?<query>select .*? (?<asked>(?:information_schema|sys) \. \w+|pg_(?!catalog)\w+) .*)\) (?<block>then |begin )?$/s;
var SQL_NAME = /(?<!(?:schema|schemaname|nspname) = )'"[^"]*"/g;
function leavesItsParentheses(code) {
  let depth = 0;
  return code.match(/[()]/g)?.some((mark) => (depth += mark === "(" ? 1 : -1) < 0) ?? false;
}
function isRightInSql(steps, at) {
  const { not, query = "", asked, block } = SQL_GUARD.exec(steps[at]?.text ?? "")?.groups ?? {};
  const names = query.match(SQL_NAME);
  if (!asked || !names || leavesItsParentheses(query)) return false;
  const end = block ? steps.findIndex(({ text }, index) => index > at && text.startsWith("end ")) : at + 2;
  const guarded = steps.slice(at + 1, end === -1 ? void 0 : end).map(({ text }) => text);
  return existsBefore(guarded, { asked, names }) === !not;
}
function withoutNewSqlGuards(old, now) {
  const kept = [];
  for (const [at, step] of now.entries()) {
    const isNew = step.text !== old[kept.length]?.text;
    if (!isNew || step.text !== "end if ;" && !isRightInSql(now, at)) kept.push(step);
  }
  return kept;
}
var ASKS_SCHEMA = /(?:\bhas_?|\bget_)(?:table|column|index|constraint|foreign)\w* \(|(?:table|column|index|constraint|key|type)s?_?exists?\b/i;
var NEGATION = /(?<= )(?:not|!=*|(?<=(?:is|not|[=!]=) )(?:[fF]alse|None|null|nil|0)|false(?= [=!]=))(?= |$)/g;
var SOUGHT = /(?<=(?<!for) )\S+(?= (?:not )?in )|(?<=== )"\S*/;
var ARGUMENT = /(?<= )(?:(?<literal>\S{0,2}"\S*|:\w+)|(?<=[(,] )[\w$]+(?= [,)]))/g;
var TABLE = new RegExp(String.raw`(?:${ASKS_SCHEMA.source})[^)"]*? (\S{0,2}"\S*|:\w+)`, "i");
var COUNTS = / (?:<=?|>(?! 0\b)) /;
var UNAWAITED = /(?<!\bawait .*)(?:\bschema|[rR]unner) \. has[A-Z]\w* \(/;
function namesAskedIn(code) {
  const all = [...code.matchAll(ARGUMENT)];
  const lastLiteral = all.findLastIndex(({ groups }) => groups?.literal);
  return SOUGHT.exec(code) ?? all.slice(Math.max(0, lastLiteral)).map(([argument]) => argument);
}
function answerTo(clause, definitions, steps, around) {
  const source = definitions.findLast(({ text }) => ASKS_SCHEMA.test(text));
  const variable = source?.body ? "" : source?.text ?? "";
  const asked = ASKS_SCHEMA.exec(`${source?.text ?? ""} ${clause}`)?.[0];
  const code = `${clause} ${variable}`;
  if (!asked || COUNTS.test(code)) return void 0;
  const names = namesAskedIn(!variable || /"| in /.test(clause) ? clause : variable);
  const exists = UNAWAITED.test(code) || existsBefore(steps, { asked, names, table: TABLE.exec(code)?.[1] }, around);
  const negations = code.match(NEGATION)?.length ?? 0;
  return exists === void 0 ? void 0 : exists === (negations % 2 === 0);
}
var EXIT = /(?:^|\) )(return|next|break|continue)(?: (?!err\b)\w+| Promise \. resolve \( \))?(?:$| (?:if|unless) )/;
var BRANCH = /^(?:if|unless|else|elif|elseif|case|switch|try|catch|except|begin|with)\b/;
var CONDITION = /^(?:(?:return|next) )?(if|unless) (.*)/s;
var GUARD_AT_END = / ((?:if|unless) (?:! )?[\w .]+_exists\? \([^()]*\))$/;
var Guards = class {
  constructor(steps, definitions, nextParts, isNew) {
    this.steps = steps;
    this.definitions = definitions;
    this.nextParts = nextParts;
    this.isNew = isNew;
  }
  steps;
  definitions;
  nextParts;
  isNew;
  /** What is left of a statement without its new guard. Of the guard itself, and of its `else`, nothing is. */
  textWithout(statement) {
    const { text, previous } = statement;
    if (text === "else" && previous) return this.textWithout(previous) && text;
    if (!this.steps.has(statement))
      return CONDITION.test(text) && this.isNew(text) && this.isRight(statement) ? "" : text;
    const [step = "", condition] = text.split(GUARD_AT_END);
    return condition && this.isNew(text) && this.comesOut(true, { ...statement, text: condition }, [step]) ? step : text;
  }
  /** The steps must all lie on one side of it, and a new database must take that side. */
  isRight(guard) {
    const otherwise = [...guard.body ?? [], this.nextParts.get(guard)].find(
      (one) => /^(?:else|elsif|elif|elseif)\b/.test(one?.text ?? "")
    );
    if (otherwise && otherwise.text !== "else") return false;
    const isInside = (one) => blocksAround(one).some((block) => block === guard || block === otherwise);
    const sideOf = ({ start }) => start < (otherwise?.start ?? Infinity);
    const exits = [guard, ...guard.body ?? [], ...otherwise?.body ?? []].filter(({ text }) => EXIT.test(text));
    const scope = blocksAround(guard).find(({ text }) => !BRANCH.test(text));
    const follows = (one) => one.start > guard.start && (!scope || blocksAround(one).includes(scope));
    const stepsIf = (side2) => [...this.steps].filter((step) => isInside(step) ? sideOf(step) === side2 : follows(step) && exits.map(sideOf).includes(!side2)).sort((a, b) => a.start - b.start).map(({ text }) => text);
    const [ifTrue, ifFalse] = [stepsIf(true), stepsIf(false)];
    const side = ifTrue.length > 0;
    return side !== ifFalse.length > 0 && this.comesOut(side, guard, side ? ifTrue : ifFalse);
  }
  /** Whether the statement's condition is sure to come out so on a new database. */
  comesOut(wanted, statement, steps) {
    const [, keyword, condition = ""] = CONDITION.exec(statement.text) ?? [];
    const result = keyword === "if" ? wanted : !wanted;
    const clauses = condition.split(/ (?:and|or|&&|\|\|) /);
    const around = blocksAround(statement).map(({ text }) => text);
    const answers = clauses.map((text) => {
      const definitions = [...this.definitions.usedBy({ ...statement, text })].flat();
      const inForce = definitions.filter(({ body, start }) => body ?? start < statement.start);
      return answerTo(` ${text}`, inForce, steps, around);
    });
    if (answers.includes(void 0) || clauses.length > 1 && /(?:not|!) \(/.test(condition)) return false;
    const needsAll = (result ? / (?:and|&&) / : / (?:or|\|\|) /).test(condition);
    return needsAll ? !answers.includes(!result) : answers.includes(result);
  }
};

// src/checks/migrations/edits/way-up.ts
function withFunctionsSorted(statements, syntax) {
  const sorted = [];
  function addAll(siblings) {
    const run = [];
    const endRun = () => {
      for (const { statement } of run.splice(0).sort((a, b) => compareTexts(a.name, b.name))) add(statement);
    };
    for (const [at, statement] of siblings.entries()) {
      const isLoose = statement.body && !statement.previous && !siblings[at - 1]?.text.startsWith("@");
      const name = isLoose && functionName(statement, syntax);
      if (name) run.push({ name, statement });
      else {
        endRun();
        add(statement);
      }
    }
    endRun();
  }
  function add(statement) {
    sorted.push(statement);
    if (statement.body) addAll(statement.body);
  }
  addAll(statements.filter(({ parent }) => !parent));
  return sorted;
}
function withoutWayDown(statements, syntax, toolsDown) {
  const owners = /* @__PURE__ */ new Map();
  for (const statement of statements) {
    const { text, parent, previous } = statement;
    const name = functionName(statement, syntax);
    const isMethod = parent !== void 0 && syntax.language === PYTHON;
    const isDown = name !== void 0 && (syntax.down.test(name) || !isMethod && toolsDown?.test(name));
    const owner = owners.get(parent) ?? (text.startsWith(",") ? void 0 : owners.get(previous));
    if (owner ?? (isDown && !/ , up [:(]/.test(text))) owners.set(statement, owner ?? name ?? "");
  }
  const unused = groupBy(statements, (statement) => owners.get(statement));
  const reached = unused.get(void 0) ?? [];
  unused.delete(void 0);
  for (const { text } of reached) {
    if (!unused.size) break;
    for (const name of namesUsedIn(text)) {
      for (const statement of unused.get(name) ?? []) reached.push(statement);
      unused.delete(name);
    }
  }
  return statements.filter((statement) => !unused.has(owners.get(statement) ?? ""));
}
var OPERATOR = /^(?:[-+*/%!~^&|<>]|&&|\|\||[=!]==?|<=|and|or|not|in)$/;
var LAST_COMMA = ",,";
function plain(text) {
  const words = new TextBuilder();
  const holdsList = [];
  let [last, word] = ["", ""];
  for (const [next] of text.replace(/(?<=^| ),(?= [)\]}]|$)/g, LAST_COMMA).matchAll(/\S+|$/g)) {
    let counts = word !== "" && word !== ";" && word !== "=>";
    if (word === "(") {
      holdsList.push(/[\w)\]?!]$/.test(last));
      counts = OPERATOR.test(last) || next === ")";
    } else if (word === ")") {
      const endsList = holdsList.pop() ?? true;
      counts = OPERATOR.test(next) || /^(?:[.[]|->)$/.test(next) || endsList && next === ",";
    } else if (word === "," && holdsList.length) holdsList[holdsList.length - 1] = true;
    else if (word === LAST_COMMA) counts = next === ")" && holdsList.at(-1) === false;
    else if (word === ":") counts = next === "]";
    if (counts) words.add(`${/^\d/.test(word) ? word.replaceAll("_", "") : word.replace(/^:(?=\w)/, "")} `);
    [last, word] = [word, next];
  }
  return words.text();
}
function* passagesOf(statements, textOf, nest = () => true) {
  const inside = /* @__PURE__ */ new Map();
  let lastDepth = 0;
  for (const statement of statements) {
    const [text, depth] = [plain(textOf(statement)), inside.get(statement.parent) ?? 0];
    if (statement.body) inside.set(statement, depth + Number(text !== "" && nest(statement)));
    if (!text) continue;
    if (depth !== lastDepth) yield { text: `
${depth} `, start: statement.start };
    yield { text, start: statement.start };
    lastDepth = depth;
  }
}

// src/checks/migrations/edits/steps.ts
var SCHEMA_CALL = /(?<=^| )(?:add|alter|change|create|drop|modify|remove|rename)\w*(?:table|column|ind(?:ex|ices)|constraint|(?:foreign|primary)_?key|enum|view|trigger|sequence|schema)\w*(?= [(<:"])/gi;
var DDL = [
  /(?:\b|\\[nt])(?:CREATE|ALTER|DROP|RENAME)[\x01\\"]/,
  // In small letters, they are common words: "drop table", "create unique index", "alter #{kind}".
  /(?:\b|\\[nt])(?:create|alter|drop|rename)(?:\x01|\\n)+(?:\w+\x01){0,3}(?:table|index|column|constraint|view|type|domain|trigger|function|procedure|sequence|schema|extension|policy|[#$]?\{|%s)/i,
  // A routine that does so: `sp_rename`, `SELECT create_hypertable(`.
  /sp_rename|select\x01(?:create|add|drop)\w*\(/i
];
var showsDdl = (text) => DDL.some((pattern) => pattern.test(text));
var holdsDdl = (text) => showsDdl(text) || text.includes('.sql"');
var RUNS_SQL = /^(?!(?:if|unless|for|while) )[\w$ .,:=(>-]{0,200}?(?:exec|query|raw|statement|sql)\w*(?: \([\w .,:=(]{0,80})?(?= \S{0,2}")/i;
function stepsIn(string) {
  const steps = sqlSteps(sqlStatements(stringValue({ text: replaceInLarge(string, /\x01/g, " ") })));
  return `"${steps.map(({ text }) => text.replace(/\s/g, SPACE)).join("")}"`;
}
function withSqlSteps(text) {
  if (!holdsDdl(text)) return text;
  return text.replace(RUNS_SQL, "").replace(/(?<=^| )\S{0,3}"\S*/g, (string) => showsDdl(string) ? stepsIn(string) : string);
}
var FRAMES = [
  /^(?:try|begin)$/,
  /(?<=^| )(?:return |(?:await|async|function|const|let|var)(?: |$))/g,
  // `createTableIfNotExists`, `drop_if_exists`, `if_not_exists: true`
  /(?<=\w)(?:_if(?:_not)?_exists|If(?:Not)?Exists)(?= )| , :?(?:if_(?:not_)?exists|checkfirst) (?:=>?|:) [tT]rue| , checkfirst = False/g,
  withSqlSteps
];
var STEERS = /^(?:else|elsif|when|case|default|\|)(?: |$)|^\S+ ->$/;
var LOOP = /^(?:for|foreach|while)\b/;
var isCallback = ({ text }) => /^\. (?:then|catch) /.test(text);
function findSteps(statements, { functions }, code) {
  const ownNames = new Set(functions.values());
  const callsApi = (text) => [SCHEMA_CALL, ...code.api ?? []].some((api) => text.match(api)?.some((name) => !ownNames.has(name)));
  const steps = new Set(statements.filter((one) => callsApi(one.text) || holdsDdl(one.text) || code.isStep?.(one)));
  const holders = /* @__PURE__ */ new Set();
  for (let known = -1; known < holders.size; ) {
    known = holders.size;
    for (const statement of statements) {
      const { text, parent, previous, body } = statement;
      const isPart = [parent, isCallback(statement) ? void 0 : previous].some((one) => one && steps.has(one));
      const isHeader = body !== void 0 && functions.has(statement);
      if (!steps.has(statement) && !isPart && (isHeader || !usesAny(text, holders))) continue;
      steps.add(statement);
      for (const holder of [statement, ...blocksAround(statement)]) {
        const name = functions.get(holder);
        if (name) holders.add(name);
        else if (holdsDdl(text) && !RUNS_SQL.test(text))
          for (const variable of namesDefinedBy(holder.text)) holders.add(variable);
      }
    }
  }
  return steps;
}
function skipsAStep(statement, lastStepIn) {
  const word = EXIT.exec(statement.text)?.[1];
  if (!word) return false;
  const isPassed = ({ text }) => BRANCH.test(text) || word === "return" && LOOP.test(text);
  return statement.start < (lastStepIn.get(blocksAround(statement).find((block) => !isPassed(block))) ?? 0);
}
function codeSteps(statements, syntax, code, isNew) {
  const definitions = new Definitions(statements, syntax);
  const steps = findSteps(statements, definitions, code);
  const lastStepIn = /* @__PURE__ */ new Map();
  for (const step of statements.filter((statement) => steps.has(statement))) {
    for (const block of [...blocksAround(step), void 0]) lastStepIn.set(block, step.start);
  }
  const nextParts = new Map(statements.filter(({ previous }) => previous).map((part) => [part.previous, part]));
  const guards = new Guards(steps, definitions, nextParts, isNew);
  const frames = [...code.frames ?? [], ...syntax.frames, ...FRAMES];
  const textOf = memo((statement) => rewritten(guards.textWithout(statement), frames));
  const isGuarded = ({ parent }) => parent?.text && !guards.textWithout(parent);
  const counted = new Set(
    statements.filter((one) => steps.has(one) || skipsAStep(one, lastStepIn) && !isGuarded(one))
  );
  const followed = /* @__PURE__ */ new Set();
  function addWhole(first) {
    for (let part = first; part; part = nextParts.get(part)) {
      counted.add(part);
      part.body?.forEach(addWhole);
    }
  }
  for (const statement of counted) {
    const { parent, previous, body = [] } = statement;
    const add = (other) => other && counted.add(other);
    add(parent);
    if (!isCallback(statement)) add(previous);
    if (!textOf(statement)) continue;
    body.filter(({ text }) => STEERS.test(text)).forEach(add);
    for (const list of definitions.usedBy(statement)) {
      if (!followed.has(list)) list.filter((definition) => !lastStepIn.has(definition)).forEach(addWhole);
      followed.add(list);
    }
  }
  const nests = (statement) => !steps.has(statement) || BRANCH.test(statement.text) || LOOP.test(statement.text);
  const inOrder = statements.filter((statement) => counted.has(statement));
  return passagesOf(inOrder, textOf, nests);
}

// src/checks/migrations/edits/code.ts
function inSql(before, after, { sql }) {
  const isMysql = [before, after].some(({ path, text }) => languageOf(path, text) === MYSQL);
  const read = (script) => {
    const up = { ...script, text: sql?.upPart?.(script.text) ?? script.text };
    return { up, statements: [...sqlStatements(up.text, isMysql ? MYSQL : SQL, sql?.directive)] };
  };
  const [old, now] = [read(before), read(after)];
  const edit = inPassages(old.up, old.statements, now.up, now.statements);
  if (!edit) return void 0;
  const oldSteps = sqlSteps(old.statements);
  const steps = withoutNewSqlGuards(oldSteps, sqlSteps(now.statements));
  return inPassages(old.up, oldSteps, now.up, steps) ?? { ...edit, isRepair: true };
}
function inProgram(before, after, { code }) {
  const syntax = syntaxOf(languageOf(after.path));
  const directivesOf = ({ text }) => Array.from(syntax.directives ? text.matchAll(syntax.directives) : [], (found) => ({
    text: found[0],
    start: found.index
  }));
  const inDirectives = inPassages(before, directivesOf(before), after, directivesOf(after));
  if (inDirectives) return inDirectives;
  const free = [...code?.free ?? [], ...syntax.free];
  const read = ({ text }) => {
    const { statements, isBroken } = statementsOf(text, syntax);
    if (isBroken) return { statements, isBroken };
    for (const statement of statements) statement.text = rewritten(statement.text, free);
    return { statements: withoutWayDown(withFunctionsSorted(statements, syntax), syntax, code?.down), isBroken };
  };
  const [old, now] = [read(before), read(after)];
  const all = ({ statements }) => passagesOf(statements, ({ text }) => text);
  const edit = inPassages(before, all(old), after, all(now));
  if (!edit || !code || old.isBroken || now.isBroken) return edit;
  const isNew = memo((text) => !old.statements.some((statement) => statement.text === text));
  const steps = ({ statements }) => codeSteps(statements, syntax, code, isNew);
  return inPassages(before, steps(old), after, steps(now)) ?? { ...edit, isRepair: true };
}
function inCode(before, after, tool) {
  if (withoutComments(after.path, before.text) === withoutComments(after.path, after.text)) return void 0;
  return (languageOf(after.path) === SQL ? inSql : inProgram)(before, after, tool);
}

export {
  inCode
};
