import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { missionPaymentRules } from '@parley/schema';
import { Card, formatMoney, TextArea } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { CostBreakdown, type Cost } from '../payment-cost/cost-breakdown';
import { StepDialog } from '../reports/actions/step-dialog';
import { refreshMoney } from '../wallet/money-changes';
import { MissionPayDocument } from './pay-mission-dialog.gen';

interface Props {
  id: string;
  name: string;
  cost: Cost;
  onClose: () => void;
}

export function PayMissionDialog({ id, name, cost, onClose }: Props) {
  const { t, i18n } = useLingui();
  const [pay] = useMutation(MissionPayDocument, refreshMoney);
  const form = useForm(missionPaymentRules, { comment: '' });
  const total = formatMoney(cost.total, i18n.locale);

  return (
    <StepDialog<{ comment: string }>
      title={t`Pay the mission of ${name}`}
      form={form}
      consequence={t`The money moves at once, and a mission is paid only once.`}
      action={t`Pay ${total}`}
      done={t`Mission paid.`}
      onConfirm={({ comment }) => pay({ variables: { id, comment } })}
      onClose={onClose}
    >
      <Card>
        <CostBreakdown kind="MISSION" cost={cost} />
      </Card>
      <Field form={form} name="comment">
        {(field) => (
          <TextArea
            {...field}
            label={t`Comment`}
            description={t`Optional. The researcher will read it.`}
          />
        )}
      </Field>
    </StepDialog>
  );
}
