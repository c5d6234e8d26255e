import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { ButtonLink, Stack } from '@parley/ui-kit';
import { ForbiddenPage, NotFoundPage } from '../errors/error-pages';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { useProgram } from '../program-pages/use-program';
import { useMoneyChanges } from '../wallet/money-changes';
import { MissionCard } from './mission-card';
import { MissionsPageDocument } from './missions-page.gen';

export function MissionsPage() {
  const { id, type, viewerActions } = useProgram();
  if (type !== 'PENTEST') return <NotFoundPage />;
  return viewerActions.includes('VIEW_INVITATIONS') ? <Missions id={id} /> : <ForbiddenPage />;
}

function Missions({ id }: { id: string }) {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(MissionsPageDocument, { variables: { id, after: list.after } });
  useMoneyChanges(result.refetch);
  const program = result.data?.program;

  return (
    <List list={list} result={result} value={program?.missions} skeleton="cards">
      {(missions) =>
        missions.length > 0 ? (
          <Stack>
            {missions.map((mission) => (
              <MissionCard
                key={mission.id}
                mission={mission}
                organization={program?.organization}
              />
            ))}
          </Stack>
        ) : (
          <EmptyCard
            icon="money"
            title={t`No missions yet`}
            action={
              <ButtonLink
                href={paths.programPage(id, 'pentesters')}
              >{t`See the pentesters`}</ButtonLink>
            }
          >
            {t`A mission can be paid here once its pentester has accepted the invitation.`}
          </EmptyCard>
        )
      }
    </List>
  );
}
