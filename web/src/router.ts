import { createRouter } from '@tanstack/react-router';
import { FailurePage } from './errors/failure-page';
import { routeTree } from './route-tree.gen';
import { stringifySearch } from './lists/stringify-search';

export const router = createRouter({
  routeTree,
  defaultErrorComponent: FailurePage,
  // A page for another id starts afresh, with none of the last one's data or typed text.
  defaultRemountDeps: ({ params }) => params,
  notFoundMode: 'root',
  scrollRestoration: true,
  // The default reads JSON, which would turn a search for 404 into a number.
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
