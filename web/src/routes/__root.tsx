import { LoadingBar } from '@parley/ui-kit';
import { createRootRoute, Outlet, useRouterState } from '@tanstack/react-router';
import { UnknownRoutePage } from '../errors/unknown-route-page';

export const Route = createRootRoute({
  notFoundComponent: UnknownRoutePage,
  component: function Root() {
    const isLoading = useRouterState({ select: (state) => state.isLoading });
    return (
      <>
        {isLoading && <LoadingBar />}
        <Outlet />
      </>
    );
  },
});
