import { ErrorState } from '@parley/ui-kit';
import { describeFailure } from './describe-failure';

/** The last resort, for a route that failed to load or to render. */
export function FailurePage({ error }: { error: unknown }) {
  return <ErrorState message={describeFailure(error)} onRetry={() => location.reload()} />;
}
