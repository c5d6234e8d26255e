import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { groupAccessModes, includesPrivatePrograms, privateProgramFeatures } from '@parley/schema';
import { Banner, Button, Card, Grid, Page, Stack, Table, Text } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Loaded } from '../api/loaded';
import { ListPager } from '../lists/list-pager';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { IncludedIn } from '../plans/locked-feature';
import { AccessBadge } from './access-badge';
import { GroupDialog } from './group-dialog';
import { accessModes, groupName, kindSummaries } from './group-names';
import { GroupsPageDocument, ResearcherGroupCreateDocument } from './groups-page.gen';

export function GroupsPage({ id }: { id: string }) {
  const { t, i18n } = useLingui();
  const list = useList();
  const navigate = useNavigate();
  const [isCreating, setCreating] = useState(false);
  const [create] = useMutation(ResearcherGroupCreateDocument);
  const result = useQuery(GroupsPageDocument, { variables: { id, after: list.after } });

  const organization = result.data?.organization;
  const isManager = organization?.viewerActions.includes('MANAGE_GROUPS');
  const isLocked = !includesPrivatePrograms(organization?.plan?.features ?? []);

  return (
    <Page
      title={t`Researcher groups`}
      summary={t`A group is a set of researchers that your programs can be addressed to.`}
      action={
        isManager && (
          <Button
            variant="primary"
            icon="add"
            isDisabled={isLocked}
            onPress={() => setCreating(true)}
          >
            <Trans>New group</Trans>
          </Button>
        )
      }
    >
      <Loaded result={result} value={organization?.researcherGroups} skeleton="table">
        {(page) => (
          <Stack gap={3}>
            {organization && isLocked && (
              <Banner tone="info">
                <Trans>
                  Making a group or seeing who is in one needs the researcher directory, which is
                  not in your plan.
                </Trans>{' '}
                <IncludedIn features={privateProgramFeatures} />
              </Banner>
            )}
            <Table
              label={t`Researcher groups`}
              rows={page.nodes}
              rowHref={(group) => paths.organizationGroup(id, group.id)}
              columns={[
                {
                  header: t`Group`,
                  cell: (group) => (
                    <Stack gap={0}>
                      <Text weight="medium">{groupName(group)}</Text>
                      <Text size="sm" tone="neutral">
                        {t(kindSummaries[group.kind])}
                      </Text>
                    </Stack>
                  ),
                },
                { header: t`Access`, cell: (group) => <AccessBadge mode={group.accessMode} /> },
                {
                  header: t`Researchers`,
                  align: 'end',
                  isLabelledOnPhone: true,
                  cell: ({ memberCount }) => memberCount !== null && i18n.number(memberCount),
                },
              ]}
            />
            <ListPager list={list} page={page} />
            {organization && !isManager && (
              <Text as="p" tone="neutral">
                <Trans>Only managers and the owner can make or change a group.</Trans>
              </Text>
            )}
          </Stack>
        )}
      </Loaded>

      <Grid>
        {groupAccessModes.map((mode) => (
          <Card key={mode} title={t(accessModes[mode].label)}>
            <Text as="p" tone="neutral">
              {t(accessModes[mode].summary)}
            </Text>
          </Card>
        ))}
      </Grid>

      {isCreating && (
        <GroupDialog
          title={t`New group`}
          action={t`Create the group`}
          group={{ name: '', accessMode: 'ON_INVITATION' }}
          onSave={async (input) => {
            const { data } = await create({ variables: { organizationId: id, input } });
            await navigate({ href: paths.organizationGroup(id, data.researcherGroupCreate.id) });
          }}
          onClose={() => setCreating(false)}
        />
      )}
    </Page>
  );
}
