import { Trans, useLingui } from '@lingui/react/macro';
import { ConfirmDialog, NavButton, NavWindowItem } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import { directory } from './menus';

/** A researcher's way to the directory, or to the Strike Force if they may not read it yet. */
export function DirectoryEntry() {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [isInviting, setInviting] = useState(false);
  const { href, icon, label } = directory;

  if (useViewer().canBrowseResearchers) {
    return (
      <NavWindowItem href={href} icon={icon}>
        {t(label)}
      </NavWindowItem>
    );
  }

  function learnMore() {
    setInviting(false);
    void navigate({ href: paths.settings.community });
  }

  return (
    <>
      <NavButton icon={icon} onPress={() => setInviting(true)}>
        {t(label)}
      </NavButton>
      {isInviting && (
        <ConfirmDialog
          title={t`Join the Strike Force`}
          confirmLabel={t`See how to join`}
          cancelLabel={t`Not now`}
          onConfirm={learnMore}
          onClose={() => setInviting(false)}
        >
          <Trans>
            The directory is for members of the Strike Force, the selected researchers who are also
            invited to private programs.
          </Trans>
        </ConfirmDialog>
      )}
    </>
  );
}
