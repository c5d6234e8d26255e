import { BareFrame } from '@parley/ui-kit';
import { Outlet } from '@tanstack/react-router';

export function BareLayout() {
  return (
    <BareFrame>
      <Outlet />
    </BareFrame>
  );
}
