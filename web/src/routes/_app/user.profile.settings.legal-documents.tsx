import { createFileRoute } from '@tanstack/react-router';
import { allowKinds } from '../../session/guards';
import { LegalDocumentsPage } from '../../terms/legal-documents-page';

export const Route = createFileRoute('/_app/user/profile/settings/legal-documents')({
  beforeLoad: allowKinds('RESEARCHER', 'CUSTOMER'),
  component: LegalDocumentsPage,
});
