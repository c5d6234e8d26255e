import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { Page, Text } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import { AccountDeletionConfirmDocument } from './confirm-deletion-page.gen';
import { ConfirmationCard } from './confirmation-card';
import { LinkUsed } from './link-used';
import { MailedLink } from './mailed-link';

const days = limits.deletionDays;

export function ConfirmDeletionPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const [confirm, { data }] = useMutation(AccountDeletionConfirmDocument);

  if (data) {
    const date = formatDay(data.accountDeletionConfirm);
    return (
      <LinkUsed title={t`Your account will be deleted`}>
        <Trans>It will be deleted on {date}. To keep it, sign in before then and cancel.</Trans>
      </LinkUsed>
    );
  }
  return (
    <MailedLink token={token} purpose="ACCOUNT_DELETION">
      {({ token, email, redeem }) => (
        <Page title={t`Confirm the deletion of your account`}>
          <ConfirmationCard
            action={t`Delete my account`}
            variant="danger"
            onConfirm={() => redeem(confirm({ variables: { token } }))}
          >
            <Text as="p">
              <Trans>
                The account of <Text weight="strong">{email}</Text> will be signed out everywhere
                now, and deleted in {days} days. Until then, you can sign in and cancel.
              </Trans>
            </Text>
            <Text as="p" tone="neutral">
              <Trans>
                Your personal data will be erased for good. Reports stay under a pseudonym, and the
                records that the law requires are kept.
              </Trans>
            </Text>
          </ConfirmationCard>
        </Page>
      )}
    </MailedLink>
  );
}
