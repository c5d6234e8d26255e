import { createFileRoute } from '@tanstack/react-router';
import { JobsPage } from '../../../platform/jobs/jobs-page';

export const Route = createFileRoute('/_app/_console/admin/jobs')({ component: JobsPage });
