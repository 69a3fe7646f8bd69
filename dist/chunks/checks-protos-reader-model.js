import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/protos/reader/model.ts
var qualify = (scope, name) => scope ? `${scope}.${name}` : name;
var parentOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf(".")));
function scopesFrom(name) {
  const scopes = [name];
  let scope = name;
  while (scope) {
    scope = parentOf(scope);
    scopes.push(scope);
  }
  return scopes;
}
var localName = ({ name, file }) => file.package ? name.slice(file.package.length + 1) : name;
function* fieldsOf({ types, extensions }) {
  for (const type of types) if (type.kind === "message") yield* type.members;
  yield* extensions;
}
var publicImports = ({ imports }) => imports.filter((entry) => entry.public).map(({ path }) => path);
function sharedLength(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export {
  qualify,
  parentOf,
  scopesFrom,
  localName,
  fieldsOf,
  publicImports,
  sharedLength
};
