import { createFileRoute } from '@tanstack/react-router';
import { EarningsPage } from '../../earnings/earnings-page';

export const Route = createFileRoute('/_app/user/wallet/')({ component: EarningsPage });
