import { createFileRoute } from '@tanstack/react-router';
import { requireVisitor } from '../../session/guards';
import { searchWithNext } from '../../session/local-path';
import { ResearcherMailPage } from '../../sign-up/researcher-mail-page';

export const Route = createFileRoute('/_guest/signup/researcher/confirm')({
  validateSearch: searchWithNext,
  beforeLoad: ({ search }) => requireVisitor(search.next),
  component: function ResearcherMail() {
    return <ResearcherMailPage next={Route.useSearch().next} />;
  },
});
