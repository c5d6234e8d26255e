import type { DocumentNode } from '@apollo/client';
import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { ChecklistCompleteDocument } from './checklist.gen';

interface Props {
  programId: string;
  refresh: { refetchQueries: DocumentNode[] };
}

export function CompleteButton({ programId, refresh }: Props) {
  const { t } = useLingui();
  const [isAsking, setAsking] = useState(false);
  const [complete] = useMutation(ChecklistCompleteDocument, {
    variables: { programId },
    ...refresh,
  });

  return (
    <>
      <Button icon="check" onPress={() => setAsking(true)}>{t`Complete the checklist`}</Button>
      {isAsking && (
        <ActionDialog
          title={t`Complete the checklist`}
          confirmLabel={t`Complete it for good`}
          tone="danger"
          onConfirm={complete}
          onClose={() => setAsking(false)}
        >
          <Text as="p">{t`Every unfinished task becomes done, as “Not tested” if it has no result. No task can change afterwards.`}</Text>
        </ActionDialog>
      )}
    </>
  );
}
