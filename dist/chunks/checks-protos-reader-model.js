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
var localName = (name, file) => file.package ? name.slice(file.package.length + 1) : name;
var fieldsOf = ({ types, extensions }) => [
  ...types.flatMap((type) => type.kind === "message" ? type.members : []),
  ...extensions
];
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
  sharedLength
};
