import { posix } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Makes each lazy chunk import all that it needs itself, so that the browser fetches it all in one
 * further round. Vite's preloading saves that round, but lists every route's chunks in the first load.
 */
export function hoistImports(): Plugin {
  return {
    name: 'hoist-imports',
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.isDynamicEntry) continue;
        // A set's iterator also visits what is added on the way.
        const needed = new Set(chunk.imports);
        for (const fileName of needed) {
          const file = bundle[fileName];
          if (file?.type === 'chunk') file.imports.forEach((next) => needed.add(next));
        }
        // They come last, so the order in which modules run stays the same.
        const indirect = [...needed].slice(chunk.imports.length);
        chunk.code += indirect.map((name) => `\nimport"./${posix.basename(name)}";`).join('');
      }
    },
  };
}
