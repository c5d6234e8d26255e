import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

interface Budget {
  kilobytes: number;
  /** The lazily loaded modules that the first page needs too. */
  modules: RegExp[];
  /** The message catalogues that count, wherever that page's code can load one. */
  catalogues: RegExp;
}

/** Fails the build if the first page needs more gzipped JavaScript than its budget. */
export function firstLoadBudget({ kilobytes, modules, catalogues }: Budget): Plugin {
  return {
    name: 'first-load-budget',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const loaded = new Set<Rolldown.OutputChunk>(chunks.filter(({ isEntry }) => isEntry));

      for (const pattern of modules) {
        const holders = chunks.filter(({ moduleIds }) => moduleIds.some((id) => pattern.test(id)));
        if (holders.length === 0) this.error(`No module of the build matches ${pattern.source}.`);
        for (const chunk of holders) loaded.add(chunk);
      }
      // A set's iterator also visits what is added on the way.
      for (const { imports, dynamicImports } of loaded) {
        for (const chunk of chunks) {
          const isCatalogue = chunk.moduleIds.some((id) => catalogues.test(id));
          if ((isCatalogue ? dynamicImports : imports).includes(chunk.fileName)) loaded.add(chunk);
        }
      }

      const size = [...loaded].reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
      const verdict = `The first load is ${size.toFixed(1)} kB of gzipped JavaScript, of ${kilobytes} allowed.`;
      if (size > kilobytes) this.error(verdict);
      console.log(verdict);
    },
  };
}
