import { AppFrame } from '@parley/ui-kit';
import { Outlet } from '@tanstack/react-router';
import { Bell } from '../notifications/bell';
import { Navigation } from './navigation';
import { Preferences } from './preferences';
import { UserMenu } from './user-menu';

export function Frame() {
  return (
    <AppFrame
      navigation={<Navigation />}
      tools={
        <>
          <Preferences />
          <Bell />
          <UserMenu />
        </>
      }
    >
      <Outlet />
    </AppFrame>
  );
}
