import { useLingui } from '@lingui/react/macro';
import { AppFrame, CommandButton, IconLink } from '@parley/ui-kit';
import { Outlet, useLocation } from '@tanstack/react-router';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Notices } from '../app/notices';
import { Bell } from '../notifications/bell';
import { paths } from '../paths';
import { SessionWatch } from '../session/session-watch';
import { UserMenu } from './user-menu';

const Palette = lazy(() => import('./palette'));

/** What the researcher's and the customer's layouts share: everything but the side menu. */
export function Dashboard({ menu }: { menu: ReactNode }) {
  const { t } = useLingui();
  const [isPaletteOpen, setPaletteOpen] = useState(false);

  return (
    <AppFrame
      location={useLocation().pathname}
      navigation={menu}
      search={<CommandButton onOpen={() => setPaletteOpen(true)} />}
      notices={<Notices />}
      tools={
        <>
          <IconLink icon="help" label={t`Help`} href={paths.help} />
          <Bell />
          <UserMenu />
        </>
      }
    >
      <Outlet />
      <SessionWatch />
      <Suspense>{isPaletteOpen && <Palette onClose={() => setPaletteOpen(false)} />}</Suspense>
    </AppFrame>
  );
}
