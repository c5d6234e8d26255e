import { createFileRoute } from '@tanstack/react-router';
import { TermsPage } from '../../../platform/terms/terms-page';

export const Route = createFileRoute('/_app/_console/admin/terms/')({ component: TermsPage });
