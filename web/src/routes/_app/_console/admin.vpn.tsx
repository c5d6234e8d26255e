import { createFileRoute } from '@tanstack/react-router';
import { VpnConsolePage } from '../../../vpn/vpn-console-page';

export const Route = createFileRoute('/_app/_console/admin/vpn')({ component: VpnConsolePage });
