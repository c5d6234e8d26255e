import { transformAsync } from '@babel/core';
import type { Plugin } from 'vite';

const macroImport = /from '@lingui\/(core|react)\/macro'/;

/** Expands Lingui's macros. The ready-made Babel plugin for Vite needs Node 22. */
export function linguiMacros(): Plugin {
  return {
    name: 'lingui-macros',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?($|\?)/, code: macroImport },
      async handler(source, id) {
        const result = await transformAsync(source, {
          filename: id.replace(/\?.*/, ''),
          babelrc: false,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: ['typescript', 'jsx'] },
          plugins: ['@lingui/babel-plugin-lingui-macro'],
        });
        return result?.code ? { code: result.code, map: result.map } : null;
      },
    },
  };
}
