import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, Inline, Link, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import {
  SecondFactorCard_UserFragmentDoc,
  UserTwoFactorResetDocument,
  type SecondFactorCard_UserFragment,
} from './second-factor-card.gen';

export function SecondFactorCard({ user }: { user: FragmentType<SecondFactorCard_UserFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: SecondFactorCard_UserFragmentDoc, from: user });
  const { id, username, identityProvider, secondFactor } = data;
  const isSelf = useViewer().id === id;
  const [reset] = useMutation(UserTwoFactorResetDocument, { variables: { id } });
  const [isAsking, setAsking] = useState(false);

  if (!secondFactor) {
    return (
      <Card title={t`Two-factor authentication`} padding="roomy">
        <Text as="p" tone="neutral">
          {identityProvider
            ? t`${identityProvider} manages this account’s second factor.`
            : t`This account has no second factor.`}
        </Text>
      </Card>
    );
  }

  const { phoneEnding, backupCodesLeft } = secondFactor;
  return (
    <Card title={t`Two-factor authentication`} padding="roomy">
      <Text as="p">
        {phoneEnding
          ? t`Codes are sent to the phone number ending in ${phoneEnding}.`
          : t`Codes come from an authenticator app.`}{' '}
        <Plural
          value={backupCodesLeft}
          one="# backup code is left."
          other="# backup codes are left."
        />
      </Text>
      <Text as="p" tone="neutral">
        {isSelf ? (
          <Trans>
            You cannot reset your own second factor. Change it in{' '}
            <Link href={paths.settings.twoFactor}>your settings</Link>.
          </Trans>
        ) : (
          <Trans>Reset it for someone who has lost both their phone and their backup codes.</Trans>
        )}
      </Text>
      <Inline>
        <Button isDisabled={isSelf} onPress={() => setAsking(true)}>
          <Trans>Reset the second factor</Trans>
        </Button>
      </Inline>
      {isAsking && (
        <ActionDialog
          title={t`Reset the second factor of ${username}?`}
          confirmLabel={t`Reset the second factor`}
          tone="danger"
          onConfirm={() =>
            reset().then(() => toast('success', t`${username} no longer has a second factor.`))
          }
          onClose={() => setAsking(false)}
        >
          <Trans>
            Their second factor and backup codes are removed, their sessions end, and they are told
            by e-mail. Their password alone will then sign them in, so be sure that it is they who
            asked.
          </Trans>
        </ActionDialog>
      )}
    </Card>
  );
}
