import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { programTeamRoles, type ProgramTeamRole } from '@parley/schema';
import { ChoiceGroup, Text } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { ActionDialog } from '../forms/action-dialog';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { programRoleNames } from '../organizations/role-names';
import { refreshProgram, useProgram } from '../program-pages/use-program';
import {
  ProgramRoleRemoveDocument,
  ProgramRoleSetDocument,
  ProgramTeamPageDocument,
} from './team-page.gen';

export interface Teammate {
  id: string;
  name: string;
  role: ProgramTeamRole;
}

interface Props {
  member: Teammate;
  onClose: () => void;
}

const rules = z.object({ role: z.enum(programTeamRoles) });
// The role may be the viewer's own.
const refreshTeam = { refetchQueries: [ProgramTeamPageDocument, ...refreshProgram.refetchQueries] };

export function RoleDialog({ member: { id: userId, name, role }, onClose }: Props) {
  const { t } = useLingui();
  const programId = useProgram().id;
  const form = useForm(rules, { role });
  const [set] = useMutation(ProgramRoleSetDocument, refreshTeam);
  const save = form.submit((values) =>
    set({ variables: { programId, userId, ...values } }).then(onClose),
  );

  const option = (value: ProgramTeamRole, description: string) => ({
    value,
    label: t(programRoleNames[value]),
    description,
  });
  const options = [
    option('DEVELOPER', t`Reads and comments on its reports.`),
    option('SECURITY_ANALYST', t`Also reviews them, and handles issues.`),
    option('PROGRAM_MANAGER', t`Also pays rewards, edits the program and invites researchers.`),
    option('PROGRAM_OWNER', t`Also manages its team, and can move or delete it.`),
  ];

  return (
    <FormDialog
      title={t`Role of ${name} in this program`}
      form={form}
      action={t`Save`}
      onSubmit={save}
      onClose={onClose}
    >
      <Field form={form} name="role">
        {(field) => <ChoiceGroup {...field} label={t`Role`} options={options} />}
      </Field>
    </FormDialog>
  );
}

export function RemoveRoleDialog({ member: { id: userId, name }, onClose }: Props) {
  const { t } = useLingui();
  const [remove] = useMutation(ProgramRoleRemoveDocument, {
    variables: { programId: useProgram().id, userId },
    ...refreshTeam,
  });
  return (
    <ActionDialog
      title={t`Take this role away`}
      confirmLabel={t`Remove`}
      tone="danger"
      onConfirm={remove}
      onClose={onClose}
    >
      <Text as="p">{t`${name} keeps the role that the asset gives them, which can be a higher one. Without one, they lose access.`}</Text>
    </ActionDialog>
  );
}
