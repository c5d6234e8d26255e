import { createFileRoute } from '@tanstack/react-router';
import { OrganizationsPage } from '../../organizations/organizations-page';

export const Route = createFileRoute('/_app/organizations/')({ component: OrganizationsPage });
