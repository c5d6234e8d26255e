// The pages of an organization's settings. The command palette offers them too.

import { msg } from '@lingui/core/macro';
import { paths } from '../paths';
import type { Viewer } from '../session/viewer';
import { allowedIn, assets, type MenuEntry, type MenuGroup } from './menus';

export function organizationSettingsMenu({ organization }: Viewer): MenuGroup[] {
  if (!organization) return [];
  const { id } = organization;
  const groups = [
    {
      label: msg`Organization`,
      entries: allowedIn(organization, [
        [
          'EDIT_PROFILE',
          { label: msg`Profile`, href: paths.organizationProfile(id), icon: 'organization' },
        ],
        ['MANAGE_MEMBERS', { label: msg`Team`, href: paths.organizationTeam(id), icon: 'users' }],
        [
          'VIEW_GROUPS',
          { label: msg`Researcher groups`, href: paths.organizationGroups(id), icon: 'award' },
        ],
        [
          'VIEW_PLAN',
          { label: msg`Subscription`, href: paths.organizationSubscription(id), icon: 'plan' },
        ],
        [
          'MANAGE_BILLING',
          { label: msg`Billing`, href: paths.organizationBilling(id), icon: 'money' },
        ],
      ]),
    },
    {
      label: msg`Security`,
      entries: allowedIn(organization, [
        [
          'VIEW_SINGLE_SIGN_ON',
          { label: msg`Single sign-on`, href: paths.organizationSingleSignOn(id), icon: 'key' },
        ],
        [
          'VIEW_AUDIT_LOG',
          { label: msg`Audit log`, href: paths.organizationAuditLog(id), icon: 'history' },
        ],
        ['VIEW_VOC', { label: msg`VOC links`, href: paths.vocLinks(id), icon: 'link' }],
        [
          'EXPORT_DATA',
          { label: msg`Data export`, href: paths.organizationExport(id), icon: 'download' },
        ],
      ]),
    },
  ];
  return groups.filter(({ entries }) => entries.length > 0);
}

/** The side menu's way to these pages, and to the assets. */
export function configurationMenu(viewer: Viewer): MenuEntry[] {
  if (!viewer.organization) return [];
  const pages = organizationSettingsMenu(viewer).flatMap(({ entries }) => entries);
  const teamPath = paths.organizationTeam(viewer.organization.id);
  const team = pages.filter(({ href }) => href === teamPath);
  const [href, ...alsoAt] = pages.map((page) => page.href).filter((path) => path !== teamPath);

  return [
    ...(href ? [{ label: msg`Organization`, href, alsoAt, icon: 'settings' as const }] : []),
    ...team,
    assets,
  ];
}
