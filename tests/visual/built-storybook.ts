import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';

export const storybookFolder = resolve(process.env.PARLEY_TEST_STORYBOOK ?? 'dist/storybook');

const index = z.object({
  entries: z.record(z.string(), z.object({ id: z.string(), type: z.string() })),
});

export function storyIds(): string[] {
  const json = readFileSync(join(storybookFolder, 'index.json'), 'utf8');
  return Object.values(index.parse(JSON.parse(json)).entries)
    .filter(({ type }) => type === 'story')
    .map(({ id }) => id);
}
