import { createFileRoute } from '@tanstack/react-router';
import { PlansPage } from '../../../plans/plans-page';

export const Route = createFileRoute('/_app/_console/admin/plans')({ component: PlansPage });
