import { useLingui } from '@lingui/react/macro';
import { AccountButton, Menu, MenuChoice, MenuGroup, MenuItem } from '@parley/ui-kit';
import { paths } from '../paths';
import { usePreferences } from '../preferences/use-preferences';
import { signOut } from '../session/sign-out';
import { useViewer } from '../session/viewer';
import { OwnResearcherStatus } from './researcher-status';

const { settings } = paths;

export function UserMenu() {
  const { t } = useLingui();
  const { username, kind, avatarUrl, identityProvider, hold, isUnavailable } = useViewer();
  const { language, theme } = usePreferences();
  const isResearcher = kind === 'RESEARCHER';

  return (
    <Menu
      trigger={
        <AccountButton name={username} avatarUrl={avatarUrl} label={t`Account: ${username}`} />
      }
    >
      {hold !== 'TWO_FACTOR' && (
        <MenuGroup label={t`Account`}>
          <MenuItem icon="user" href={paths.user}>{t`Profile`}</MenuItem>
          {isUnavailable && (
            <MenuItem icon="calendar" href={settings.availability}>{t`Availability`}</MenuItem>
          )}
          {isResearcher && <MenuItem icon="wallet" href={paths.wallet}>{t`Wallet`}</MenuItem>}
          {isResearcher && (
            <MenuItem
              icon="money"
              href={paths.payment.overview}
              detail={<OwnResearcherStatus />}
            >{t`Payment details`}</MenuItem>
          )}
          {isResearcher && identityProvider && (
            <>
              <MenuItem icon="key" href={settings.apiKeys}>{t`API keys`}</MenuItem>
              <MenuItem icon="vpn" href={settings.vpn}>{t`VPN configurations`}</MenuItem>
            </>
          )}
          <MenuItem icon="settings" href={identityProvider ? settings.sessions : settings.email}>
            {t`Settings`}
          </MenuItem>
        </MenuGroup>
      )}
      <MenuChoice {...language} />
      <MenuChoice {...theme} />
      <MenuItem icon="signOut" onAction={signOut}>{t`Sign out`}</MenuItem>
    </Menu>
  );
}
