import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { collaboratorRules } from '@parley/schema';
import { NumberField, TextField } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { StepDialog } from '../reports/actions/step-dialog';
import type { Collaborator } from './collaborators-card';
import { CollaboratorInviteDocument, CollaboratorUpdateDocument } from './share-dialog.gen';

const rules = z.extend(collaboratorRules, {
  share: z.pipe(z.nullable(z.number()), collaboratorRules.shape.share),
});

interface Props {
  reportId: string;
  /** Without one, the dialog invites someone. */
  collaborator?: Collaborator;
  onClose: () => void;
}

export default function ShareDialog({ reportId, collaborator, onClose }: Props) {
  const { t } = useLingui();
  const [invite] = useMutation(CollaboratorInviteDocument);
  const [update] = useMutation(CollaboratorUpdateDocument);
  const name = collaborator?.user?.username ?? '';
  const form = useForm(rules, { username: name, share: collaborator?.share ?? null });

  return (
    <StepDialog
      title={collaborator ? t`Change the share of ${name}` : t`Invite a collaborator`}
      consequence={t`Their share of the reward comes out of yours. Shares freeze when the team accepts the report.`}
      action={collaborator ? t`Save` : t`Send the invitation`}
      done={collaborator ? t`Share saved.` : t`Invitation sent.`}
      form={form}
      onConfirm={({ username, share }) =>
        collaborator
          ? update({ variables: { id: collaborator.id, share } })
          : invite({ variables: { reportId, username, share } })
      }
      onClose={onClose}
    >
      {!collaborator && (
        <Field form={form} name="username">
          {(field) => (
            <TextField
              {...field}
              label={t`Username`}
              description={t`A researcher who is admitted to this program. They see the title at once, and the rest when they accept.`}
              autoComplete="off"
              autoFocus
            />
          )}
        </Field>
      )}
      <Field form={form} name="share" messages={{ INVALID: t`Enter a whole percentage.` }}>
        {(field) => <NumberField {...field} label={t`Share (%)`} />}
      </Field>
    </StepDialog>
  );
}
