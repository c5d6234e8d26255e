import { createFileRoute } from '@tanstack/react-router';
import { UsersPage } from '../../../user-admin/users-page';

export const Route = createFileRoute('/_app/_console/admin/users/')({ component: UsersPage });
