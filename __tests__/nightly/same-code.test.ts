import { branchPatterns, isNamedForLine } from '../../src/checks/nightly/branch-names.js'
import { editKind, mayBeText } from '../../src/checks/nightly/same-code/edits.js'
import { isOwnManifest, isOwnPackage, namesInManifest } from '../../src/checks/nightly/same-code/own-packages.js'
import { isCoveredByDefault, isProse, matchesGlobs } from '../../src/checks/nightly/same-code/paths.js'
import { coveredFiles, mendingFiles } from '../../src/checks/nightly/same-code/selections.js'
import { LIMITS } from '../../src/limits.js'
import { parseTag } from '../../src/version.js'

const words = (text) => text.trim().split(/\s+/)
const versionOf = (tag) => parseTag(tag, undefined)

describe('a path', () => {
  const notes = { changelog: 'notes/{major}.{minor}.txt', fragments: 'news.d' }
  const kindOf = (path) => {
    if (isProse(path, notes)) return 'prose'
    return isCoveredByDefault(path, notes) ? 'code' : 'aside'
  }
  test.each([
    [
      'prose',
      `README.md src/a/GUIDE.MD a.rst a.mdx logo.svg web/a.jpg docs/conf.py packages/core/docs/index.html docs/src/a.js
      LICENSE LICENCE UNLICENSE LICENSE-MIT LICENSE-APACHE-2.0.txt COPYING.LESSER core/NOTICE.txt LICENSES/Zlib.txt README
      license licence core/License.txt ChangeLog changes.txt release_notes.txt debian/changelog a/debian/changelog core/NEWS core/CHANGELOG.txt notes/2.2.txt news.d/12.fix
      changelog.html Changelog.texi CHANGELOG-1.4.txt src/changes/changes.xml changelog/123.txt
      CHANGELOG.adoc History.rdoc core/NEWS.org CHANGELOG.html newsfragments/12.bugfix a/changelog.d/x .changeset/config.json
      fastlane/metadata/android/en-US/changelogs/42.txt metadata/de/changelogs/default.txt changelogs/fragments/a.yml releasenotes/notes/a.yaml news/12.feature changes/+a.bugfix.1.txt`,
    ],
    [
      'aside',
      `test/a.js tests/data/a.bin src/__tests__/a.ts pkg/testdata/a spec/a.rb example/a.go core/examples/a.rs .github/workflows/a.yml
      src/test/java/com/example/Util.java store_test.go a/store_test.py test_store.py a/test_store.py conftest.py a.test.ts a.spec.jsx
      AUTHORS authors.txt AUTHORS.yml AUTHORS.txt a/OWNERS .gitignore web/.gitignore .mailmap CITATION.cff a/spec/b_spec.lua
      a.test.mjs a_spec.rb core/StoreTest.java StoreTests.cs`,
    ],
    [
      'code',
      `requirements.txt CMakeLists.txt src/a.py src/app/docs/models.py lib/docs/a.rb app/docs/a.rb apps/docs/a.py pkg/docs/a.go
      internal/docs/a.go cmd/docs/main.go docs docs.py doc/a.c license.py LICENSE.py MYLICENSE bin/license license.txt.go relicense.txt
      a/LICENSES/a.go bin/history debian/changelog.sh history.py oldnews a.md.go core/NEWS.c notes/a.py test testing/a.py contest.py latest_a.py
      test_a.pyx a_test.go.tmpl a.test.ts.hbs a_spec.rbs Test.java StoreTest.javac Latest.java a/.github/a
      src/main/java/com/example/App.java core/src/main/kotlin/io/spec/A.kt src/commonMain/kotlin/a/test/A.kt java/org/example/A.java
      pkg/spec/record.go pkg/spec/a_spec.go authors.py AUTHORS.py .gitattributes news/models.py changes/1.sql web/history.html
      db/changelog/unreleased/1.sql db/changelog.xml
      src/main/java/AbTest.java core/src/main/java/AbTest.java`,
    ],
  ])('is %s', (kind, paths) => expect(words(paths).filter((path) => kindOf(path) !== kind)).toEqual([]))

  test.each([
    ['src/a/b.py', ['src'], true],
    ['src/a/b.py', ['lib', 'src/**/*.py'], true],
    ['src/(a)/{b,c}.ts', ['src/(a)/{b,c}.ts'], true],
    ['srcs/b.py', ['src'], false],
    ['src/a/b.py', ['src', '!src/a'], false],
    ['src/b.py', ['src', '!src/a', '!lib'], true],
    ['src/a/b.py', ['src', '!lib', '!src/a'], false],
    ['src/b.py', ['!lib'], false],
  ])('%s in %j: %s', (path, globs, matches) => expect(matchesGlobs(path, globs)).toBe(matches))

  const selects = (selections, path) => selections.some(({ globs, keeps }) => matchesGlobs(path, globs) && keeps(path))
  test.each([
    // The path, `covers`, what formats name; whether it must have been tested, and whether it can mend a red.
    ['src/a.py', undefined, [], true, true],
    ['src/a.py', [], [], false, true],
    ['tests/a.py', undefined, [], false, true],
    ['.github/actions/a/action.yml', undefined, [], false, true],
    ['README.md', undefined, [], false, false],
    ['tests/a.py', ['tests'], [], true, true],
    ['prompts/a.md', ['prompts/*.md'], [], true, true],
    ['prompts/a.md', ['prompts/*.md', '!prompts/a*'], [], false, false],
    ['docs/api.json', ['docs'], [], true, true],
    ['core/README.md', ['core'], [], true, false],
    ['core/CHANGELOG.md', ['core'], [], false, false],
    ['core/CHANGELOG.md', ['core/CHANGELOG.md'], [], true, true],
    ['spec/a.proto', [], [['spec/*.proto']], true, true],
    ['docs/a.proto', undefined, [['docs/*.proto']], true, true],
  ])('%s under %j and %j', (path, covers, named, covered, mends) => {
    expect([coveredFiles, mendingFiles].map((make) => selects(make({ covers, formats: named }), path))).toEqual([
      covered,
      mends,
    ])
  })

  test.each([
    // The path, and what the policy says; whether it must have been tested, and whether it can mend a red.
    ['charts/a.yaml', { ignore: ['charts'] }, false, false],
    ['charts/a.yaml', { ignore: ['charts'], covers: ['**'] }, false, false],
    ['charts/db/a.yaml', { ignore: ['charts', '!charts/db'] }, true, true],
    ['db/1.sql', { ignore: ['db'], formats: [['db']] }, true, true],
    ['db/README.md', { ignore: ['db'], formats: [['db']] }, true, false],
    ['prompts/a.md', { ignore: ['prompts'], covers: ['prompts/*.md'] }, false, false],
    ['.gitignore', {}, false, false],
    ['.gitignore', { covers: ['.gitignore'] }, true, true],
    ['.github/dependabot.yml', {}, false, false],
    ['gate.yml', { policyFile: 'gate.yml' }, false, false],
    ['.github/workflows/nightly.yml', {}, false, true],
    ['.github/workflows/docs.yaml', {}, false, false],
    ['.github/workflows/upgrade.sh', {}, false, true],
  ])('%s under %j', (path, keys, covered, mends) => {
    const paths = { formats: [], workflow: 'nightly.yml', ...keys }
    expect([coveredFiles, mendingFiles].map((make) => selects(make(paths), path))).toEqual([covered, mends])
  })

  test('is read only if it may be text within the limit', () => {
    const files = [['a.py'], ['a.py', LIMITS.fileBytes], ['a.py', LIMITS.fileBytes + 1], ['a.JAR', 1], ['a.jar.txt', 1]]
    expect(files.map(([path, size]) => mayBeText({ path, size }))).toEqual([true, true, false, false, true])
    expect(mayBeText({ path: 'a.js', submodule: true })).toBe(false)
  })
})

describe('an edit', () => {
  const OWN = ['meter', 'meter_core', '@acme/ui', 'example.com/acme/meter/v2', 'com.acme:store', 'store']
  function kindOf(path, was, is, tag = 'v2.2.0') {
    const project = { version: versionOf(tag), lastTag: versionOf('v2.1.0'), ownNames: async () => OWN }
    return editKind(path, [Buffer.from(was), Buffer.from(is)], project)
  }
  const isHarmless = async (...edit) => (await kindOf(...edit)) === 'harmless'
  const latin1 = (text) => Buffer.from(text, 'latin1')

  test.each([
    ['a.py', '# one\nX = 1\n', '# two\n\nX = 1\n', true],
    ['a.py', '"""One."""\nX = 1\n', '"""Two."""\nX = 1\n', true],
    ['a.py', '\ufeff# one\r\nX = 1\r\n', '\ufeff# two\r\n\r\nX = 1\r\n', true],
    ['a.py', latin1('# caf\xe9\nX = 1'), latin1('# caf\xe8\nX = 1'), true],
    ['a.py', '# one\nV = "2.1.0"\n', '# two\n# three\nV = "2.2.0"\n', true],
    ['a.py', latin1('K = "\xe9"'), latin1('K = "\xe8"'), false],
    ['a.py', latin1('K = "\xe9"'), 'K = "\xe9"', false],
    ['a.py', latin1('K = "\xe9"'), 'K = "\ufffd"', false],
    ['a.py', 'X = 1\n', '\ufeffX = 1\n', false],
    ['a.py', 'aX = 1\n', '\ufeffX = 1\n', false],
    ['a.py', '\ufeff"""One."""\n', '\ufeff"""Two."""\n', true],
    ['a.py', latin1('K = "\xc3\xa9" # \xe9'), 'K = "\xe9"', true],
    ['a.py', 'V = "2.1.0"\nX = 1', 'V = "2.2.0"\nX = 1', true],
    ['a.sh', 'run\n', 'run\r\n', false],
    ['a.py', 'X = 1 # \0', 'X = 1 # a', false],
    ['a.unknown', '# one', '# two', false],
    ['a.py', 'X = 1\nV = "2.1.0"', 'X = 2\nV = "2.2.0"', false],
    ['a.py', 'A\nV = "2.2.0"', 'A', false],
    ['a.py', 'V = "2.1.0"', 'V = "2.2.0"; wipe()', false],
    ['a.py', 'V = "2.1.0" + 1', 'V = "2.2.0" + ', false],
    ['a.py', 'V = "2.1.0" + f(1)', 'V = "2.2.0" + f(', false],
    ['a.py', 'V = "2.1.0"', 'V = "2.3.0"', false],
    ['a.py', 'V = "2.1.0"', 'V = "12.2.0"', false],
    ['a.py', 'V = "2.1.0.1"', 'V = "2.2.0.1"', false],
    ['a.py', 'V = "7"', 'V = "2.2.0"', false],
    ['a.py', 'V = "2.2.0.dev13"', 'V = "2.2.0"', true],
    ['a.py', 'V = "2.2.0rc1"', 'V = "2.2.0rc2"', true],
    ['a.gradle', "version = '2.2.0-SNAPSHOT'", "version = '2.2.0'", true],
    ['a.py', 'V = "2.1.0-alpine"', 'V = "2.2.0-bullseye"', false],
    ['a.py', 'V = (2, 1, 0)', 'V = (2, 2, 0)', true],
    ['a.py', 'ver = [2,1,0, "final"]', 'ver = [2,2,0, "final"]', true],
    ['a.py', 'SHAPE = (2, 1, 0)', 'SHAPE = (2, 2, 0)', false],
    ['a.py', 'MAJOR, MINOR, PATCH = 2, 1, 0', 'MAJOR, MINOR, PATCH = 2, 2, 0', true],
    ['a.py', 'VERSION = 2, 1, 0', 'VERSION = 2, 2, 0', true],
    ['a.py', 'X, Y, Z = 2, 1, 0', 'X, Y, Z = 2, 2, 0', false],
    ['a.py', 'MAJOR, MINOR, PATCH = 2, 1, 0', 'MAJOR, MINOR, PATCH = 2, 3, 0', false],
    ...['2.1.0.Final', '2.2.0-SNAPSHOT', '2.2.0.CR1', '2.2.0.M2'].map((was) => ['a.txt', was, '2.2.0.Final', true]),
    ...['versionCode §', 'BUILD_NUMBER = §', '"buildNumber": "§"', 'BUILD = §', 'CURRENT_PROJECT_VERSION = §;'].map(
      (line) => ['a.txt', line.replace('§', '41'), line.replace('§', '42'), true],
    ),
    ['pubspec.yaml', 'version: 2.1.0+41', 'version: 2.2.0+42', true],
    ['a.py', 'BUILD = 42', 'BUILD = 41', false],
    ['a.py', 'BUILD = 41', 'BUILD = 42.5', false],
    ['a.py', 'MIN_BUILD = 41', 'MIN_BUILD = 42', false],
    ['a.py', 'BUILD_TIMEOUT = 41', 'BUILD_TIMEOUT = 42', false],
    ['a.py', 'X = 1.5+41', 'X = 1.5+42', false],
    ['a.py', 'X = "2.1"', 'X = "2.2"', true],
    ['a.py', 'RELEASE = 2.1', 'RELEASE = 2.2', true],
    ['a.py', 'x["a"] = 2.1', 'x["a"] = 2.2', false],
    ['a.txt', 'Meter 2.1.0', 'Meter 2.2.0', true],
    ['a.h', '#define METER_VERSION_MINOR 1', '#define METER_VERSION_MINOR 2', true],
    ['a.rs', 'const PATCH: u32 = 13;', 'const PATCH: u32 = 0;', true],
    ['a.go', 'V{versionMajor: 1, versionMinor: 9}', 'V{versionMajor: 2, versionMinor: 2}', true],
    ['a.go', 'V{minor: 2, workers: 1}', 'V{minor: 2, workers: 2}', false],
    ['a.h', '#define VERSION_REVISION 9', '#define VERSION_REVISION 0', true],
    ['a.py', 'VERSION_MICRO = 9', 'VERSION_MICRO = 0', true],
    ['a.py', 'REVISION = 9', 'REVISION = 0', false],
    ['a.py', 'VERSION = 9', 'VERSION = 0', false],
    ['a.py', 'MINOR = 1', 'MINOR = 3', false],
    ['a.py', 'MINOR = 1.5', 'MINOR = 2', false],
    ['a.py', 'MINOR = 1', 'MINOR = 2.0', false],
    ['a.py', 'DISPATCH = 1', 'DISPATCH = 0', false],
    ...words('FORMAT SCHEMA PROTOCOL WIRE ABI SIZE COUNT MAX MIN').map((word) => [
      'a.py',
      `${word}_MINOR = 1`,
      `${word}_MINOR = 2`,
      false,
    ]),
    ...[
      ['date-released: 2026-11-01', 'date-released: 2027-01-02'],
      ['releaseDate: 2026-11-01T09:30:00Z', 'releaseDate: 2027-01-02T10:00:00Z'],
      ['RELDATE 20261101', 'RELDATE 20270102'],
      ['releasedate 1/11/2026', 'releasedate 2/1/2027'],
      ['builddate November 1, 2026', 'builddate January 12, 2027'],
      ['DATE 1 Nov 2026', 'DATE 2 Jan 2027'],
    ].map(([was, is]) => ['a.cfg', was, is, true]),
    ['a.py', 'UPDATE = "2026-11-01"', 'UPDATE = "2027-01-02"', false],
    ['a.py', 'DATE = 5', 'DATE = 20270102', false],
    ['a.py', 'DATE = 20270102', 'DATE = 5', false],
  ])('of %s from %j to %j is harmless: %s', async (path, was, is, harmless) =>
    expect(await isHarmless(path, was, is)).toBe(harmless),
  )

  test.each([
    // The file, and its text with `{was|is}` for what changes on the way to 2.2.0.
    ['doubtful', 'a.h', '#define N 0x0002{01|02}00'],
    ['doubtful', 'a.h', '#define VERSION_NUMBER 2{001|002}000L'],
    ['doubtful', 'a.rs', 'const VER: u32 = 2_00{1|2}_000;'],
    ['doubtful', 'a.php', 'const VERSION_ID = "2{01|02}0099";'],
    ['doubtful', 'a.rc', 'FILEVERSION 2,{1|2},0,0'],
    ['doubtful', 'a.py', 'INFO = (\n  2,\n  {1|2},\n  0,\n)'],
    ['doubtful', 'a.py', "INFO = (2, 2, 0, {'candidate', 2|'final', 0})"],
    ['doubtful', 'a.c', 'tag = "METER_2_{1|2}_0";'],
    ['doubtful', 'a.ac', 'AC_INIT([Meter], [{2.2devel|2.2.0}])'],
    ['doubtful', 'a.go', 'const V = "{2.1.1-dev (by hand)|2.2.0}"'],
    ['doubtful', 'a.go', 'AppMinor = 2\nAppPreRelease = "{rc3|}"'],
    ['doubtful', 'a.py', 'V = "{2.1.0|2.2.0}"\nIS_RELEASE = {False|True}'],
    ['doubtful', 'version.json', '{"number": "2.2.0", "suffix": {"beta1"|null}}'],
    ['doubtful', 'src/_version.py', 'V = "{2.1.0|2.2.0}"\nYEAR = {2026|2027}'],
    ['doubtful', 'Info.plist', '<string>{2.1.0|2.2.0}</string>{|\n}'],
    ['doubtful', 'v.txt', 'N 0x0002{01|02}00{|\n}'],
    ['doubtful', 'v.txt', '{\n|}V={2.1.0|2.2.0}{|\n}'],
    ['doubtful', 'Chart.yaml', 'version: 0.7.{1|2}\nappVersion: {2.1.0|2.2.0}'],
    ['doubtful', 'ui/package.json', '{\n"version": "0.{3|4}.0"\n}'],
    ['doubtful', 'Dockerfile', 'FROM acme/other-name:{2.1.0|2.2.0}'],
    ['doubtful', 'build.gradle', 'def marketingVersion = "{2.1.0|2.2.0}"'],
    ['doubtful', 'a.py', 'KAFKA_VERSION = "{2.0.9|2.2.0}"'],
    ['doubtful', 'a.py', 'KAFKA_VERSION = (2, {0|2}, 0)'],
    ['doubtful', 'a.py', 'PYTHON_MAJOR = 3\nPYTHON_MINOR = {1|2}'],
    ['doubtful', 'a.py', 'PYTHON_MINOR = 13\nPYTHON_PATCH = {1|0}'],
    ['harmless', 'a.py', 'PYTHON_MAJOR = 3\nMAJOR = 2\nMINOR = {1|2}'],
    ['harmless', 'a.py', 'PYTHON_MAJOR = 3\nV = "{2.1.0|2.2.0}"'],
    ['harmless', 'a.py', 'SERVER_VERSION = "{2.1.0|2.2.0}"'],
    ['harmless', 'a.py', 'SERVER_VERSION = "{2.3.0.dev0|2.2.0}"'],
    ['harmless', 'a.py', 'METER_VERSION = "{1.0.0|2.2.0}"\nVERSION = "{0.0.0|2.2.0}"'],
    ['real', 'a.py', 'TIMEOUT = {210|220}'],
    ['real', 'a.h', '#define VERSION_NUMBER 0x0002{01|03}00'],
    ['real', 'a.h', '#define VERSION_NUMBER 12{01|02}00'],
    ['real', 'a.js', `a=[2,2,0,${'7,'.repeat(150)}{1|2}]`],
    ['real', 'a.js', `a={1|"${'7,'.repeat(150)} 2.2.0"}`],
    ['real', 'expected.out', '{\n|}a{|\n}'],
    ['real', 'a.py', 'RATIO = {2.1|2.2}'],
    ['real', 'a.py', 'V = "{2.1.0|2.2.0}"\nTIMEOUT = {30|60}'],
    ['real', 'a.py', 'V = "{2.1.0|2.2.0}"\nSCHEMA_VERSION = {3|4}'],
    ['real', 'a.py', 'V = "{2.1.0|2.2.0}"\nKAFKA_VERSION = "{3.5|3.6}"'],
    ['real', 'a.py', 'V = "{2.1.0|12.2.0}"'],
    ['real', 'a.py', 'V = "{2.1.0|2.2.01}"'],
    ['real', 'a.py', 'V = (2, 2, 0)\nA = 1\nB = 1\nN = {1|2}'],
    ['real', 'a.py', '{a|b}("{2.1.0|2.2.0}")'],
    ['real', 'a.py', 'IS_RELEASE = {False|True}'],
    ['real', 'version.go', 'const Oldest = {3|2}'],
    ['real', 'version.go', 'V = "2.2.0"\nOldest = "{1.9.0|1.8.0}"'],
    ['real', 'pom.xml', '<version>{2.1.0|2.2.0}</version>\n<java.version>{17|21}</java.version>'],
    ['real', 'requirements.txt', 'arrow=={2.1.0|2.2.0}'],
    ['real', 'Chart.yaml', 'dependencies:\n- name: redis\n  version: 0.7.{1|2}'],
    ['real', 'pyproject.toml', 'requires-python = ">=3.{9|10}"'],
    ['real', 'ci.yml', 'version: 0.7.{1|2}'],
    ['real', 'expected.out', 'a\n{|\n}b'],
  ])('is %s in %s: %j', async (kind, path, text) => {
    const [was, is] = ['$1', '$2'].map((side) => text.replace(/\{([^{|]*)\|([^}]*)\}/g, side))
    expect(await kindOf(path, was, is)).toBe(kind)
  })

  test('knows a number above nine in hexadecimal', async () =>
    expect(await kindOf('a.h', 'N 0x0006020f', 'N 0x00060210', 'v6.2.16')).toBe('doubtful'))

  test('knows a float and a part with numbers of any length', async () => {
    expect(await isHarmless('a.py', 'RATIO = 10.11', 'RATIO = 10.12', 'v10.12.0')).toBe(false)
    expect(await isHarmless('a.py', 'MINOR = 11', 'MINOR = 12', 'v10.12.0')).toBe(true)
  })

  test('takes on the version as the tag spells it, and none where there is no version', async () => {
    expect(await isHarmless('a.py', 'V = "2.1.0"', 'V = "2.2.0-eap.1"', 'v2.2.0-eap.1')).toBe(true)
    expect(await isHarmless('a.py', 'V = "2.1.0"', 'V = "2.2.0"', 'next')).toBe(false)
    expect(await isHarmless('a.py', 'V = "1.3.0.77"', 'V = "1.4.0.81"', 'v1.4.0.81')).toBe(true)
    expect(await isHarmless('a.py', '# a', '# b', 'next')).toBe(true)
  })

  // In these, § goes from 2.1.0 to 2.2.0.
  const bumps = (path, text) => isHarmless(path, text.replaceAll('§', '2.1.0'), text.replaceAll('§', '2.2.0'))
  const REGISTRY = 'source = "registry+https://example.com"'
  const dependency = (group, artifact) =>
    `<project>\n<dependency>\n<groupId>${group}</groupId>\n<artifactId>${artifact}</artifactId>\n<version>§</version>\n</dependency>\n</project>`

  test.each([
    ['requirements.txt', 'NAME==§'],
    ['requirements.txt', 'NAME[gcp, aws] >= §'],
    ['setup.py', 'install_requires=["meter>=§", "NAME>§"]'],
    ['pyproject.toml', '[project]\ndependencies = [\n  "NAME (~=§)",\n]'],
    ['pyproject.toml', '[tool.poetry.dependencies]\nNAME = "^§"'],
    ['Pipfile', '[dev-dependencies]\nNAME = "§"'],
    ['Cargo.toml', '[dependencies]\n\nNAME = { version = "§" }'],
    ['Cargo.toml', '[dependencies]\nalias = { package = "NAME", version = "§" }'],
    ['Cargo.toml', '[dependencies.NAME]\nversion = "§"'],
    ['Cargo.lock', '[[package]]\nname = "meter"\nversion = "1.0.0"\n\n[[package]]\nname = "NAME"\nversion = "§"'],
    ['Cargo.lock', `[[package]]\nname = "NAME"\nversion = "§"\n${REGISTRY}`],
    ['Cargo.lock', '[[package]]\nname = "meter"\ndependencies = [\n "NAME §",\n]'],
    ['uv.lock', '[[package]]\nname = "NAME"\nversion = "§"\nsource = { registry = "https://example.com" }'],
    ['uv.lock', '[package.metadata]\nrequires-dist = [{ name = "NAME", specifier = "==§" }]'],
    ['poetry.lock', '[[package]]\r\nname = "NAME"\r\nversion = "§"\r\n'],
    ['package.json', '{"name":"meter","version":"§","devDependencies":{"NAME":"^§"}}'],
    ['package.json', '{\n  "overrides": {\n    "NAME": "§" // a remark\n  }\n}'],
    ['Pipfile.lock', '{"default":{"NAME":{"version":"==§"}}}'],
    ['pubspec.yaml', 'version: §\ndependencies: { NAME: ^§ }'],
    ['package-lock.json', '{"packages":{"":{"version":"§"},"web/node_modules/NAME":{"version":"§"}}}'],
    ['package-lock.json', '{"dependencies":{"NAME":{"version":"§"}}}'],
    ['composer.lock', '{\n "packages": [\n  {\n   "name": "NAME",\n   "version": "§"\n  }\n ]\n}'],
    [
      'pnpm-lock.yaml',
      "importers:\n  .:\n    dependencies:\n      'NAME':\n        specifier: §\n        version: link:../a",
    ],
    ['pnpm-lock.yaml', 'packages:\n  NAME@§:\n    dev: false'],
    ['pnpm-lock.yaml', 'packages:\n  /NAME/§:\n    dev: false'],
    ['yarn.lock', 'meter@^1.0.0:\n  version "1.0.0"\n\nNAME@^2.0.0:\n  version "§"'],
    ['yarn.lock', '"NAME@npm:^§":\n  version: §'],
    [
      'Chart.yaml',
      'name: meter\nversion: §\ndependencies:\n- name: meter\n  version: 1.0.0\n- version: §\n  name: NAME',
    ],
    ['go.mod', 'module meter\n\nrequire (\n\tNAME v§\n)'],
    ['Gemfile.lock', '  specs:\n    NAME (= §)'],
    ['.tool-versions', 'NAME §'],
    ['Gemfile', 'gem "NAME", "~> §"'],
    ['mix.exs', '{:NAME, "~> §"}'],
    ['A.csproj', '<PackageReference Include="NAME" Version="§" />'],
    [
      'pom.xml',
      '<project><version>§</version><plugin><version>§</version><artifactId>NAME</artifactId></plugin></project>',
    ],
    ['pom.xml', dependency('${project.groupId}', 'NAME')],
    ['pom.xml', '<properties>\n<NAME.version>§</NAME.version>\n</properties>'],
    ['build.gradle.kts', 'implementation("org.acme:NAME:§")'],
    ['build.gradle.kts', 'val NAMEVersion = "§"'],
    ['build.gradle.kts', 'id("NAME") version "§"'],
    ['libs.versions.toml', '[versions]\nNAME-bom = "§"'],
    ['build.sbt', '"org.acme" %% "NAME" % "§"'],
    ['CMakeLists.txt', 'find_package(NAME § REQUIRED)'],
    ['Dockerfile', 'FROM ghcr.io/acme/NAME-worker:v§'],
    ['Dockerfile', 'ARG NAME_VERSION=§'],
    ['get.sh', 'curl https://example.com/acme/NAME/releases/download/v§/a.tgz'],
    ['get.sh', 'npx NAME@§'],
    ['get.sh', 'curl https://example.com/acme/NAME/archive/§.zip'],
    ['go.work', 'replace a => NAME v§'],
    ['a.gemspec', 'spec.add_runtime_dependency( "NAME","§")'],
    ['mix.exs', '{:NAME,"§"}'],
    ['build.sbt', '"org.acme"%"NAME"%"§"'],
    ['build.gradle', "id  'NAME' version '§'"],
    ['CMakeLists.txt', 'find_package(NAME  §)'],
    ['composer.json', '{"require":{"NAME":"§"}}'],
    ['conda-lock.yml', 'package:\n- name: NAME\n  version: §'],
    ['shard.yml', 'dependencies:\n  NAME:\n    tag: v§'],
  ])("of %s, in %j, is harmless only for the project's own package", async (path, text) => {
    expect(
      await Promise.all(['meter', 'arrow'].map((name) => bumps(`a/${path}`, text.replaceAll('NAME', name)))),
    ).toEqual([true, false])
  })

  test.each([
    ['package.json', '{"name":"other","version":"§","dependencies":{"a":"1.0.0"}}', true],
    ['package-lock.json', '{"name":"other","version":"§","packages":{"web":{"version":"§"}}}', true],
    ['Cargo.toml', '[dependencies]\na = "1"\n[workspace.package]\nversion = "§"', true],
    ['Cargo.lock', `[[package]]\nname = "a"\n${REGISTRY}\n\n[[package]]\nname = "member"\nversion = "§"`, true],
    ['uv.lock', '[[package]]\nname = "member"\nversion = "§"\nsource = { editable = "member" }', true],
    ['uv.lock', '[[package]]\nname = "Meter.Core"\nversion = "§"', true],
    ['pom.xml', dependency('com.acme', 'store'), true],
    [
      'pom.xml',
      '<parent>\n<artifactId>boot</artifactId>\n</parent>\n<version>§</version>\n<revision>§</revision>',
      true,
    ],
    ['go.mod', 'require example.com/acme/meter/v2 v§', true],
    ['Dockerfile', 'LABEL org.opencontainers.image.version="§"\nARG APP_VERSION=§', true],
    ['a.py', 'SERVER_VERSION = "§"\nAGENT = "x/§ version:§"', true],
    ['a.py', 'dependencies = 1\n  VERSION = "§"', true],
    ['pom.xml', dependency('org.other', 'store'), false],
    ['pom.xml', '<parent>\n<artifactId>boot</artifactId>\n<version>§</version>\n</parent>', false],
    ['package.json', '{"dependencies":{"@other/ui":"§"}}', false],
    ['requirements.txt', 'meter-extras==§', false],
    ['Dockerfile', 'FROM meters:§', false],
    ['Cargo.toml', '[package]\nrust-version = "§"', false],
    ['go.mod', '§', false],
    ['Dockerfile', 'FROM acme/meter:§\nARG METER_CORE_CLI_VERSION=§\nRUN arrowVersion --as §', true],
    ['notes.xml', '<dependency><artifactId>a</artifactId><version>§</version></dependency>', true],
    ['poetry.lock', '[[package]]\nname = "meter"\nversion = "§"\nname = "arrow"', false],
    ['package.json', '{"dependencies":{"arrow":"§"},"dependencies":{}}', false],
    ['templates/a.yaml', '{{- if .Values.on }}\nversion: §\n---\nkind: A', true],
    ['uv.lock', '[[package]]\nname = "member"\nversion = "§"\nsource = { virtual = "." }', true],
    [
      'pom.xml',
      '<plugin><artifactId>a</artifactId></plugin>\n<plugin><artifactId>store</artifactId><version>§</version></plugin>',
      true,
    ],
    [
      'pom.xml',
      '<plugin><artifactId>store</artifactId></plugin>\n<plugin><version>§</version>\n<artifactId>a</artifactId></plugin>',
      false,
    ],
    [
      'pom.xml',
      '<plugin><artifactId>store</artifactId></plugin><plugin><version>§</version><artifactId>a</artifactId></plugin>',
      false,
    ],
    ['pom.xml', `${'<!-- -->x\n'.repeat(30)}${dependency('org.other', 'a')}`, false],
    ['Cargo.lock', `[[package]]\n${REGISTRY}\n[[patch.unused]]\nname = "arrow"\nversion = "§"`, false],
    ['package-lock.json', '{"arrow":{"version":"§"}}', false],
    ['package-lock.json', '{"dependencies":[{"version":"§"}]}', false],
    ['pnpm-lock.yaml', 'packages:\n  me/ter@§:', false],
    ['requirements.txt', 'pyversion==§', false],
    ['requirements.txt', 'vine==§', false],
    ['requirements.txt', 'metercore==§', false],
    ['a.lock', 'version = "§"', false],
  ])('of %s, in %j, is harmless: %s', async (path, text, harmless) => expect(await bumps(path, text)).toBe(harmless))

  test('of a very long line is judged', async () => {
    expect(await bumps('a.txt', `${'a.b-1 '.repeat(50_000)}arrow==§`)).toBe(false)
  })
})

describe('a manifest', () => {
  test.each([
    ['web/package.json', '{ "name": "@acme/ui", "author": { "name": "A" } }', ['@acme/ui']],
    ['package.json', '{ "private": true }', []],
    ['Cargo.toml', '[[bin]]\nname = "cli"\n[package]\nedition = "2021"\nname = "core"', ['core']],
    ['pyproject.toml', "[project]\nname = 'a'\n[tool.poetry]\nname = 'b'", ['a', 'b']],
    ['setup.cfg', '[metadata]\nname = meter \n', ['meter']],
    ['setup.py', 'setup(name="meter")', ['meter']],
    ['go.mod', '// a\nmodule example.com/meter\n', ['example.com/meter']],
    [
      'pom.xml',
      '<parent><groupId>g</groupId><artifactId>p</artifactId></parent><artifactId> a </artifactId><dependencies><groupId>x</groupId>',
      ['g:a', 'a'],
    ],
    ['pom.xml', '<groupId>g</groupId><artifactId>a</artifactId>', ['g:a', 'a']],
    ['settings.gradle.kts', 'rootProject.name = "meter"', ['meter']],
    ['libs/store/build.gradle', '', ['store']],
    ['Chart.yaml', 'apiVersion: v2\nname: "meter"', ['meter']],
    ['CMakeLists.txt', '# a\nPROJECT(Meter VERSION 1)', ['Meter']],
    ['mix.exs', '[app: :meter]', ['meter']],
    ['a/meter.gemspec', '', ['meter']],
  ])('%s gives its names', async (path, text, names) => expect(await namesInManifest(path, text)).toEqual(names))

  test('owns the image that is called like the last part of its module', () => {
    expect(isOwnPackage({ name: 'acme/meter', partial: true }, ['example.com/v1/meter/v12'])).toBe(true)
  })

  test("is not the project's among other people's code or fixtures", () => {
    const folders = words('core myvendor vendor a/node_modules/b third_party/a tests/a')
    expect(folders.filter((folder) => isOwnManifest(`${folder}/package.json`))).toEqual(['core', 'myvendor'])
  })
})

describe('a branch', () => {
  test('is named for a line', () => {
    const named = words(
      'release/1.3 Release-1.3 1.3.x v1.3 stable-1.x 1-3-stable release/1.3.1 releases/v1 v1 1.x lts/01.03',
    )
    const others = words(
      'release/1.30 release/11.3 release/1.4 2.x release/1.3.2 fix/1.3 release/1.3-wip a/release/1.3 1 01 main',
    )
    expect([...named, ...others].filter((name) => isNamedForLine(name, versionOf('v1.3.1')))).toEqual(named)
  })

  test('takes the numbers as the tag pads them, and plain', () => {
    expect(branchPatterns(['main', 'lts-{major}-{minor}'], versionOf('v27.01.3'))).toEqual([
      'main',
      'lts-27-01',
      'lts-27-1',
    ])
  })
})
