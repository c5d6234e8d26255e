import { readFileSync } from 'node:fs';
import { packagePath } from '@parley/kit';
import { expect, test } from 'vitest';
import config from '../../lingui.config';

// The browser merges the catalogues, so otherwise the text would depend on the pages visited before.
test('a message has the same French in every catalogue', () => {
  const texts = new Map();
  for (const { path } of config.catalogs) {
    const file = path.replace('<rootDir>', packagePath()).replace('{locale}', 'fr-FR.po');
    const entries = readFileSync(file, 'utf8')
      .replaceAll(/^#.*\n/gm, '')
      .split('\n\n');
    for (const entry of entries.slice(1)) {
      const [message, french] = entry.trim().split('\nmsgstr ');
      texts.set(message, new Set(texts.get(message)).add(french));
    }
  }

  expect(texts.get('msgid "Sign in"')).toEqual(new Set(['"Se connecter"']));
  expect([...texts].filter(([, french]) => french.size > 1)).toEqual([]);
});
