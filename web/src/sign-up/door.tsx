import { useQuery } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { Banner } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { EntranceDocument } from '../session/entrance.gen';
import type { UserType } from '../user-type/use-user-type';

/** Shows the way to sign up only while the platform's admins keep it open. */
export function Door({ type, children }: { type: UserType; children: ReactNode }) {
  const result = useQuery(EntranceDocument);
  return (
    <Loaded result={result} value={result.data?.signInOptions} skeleton="lines">
      {({ isResearcherSignUpOpen, isOrganizationSignUpOpen }) => {
        const isResearcher = type === 'researcher';
        if (isResearcher ? isResearcherSignUpOpen : isOrganizationSignUpOpen) return children;
        return (
          <Banner tone="info">
            {isResearcher ? (
              <Trans>Sign-up is closed to researchers on this platform.</Trans>
            ) : (
              <Trans>Sign-up is closed to organizations on this platform.</Trans>
            )}
          </Banner>
        );
      }}
    </Loaded>
  );
}
