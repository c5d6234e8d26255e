// The tabs of an organization's wallet. The command palette offers them too.

import { msg } from '@lingui/core/macro';
import { paths, type WalletPage } from '../paths';
import type { CurrentOrganization, OrganizationAction } from '../session/viewer';
import type { MenuEntry } from './menus';

const pages: [WalletPage, OrganizationAction, Pick<MenuEntry, 'label' | 'icon'>][] = [
  ['wallet', 'VIEW_WALLET', { label: msg`Funds`, icon: 'wallet' }],
  ['balance', 'VIEW_WALLET', { label: msg`Balance`, icon: 'history' }],
  ['requests', 'REFILL_WALLET', { label: msg`Requests`, icon: 'money' }],
  ['estimates', 'REFILL_WALLET', { label: msg`Pro formas`, icon: 'document' }],
  ['invoices', 'VIEW_INVOICES', { label: msg`Invoices`, icon: 'document' }],
];

export const walletMenu = ({ id, viewerActions }: CurrentOrganization): MenuEntry[] =>
  pages
    .filter(([, action]) => viewerActions.includes(action))
    .map(([page, , entry]) => ({ ...entry, href: paths.walletPage(id, page) }));
