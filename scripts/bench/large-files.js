// One large file of each kind, with short lines and no comments. The release adds one entry to it.
export const MEGABYTES = 10

function entries(make) {
  const all = []
  for (let size = 0; size < MEGABYTES * 2 ** 20; size += all.at(-1).length) all.push(make(all.length))
  return all
}

function grown(policy, path, make, head = '', tail = '') {
  return () => {
    const all = entries(make)
    const file = (some) => ({ [path]: head + some.join('') + tail })
    return { policy, files: file(all.slice(0, -1)), change: file(all) }
  }
}

const surface = (how, path, ...rest) => grown(`formats: {}\nsurfaces: { s: { files: ${path}, ${how} } }`, path, ...rest)
const changelog = (name, ...rest) =>
  grown('formats: { db: { migrations: { folder: db, tool: liquibase }, needs: nothing } }', `db/${name}`, ...rest)

const insert = (at) => `INSERT INTO city (id, name, size) VALUES (${at}, 'Town ${at}', ${at % 977});\n`
const source = 'registry+https://example.com/index'
const javaClass = (at) =>
  `class Entry${at} {\n  private long size;\n  private String name;\n  public int read(int count) {\n    if (count > ${at}) return this.size + count;\n    return lookup(name, "text");\n  }\n}\n`

export const LARGE_FILES = {
  'Liquibase, XML': changelog(
    'a.xml',
    (at) =>
      `<changeSet id="${at}" author="a">\n  <insert tableName="city"><column name="id" value="${at}"/></insert>\n</changeSet>\n`,
    '<databaseChangeLog>\n',
    '</databaseChangeLog>\n',
  ),
  'Liquibase, SQL': changelog('a.sql', (at) => `--changeset a:${at}\n${insert(at)}`, '--liquibase formatted sql\n'),
  'Liquibase, YAML': changelog(
    'a.yaml',
    (at) =>
      `  - changeSet:\n      id: ${at}\n      author: a\n      changes:\n        - sql:\n            sql: ${insert(at)}`,
    'databaseChangeLog:\n',
  ),
  Proto: grown(
    'formats: { s: { protos: a.proto } }',
    'a.proto',
    (at) => `message Entry${at} {\n  string name = 1;\n  int64 created_at = 2;\n  repeated Entry0 children = 3;\n}\n`,
    'syntax = "proto3";\n',
  ),
  JSON: surface(
    'key: all',
    'a.json',
    (at) => `  "p${at}": {\n    "name": "package-${at}",\n    "source": "${source}",\n    "size": ${at}\n  },\n`,
    '{ "all": {\n',
    '"last": 1 } }\n',
  ),
  YAML: surface(
    'key: all',
    'a.yaml',
    (at) => `  p${at}:\n    name: package-${at}\n    source: ${source}\n    size: ${at}\n`,
    'all:\n',
  ),
  TOML: surface(
    'key: all',
    'a.toml',
    (at) => `[all.p${at}]\nname = "package-${at}"\nsource = "${source}"\nsize = ${at}\n\n`,
  ),
  Java: surface('symbols: [Entry0]', 'A.java', javaClass),
  'Java, every type': surface("symbols: ['*']", 'A.java', javaClass),
  'Java, a preset': surface('preset: flink-uids', 'A.java', (at) =>
    javaClass(at).replace('lookup(name, "text")', `a.map(b).uid("u${at}")`),
  ),
  'Java, a table': surface(
    "symbols: ['@table']",
    'A.java',
    javaClass,
    'class A { String a = "CREATE TABLE a (b int)"; }\n',
  ),
  Python: surface(
    'symbols: [Entry0]',
    'a.py',
    (at) =>
      `class Entry${at}:\n    size: int\n    name: str\n\n    def read(self, count):\n        if count > ${at}:\n            return self.size + count\n        return lookup(self.name, "text")\n\n`,
  ),
  SQL: surface("symbols: ['@table']", 'a.sql', insert, 'CREATE TABLE city (id int, name text, size int);\n'),
  'C, one-line definitions': surface(
    'symbols: [Entry]',
    'a.h',
    (at) => `#define REGISTER_${at} 0x${at}\n`,
    'struct Entry { int a; };\n',
  ),
}
