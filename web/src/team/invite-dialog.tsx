import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits, memberInvitationRules } from '@parley/schema';
import { TextField, toast } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { MemberInvitationSendDocument } from './invite-dialog.gen';
import { RoleField } from './role-field';
import { refreshingTeam, type Team } from './team';

const days = limits.invitationDays;

export function InviteDialog({ team, onClose }: { team: Team; onClose: () => void }) {
  const { t } = useLingui();
  const [invite] = useMutation(MemberInvitationSendDocument, refreshingTeam);
  const form = useForm(memberInvitationRules, {
    email: '',
    role: team.grantableRoles.includes('OWNER') ? 'OWNER' : 'DEVELOPER',
  });

  const send = form.submit(async ({ email, role }) => {
    await invite({ variables: { input: { organizationId: team.id, email, role } } });
    toast('success', t`${email} is invited.`);
    onClose();
  });

  return (
    <FormDialog
      title={t`Invite a member`}
      form={form}
      action={t`Send the invitation`}
      onSubmit={send}
      onClose={onClose}
    >
      <Field form={form} name="email">
        {(field) => (
          <TextField
            {...field}
            label={t`E-mail address`}
            description={t`They get a link that lasts ${days} days, and need no account yet.`}
            type="email"
            autoComplete="off"
            autoFocus
          />
        )}
      </Field>
      <Field form={form} name="role">
        {(field) => <RoleField {...field} roles={team.grantableRoles} />}
      </Field>
    </FormDialog>
  );
}
