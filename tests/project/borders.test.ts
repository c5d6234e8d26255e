import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { borders } from '../../scripts/lint-borders.js';

const isRefused = (file, module) =>
  new Linter()
    .verify(`import '${module}';`, borders, file)
    .some(({ ruleId }) => ruleId === 'no-restricted-imports');

test.each([
  ['subgraphs/reports/src/a.ts', '@parley/payments'],
  ['subgraphs/reports/src/a.ts', '../../payments/src/ledger/ledger.table'],
  ['subgraphs/kit/src/a.ts', '@parley/accounts'],
  ['schema/src/a.ts', '@parley/kit'],
  ['web/src/a.tsx', '@parley/kit'],
  ['web/src/a.tsx', '@parley/schema/views'],
  ['web/src/a.tsx', '../../gateway/src/subgraphs'],
  ['web/src/a.tsx', 'styled-components'],
  ['web/src/a.tsx', 'react-aria-components'],
  ['web/src/a.tsx', '@nivo/bar'],
  ['ui-kit/src/a.tsx', '@parley/schema'],
  ['ui-kit/src/a.tsx', '@apollo/client'],
  ['ui-kit/src/a.tsx', '@tanstack/react-router'],
])('%s may not import %s', (file, module) => {
  expect(isRefused(file, module)).toBe(true);
});

test.each([
  ['subgraphs/reports/src/a.ts', '@parley/schema/views'],
  ['gateway/src/a.ts', '@parley/reports'],
  ['web/src/a.tsx', '@parley/ui-kit'],
  ['ui-kit/src/a.tsx', 'react-aria-components'],
])('%s may import %s', (file, module) => {
  expect(isRefused(file, module)).toBe(false);
});
