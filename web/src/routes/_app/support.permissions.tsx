import { createFileRoute } from '@tanstack/react-router';
import { PermissionsPage } from '../../permissions/permissions-page';

export const Route = createFileRoute('/_app/support/permissions')({ component: PermissionsPage });
