import js from '@eslint/js'
import { defineConfig, includeIgnoreFile } from 'eslint/config'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import { builtinModules } from 'node:module'
import { join } from 'node:path'
import ts from 'typescript-eslint'

const layers = (...names) => ({
  regex: `^(@|(\\.\\./)+)(${names.join('|')})/`,
  message: 'Imports point inward: renderer -> core <- main.',
})
const node = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'Node belongs to the main process.' }
const sql = { regex: '^better-sqlite3', message: 'SQL belongs to the main process.' }
const electron = { regex: '^electron(/|$)', message: 'Electron belongs to its host and the preloads.' }
const screen = { regex: '^(vue|pinia|reka-ui|@vueuse/.*)$|\\.vue$', message: 'Vue belongs to the renderer.' }
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })

const IMPURE = 'The core is pure: whoever calls it brings the time, the dice and the outside world.'
const OUTSIDE_WORLD = [
  ...['window', 'document', 'navigator', 'localStorage', 'fetch', 'process', 'Buffer', 'console', 'globalThis'],
  ...['crypto', 'performance', 'setTimeout', 'setInterval'],
]

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.vue'], extends: [vue.configs['flat/recommended'], vue.configs['no-layout-rules']] },
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      // A rule is a generator even when it asks for nothing, so that every rule is run in the same way.
      'require-yield': 'off',
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off', 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it, or the test passes before the property is tried.',
        },
      ],
    },
  },
  {
    files: ['src/core/**'],
    rules: {
      ...forbid(layers('main', 'preload', 'renderer'), node, sql, electron, screen),
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD.map((name) => ({ name, message: IMPURE }))],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: IMPURE },
        { object: 'Date', property: 'now', message: IMPURE },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: IMPURE },
      ],
    },
  },
  { files: ['src/renderer/**'], rules: forbid(layers('main', 'preload'), node, sql, electron) },
  { files: ['src/files/**'], rules: forbid(layers('main', 'preload', 'renderer'), node, sql, electron, screen) },
  { files: ['src/preload/**'], rules: forbid(layers('main', 'renderer'), node, sql, screen) },
  { files: ['src/main/**'], rules: forbid(layers('preload', 'renderer'), electron, screen) },
  { files: ['src/main/hosts/electron/**'], rules: forbid(layers('preload', 'renderer'), screen) },
)
