import { Trans, useLingui } from '@lingui/react/macro';
import { ButtonLink } from '@parley/ui-kit';
import { EmptyCard } from '../lists/empty-card';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';

export function NoReports({ isOfProgram }: { isOfProgram: boolean }) {
  const { t } = useLingui();
  const empty = { icon: 'inbox', title: t`No reports yet` } as const;

  if (useViewer().kind !== 'RESEARCHER') {
    return (
      <EmptyCard {...empty}>{t`Reports appear here as soon as researchers submit them.`}</EmptyCard>
    );
  }
  if (isOfProgram) {
    return <EmptyCard {...empty}>{t`Your reports to this program appear here.`}</EmptyCard>;
  }

  const browse = (
    <ButtonLink href={paths.programs}>
      <Trans>Browse programs</Trans>
    </ButtonLink>
  );
  return (
    <EmptyCard {...empty} action={browse}>
      {t`Choose a program, and report your first vulnerability.`}
    </EmptyCard>
  );
}
