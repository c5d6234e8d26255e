import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Dialog, Inline, SearchField, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { useDebounced } from '../../api/use-debounced';
import { describeFailure } from '../../errors/describe-failure';
import { failureOf } from '../../errors/failure';
import { AssetMemberAddDocument } from './add-member-dialog.gen';
import { MemberTable } from './member-table';
import { AssetCandidatesDocument, AssetTeamPageDocument } from './team-page.gen';

interface Props {
  asset: { id: string; title: string };
  onClose: () => void;
}

export function AddMemberDialog({ asset: { id: assetId, title }, onClose }: Props) {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const search = useDebounced(typed.trim());
  const result = useQuery(AssetCandidatesDocument, {
    variables: { assetId, search },
    fetchPolicy: 'network-only',
  });

  return (
    <Dialog title={t`Add members to ${title}`} size="wide" onClose={onClose}>
      <Inline>
        <SearchField label={t`Search the organization`} value={typed} onChange={setTyped} />
      </Inline>
      {error && <Banner tone="danger">{error}</Banner>}
      <Loaded result={result} value={result.data?.assetCandidates} skeleton="table">
        {({ nodes, pageInfo }) =>
          nodes.length === 0 ? (
            <Text as="p" tone="neutral">
              {search
                ? t`No other member of the organization matches.`
                : t`Every member of the organization is already on this team.`}
            </Text>
          ) : (
            <Stack gap={2}>
              <MemberTable
                label={t`Members to add`}
                members={nodes}
                actionsFor={({ id }) => (
                  <AddButton assetId={assetId} userId={id} onOutcome={setError} />
                )}
              />
              {pageInfo.hasNextPage && (
                <Text as="p" size="sm" tone="neutral">
                  <Trans>There are more: search by name to find them.</Trans>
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
  assetId: string;
  userId: string;
  onOutcome: (error: string | undefined) => void;
}

/** The row stays once it is added, so that the next one doesn't move under the pointer. */
function AddButton({ onOutcome, ...variables }: AddButtonProps) {
  const { t } = useLingui();
  const [add, { loading, data }] = useMutation(AssetMemberAddDocument, {
    variables,
    refetchQueries: [AssetTeamPageDocument],
  });

  const describe = (failure: unknown) =>
    failureOf(failure).code === 'BAD_USER_INPUT'
      ? t`This person is no longer in the organization.`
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
