import { createFileRoute, notFound, redirect } from '@tanstack/react-router';
import { loadViewer } from '../../session/viewer';

/** With no username, the address leads a researcher to their own page. */
export const Route = createFileRoute('/_public/r/')({
  async beforeLoad() {
    const viewer = await loadViewer();
    if (viewer?.kind !== 'RESEARCHER') throw notFound();
    throw redirect({ to: '/r/$username', params: { username: viewer.username } });
  },
});
