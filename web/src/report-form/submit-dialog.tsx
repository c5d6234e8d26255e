import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { ReportDraft, Scope } from '@parley/schema';
import { Banner, Stack, Text, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { ActionDialog } from '../forms/action-dialog';
import { IntakeNotice } from '../intake/intake-notice';
import type { IntakeFragment } from '../intake/intake.gen';
import { paths } from '../paths';
import { VideoLinkWarning } from '../report-files/video-link-warning';
import { ScopeWarning } from '../scope/scope-warning';
import { ReportSubmitDocument } from './submit-dialog.gen';

interface Props {
  draft: { id: string; revision: number };
  values: ReportDraft;
  scope: Scope;
  intake: IntakeFragment | null;
  onRefused: (error: unknown) => never;
  onClose: () => void;
}

/** The last look before the team sees the report, with every warning that still holds. */
export function SubmitDialog({
  draft: { id, revision },
  values,
  scope,
  intake,
  onRefused,
  onClose,
}: Props) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [submit] = useMutation(ReportSubmitDocument);

  async function confirm() {
    await submit({ variables: { id, revision } }).catch(onRefused);
    toast('success', t`Report submitted.`);
    await navigate({ href: paths.report(id), replace: true, ignoreBlocker: true });
  }

  return (
    <ActionDialog
      title={t`Submit this report?`}
      confirmLabel={t`Send to the team`}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Stack gap={3}>
        <Text as="p">
          {t`The team can read it at once. You can then add comments and videos, but no longer change its text.`}
        </Text>
        <IntakeNotice intake={intake} />
        <ScopeWarning {...scope} target={values.scopeUrl} />
        {values.cvssVector === '' && (
          <Banner tone="warning">
            {t`It has no CVSS severity. The team will have to score it before they can tell how urgent it is.`}
          </Banner>
        )}
        <VideoLinkWarning text={[values.abstract, values.poc, values.remediation].join('\n')} />
      </Stack>
    </ActionDialog>
  );
}
