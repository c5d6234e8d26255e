import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { newOrganizationRules, type PlanPackage, type PlanTier } from '@parley/schema';
import { Grid, Page, TextField } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { Loaded } from '../api/loaded';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { LeaveGuard } from '../forms/leave-guard';
import { useForm } from '../forms/use-form';
import { defaultCurrency } from '../offered-currencies';
import { paths } from '../paths';
import { PackageField, TierField } from '../plans/plan-fields';
import {
  CreateOrganizationDocument,
  CreateOrganizationPageDocument,
} from './create-organization-page.gen';
import { CurrencyField } from './currency-field';

export function CreateOrganizationPage() {
  const { t } = useLingui();
  const result = useQuery(CreateOrganizationPageDocument);
  return (
    <Page
      title={t`New organization`}
      breadcrumbs={[{ label: t`Organizations`, href: paths.organizations }]}
      summary={t`You will invite its owner next.`}
    >
      <Loaded result={result} value={result.data?.planCatalogue} skeleton="cards">
        {({ defaultTier, defaultPackage }) => (
          <OrganizationForm plan={{ tier: defaultTier, package: defaultPackage }} />
        )}
      </Loaded>
    </Page>
  );
}

function OrganizationForm({ plan }: { plan: { tier: PlanTier; package: PlanPackage } }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [create] = useMutation(CreateOrganizationDocument);
  const form = useForm(newOrganizationRules, { name: '', currency: defaultCurrency, ...plan });

  const send = form.submit(async (input) => {
    const { data } = await create({ variables: { input } });
    const href = paths.organizationTeam(data.organizationCreate.id);
    await navigate({ href, ignoreBlocker: true });
  });

  return (
    <FormCard
      label={t`New organization`}
      form={form}
      action={t`Create the organization`}
      onSubmit={send}
    >
      <Field form={form} name="name">
        {(field) => <TextField {...field} label={t`Name`} />}
      </Field>
      <Field form={form} name="currency">
        {(field) => <CurrencyField {...field} />}
      </Field>
      <Grid>
        <Field form={form} name="tier">
          {(field) => <TierField {...field} />}
        </Field>
        <Field form={form} name="package">
          {(field) => <PackageField {...field} extras={['CUSTOM', 'NO_PLAN']} />}
        </Field>
      </Grid>
      {form.isDirty && <LeaveGuard />}
    </FormCard>
  );
}
