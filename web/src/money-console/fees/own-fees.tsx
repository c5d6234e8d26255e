import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { Fee } from '@parley/schema';
import { Button, Inline, Section, Table, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { formatFee } from '../../billing-details/format-fee';
import { ActionDialog } from '../../forms/action-dialog';
import { EmptyCard } from '../../lists/empty-card';
import { List } from '../../lists/list';
import { useList } from '../../lists/use-list';
import { FeeDialog } from './fee-dialog';
import { OwnFeeListDocument, OwnFeeSaveDocument, type OwnFeeListQuery } from './fees-page.gen';

type Organization = NonNullable<OwnFeeListQuery['organizationsWithOwnFee']>['nodes'][number];

export function OwnFees({ standardFee }: { standardFee: Fee }) {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(OwnFeeListDocument, { variables: { after: list.after } });
  const [send] = useMutation(OwnFeeSaveDocument, { refetchQueries: [OwnFeeListDocument] });
  const save = (input: Fee | null, organizationId: string) =>
    send({ variables: { organizationId, input } });

  const [isAdding, setAdding] = useState(false);
  const [toEdit, setToEdit] = useState<Organization>();
  const [toReset, setToReset] = useState<Organization>();
  const organization = (toEdit ?? toReset)?.name ?? '';
  const standard = formatFee(standardFee);
  const title = t`Organizations with their own fee`;

  const actionsOn = (one: Organization) => (
    <Inline justify="end" isOneLine>
      <Button variant="quiet" onPress={() => setToReset(one)}>{t`Use the standard fee`}</Button>
      <Button onPress={() => setToEdit(one)}>{t`Edit`}</Button>
    </Inline>
  );

  return (
    <Section
      title={title}
      action={
        <Button icon="add" onPress={() => setAdding(true)}>{t`Set an organization’s fee`}</Button>
      }
    >
      <List
        list={list}
        result={result}
        value={result.data?.organizationsWithOwnFee}
        skeleton="table"
      >
        {(organizations) =>
          organizations.length === 0 ? (
            <EmptyCard icon="organization" title={t`Everyone pays the standard fee`}>
              {t`Set an organization’s own fee when its contract has another.`}
            </EmptyCard>
          ) : (
            <Table
              label={title}
              rows={organizations}
              columns={[
                {
                  header: t`Organization`,
                  cell: ({ name }) => <Text weight="medium">{name}</Text>,
                },
                { header: t`Platform fee`, align: 'end', cell: ({ fee }) => fee && formatFee(fee) },
                { header: t`Actions`, align: 'end', cell: actionsOn },
              ]}
            />
          )
        }
      </List>
      {isAdding && (
        <FeeDialog
          title={t`Set an organization’s fee`}
          fee={standardFee}
          asksOrganization
          onSave={save}
          onClose={() => setAdding(false)}
        />
      )}
      {toEdit && (
        <FeeDialog
          title={t`Fee of ${organization}`}
          fee={toEdit.fee ?? standardFee}
          onSave={(fee) => save(fee, toEdit.id)}
          onClose={() => setToEdit(undefined)}
        />
      )}
      {toReset && (
        <ActionDialog
          title={t`Put ${organization} on the standard fee?`}
          confirmLabel={t`Use the standard fee`}
          onConfirm={() =>
            save(null, toReset.id).then(() => toast('success', t`The fee is saved.`))
          }
          onClose={() => setToReset(undefined)}
        >
          {t`The fee on its next payments will be ${standard}.`}
        </ActionDialog>
      )}
    </Section>
  );
}
