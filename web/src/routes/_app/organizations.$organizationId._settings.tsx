import { createFileRoute } from '@tanstack/react-router';
import { OrganizationPages } from '../../frame/organization-pages';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings')({
  component: OrganizationPages,
});
