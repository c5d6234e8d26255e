import { createFileRoute, redirect } from '@tanstack/react-router';
import { NotFoundPage } from '../../errors/error-pages';
import { loadViewer } from '../../session/viewer';

/** With no username, the address leads a researcher to their own page. */
export const Route = createFileRoute('/_public/r/')({
  async beforeLoad() {
    const viewer = await loadViewer();
    if (viewer?.kind !== 'RESEARCHER') return;
    throw redirect({ to: '/r/$username', params: { username: viewer.username } });
  },
  component: NotFoundPage,
});
