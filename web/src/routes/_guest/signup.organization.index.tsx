import { createFileRoute } from '@tanstack/react-router';
import { requireVisitor } from '../../session/guards';
import { searchWithNext } from '../../session/local-path';
import { OrganizationSignUpPage } from '../../sign-up/organization-sign-up-page';

export const Route = createFileRoute('/_guest/signup/organization/')({
  validateSearch: searchWithNext,
  beforeLoad: ({ search }) => requireVisitor(search.next),
  component: function OrganizationSignUp() {
    return <OrganizationSignUpPage next={Route.useSearch().next} />;
  },
});
