import { createFileRoute } from '@tanstack/react-router';
import { TemplatePage } from '../../checklists/template-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/security-checklist-templates/$templateId')({
  beforeLoad: allowKinds('CUSTOMER', 'ADMIN'),
  component: function TemplateRoute() {
    return <TemplatePage id={Route.useParams().templateId} />;
  },
});
