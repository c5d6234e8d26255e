import { useApolloClient, useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { toastFailure } from '../errors/toast-failure';
import { paths } from '../paths';
import { Callout } from '../program-pages/callout';
import { refreshProgram, useProgram } from '../program-pages/use-program';
import { AnswerButtons } from './answer-buttons';
import { ProgramJoinDocument } from './entry.gen';
import { Mission } from './mission';
import { TermsCard } from './terms-card';
import { whyUnacceptable } from './why-unacceptable';

/** What stands between a researcher and a program's scope: an invitation, joining, or its terms. */
export function Entry() {
  const { t } = useLingui();
  const client = useApolloClient();
  const navigate = useNavigate();
  const program = useProgram();
  const { id, name, viewerActions, viewerInvitation } = program;
  const [join, { loading }] = useMutation(ProgramJoinDocument, {
    variables: { id },
    ...refreshProgram,
  });
  const refresh = () => client.refetchQueries({ include: refreshProgram.refetchQueries });

  if (viewerActions.includes('ACCEPT_TERMS')) {
    return <TermsCard program={program} onChanged={refresh} />;
  }
  if (viewerInvitation?.status === 'AWAITING') {
    const buttons = (
      <AnswerButtons
        invitation={viewerInvitation}
        programName={name}
        onAnswered={(isAccepted) => (isAccepted ? refresh() : navigate({ href: paths.invites }))}
      />
    );
    return (
      <Callout
        title={t`You are invited to this program`}
        obstacle={whyUnacceptable(viewerInvitation)}
        action={buttons}
      >
        {viewerInvitation.mission ? (
          <Mission mission={viewerInvitation.mission} />
        ) : (
          t`Accept to see its targets and to report.`
        )}
      </Callout>
    );
  }
  if (!viewerActions.includes('JOIN')) {
    return (
      viewerInvitation?.status === 'DECLINED' && (
        <Callout
          title={t`You have declined this invitation`}
        >{t`Its team can invite you again.`}</Callout>
      )
    );
  }

  const button = (
    <Button variant="primary" isPending={loading} onPress={() => void join().catch(toastFailure)}>
      {t`Join the program`}
    </Button>
  );
  return (
    <Callout title={t`This program is open to you`} action={button}>
      {t`Join to see its targets and to report.`}
    </Callout>
  );
}
