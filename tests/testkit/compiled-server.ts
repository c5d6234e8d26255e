import { existsSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import { normalizePath } from 'vite';
import type { Plugin } from 'vitest/config';

const root = resolve(import.meta.dirname, '../..');

// Vitest leaves whatever is in node_modules to Node.
const folder = join(root, 'node_modules/.cache', `parley-${process.pid}`);

const ownImport = /^(\.|@parley\/)/;
const serverSource = /^(schema|gateway|subgraphs\/[^/]+)\/src\//;

function sourceOf(specifier: string, importingFolder: string) {
  if (!specifier.startsWith('.')) return createRequire(import.meta.url).resolve(specifier);
  const path = resolve(importingFolder, specifier);
  return [`${path}.ts`, join(path, 'index.ts')].find(existsSync) ?? path;
}

const compiledOf = (source: string) =>
  join(folder, relative(root, source)).replace(/\.ts$/, '.mjs');

const fileForFile: EsbuildPlugin = {
  name: 'file-for-file',
  setup({ onResolve }) {
    onResolve({ filter: ownImport }, ({ kind, path, resolveDir }) => {
      if (kind === 'entry-point' || path.endsWith('.json')) return undefined;
      return { path: pathToFileURL(compiledOf(sourceOf(path, resolveDir))).href, external: true };
    });
  },
};

function compile() {
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return build({
    absWorkingDir: root,
    entryPoints: ['schema/src/**/*.ts', 'gateway/src/**/*.ts', 'subgraphs/*/src/**/*.ts'],
    outdir: folder,
    outbase: root,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    packages: 'external',
    plugins: [fileForFile],
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
  });
}

/**
 * Compiles the server's sources once for the run, and has Node load them. Through Vite, each project
 * would compile them again and each worker would take several times as long to load them.
 */
export function compiledServer(): Plugin {
  let compiling: Promise<unknown> | undefined;
  let isWatching = false;

  return {
    name: 'compiled-server',
    enforce: 'pre',
    configureVitest({ vitest }) {
      isWatching = vitest.config.watch;
    },
    async resolveId(specifier, importer) {
      if (isWatching || !importer || !ownImport.test(specifier)) return undefined;
      const source = sourceOf(specifier, join(importer, '..'));
      if (!serverSource.test(normalizePath(relative(root, source)))) return undefined;
      await (compiling ??= compile());
      return normalizePath(compiledOf(source));
    },
  };
}
