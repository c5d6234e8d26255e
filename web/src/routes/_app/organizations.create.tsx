import { createFileRoute } from '@tanstack/react-router';
import { CreateOrganizationPage } from '../../organizations/create-organization-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/create')({
  beforeLoad: allowKinds('ADMIN'),
  component: CreateOrganizationPage,
});
