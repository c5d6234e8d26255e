import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, ButtonLink, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { stringifySearch } from '../lists/stringify-search';
import { paths } from '../paths';
import {
  ProfileAction_ProfileFragmentDoc,
  ProfileReportDocument,
  type ProfileAction_ProfileFragment,
} from './profile-action.gen';
import { ReasonDialog } from './reason-dialog';

/** Its owner can edit a profile, and anyone else can report it. */
export function ProfileAction(props: { profile: FragmentType<ProfileAction_ProfileFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: ProfileAction_ProfileFragmentDoc,
    from: props.profile,
  });
  const { id, username, viewerActions, isReportedByViewer } = data;
  const [report] = useMutation(ProfileReportDocument);
  const [isReporting, setReporting] = useState(false);

  if (viewerActions.includes('EDIT')) {
    return (
      <ButtonLink icon="edit" href={paths.profile.personalInformation}>
        <Trans>Edit my profile</Trans>
      </ButtonLink>
    );
  }
  if (isReportedByViewer) {
    return (
      <Text size="sm" tone="neutral">
        <Trans>You have reported this profile.</Trans>
      </Text>
    );
  }
  if (!viewerActions.includes('REPORT')) {
    const signIn = paths.signIn + stringifySearch({ next: paths.publicProfile(username) });
    return (
      <ButtonLink variant="quiet" icon="flag" href={signIn}>
        <Trans>Sign in to report this profile</Trans>
      </ButtonLink>
    );
  }

  return (
    <>
      <Button variant="quiet" icon="flag" onPress={() => setReporting(true)}>
        <Trans>Report this profile</Trans>
      </Button>
      {isReporting && (
        <ReasonDialog
          title={t`Report this profile`}
          consequence={t`Only the platform’s admins read this. ${username} is not told of it.`}
          fieldLabel={t`What is wrong with it?`}
          confirmation={{
            label: t`Send to the admins`,
            variant: 'primary',
            done: t`Thank you. An admin will look at this profile.`,
          }}
          onConfirm={(reason) => report({ variables: { id, reason } })}
          onClose={() => setReporting(false)}
        />
      )}
    </>
  );
}
