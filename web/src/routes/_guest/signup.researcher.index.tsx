import { createFileRoute } from '@tanstack/react-router';
import { requireVisitor } from '../../session/guards';
import { searchWithNext } from '../../session/local-path';
import { ResearcherSignUpPage } from '../../sign-up/researcher-sign-up-page';

export const Route = createFileRoute('/_guest/signup/researcher/')({
  validateSearch: searchWithNext,
  beforeLoad: ({ search }) => requireVisitor(search.next),
  component: function ResearcherSignUp() {
    return <ResearcherSignUpPage next={Route.useSearch().next} />;
  },
});
