import { useLingui } from '@lingui/react/macro';
import { SubNavigation } from '@parley/ui-kit';
import { Outlet, useLocation } from '@tanstack/react-router';
import { useViewer } from '../session/viewer';
import { accountMenu } from './account-menu';

export function AccountPages() {
  const { t } = useLingui();
  const { pathname } = useLocation();
  const groups = accountMenu(useViewer()).map(({ label, entries }) => ({
    label: t(label),
    pages: entries.map((entry) => ({ ...entry, label: t(entry.label) })),
  }));

  return (
    <SubNavigation label={t`Profile and settings`} groups={groups} location={pathname}>
      <Outlet />
    </SubNavigation>
  );
}
