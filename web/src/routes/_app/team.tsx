import { createFileRoute, redirect } from '@tanstack/react-router';
import { homePath } from '../../home/home-path';
import { paths } from '../../paths';

export const Route = createFileRoute('/_app/team')({
  beforeLoad({ context: { viewer } }) {
    const { organization } = viewer;
    throw redirect({
      href: organization ? paths.organizationTeam(organization.id) : homePath(viewer),
    });
  },
});
