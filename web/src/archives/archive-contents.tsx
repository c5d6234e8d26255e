import { useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList } from '@parley/ui-kit';
import { useViewer } from '../session/viewer';

export function ArchiveContents({ isOrganization }: { isOrganization: boolean }) {
  const { t } = useLingui();
  const { kind } = useViewer();

  const ofOrganization = {
    included: t`Members, assets, groups, programs and their versions, reports with their comments, notes and files, payments, invoices and, if your plan has it, the audit log.`,
    leftOut: t`Researchers’ drafts and private details, test accounts, and the secrets of webhooks, integrations and single sign-on.`,
  };
  const ofResearcher = {
    included: t`Your account, profile and settings, your invitations, your reports and drafts with their comments, files and receipts, and your earnings, invoices and payouts.`,
    leftOut: t`Teams’ internal notes, proofs of identity, whole bank account numbers, your password and your keys.`,
  };
  const ofMember = {
    included: t`Your account and settings, your sessions and notifications, your memberships and your saved views.`,
    leftOut: t`Your password and your keys. Reports and comments are in their organization’s archive, which its owner can ask for.`,
  };
  const ofUser = kind === 'RESEARCHER' ? ofResearcher : ofMember;
  const { included, leftOut } = isOrganization ? ofOrganization : ofUser;

  return (
    <Card title={t`What an archive holds`}>
      <DescriptionList>
        <Description term={t`In the archive`} variant="stacked">
          {included}
        </Description>
        <Description term={t`Never in it`} variant="stacked">
          {leftOut}
        </Description>
      </DescriptionList>
    </Card>
  );
}
