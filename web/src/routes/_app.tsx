import { createFileRoute, redirect } from '@tanstack/react-router';
import { Frame } from '../frame/frame';
import { loadViewer } from '../session/viewer';

export const Route = createFileRoute('/_app')({
  async beforeLoad({ location }) {
    const viewer = await loadViewer();

    const next = location.href === '/' ? undefined : location.href;
    if (!viewer) redirect({ to: '/signin', search: { next }, throw: true });
    return { viewer };
  },
  // The frame outlives the pages in it.
  remountDeps: () => 'never',
  component: Frame,
});
