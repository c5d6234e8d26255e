import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { memberRoleRules, roleHas, type MemberRole } from '@parley/schema';
import { Banner, Text, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useWatch } from 'react-hook-form';
import { ActionDialog } from '../forms/action-dialog';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { paths } from '../paths';
import { useRefreshViewer, useViewer } from '../session/viewer';
import {
  MemberBillingAccessSetDocument,
  MemberRemoveDocument,
  MemberRoleSetDocument,
} from './member-dialogs.gen';
import { RoleField } from './role-field';
import { refreshingTeam, type Team } from './team';

export interface MemberDialogProps {
  team: Team;
  member: {
    userId: string;
    name: string;
    username: string;
    role: MemberRole;
    hasBillingAccess: boolean;
  };
  onClose: () => void;
}

export function MemberRoleDialog({ team, member, onClose }: MemberDialogProps) {
  const { t } = useLingui();
  const { userId, name } = member;
  const isSelf = useViewer().id === userId;
  const navigate = useNavigate();
  const refreshViewer = useRefreshViewer();
  const [setRole] = useMutation(MemberRoleSetDocument);
  const form = useForm(memberRoleRules, { role: member.role });
  const chosen = useWatch({ control: form.control, name: 'role' });
  const endsManaging = roleHas(member.role, 'member:manage') && !roleHas(chosen, 'member:manage');
  const endsOwning = roleHas(member.role, 'asset:edit') && !roleHas(chosen, 'asset:edit');

  const send = form.submit(async ({ role }) => {
    const variables = { organizationId: team.id, userId, role };
    if (isSelf && endsManaging) {
      await setRole({ variables });
      await navigate({ href: paths.organization(team.id) });
      await refreshViewer();
    } else await setRole({ variables, ...refreshingTeam });
    toast('success', t`Role changed.`);
    onClose();
  });

  return (
    <FormDialog
      title={t`Change the role of ${name}`}
      form={form}
      action={t`Change role`}
      onSubmit={send}
      onClose={onClose}
    >
      <Field form={form} name="role">
        {(field) => (
          <RoleField {...field} roles={team.grantableRoles.filter((role) => role !== 'OWNER')} />
        )}
      </Field>
      {endsManaging && (
        <Banner tone="warning">
          {isSelf ? (
            <Trans>
              You will no longer manage the team, so you cannot undo this. The invitations that you
              sent will be withdrawn.
            </Trans>
          ) : (
            <Trans>The invitations that they sent will be withdrawn.</Trans>
          )}
        </Banner>
      )}
      {endsOwning && (
        <Banner tone="info">
          <Trans>Any asset that {name} owns will pass to the organization’s owner.</Trans>
        </Banner>
      )}
    </FormDialog>
  );
}

export function BillingAccessDialog({ team, member, onClose }: MemberDialogProps) {
  const { t } = useLingui();
  const { userId, name } = member;
  const isGiving = !member.hasBillingAccess;
  const [setAccess] = useMutation(MemberBillingAccessSetDocument, refreshingTeam);

  async function confirm() {
    await setAccess({ variables: { organizationId: team.id, userId, hasBillingAccess: isGiving } });
    toast('success', isGiving ? t`Billing access given.` : t`Billing access taken back.`);
  }

  return (
    <ActionDialog
      title={
        isGiving ? t`Give ${name} billing access?` : t`Take back the billing access of ${name}?`
      }
      confirmLabel={isGiving ? t`Give access` : t`Take access back`}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Text as="p">
        <Trans>
          Billing access opens the wallet, refills, billing details and invoices, whatever the role.
          It opens no report.
        </Trans>
      </Text>
    </ActionDialog>
  );
}

export function RemoveMemberDialog({ team, member, onClose }: MemberDialogProps) {
  const { t } = useLingui();
  const { userId, name } = member;
  const [remove] = useMutation(MemberRemoveDocument, refreshingTeam);

  async function confirm() {
    await remove({ variables: { organizationId: team.id, userId } });
    toast('success', t`${name} is no longer a member.`);
  }

  return (
    <ActionDialog
      title={t`Remove ${name} from the team?`}
      confirmLabel={t`Remove the member`}
      tone="danger"
      onConfirm={confirm}
      onClose={onClose}
    >
      <Text as="p">
        <Trans>
          Their access ends at once, through their API keys too. They leave every asset’s team, and
          the invitations that they sent are withdrawn. Their comments stay.
        </Trans>
      </Text>
    </ActionDialog>
  );
}
