import { BareFrame } from '@parley/ui-kit';
import { NotFoundPage } from './error-pages';

export function UnknownRoutePage() {
  return (
    <BareFrame>
      <NotFoundPage />
    </BareFrame>
  );
}
