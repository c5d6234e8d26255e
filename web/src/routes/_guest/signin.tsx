import { createFileRoute } from '@tanstack/react-router';
import { requireVisitor } from '../../session/guards';
import { searchWithNext } from '../../session/local-path';
import { SignInPage } from '../../session/sign-in-page';

export const Route = createFileRoute('/_guest/signin')({
  validateSearch: (search): { next?: string; auto?: string } => ({
    ...searchWithNext(search),
    ...(typeof search.auto === 'string' && { auto: search.auto }),
  }),
  beforeLoad: ({ search }) => requireVisitor(search.next),
  component: function SignIn() {
    const { next, auto } = Route.useSearch();
    return (
      <SignInPage
        next={next}
        auto={auto === 'researcher' || auto === 'organization' ? auto : undefined}
      />
    );
  },
});
