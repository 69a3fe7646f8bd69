import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/discovery/paths.ts
import { posix } from "node:path";
var SOURCE_EXTENSIONS = "py go rs java kt scala ts js mjs cjs c h cc cpp hpp cs rb php swift dart ex erl lua zig m mm pm".split(" ");
var wordsOf = (name) => (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
var stemOf = (path) => posix.basename(path).replace(/(?<=.)\..*/, "");
var isInside = (path, folder) => folder === "." || path.startsWith(`${folder}/`);
function sharedDepth(one, other) {
  const [folders, others] = [one.split("/").slice(0, -1), other.split("/").slice(0, -1)];
  const firstOther = folders.findIndex((folder, at) => folder !== others[at]);
  return firstOther === -1 ? folders.length : firstOther;
}
var FOREIGN_FOLDER = /^(?:\..+|_?(?:vendor(?:ed)?|third[-_]?party|3rd[-_]?party|node_modules|site-packages|pods|deps|dist|docs?(?:_src)?|documentation|website|templates?|stubs|generated|playground))$/i;
var SHOWCASE = /(?:^|[-_.])(?:examples?|samples?|demos?|tutorials?|quickstarts?|bench(?:es|marks?)?|fuzz(?:ers?|ing)?)(?:$|[-_.])/i;
var TEST_FOLDER = /(?:^|[-_.])(?:tests?|testing|test(?:data|utils?|suite|kit|lib|helpers?|fixtures?|cases?|capture|support|harness)|e2e|fixtures?|mocks?)(?:$|[-_.])|^spec$|^cypress$/i;
var TEST_SOURCE_SET = /[a-z]Tests?$/;
var TEST_FILE = /^(?:test(?:ing|utils?|s)?[-_.]|conftest\.)|[-_.](?:tests?|spec|e2e-spec)\.\w+$|[a-z\d](?:Tests?|IT|ITCase)\.\w+$/;
var FOREIGN_FILE = /(?:^|[-_])(?:demo|examples?|benchmarks?)[-_.]|[a-z](?:Demo|Example|Benchmark)\.|[._](?:pb2?|grpc|min|generated|g|d)\.\w+$/;
var PACKAGE_ROOT = /(?<=\/(?:java|kotlin|scala|resources)\/)(?:com|org|io|net)\/example\/(?:demo\/)?/;
var foldersOf = (path) => path.replace(PACKAGE_ROOT, "").split("/").slice(0, -1);
function isForeign(path) {
  const inForeignFolder = foldersOf(path).some((folder) => FOREIGN_FOLDER.test(folder) || SHOWCASE.test(folder));
  return inForeignFolder || FOREIGN_FILE.test(posix.basename(path));
}
var isTestFile = (path) => TEST_FILE.test(posix.basename(path));
var isInTestFolder = (path) => foldersOf(path).some((folder) => TEST_FOLDER.test(folder) || TEST_SOURCE_SET.test(folder));
var isSideCode = (path) => /(?:^|\/)(?:_?scripts?|hack|dev|ci|docker|deploy|contrib|seeds?|management\/commands)\/|^tools\//.test(
  path.replace(/\/(?:java|kotlin|scala)\/.*/, "/")
);
var isOwn = (path) => !isForeign(path) && !isInTestFolder(path) && !isTestFile(path);

export {
  SOURCE_EXTENSIONS,
  wordsOf,
  stemOf,
  isInside,
  sharedDepth,
  isForeign,
  isTestFile,
  isInTestFolder,
  isSideCode,
  isOwn
};
