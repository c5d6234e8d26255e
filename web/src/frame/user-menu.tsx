import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { AccountButton, Menu, MenuItem } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import { SignOutDocument } from './user-menu.gen';

export function UserMenu() {
  const { t } = useLingui();
  const { username } = useViewer();
  const [signOut] = useMutation(SignOutDocument);

  function leave() {
    signOut().then(() => location.assign(paths.signIn), toastFailure);
  }

  return (
    <Menu trigger={<AccountButton name={username} label={t`Account: ${username}`} />}>
      <MenuItem icon="signOut" onAction={leave}>{t`Sign out`}</MenuItem>
    </Menu>
  );
}
