import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Card, HiddenOnPhone, IconButton, Inline, Person, Text } from '@parley/ui-kit';
import { lazy, Suspense, useState } from 'react';
import { obstacleTo } from '../errors/obstacle-to';
import {
  CollaboratorsCard_ReportFragmentDoc,
  type CollaboratorsCard_ReportFragment as Report,
} from './collaborators-card.gen';
import { formatShare } from './format-share';
import { RemovalDialog } from './removal-dialog';

const ShareDialog = lazy(() => import('./share-dialog'));

export type Collaborator = Report['collaborators'][number];

export function CollaboratorsCard({ report }: { report: FragmentType<Report> }) {
  const { t, i18n } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: CollaboratorsCard_ReportFragmentDoc,
    from: report,
  });
  const { id, author, collaborators } = data;
  const [isInviting, setInviting] = useState(false);
  const canManage = data.viewerActions.includes('MANAGE_COLLABORATORS');
  if (!canManage && collaborators.length === 0) return null;

  const obstacle = obstacleTo(data, 'MANAGE_COLLABORATORS');
  const share = formatShare(data.authorShare, i18n.locale);
  return (
    <Card title={t`Collaborators`}>
      {collaborators.length === 0 ? (
        <Text tone="neutral">{t`Found it with someone? They can read the report, comment and share its reward.`}</Text>
      ) : (
        <Person
          name={author?.username ?? t`Someone`}
          avatarUrl={author?.avatarUrl}
          subtitle={t`${share} · author`}
        />
      )}
      {collaborators.map((collaborator) => (
        <Row
          key={collaborator.id}
          reportId={id}
          collaborator={collaborator}
          canManage={canManage}
        />
      ))}
      {canManage && (
        <HiddenOnPhone>
          <Button icon="add" onPress={() => setInviting(true)}>{t`Invite a collaborator`}</Button>
        </HiddenOnPhone>
      )}
      {obstacle && (
        <Text size="sm" tone="neutral">
          {obstacle}
        </Text>
      )}
      {isInviting && (
        <Suspense>
          <ShareDialog reportId={id} onClose={() => setInviting(false)} />
        </Suspense>
      )}
    </Card>
  );
}

function Row({
  reportId,
  collaborator,
  canManage,
}: {
  reportId: string;
  collaborator: Collaborator;
  canManage: boolean;
}) {
  const { t, i18n } = useLingui();
  const [dialog, setDialog] = useState<'share' | 'removal'>();
  const close = () => setDialog(undefined);
  const { user, status } = collaborator;
  const name = user?.username ?? t`Someone`;
  const share = formatShare(collaborator.share, i18n.locale);
  const subtitle = { ACCEPTED: share, INVITED: t`${share} · invited`, DECLINED: t`Declined` }[
    status
  ];

  return (
    <Inline justify="between">
      <Person name={name} avatarUrl={user?.avatarUrl} subtitle={subtitle} />
      <HiddenOnPhone>
        <Inline gap={0}>
          {canManage && status !== 'DECLINED' && (
            <IconButton
              icon="edit"
              label={t`Change the share of ${name}`}
              onPress={() => setDialog('share')}
            />
          )}
          {(canManage || collaborator.viewerCanLeave) && (
            <IconButton
              icon="close"
              label={t`Remove ${name}`}
              onPress={() => setDialog('removal')}
            />
          )}
        </Inline>
      </HiddenOnPhone>
      {dialog === 'share' && (
        <Suspense>
          <ShareDialog reportId={reportId} collaborator={collaborator} onClose={close} />
        </Suspense>
      )}
      {dialog === 'removal' && (
        <RemovalDialog id={collaborator.id} name={name} isLeaving={!canManage} onClose={close} />
      )}
    </Inline>
  );
}
