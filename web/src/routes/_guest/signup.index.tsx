import { createFileRoute } from '@tanstack/react-router';
import { requireVisitor } from '../../session/guards';
import { searchWithNext } from '../../session/local-path';
import { SignUpPage } from '../../sign-up/sign-up-page';

export const Route = createFileRoute('/_guest/signup/')({
  validateSearch: searchWithNext,
  beforeLoad: ({ search }) => requireVisitor(search.next),
  component: function SignUp() {
    return <SignUpPage next={Route.useSearch().next} />;
  },
});
