import { createFileRoute } from '@tanstack/react-router';
import { ReportsPage } from '../../report-list/reports-page';

export const Route = createFileRoute('/_app/reports/')({ component: ReportsPage });
