import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Card, EmptyState, Page, Pager, Section, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { List } from '../lists/list';
import { useList, type ListState } from '../lists/use-list';
import { WhereToFindIt } from '../security/link-sent';
import { InvitationTable } from './invitation-table';
import { InviteDialog } from './invite-dialog';
import { MemberTable } from './member-table';
import type { Team } from './team';
import { TeamPageDocument, type TeamPageQuery } from './team-page.gen';

export function TeamPage({ id }: { id: string }) {
  const { t } = useLingui();
  const list = useList();
  const [isInviting, setInviting] = useState(false);
  const result = useQuery(TeamPageDocument, {
    variables: {
      id,
      search: list.search,
      after: list.after,
      invitationsAfter: list.get('invitationsAfter'),
    },
  });

  // A search asks for it all again, and the rest of the page stays meanwhile.
  const data = result.data ?? result.previousData;
  const organization = data?.organization;
  const team = teamOf(organization);

  return (
    <Page
      title={t`Team`}
      summary={t`Who has access to the organization, and with which role.`}
      action={
        team && (
          <Button variant="primary" icon="add" onPress={() => setInviting(true)}>
            <Trans>Invite a member</Trans>
          </Button>
        )
      }
    >
      {team && !organization?.owner && (
        <Banner tone="warning">
          <Trans>
            This organization has no owner yet. An admin can invite one, or make a member its owner.
          </Trans>
        </Banner>
      )}
      <List
        list={list}
        searchLabel={t`Search members`}
        result={result}
        value={result.data?.organization?.members}
        skeleton="table"
      >
        {(members) =>
          team &&
          (members.length > 0 ? <MemberTable team={team} members={members} /> : <NoMember />)
        }
      </List>
      {data && team && <Invitations data={data} team={team} list={list} />}
      {team?.ownerName && organization?.viewerActions.includes('TRANSFER_OWNERSHIP') && (
        <Ownership ownerName={team.ownerName} />
      )}
      {team && isInviting && <InviteDialog team={team} onClose={() => setInviting(false)} />}
    </Page>
  );
}

function teamOf(organization: TeamPageQuery['organization'] | undefined): Team | undefined {
  if (!organization?.grantableRoles) return undefined;
  const { id, name, grantableRoles, owner } = organization;
  return { id, name, grantableRoles, ownerName: owner?.fullName ?? undefined };
}

function NoMember() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState icon="users" title={t`No member yet`}>
        <Trans>People appear here once they accept their invitation.</Trans>
      </EmptyState>
    </Card>
  );
}

function Invitations({ data, team, list }: { data: TeamPageQuery; team: Team; list: ListState }) {
  const { t } = useLingui();
  if (!data.organization?.invitations) return null;
  const { nodes, pageInfo } = data.organization.invitations;
  const pageAfter = (cursor: string | null) =>
    list.hrefWith({ after: list.after ?? null, invitationsAfter: cursor });

  return (
    <Section title={t`Pending invitations`}>
      {nodes.length === 0 ? (
        <Text as="p" tone="neutral">
          <Trans>No invitation is waiting for an answer.</Trans>
        </Text>
      ) : (
        <>
          {data.signInOptions?.isMailSent === false && (
            <Banner tone="info">
              <WhereToFindIt isDemo={Boolean(data.demo)} />
            </Banner>
          )}
          <InvitationTable team={team} invitations={nodes} />
        </>
      )}
      <Pager
        label={t`Pages of invitations`}
        first={list.get('invitationsAfter') ? pageAfter(null) : null}
        next={pageInfo.hasNextPage ? pageAfter(pageInfo.endCursor) : null}
      />
    </Section>
  );
}

function Ownership({ ownerName }: { ownerName: string }) {
  const { t } = useLingui();
  return (
    <Section title={t`Ownership`}>
      <Text as="p" tone="neutral">
        <Trans>
          {ownerName} owns this organization. To hand it over, open a member’s actions above and
          choose “Make owner”.
        </Trans>
      </Text>
    </Section>
  );
}
