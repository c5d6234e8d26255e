import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Code, Inline, Link, Money, Stack, Table, Text } from '@parley/ui-kit';
import { EmptyCard } from '../lists/empty-card';
import { formatDay } from '../locales/format-day';
import { paths } from '../paths';
import { entryKinds } from './entry-kinds';
import {
  EntryTable_EntryFragmentDoc,
  type EntryTable_EntryFragment as Entry,
} from './entry-table.gen';

export function EntryTable({ entries }: { entries: FragmentType<Entry>[] }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: EntryTable_EntryFragmentDoc, from: entries });
  if (data.length === 0) {
    return (
      <EmptyCard icon="wallet" title={t`No entries yet`}>
        {t`Each reward appears here as soon as it is paid.`}
      </EmptyCard>
    );
  }

  return (
    <Table
      label={t`Entries`}
      rows={data}
      columns={[
        { header: t`Entry`, cell: (entry) => <Subject {...entry} /> },
        {
          header: t`Date`,
          cell: ({ createdAt }) => <Text tone="neutral">{formatDay(createdAt)}</Text>,
        },
        {
          header: t`Amount`,
          align: 'end',
          cell: ({ amount }) => (
            <Text weight="medium">
              <Money value={amount} isSigned />
            </Text>
          ),
        },
        {
          header: t`Balance`,
          align: 'end',
          isHiddenOnPhone: true,
          cell: ({ balanceAfter }) => <Money value={balanceAfter} />,
        },
      ]}
    />
  );
}

function Subject({ kind, reference, note, reportNumber, report, program }: Entry) {
  const { t } = useLingui();
  return (
    <Stack gap={0}>
      <Inline>
        <Text weight="medium">{t(entryKinds[kind].one)}</Text>
        {reference && <Code>{reference}</Code>}
        {program && (
          <Text size="sm" tone="neutral">
            {program.name}
          </Text>
        )}
      </Inline>
      {reportNumber !== null && (
        <Text size="sm">
          {report ? (
            <Link href={paths.report(report.id)}>
              #{reportNumber} {report.title}
            </Link>
          ) : (
            t`Report #${reportNumber}`
          )}
        </Text>
      )}
      {note && (
        <Text size="sm" tone="neutral">
          {note}
        </Text>
      )}
    </Stack>
  );
}
