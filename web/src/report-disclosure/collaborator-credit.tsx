import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Checkbox } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { DisclosureCreditSetDocument } from './collaborator-credit.gen';
import { refreshDisclosure, type Report } from './disclosure';

export function CollaboratorCredit({ report }: { report: Report }) {
  const { t } = useLingui();
  const [setCredit] = useMutation(DisclosureCreditSetDocument, refreshDisclosure);
  if (report.viewerWantsCredit === null) return null;

  return (
    <Card title={t`Your credit`}>
      <Checkbox
        label={t`Name me by my username`}
        description={t`It applies to the versions that credit collaborators and are agreed from now on. You can undo it at any time.`}
        value={report.viewerWantsCredit}
        onChange={(wantsCredit) =>
          void setCredit({ variables: { reportId: report.id, wantsCredit } }).catch(toastFailure)
        }
      />
    </Card>
  );
}
