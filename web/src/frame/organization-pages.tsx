import { useLingui } from '@lingui/react/macro';
import { SubNavigation } from '@parley/ui-kit';
import { Outlet, useLocation } from '@tanstack/react-router';
import { useViewer } from '../session/viewer';
import { organizationSettingsMenu } from './organization-settings-menu';

export function OrganizationPages() {
  const { t } = useLingui();
  const { pathname } = useLocation();
  const groups = organizationSettingsMenu(useViewer()).map(({ label, entries }) => ({
    label: t(label),
    pages: entries.map((entry) => ({ ...entry, label: t(entry.label) })),
  }));

  return (
    <SubNavigation label={t`Organization settings`} groups={groups} location={pathname}>
      <Outlet />
    </SubNavigation>
  );
}
