import { posix } from 'node:path';
import { transformAsync, types, type PluginObj } from '@babel/core';
import { normalizePath, type Plugin } from 'vite';

const app = normalizePath(`${import.meta.dirname}/../web/src`);
const runtime = `${app}/locales/catalogues.ts`;
const prefix = '\0catalogue:';

const macroImport = /from ['"]@lingui\/(core|react)\/macro['"]/;
const lazyImport = /\bimport\(/;

/**
 * Ties each folder's messages to its code. A module that uses a macro announces its folder's
 * catalogue, and every `import()` waits for those announced. A top-level await would be shorter,
 * but Safari fails when two imports wait on one such module.
 */
export function featureCatalogues(): Plugin {
  return {
    name: 'feature-catalogues',
    enforce: 'pre',
    resolveId: { filter: { id: new RegExp(`^${prefix}`) }, handler: (id) => id },
    load: {
      filter: { id: new RegExp(`^${prefix}`) },
      handler(id) {
        const load = (locale: string) =>
          `'${locale}': () => import(${JSON.stringify(`${app}/${id.slice(prefix.length)}/locales/${locale}.po`)})`;
        return `import { addCatalogue } from ${JSON.stringify(runtime)};
          addCatalogue({ ${load('en-GB')}, ${load('fr-FR')} });`;
      },
    },
    transform: {
      filter: { id: /\/web\/src\/.*\.tsx?($|\?)/, code: [macroImport, lazyImport] },
      async handler(source, id) {
        const filename = id.replace(/\?.*/, '');
        let code = source;
        if (macroImport.test(source)) {
          const [folder, ...rest] = posix.relative(app, filename).split('/');
          if (rest.length === 0) this.error('A module with messages belongs in a folder.');
          code += `\nimport ${JSON.stringify(prefix + folder)};`;
        }
        if (!lazyImport.test(source)) return { code, map: null };

        code += `\nimport { translated as __translated } from ${JSON.stringify(runtime)};`;
        const result = await transformAsync(code, {
          filename,
          babelrc: false,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: ['typescript', 'jsx'], createImportExpressions: true },
          plugins: [waitForMessages],
        });
        return result?.code ? { code: result.code, map: result.map } : null;
      },
    },
  };
}

const waitForMessages: PluginObj = {
  visitor: {
    ImportExpression(path) {
      path.replaceWith(types.callExpression(types.identifier('__translated'), [path.node]));
      path.skip();
    },
  },
};
