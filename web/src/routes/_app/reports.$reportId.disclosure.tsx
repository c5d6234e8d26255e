import { createFileRoute } from '@tanstack/react-router';
import { DisclosurePage } from '../../report-disclosure/disclosure-page';

export const Route = createFileRoute('/_app/reports/$reportId/disclosure')({
  component: function DisclosureRoute() {
    const { reportId } = Route.useParams();
    return <DisclosurePage key={reportId} id={reportId} />;
  },
});
