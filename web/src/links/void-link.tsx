import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { ButtonLink, EmptyState, Link, LiveRegion, Stack } from '@parley/ui-kit';
import { paths } from '../paths';
import { purposes, type Purpose } from './purposes';

export type Defect = 'ABSENT' | 'LINK_NOT_FOUND' | 'LINK_EXPIRED' | 'EMAIL_TAKEN';

const hours = limits.linkHours;

const wording: Record<Defect, [title: MessageDescriptor, cause: MessageDescriptor]> = {
  ABSENT: [
    msg`This link is incomplete`,
    msg`Its last part is missing. Open it from the mail again, or copy the whole address.`,
  ],
  LINK_NOT_FOUND: [
    msg`This link is not recognised`,
    msg`It may have been used already, cut short, or replaced by a newer one.`,
  ],
  LINK_EXPIRED: [msg`This link has expired`, msg`A link lasts ${hours} hours.`],
  EMAIL_TAKEN: [
    msg`This address already has an account`,
    msg`If that account is yours, sign in to it. If not, start again with another address.`,
  ],
};

export function VoidLink({ purpose, defect }: { purpose: Purpose; defect: Defect }) {
  const { t } = useLingui();
  const [title, cause] = wording[defect];
  const { href, label, advice } = purposes[purpose].renewal;
  return (
    <LiveRegion role="alert">
      <EmptyState
        isPage
        icon="link"
        tone="warning"
        title={t(title)}
        action={
          <Stack gap={3}>
            <ButtonLink href={href} variant="primary">
              {t(label)}
            </ButtonLink>
            <Link href={paths.signIn}>
              <Trans>Back to sign-in</Trans>
            </Link>
          </Stack>
        }
      >
        {t(cause)} {advice && t(advice)}
      </EmptyState>
    </LiveRegion>
  );
}

/** A link that is good, opened on another purpose's page. */
export function MisplacedLink({ purpose, token }: { purpose: Purpose; token: string }) {
  const { t } = useLingui();
  return (
    <EmptyState
      isPage
      icon="link"
      title={t`This link belongs to another page`}
      action={
        <ButtonLink href={purposes[purpose].page(token)} variant="primary">
          <Trans>Open the right page</Trans>
        </ButtonLink>
      }
    >
      <Trans>It is still valid, and nothing has been changed.</Trans>
    </EmptyState>
  );
}
