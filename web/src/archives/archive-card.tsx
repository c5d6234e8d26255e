import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Button,
  ButtonLink,
  Card,
  Description,
  DescriptionList,
  ExactTime,
  formatBytes,
  Inline,
  LiveRegion,
  ProgressBar,
  RelativeTime,
  Stack,
  StatusBadge,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import {
  ArchiveCard_ArchiveFragmentDoc,
  type ArchiveCard_ArchiveFragment,
} from './archive-card.gen';
import { DeleteArchiveDialog } from './archive-dialogs';

type Archive = ArchiveCard_ArchiveFragment;

export function ArchiveCard({ archive }: { archive: FragmentType<Archive> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: ArchiveCard_ArchiveFragmentDoc, from: archive });
  const { id, status, downloadUrl } = data;
  const [isDeleting, setIsDeleting] = useState(false);

  const isUnderWay = status === 'QUEUED' || status === 'RUNNING';
  const badges = {
    QUEUED: <StatusBadge tone="neutral">{t`Waiting to start`}</StatusBadge>,
    RUNNING: <StatusBadge tone="info">{t`Being made`}</StatusBadge>,
    READY: <StatusBadge tone="success">{t`Ready to download`}</StatusBadge>,
    FAILED: <StatusBadge tone="danger">{t`Not made`}</StatusBadge>,
  };

  return (
    <Card
      title={t`Latest archive`}
      action={<LiveRegion role="status">{badges[status]}</LiveRegion>}
    >
      {isUnderWay && <Progress {...data} />}
      {status === 'READY' && <Facts {...data} />}
      {status === 'FAILED' ? (
        <Text as="p">
          <Trans>
            This archive could not be made. Ask for another, and tell an admin if that fails too.
          </Trans>
        </Text>
      ) : (
        <Inline gap={2}>
          {downloadUrl && (
            <ButtonLink variant="primary" icon="download" href={downloadUrl} download>
              <Trans>Download</Trans>
            </ButtonLink>
          )}
          <Button onPress={() => setIsDeleting(true)}>{isUnderWay ? t`Stop` : t`Delete`}</Button>
        </Inline>
      )}
      {isDeleting && (
        <DeleteArchiveDialog id={id} isUnderWay={isUnderWay} onClose={() => setIsDeleting(false)} />
      )}
    </Card>
  );
}

function Progress({ sectionsDone, sectionCount, size }: Archive) {
  const { t, i18n } = useLingui();
  const written = formatBytes(size, i18n.locale);
  return (
    <Stack gap={2}>
      <ProgressBar
        label={t`Making the archive`}
        value={sectionCount && sectionsDone / sectionCount}
        detail={
          sectionCount > 0
            ? t`Sections done: ${sectionsDone} of ${sectionCount} (${written})`
            : undefined
        }
      />
      <Text size="sm" tone="neutral">
        <Trans>You can leave this page. You will be notified when it is ready.</Trans>
      </Text>
    </Stack>
  );
}

function Facts({ size, requestedAt, expiresAt }: Archive) {
  const { t, i18n } = useLingui();
  return (
    <DescriptionList>
      <Description term={t`Size`}>{formatBytes(size, i18n.locale)}</Description>
      <Description term={t`Asked for`}>
        <RelativeTime value={requestedAt} />
      </Description>
      <Description term={t`Automatic deletion`}>
        <ExactTime value={expiresAt} />
      </Description>
    </DescriptionList>
  );
}
