// The pages of a user's own profile and settings. The command palette offers them too.

import { msg } from '@lingui/core/macro';
import { paths } from '../paths';
import type { Viewer } from '../session/viewer';
import type { MenuEntry, MenuGroup } from './menus';

const { profile, settings } = paths;

const researcherProfile: MenuEntry[] = [
  { label: msg`Personal information`, href: profile.personalInformation, icon: 'user' },
  { label: msg`Biography and interests`, href: profile.biography, icon: 'edit' },
  { label: msg`Skills and languages`, href: profile.skills, icon: 'bug' },
  { label: msg`Social networks`, href: profile.social, icon: 'link' },
  { label: msg`Visibility`, href: profile.visibility, icon: 'eye' },
  { label: msg`Availability`, href: settings.availability, icon: 'calendar' },
  { label: msg`Strike Force`, href: settings.community, icon: 'award' },
];
const publicProfile: MenuEntry[] = [
  { label: msg`Public information`, href: profile.public, icon: 'user' },
];

const twoFactor: MenuEntry = {
  label: msg`Two-factor authentication`,
  href: settings.twoFactor,
  icon: 'shield',
};
const credentials: MenuEntry[] = [
  { label: msg`E-mail address`, href: settings.email, icon: 'mail' },
  { label: msg`Password`, href: settings.password, icon: 'lock' },
  twoFactor,
];
const access: MenuEntry[] = [
  { label: msg`Sessions`, href: settings.sessions, icon: 'session' },
  { label: msg`API keys`, href: settings.apiKeys, icon: 'key' },
];
const vpn: MenuEntry = { label: msg`VPN configurations`, href: settings.vpn, icon: 'vpn' };

const notifications: MenuEntry = {
  label: msg`Notifications`,
  href: settings.notifications,
  icon: 'bell',
};
const language: MenuEntry = {
  label: msg`Language and theme`,
  href: settings.language,
  icon: 'language',
};
const legal: MenuEntry = {
  label: msg`Legal documents`,
  href: settings.legalDocuments,
  icon: 'document',
};
const dataExport: MenuEntry = {
  label: msg`Export my data`,
  href: settings.export,
  icon: 'download',
};
const deletion: MenuEntry = {
  label: msg`Delete my account`,
  href: settings.deleteAccount,
  icon: 'trash',
};

export function accountMenu({ kind, identityProvider, hold }: Viewer): MenuGroup[] {
  if (hold === 'TWO_FACTOR') return [{ label: msg`Security`, entries: [twoFactor] }];

  const isResearcher = kind === 'RESEARCHER';
  return [
    { label: msg`Profile`, entries: isResearcher ? researcherProfile : publicProfile },
    {
      label: msg`Security`,
      entries: [
        ...(identityProvider ? [] : credentials),
        ...access,
        ...(isResearcher ? [vpn] : []),
      ],
    },
    {
      label: msg`Account`,
      entries: [
        notifications,
        language,
        ...(kind === 'ADMIN' ? [] : [legal]),
        dataExport,
        deletion,
      ],
    },
  ];
}
