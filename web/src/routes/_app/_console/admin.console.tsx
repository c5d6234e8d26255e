import { createFileRoute, redirect } from '@tanstack/react-router';
import { paths } from '../../../paths';

export const Route = createFileRoute('/_app/_console/admin/console')({
  beforeLoad() {
    throw redirect({ href: paths.admin.users });
  },
});
