import { createFileRoute } from '@tanstack/react-router';
import { FlagsPage } from '../../../platform/flags/flags-page';

export const Route = createFileRoute('/_app/_console/admin/flags')({ component: FlagsPage });
