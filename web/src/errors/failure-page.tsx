import { BareFrame, ErrorState } from '@parley/ui-kit';
import { useMatch } from '@tanstack/react-router';
import { describeBasic } from './basic-messages';
import { FirewallPage, InternalErrorPage } from './error-pages';
import { failureOf } from './failure';

/** Takes the place of a route that failed to load or to render. */
export function FailurePage({ error }: { error: unknown }) {
  const { routeId } = useMatch({ strict: false });
  const isInLayout = routeId.lastIndexOf('/') > 0;
  const page = <PageFor error={error} />;
  return isInLayout ? page : <BareFrame>{page}</BareFrame>;
}

function PageFor({ error }: { error: unknown }) {
  const { code } = failureOf(error);
  if (code === 'FIREWALL') return <FirewallPage />;
  if (code === 'INTERNAL_SERVER_ERROR') return <InternalErrorPage detail={String(error)} />;
  return <ErrorState message={describeBasic(code)} onRetry={() => location.reload()} />;
}
