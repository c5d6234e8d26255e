import { createFileRoute } from '@tanstack/react-router';
import { CompanyPage } from '../../../money-console/company/company-page';

export const Route = createFileRoute('/_app/_console/admin/company')({ component: CompanyPage });
