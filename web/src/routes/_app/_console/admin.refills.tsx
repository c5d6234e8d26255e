import { createFileRoute } from '@tanstack/react-router';
import { RefillsPage } from '../../../money-console/refills/refills-page';

export const Route = createFileRoute('/_app/_console/admin/refills')({ component: RefillsPage });
