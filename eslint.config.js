import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** What code without I/O may import from outside src/. Anything else is refused, so a new way to do I/O is too. */
const PURE_PACKAGES =
  'node:(path|util|vm|crypto|string_decoder|zlib)|zod/mini|(js-)?yaml|smol-toml|saxes|fflate|markdown-it'
const IMPURE_PACKAGE = `^(?!\\.|(${PURE_PACKAGES})$)`
const SOURCES = '/(github|repository|action|cli)/|/clock\\.js$'
const GATHERING = '/(gather|values)(\\.js$|/)'

const refuseImports = (...patterns) => ({
  'no-restricted-imports': [
    'error',
    { patterns: patterns.map(([regex, message]) => ({ regex, message, allowTypeImports: true })) },
  ],
})
const noPackages = [IMPURE_PACKAGE, 'Read through the scope that the check is given.']
const noGlobals = {
  'no-restricted-globals': [
    'error',
    'fetch',
    'process',
    'console',
    'require',
    'globalThis',
    'setTimeout',
    'setInterval',
  ],
  'no-restricted-properties': ['error', { object: 'Date', property: 'now', message: 'Gather the time from clock.ts.' }],
}

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  {
    files: ['__tests__/**/*.{js,ts}'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.jest },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/action/**'],
    rules: refuseImports(['^@actions/core', 'Only src/action talks to the runner.']),
  },
  // These reach the outside only through what they are handed.
  {
    files: ['src/{changelog,checks,policy,release,report,source,test-output}/**'],
    rules: {
      ...refuseImports(noPackages),
      ...noGlobals,
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression[source.value=/^node:/]', message: noPackages[1] },
      ],
    },
  },
  {
    files: ['src/checks/*/**/gather.ts', 'src/checks/**/gather/**'],
    rules: refuseImports(noPackages, ['/rules(\\.js$|/)', 'Gathering knows no rule. Put what both need beside them.']),
  },
  // Rules and renderers are functions of their arguments.
  {
    files: [
      'src/checks/**/rules.ts',
      'src/checks/**/rules/**',
      'src/checks/{judge,waivers,outcome}.ts',
      'src/report/**',
    ],
    rules: {
      ...refuseImports(noPackages, [`${SOURCES}|${GATHERING}`, 'Rules take facts. Gather them first.']),
      'no-restricted-syntax': [
        'error',
        {
          selector: ':function[async=true], ImportExpression, CallExpression[callee.property.name="then"]',
          message: 'Rules wait for nothing.',
        },
      ],
    },
  },
)
