import '@apollo/client';
import type { GraphQLCodegenDataMasking } from '@apollo/client/masking';

type Masking = GraphQLCodegenDataMasking.TypeOverrides;

declare module '@apollo/client' {
  interface TypeOverrides {
    FragmentType: Masking['FragmentType'];
    MaybeMasked: Masking['MaybeMasked'];
    Unmasked: Masking['Unmasked'];
  }

  namespace ApolloClient.DeclareDefaultOptions {
    interface WatchQuery {
      errorPolicy: 'all';
    }
  }
}
