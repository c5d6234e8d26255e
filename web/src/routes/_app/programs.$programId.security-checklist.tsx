import { createFileRoute } from '@tanstack/react-router';
import { ChecklistPage } from '../../checklists/checklist-page';

export const Route = createFileRoute('/_app/programs/$programId/security-checklist')({
  component: function ChecklistRoute() {
    return <ChecklistPage programId={Route.useParams().programId} />;
  },
});
