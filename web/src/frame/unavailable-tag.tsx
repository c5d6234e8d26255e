import { Trans } from '@lingui/react/macro';
import { Badge, HiddenOnPhone, Link } from '@parley/ui-kit';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';

/** A phone's top bar has no room for it, and the user's menu has the same link. */
export function UnavailableTag() {
  if (!useViewer().isUnavailable) return null;
  return (
    <HiddenOnPhone>
      <Link variant="quiet" href={paths.settings.availability}>
        <Badge tone="danger">
          <Trans>Unavailable</Trans>
        </Badge>
      </Link>
    </HiddenOnPhone>
  );
}
