import { createFileRoute } from '@tanstack/react-router';
import { AccountPages } from '../../frame/account-pages';

export const Route = createFileRoute('/_app/user/profile')({ component: AccountPages });
