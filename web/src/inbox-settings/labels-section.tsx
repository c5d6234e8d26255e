import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Badge, Button, Section, Table } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { EmptyCard } from '../lists/empty-card';
import { LabelNameDialog, type Label } from './label-name-dialog';
import { LabelDeleteDocument } from './labels-section.gen';
import { refreshSettings } from './refresh-settings';
import { RowActions } from './row-actions';

interface Props {
  organizationId: string;
  labels: Label[];
  canManage: boolean;
}

export function LabelsSection({ organizationId, labels, canManage }: Props) {
  const { t } = useLingui();
  const [edited, setEdited] = useState<{ label?: Label }>();
  const [deleted, setDeleted] = useState<Label>();

  return (
    <Section
      title={t`Labels`}
      action={canManage && <Button icon="add" onPress={() => setEdited({})}>{t`New label`}</Button>}
    >
      {labels.length === 0 ? (
        <EmptyCard icon="flag" title={t`No labels yet`}>
          {t`Labels sort reports by team, product or cause. Researchers never see them.`}
        </EmptyCard>
      ) : (
        <Table
          label={t`Labels`}
          rows={labels}
          hiddenColumns={canManage ? [] : ['actions']}
          columns={[
            { header: t`Name`, cell: ({ name }) => <Badge tone="accent">{name}</Badge> },
            {
              id: 'actions',
              header: t`Actions`,
              align: 'end',
              cell: (label) => (
                <RowActions
                  name={label.name}
                  onEdit={() => setEdited({ label })}
                  onDelete={() => setDeleted(label)}
                />
              ),
            },
          ]}
        />
      )}
      {edited && (
        <LabelNameDialog
          {...edited}
          organizationId={organizationId}
          onClose={() => setEdited(undefined)}
        />
      )}
      {deleted && <DeleteDialog {...deleted} onClose={() => setDeleted(undefined)} />}
    </Section>
  );
}

function DeleteDialog({ id, name, onClose }: Label & { onClose: () => void }) {
  const { t } = useLingui();
  const [remove] = useMutation(LabelDeleteDocument, refreshSettings);
  return (
    <ActionDialog
      title={t`Delete “${name}”?`}
      confirmLabel={t`Delete the label`}
      tone="danger"
      onConfirm={() => remove({ variables: { id } })}
      onClose={onClose}
    >
      {t`It comes off every report that has it. This cannot be undone.`}
    </ActionDialog>
  );
}
