import js from '@eslint/js';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { borders } from './scripts/lint-borders.js';
import { webRules } from './scripts/lint-web.js';

export default defineConfig(
  globalIgnores(['dist', '.parley', '.visual', 'test-results', '**/*.gen.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{schema,gateway,ui-kit,web}/src/**/*.{ts,tsx}', 'subgraphs/*/src/**/*.ts'],
    ignores: ['**/*.test.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unsafe-type-assertion': 'error',
      // Throwing one is how the router is told to redirect.
      '@typescript-eslint/only-throw-error': [
        'error',
        { allow: [{ from: 'package', package: '@tanstack/router-core', name: 'Redirect' }] },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // type-graphql's classes only describe shapes. No resolver makes an instance of one.
    files: ['subgraphs/*/src/**/*.ts'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },
  {
    files: ['{ui-kit,web}/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, lingui.configs['flat/recommended']],
    languageOptions: { globals: globals.browser },
  },
  {
    // Playwright reads what a fixture depends on from the pattern of its first parameter.
    files: ['tests/browser/support/test.ts'],
    rules: {
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  borders,
  webRules,
);
