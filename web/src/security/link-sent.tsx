import { useQuery } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { Banner, Link, Stack, Text } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import { LinkSentDocument } from './link-sent.gen';

const hours = limits.linkHours;

interface Props {
  email: string;
  /** What waits for the link. */
  children: ReactNode;
}

export function LinkSent({ email, children }: Props) {
  const { data } = useQuery(LinkSentDocument);
  const isKept = data?.signInOptions?.isMailSent === false;

  return (
    <Banner tone={isKept ? 'info' : 'success'}>
      <Stack gap={1}>
        <Text as="p" weight="medium">
          {isKept ? (
            <Trans>A link for {email} is in the outbox.</Trans>
          ) : (
            <Trans>We have mailed a link to {email}.</Trans>
          )}
        </Text>
        <Text as="p">
          {children} <Trans>The link works for {hours} hours.</Trans>
        </Text>
        {isKept && (
          <Text as="p">
            <WhereToFindIt isDemo={Boolean(data.demo)} />
          </Text>
        )}
      </Stack>
    </Banner>
  );
}

export function WhereToFindIt({ isDemo }: { isDemo: boolean }) {
  const { kind } = useViewer();
  if (isDemo) {
    return (
      <Trans>
        The demo sends no mail: <Link href={paths.outbox}>open its outbox</Link>.
      </Trans>
    );
  }
  if (kind === 'ADMIN') {
    return (
      <Trans>
        This platform sends no mail:{' '}
        <Link href={paths.admin.mail}>find the link in the console</Link>.
      </Trans>
    );
  }
  return <Trans>This platform sends no mail: ask an admin to pass the link on to you.</Trans>;
}
