import { createFileRoute } from '@tanstack/react-router';
import { FeesPage } from '../../../money-console/fees/fees-page';

export const Route = createFileRoute('/_app/_console/admin/fees')({ component: FeesPage });
