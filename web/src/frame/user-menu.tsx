import { useLingui } from '@lingui/react/macro';
import { AccountButton, Menu, MenuChoice, MenuItem } from '@parley/ui-kit';
import { paths } from '../paths';
import { signOut } from '../session/sign-out';
import { useViewer } from '../session/viewer';
import { usePreferences } from '../preferences/use-preferences';

export function UserMenu() {
  const { t } = useLingui();
  const { username, kind } = useViewer();
  const { language, theme } = usePreferences();

  return (
    <Menu trigger={<AccountButton name={username} label={t`Account: ${username}`} />}>
      <MenuChoice {...language} />
      <MenuChoice {...theme} />
      <MenuItem icon="user" href={paths.user}>{t`Profile`}</MenuItem>
      {kind === 'RESEARCHER' && <MenuItem icon="wallet" href={paths.wallet}>{t`Wallet`}</MenuItem>}
      <MenuItem icon="settings" href={paths.settings.email}>{t`Settings`}</MenuItem>
      <MenuItem icon="signOut" onAction={signOut}>{t`Sign out`}</MenuItem>
    </Menu>
  );
}
