import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { ratingRules, ratingSkills } from '@parley/schema';
import { CheckboxGroup, RatingField } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Field } from '../../forms/field';
import { optionsOf } from '../../forms/options-of';
import { useForm } from '../../forms/use-form';
import { StepDialog, type ReportDialogProps } from '../actions/step-dialog';
import { refreshReport } from '../detail/refresh-report';
import { ReportRateDocument } from './rating-dialog.gen';
import { skillNames } from './skill-names';

const rules = z.extend(ratingRules, {
  score: z.pipe(z.nullable(z.number()), ratingRules.shape.score),
});

export function RatingDialog({ id, isByTeam, onClose }: ReportDialogProps & { isByTeam: boolean }) {
  const { t } = useLingui();
  const [rate] = useMutation(ReportRateDocument, refreshReport);
  const form = useForm(rules, { score: null, skills: [] });

  return (
    <StepDialog
      title={isByTeam ? t`Rate the researcher` : t`Rate the organization`}
      consequence={t`The other side sees your rating only once it has given its own. A rating cannot be changed.`}
      action={t`Send the rating`}
      done={t`Rating sent.`}
      form={form}
      onConfirm={(values) => rate({ variables: { id, ...values } })}
      onClose={onClose}
    >
      <Field form={form} name="score" messages={{ INVALID: t`Choose from one to five stars.` }}>
        {(field) => <RatingField {...field} label={t`Overall`} />}
      </Field>
      <Field form={form} name="skills">
        {(field) => (
          <CheckboxGroup
            {...field}
            label={t`What stood out? (optional)`}
            options={optionsOf(ratingSkills, skillNames)}
          />
        )}
      </Field>
    </StepDialog>
  );
}
