import { GuestFrame } from '@parley/ui-kit';
import { NotFoundPage } from './error-pages';

export function UnknownRoutePage() {
  return (
    <GuestFrame>
      <NotFoundPage />
    </GuestFrame>
  );
}
