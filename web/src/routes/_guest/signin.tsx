import { createFileRoute } from '@tanstack/react-router';
import { requireVisitor } from '../../session/guards';
import { SignInPage } from '../../session/sign-in-page';

export const Route = createFileRoute('/_guest/signin')({
  validateSearch: ({ next }): { next?: string } => (typeof next === 'string' ? { next } : {}),
  beforeLoad: ({ search }) => requireVisitor(search.next),
  component: function SignIn() {
    return <SignInPage next={Route.useSearch().next} />;
  },
});
