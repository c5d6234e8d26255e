import { createFileRoute } from '@tanstack/react-router';
import { ForbiddenPage } from '../../errors/error-pages';

export const Route = createFileRoute('/_bare/403')({ component: () => <ForbiddenPage /> });
