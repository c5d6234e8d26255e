import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '@parley/kit';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(packagePath('ui-kit/src', path), 'utf8');
const stories = readdirSync(packagePath('ui-kit/src'), { recursive: true }).filter((path) =>
  path.endsWith('.stories.tsx'),
);

test('every component that the ui-kit exports is in a story', () => {
  const components = [...read('index.ts').matchAll(/^export \{([^}]+)\}/gm)]
    .flatMap(([, names]) => names.split(',').map((name) => name.trim()))
    .filter((name) => /^[A-Z]/.test(name));
  const source = [...stories, join('..', '..', '.storybook', 'preview.tsx')].map(read).join('\n');

  expect(components).toContain('Button');
  expect(
    components.filter((name) => !new RegExp(`(<|component: )${name}\\b`).test(source)),
  ).toEqual([]);
});

test('every story file has a usage note', () => {
  const hasNote = (path) => /\*\/\n(const meta\b|export default \{)/.test(read(path));
  expect(stories.filter((path) => !hasNote(path))).toEqual([]);
});
