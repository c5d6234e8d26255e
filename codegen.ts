import type { CodegenConfig } from '@graphql-codegen/cli';

const plugins = ['typescript-operations', 'typed-document-node'];

export default {
  schema: 'schema/generated/api.graphql',
  config: {
    scalars: { DateTime: 'string', SafeInt: 'number' },
    strictScalars: true,
    useTypeImports: true,
  },
  generates: {
    'tests/testkit/': {
      documents: 'tests/testkit/*.graphql',
      preset: 'near-operation-file',
      presetConfig: { extension: '.gen.ts' },
      plugins,
    },
    'web/src/': {
      documents: 'web/src/**/*.graphql',
      preset: 'near-operation-file',
      presetConfig: { extension: '.gen.ts' },
      plugins,
      // What Apollo Client's data masking needs.
      config: {
        inlineFragmentTypes: 'mask',
        customDirectives: { apolloUnmask: true },
        nonOptionalTypename: true,
        skipTypeNameForRoot: true,
      },
    },
  },
} satisfies CodegenConfig;
