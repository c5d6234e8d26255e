import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, Inline, Page, Person, Stack, Text } from '@parley/ui-kit';
import { optionsOf } from '../forms/options-of';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { formatDay } from '../locales/format-day';
import { useNews } from '../notifications/changes';
import { paths } from '../paths';
import { ProgramBadges } from '../programs/program-badges';
import { AnswerButtons } from './answer-buttons';
import { InvitationStatus, statusNames } from './invitation-status';
import { InvitesPageDocument, type InvitesPageQuery } from './invites-page.gen';
import { Mission } from './mission';
import { whyUnacceptable } from './why-unacceptable';

type Invitation = NonNullable<InvitesPageQuery['programInvitations']>['nodes'][number];

const statuses = ['AWAITING', 'ACCEPTED', 'DECLINED'] as const;

export function InvitesPage() {
  const { t } = useLingui();
  const list = useList();
  const [status] = list.getAll('status', statuses);
  const result = useQuery(InvitesPageDocument, { variables: { status, after: list.after } });
  useNews(result.refetch, 'PROGRAMS');
  const options = optionsOf(statuses, statusNames);

  return (
    <Page
      title={t`Invitations`}
      summary={t`Accept an invitation to see a private program’s targets and to report.`}
    >
      <List
        list={list}
        filters={[{ name: 'status', label: t`Status`, allLabel: t`All statuses`, options }]}
        result={result}
        value={result.data?.programInvitations}
        skeleton="table"
      >
        {(invitations) =>
          invitations.length > 0 ? (
            invitations.map((each) => (
              <InvitationCard key={each.id} invitation={each} onAnswered={() => result.refetch()} />
            ))
          ) : (
            <EmptyCard icon="mail" title={t`No invitations yet`}>
              <Trans>
                Organizations invite members of the Strike Force to their private programs.
              </Trans>
            </EmptyCard>
          )
        }
      </List>
    </Page>
  );
}

function InvitationCard({
  invitation,
  onAnswered,
}: {
  invitation: Invitation;
  onAnswered: () => Promise<unknown>;
}) {
  const { t } = useLingui();
  const { program, status, mission } = invitation;
  const day = formatDay(invitation.createdAt);
  const since = formatDay(program.stateChangedAt);
  const sender = invitation.sender?.username;

  return (
    <Card>
      <Stack gap={3}>
        <Inline justify="between" gap={3}>
          <Person
            name={program.name}
            avatarUrl={program.logoUrl}
            isLogo
            size="large"
            href={`${paths.program(program.id)}?from-invite=true`}
            subtitle={program.organization?.name}
          />
          <Inline>
            <ProgramBadges type={program.type} state={program.state} />
            <InvitationStatus status={status} />
          </Inline>
        </Inline>
        <Inline justify="between" gap={3}>
          <Stack gap={0}>
            {mission && (
              <Text>
                <Mission mission={mission} />
              </Text>
            )}
            <Text size="sm" tone="neutral">
              {sender ? t`Invited by ${sender} on ${day}.` : t`Since ${day}.`}{' '}
              {program.state === 'ONLINE' ? t`Online since ${since}.` : t`Offline since ${since}.`}{' '}
              {whyUnacceptable(invitation)}
            </Text>
          </Stack>
          <Inline>
            <AnswerButtons
              invitation={invitation}
              programName={program.name}
              onAnswered={onAnswered}
            />
          </Inline>
        </Inline>
      </Stack>
    </Card>
  );
}
