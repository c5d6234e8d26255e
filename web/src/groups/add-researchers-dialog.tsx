import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Dialog, Inline, SearchField, Stack, Table, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../api/loaded';
import { useDebounced } from '../api/use-debounced';
import { describeFailure } from '../errors/describe-failure';
import { failureOf } from '../errors/failure';
import {
  GroupCandidatesDocument,
  ResearcherGroupMemberAddDocument,
} from './add-researchers-dialog.gen';
import { GroupMembersDocument } from './group-members.gen';
import { ResearcherRow } from './researcher-row';

interface Props {
  id: string;
  name: string;
  onClose: () => void;
}

export function AddResearchersDialog({ id, name, onClose }: Props) {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const search = useDebounced(typed.trim());
  const result = useQuery(GroupCandidatesDocument, {
    variables: { id, search },
    fetchPolicy: 'network-only',
  });

  return (
    <Dialog title={t`Add researchers to ${name}`} onClose={onClose}>
      <Inline>
        <SearchField label={t`Search the Strike Force`} value={typed} onChange={setTyped} />
      </Inline>
      {error && <Banner tone="danger">{error}</Banner>}
      <Loaded result={result} value={result.data?.researcherGroup?.candidates} skeleton="table">
        {({ nodes, pageInfo }) =>
          nodes.length === 0 ? (
            <Text as="p" tone="neutral">
              {search
                ? t`Nobody in the Strike Force has such a username, apart from those already in the group.`
                : t`The Strike Force has nobody left to add.`}
            </Text>
          ) : (
            <Stack gap={2}>
              <Table
                label={t`Researchers to add`}
                rows={nodes}
                columns={[
                  { header: t`Researcher`, cell: (user) => <ResearcherRow user={user} /> },
                  {
                    header: t`Actions`,
                    align: 'end',
                    cell: (user) => (
                      <AddButton id={id} researcherId={user.id} onOutcome={setError} />
                    ),
                  },
                ]}
              />
              {pageInfo.hasNextPage && (
                <Text as="p" size="sm" tone="neutral">
                  <Trans>There are more: search by username to find them.</Trans>
                </Text>
              )}
            </Stack>
          )
        }
      </Loaded>
      <Inline justify="end">
        <Button onPress={onClose}>{t`Done`}</Button>
      </Inline>
    </Dialog>
  );
}

interface AddButtonProps {
  id: string;
  researcherId: string;
  onOutcome: (error: string | undefined) => void;
}

/** The row stays once it is added, so that the next one doesn't move under the pointer. */
function AddButton({ id, researcherId, onOutcome }: AddButtonProps) {
  const { t } = useLingui();
  const [add, { loading, data }] = useMutation(ResearcherGroupMemberAddDocument, {
    variables: { id, researcherId },
    refetchQueries: [GroupMembersDocument],
  });

  const describe = (failure: unknown) =>
    failureOf(failure).code === 'BAD_USER_INPUT'
      ? t`This researcher is no longer in the Strike Force.`
      : describeFailure(failure);

  function press() {
    onOutcome(undefined);
    add().catch((failure: unknown) => onOutcome(describe(failure)));
  }

  return (
    <Button
      variant={data ? 'quiet' : 'secondary'}
      icon={data ? 'check' : 'add'}
      isPending={loading}
      isDisabled={Boolean(data)}
      onPress={press}
    >
      {data ? t`Added` : t`Add`}
    </Button>
  );
}
