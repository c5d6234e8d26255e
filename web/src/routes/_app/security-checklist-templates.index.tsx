import { createFileRoute } from '@tanstack/react-router';
import { TemplatesPage } from '../../checklists/templates-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/security-checklist-templates/')({
  beforeLoad: allowKinds('CUSTOMER', 'ADMIN'),
  component: TemplatesPage,
});
