import { createFileRoute, redirect } from '@tanstack/react-router';
import { AdminSignInPage } from '../../admin-sign-in/admin-sign-in-page';
import { paths } from '../../paths';
import { loadViewer } from '../../session/viewer';

export const Route = createFileRoute('/_guest/admin/')({
  async beforeLoad() {
    const viewer = await loadViewer();
    if (viewer) throw redirect({ href: viewer.kind === 'ADMIN' ? paths.admin.users : paths.home });
  },
  component: AdminSignInPage,
});
