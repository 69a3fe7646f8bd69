import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const forbid = (files, group, message, more) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message, ...more }] }] },
})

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
  forbid(
    ['src/{cli,gather,github,repository}/**', 'src/*.ts'],
    ['@actions/core'],
    'Only src/action talks to the runner.',
  ),
  forbid(
    ['src/{rules,readers,report,policy}/**'],
    ['@actions/*', 'node:fs*', 'node:child_process', '**/gather/**', '**/github/**', '**/repository/**'],
    'This layer does no I/O.',
    { allowTypeImports: true },
  ),
)
