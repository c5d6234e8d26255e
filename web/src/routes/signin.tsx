import { createFileRoute, redirect } from '@tanstack/react-router';
import { z } from 'zod';
import { localPath } from '../session/local-path';
import { SignInPage } from '../session/sign-in-page';
import { loadViewer } from '../session/viewer';

export const Route = createFileRoute('/signin')({
  validateSearch: z.object({ next: z.string().optional() }),
  async beforeLoad({ search }) {
    if (await loadViewer()) redirect({ href: localPath(search.next), throw: true });
  },
  component: function SignIn() {
    return <SignInPage next={Route.useSearch().next} />;
  },
});
