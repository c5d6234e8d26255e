import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import {
  ActionItem,
  ActionList,
  Avatar,
  Dialog,
  Icon,
  Inline,
  SearchField,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../api/loaded';
import { useDebounced } from '../api/use-debounced';
import { TeamCandidatesDocument } from './add-member-dialog.gen';
import type { Teammate } from './role-dialogs';

interface Props {
  programId: string;
  onChoose: (member: Teammate) => void;
  onClose: () => void;
}

export function AddMemberDialog({ programId, onChoose, onClose }: Props) {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const result = useQuery(TeamCandidatesDocument, { variables: { id: programId, search } });

  return (
    <Dialog title={t`Add a member`} onClose={onClose}>
      <Inline>
        <SearchField label={t`Search the organization`} value={typed} onChange={setTyped} />
      </Inline>
      <Loaded result={result} value={result.data?.program?.teamCandidates} skeleton="lines">
        {(nodes) =>
          nodes.length > 0 ? (
            <ActionList label={t`Members to add`}>
              {nodes.map(({ id, username: name, avatarUrl }) => (
                <ActionItem
                  key={id}
                  leading={<Avatar name={name} src={avatarUrl} size="medium" />}
                  trailing={<Icon name="chevronRight" />}
                  onPress={() => onChoose({ id, name, role: 'DEVELOPER' })}
                >
                  {name}
                </ActionItem>
              ))}
            </ActionList>
          ) : (
            <Text as="p" tone="neutral">{t`No other member of the organization matches.`}</Text>
          )
        }
      </Loaded>
    </Dialog>
  );
}
