import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { borders } from './scripts/lint-borders.js';
import { webRules } from './scripts/lint-web.js';

const oxlint = JSON.parse(readFileSync(new URL('.oxlintrc.json', import.meta.url), 'utf8'));

// Rules that need types or the React Compiler run several times faster there. One that it lacks,
// such as a new rule of a preset, runs here.
const leftToOxlint = oxlint.overrides
  .flatMap(({ rules }) => Object.keys(rules))
  .map((rule) =>
    rule.replace('typescript/', '@typescript-eslint/').replace('react/', 'react-hooks/'),
  );

export default defineConfig(
  globalIgnores(['dist', '.parley', '.visual', 'test-results', '**/*.gen.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{schema,gateway,ui-kit,web}/src/**/*.{ts,tsx}', 'subgraphs/*/src/**/*.ts'],
    ignores: ['**/*.test.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    // The project service would treat each file as an editor's open one, which takes longer.
    languageOptions: {
      parserOptions: { project: ['tsconfig.json', 'ui-kit/tsconfig.json', 'web/tsconfig.json'] },
    },
    rules: { eqeqeq: ['error', 'always', { null: 'ignore' }] },
  },
  {
    files: ['{ui-kit,web}/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, lingui.configs['flat/recommended']],
    languageOptions: { globals: globals.browser },
    // These two check the React Compiler's options, of which there are none, by running all of it.
    rules: { 'react-hooks/config': 'off', 'react-hooks/gating': 'off' },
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
  { rules: Object.fromEntries(leftToOxlint.map((rule) => [rule, 'off'])) },
);
