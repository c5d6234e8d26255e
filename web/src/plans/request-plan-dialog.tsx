import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { planRules } from '@parley/schema';
import { Grid, Text, toast } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { PlanConsequences } from './plan-consequences';
import { PackageField, TierField } from './plan-fields';
import type { PlanChoice } from './plan-names';
import { PlanRequestSendDocument } from './request-plan-dialog.gen';
import {
  SubscriptionPageDocument,
  type CatalogueFragment,
  type PlanInUseFragment,
} from './plan-pages.gen';

export interface PlanDialogProps {
  organization: PlanInUseFragment;
  plan: PlanChoice;
  catalogue: CatalogueFragment;
  onClose: () => void;
}

export function RequestPlanDialog({ organization, plan, catalogue, onClose }: PlanDialogProps) {
  const { t } = useLingui();
  const [send] = useMutation(PlanRequestSendDocument, {
    refetchQueries: [SubscriptionPageDocument],
  });
  const form = useForm(planRules, {
    tier: plan.tier,
    package: plan.package === 'NO_PLAN' ? 'BUG_BOUNTY' : plan.package,
  });
  const [tier, name] = useWatch({ control: form.control, name: ['tier', 'package'] });

  const submit = form.submit(async (input) => {
    await send({ variables: { organizationId: organization.id, input } });
    toast('success', t`Your request is sent.`);
    onClose();
  });

  return (
    <FormDialog
      size="wide"
      title={t`Ask for another plan`}
      form={form}
      action={t`Send the request`}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text as="p" tone="neutral">
        <Trans>The plan changes once an admin confirms it, and you are told by e-mail.</Trans>
      </Text>
      <Grid>
        <Field form={form} name="tier">
          {(field) => <TierField {...field} />}
        </Field>
        <Field
          form={form}
          name="package"
          messages={{ UNCHANGED: t`This is the current plan. Choose another tier or package.` }}
        >
          {(field) => (
            <PackageField {...field} extras={plan.package === 'CUSTOM' ? ['CUSTOM'] : []} />
          )}
        </Field>
      </Grid>
      <PlanConsequences
        catalogue={catalogue}
        organization={organization}
        next={{ tier, package: name }}
      />
    </FormDialog>
  );
}
