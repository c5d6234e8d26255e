import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Badge, Code, ExactTime, Table, Text } from '@parley/ui-kit';
import { AuditTable_EntryFragmentDoc, type AuditTable_EntryFragment } from './audit-table.gen';
import { EntrySentence } from './entry-sentence';
import { entryTypeLooks } from './entry-types';

export function AuditTable({ entries }: { entries: FragmentType<AuditTable_EntryFragment>[] }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: AuditTable_EntryFragmentDoc,
    fragmentName: 'AuditTable_entry',
    from: entries,
  });

  return (
    <Table
      label={t`Audit log`}
      rows={data}
      columns={[
        { header: t`Action`, cell: (entry) => <EntrySentence entry={entry} /> },
        {
          header: t`Type`,
          cell: ({ type }) => (
            <Badge tone={entryTypeLooks[type].tone}>{t(entryTypeLooks[type].label)}</Badge>
          ),
        },
        { header: t`IP address`, cell: ({ ipAddress }) => ipAddress && <Code>{ipAddress}</Code> },
        {
          header: t`Date`,
          align: 'end',
          cell: ({ occurredAt }) => (
            <Text size="sm" tone="neutral">
              <ExactTime value={occurredAt} />
            </Text>
          ),
        },
      ]}
    />
  );
}
