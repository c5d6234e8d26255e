import { createFileRoute } from '@tanstack/react-router';
import { PublicDisclosurePage } from '../../public-disclosures/public-disclosure-page';

export const Route = createFileRoute('/_public/disclosures/$id')({
  component: function PublicDisclosureRoute() {
    return <PublicDisclosurePage id={Route.useParams().id} />;
  },
});
