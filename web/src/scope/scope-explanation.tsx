import { Trans } from '@lingui/react/macro';
import type { ScopeCheck, ScopeReason } from '@parley/schema';
import { Code } from '@parley/ui-kit';
import type { ReactNode } from 'react';

const reasons: Record<ScopeReason, (entry: ReactNode) => ReactNode> = {
  PARTLY_EXCLUDED: (entry) => <Trans>Part of it is excluded by {entry}.</Trans>,
  UNCLEAR_EXCLUSION: (entry) => <Trans>The exclusion {entry} may apply. Ask before testing.</Trans>,
  AMBIGUOUS_PATH: (entry) => (
    <Trans>Depending on the server, this path may or may not be under {entry}.</Trans>
  ),
  OTHER_QUERY: (entry) => <Trans>Its query or fragment differs from that of {entry}.</Trans>,
  PATH_CASE: (entry) => <Trans>Its path differs from {entry} in upper and lower case.</Trans>,
  OTHER_PATH: (entry) => <Trans>{entry} does not cover this path.</Trans>,
  OTHER_PROTOCOL: (entry) => <Trans>{entry} does not cover this protocol.</Trans>,
  OTHER_PORT: (entry) => <Trans>{entry} does not cover this port.</Trans>,
  PARTLY_COVERED: (entry) => <Trans>{entry} covers only part of it.</Trans>,
  BARE_DOMAIN: (entry) => <Trans>{entry} covers subdomains, not the domain itself.</Trans>,
  SUBDOMAIN: (entry) => <Trans>{entry} does not cover its subdomains.</Trans>,
  USER_INFO: () => <Trans>The host is what follows the @, and nothing in scope covers it.</Trans>,
  UNREADABLE: () => <Trans>This cannot be read as one web address, host or IP range.</Trans>,
};

/** One sentence on the entry that decided, or on what kept a near miss out. */
export function ScopeExplanation({ check }: { check: ScopeCheck }) {
  const entry = <Code>{check.rule ?? check.nearRule ?? ''}</Code>;
  if (check.verdict === 'IN_SCOPE') return <Trans>Covered by {entry}.</Trans>;
  if (check.verdict === 'EXCLUDED') return <Trans>Excluded by {entry}.</Trans>;
  return check.reason ? reasons[check.reason](entry) : <Trans>Nothing in scope covers it.</Trans>;
}
