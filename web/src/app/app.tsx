import { ApolloProvider } from '@apollo/client/react';
import { KitProvider } from '@parley/ui-kit';
import { RouterProvider } from '@tanstack/react-router';
import { use } from 'react';
import { client } from '../api/client';
import { router } from '../router';

export function App({ localeReady }: { localeReady: Promise<void> }) {
  use(localeReady);
  return (
    <ApolloProvider client={client}>
      <KitProvider navigate={(href) => void router.navigate({ href })}>
        <RouterProvider router={router} />
      </KitProvider>
    </ApolloProvider>
  );
}
