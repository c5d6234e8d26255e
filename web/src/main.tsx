import './forms/without-eval';
import { ApolloProvider } from '@apollo/client/react';
import { KitProvider, savedTheme, setTheme } from '@parley/ui-kit';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { client } from './api/client';
import { preferredLocale, setLocale } from './locales/locale';
import { router } from './router';

const container = document.getElementById('app');
if (!container) throw new Error('index.html has no #app element.');

setTheme(savedTheme());

void setLocale(preferredLocale()).then(() => {
  createRoot(container).render(
    <StrictMode>
      <ApolloProvider client={client}>
        <KitProvider navigate={(href) => void router.navigate({ href })}>
          <RouterProvider router={router} />
        </KitProvider>
      </ApolloProvider>
    </StrictMode>,
  );
});
