import { useLingui } from '@lingui/react/macro';
import { ButtonLink } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import { paths } from '../paths';
import { LifecycleButton } from '../program-settings/lifecycle-button';
import { RefusalBanner } from '../program-versions/refusal-banner';
import { updateSummaries } from '../program-versions/version-states';
import { Callout } from './callout';
import { obstacleTo } from '../errors/obstacle-to';
import { useProgram } from './use-program';

/** Tells a program's team what it waits for. */
export function NextStep() {
  const { t } = useLingui();
  const { id, currentVersion, nextVersion } = useProgram();
  return (
    <>
      <RefusalBanner reason={(nextVersion ?? currentVersion)?.refusalReason} />
      <Stage />
      {nextVersion && (
        <Callout
          title={t`An update is under way`}
          action={
            <ButtonLink
              href={paths.programVersion(id, nextVersion.id)}
            >{t`See the update`}</ButtonLink>
          }
        >
          {t(updateSummaries[nextVersion.state])}
        </Callout>
      )}
    </>
  );
}

function Stage() {
  const { t } = useLingui();
  const program = useProgram();
  const { id, state, startedAt, currentVersion, viewerActions } = program;
  const day = formatDay(program.stateChangedAt);
  const link = (href: string, label: string) => (
    <ButtonLink variant="primary" href={href}>
      {label}
    </ButtonLink>
  );

  switch (state) {
    case 'DRAFT':
      return (
        <Callout
          title={t`This program is a draft`}
          obstacle={obstacleTo(program, 'SUBMIT')}
          action={
            viewerActions.includes('EDIT') &&
            link(paths.programPage(id, 'edit'), t`Finish and submit`)
          }
        >
          {t`Researchers see nothing until an admin approves it and your team starts it.`}
        </Callout>
      );
    case 'REVIEW':
      return (
        <Callout
          title={t`Sent for review on ${day}`}
          action={
            currentVersion?.viewerActions.includes('APPROVE') &&
            link(paths.programVersion(id, currentVersion.id), t`Review it`)
          }
        >
          {t`It cannot be edited meanwhile. Its team gets the answer by e-mail.`}
        </Callout>
      );
    case 'OFFLINE': {
      const action = startedAt ? 'RESUME' : 'START';
      return (
        <Callout
          title={startedAt ? t`Paused since ${day}` : t`Approved, and ready to start`}
          obstacle={obstacleTo(program, action)}
          action={
            viewerActions.includes(action) && <LifecycleButton action={action} variant="primary" />
          }
        >
          {t`Researchers cannot open it or report to it while it is offline.`}
        </Callout>
      );
    }
    case 'ARCHIVED':
      return (
        <Callout
          title={t`Archived on ${day}`}
        >{t`It cannot be reopened. Its reports stay readable.`}</Callout>
      );
    case 'ONLINE':
      return null;
  }
}
