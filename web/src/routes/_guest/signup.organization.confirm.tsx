import { createFileRoute } from '@tanstack/react-router';
import { requireVisitor } from '../../session/guards';
import { searchWithNext } from '../../session/local-path';
import { OrganizationMailPage } from '../../sign-up/organization-mail-page';

export const Route = createFileRoute('/_guest/signup/organization/confirm')({
  validateSearch: searchWithNext,
  beforeLoad: ({ search }) => requireVisitor(search.next),
  component: function OrganizationMail() {
    return <OrganizationMailPage next={Route.useSearch().next} />;
  },
});
