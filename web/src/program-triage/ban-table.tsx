import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, PlainText, RelativeTime, Stack, Table, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { EmptyCard } from '../lists/empty-card';
import { formatDay } from '../locales/format-day';
import { useProgram } from '../program-pages/use-program';
import { UserCell } from '../researchers/user-cell';
import { ProgramUnbanResearcherDocument, type BanTable_BanFragment as Ban } from './ban-table.gen';

type Researcher = NonNullable<Ban['researcher']>;

interface Props {
  bans: Ban[];
  onLifted: () => Promise<unknown>;
}

export function BanTable({ bans, onLifted }: Props) {
  const { t } = useLingui();
  const [pardoned, setPardoned] = useState<Researcher>();
  const describeEnd = (day: string | null) => (day ? t`Until ${day}` : t`Until it is lifted`);

  return (
    <>
      {bans.length === 0 ? (
        <EmptyCard icon="ban" title={t`Nobody is banned`}>
          {t`A ban keeps one researcher from sending reports to this program.`}
        </EmptyCard>
      ) : (
        <Table
          label={t`Bans`}
          rows={bans}
          columns={[
            {
              header: t`Researcher`,
              cell: ({ researcher, reason }) => (
                <Stack gap={2}>
                  <UserCell user={researcher} />
                  <PlainText>{reason}</PlainText>
                </Stack>
              ),
            },
            {
              header: t`Banned`,
              isHiddenOnPhone: true,
              cell: ({ createdAt }) => <RelativeTime value={createdAt} />,
            },
            {
              header: t`Duration`,
              cell: ({ endsAt }) => describeEnd(endsAt && formatDay(endsAt)),
            },
            {
              header: t`Actions`,
              align: 'end',
              cell: ({ researcher }) =>
                researcher && <Button onPress={() => setPardoned(researcher)}>{t`Lift`}</Button>,
            },
          ]}
        />
      )}
      {pardoned && (
        <LiftDialog
          researcher={pardoned}
          onLifted={onLifted}
          onClose={() => setPardoned(undefined)}
        />
      )}
    </>
  );
}

interface LiftDialogProps extends Pick<Props, 'onLifted'> {
  researcher: Researcher;
  onClose: () => void;
}

function LiftDialog({ researcher: { id, username }, onLifted, onClose }: LiftDialogProps) {
  const { t } = useLingui();
  const [lift] = useMutation(ProgramUnbanResearcherDocument, {
    variables: { programId: useProgram().id, userId: id },
  });
  return (
    <ActionDialog
      title={t`Lift the ban on ${username}?`}
      confirmLabel={t`Lift the ban`}
      onConfirm={() => lift().then(onLifted)}
      onClose={onClose}
    >
      <Text as="p">{t`They are told, and can send reports again at once.`}</Text>
    </ActionDialog>
  );
}
