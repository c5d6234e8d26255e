import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { platformBillingRules, type PlatformBilling } from '@parley/schema';
import { Grid, Page, Section, TextField } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { BillingForm } from '../../billing-details/billing-form';
import { Field } from '../../forms/field';
import { SectionForm } from '../../forms/section-form';
import { EmptyCard } from '../../lists/empty-card';
import { refreshSettings, useMoneySettings } from '../use-money-settings';
import { PlatformBillingSaveDocument } from './company-page.gen';

const blank = { legalNotice: '', iban: '', bic: '', usdAccountNumber: '', usdBic: '' };

export function CompanyPage() {
  const { t } = useLingui();
  const { result, settings, isRunByProvider } = useMoneySettings({ isForForm: true });
  const [send] = useMutation(PlatformBillingSaveDocument, refreshSettings);
  // The rules drop the `__typename`s of the half that is sent back as it was.
  const save = (whole: PlatformBilling) =>
    send({ variables: { input: platformBillingRules.parse(whole) } });
  const accounts = isRunByProvider ? t`Legal notice` : t`Bank accounts and legal notice`;

  return (
    <Page
      title={t`Company and bank`}
      summary={t`The company that runs this platform, as estimates and invoices name it. A change needs your password.`}
    >
      <Loaded result={result} value={settings} skeleton="cards">
        {({ platform }) => (
          <Grid cells="medium" gap={6}>
            <Section title={t`Company details`}>
              <BillingForm
                label={t`Company`}
                party="platform"
                saved={platform?.billing ?? null}
                onSave={(billing) => save({ ...(platform ?? blank), billing })}
              />
            </Section>
            <Section title={accounts}>
              {platform ? (
                <AccountsForm
                  saved={platform}
                  hasBank={!isRunByProvider}
                  onSave={(rest) => save({ ...rest, billing: platform.billing })}
                />
              ) : (
                <EmptyCard icon="organization" title={t`The company comes first`}>
                  {t`Save its details, and this form opens.`}
                </EmptyCard>
              )}
            </Section>
          </Grid>
        )}
      </Loaded>
    </Page>
  );
}

interface AccountsProps {
  saved: PlatformBilling;
  hasBank: boolean;
  onSave: (platform: PlatformBilling) => Promise<unknown>;
}

function AccountsForm({ saved, hasBank, onSave }: AccountsProps) {
  const { t } = useLingui();
  const numbers = [
    {
      name: 'iban',
      label: t`IBAN`,
      description: t`Organizations send their refills to it, and payouts leave from it.`,
    },
    { name: 'bic', label: t`BIC` },
    {
      name: 'usdAccountNumber',
      label: t`Account for dollars (optional)`,
      description: t`An IBAN or another number, if dollars go to another account.`,
    },
    { name: 'usdBic', label: t`BIC of the account for dollars` },
  ] as const;

  return (
    <SectionForm label={t`Bank`} rules={platformBillingRules} saved={saved} onSave={onSave}>
      {(form) => (
        <>
          {hasBank &&
            numbers.map(({ name, ...words }) => (
              <Field key={name} form={form} name={name}>
                {(field) => <TextField {...field} {...words} isCode autoComplete="off" />}
              </Field>
            ))}
          <Field form={form} name="legalNotice">
            {(field) => (
              <TextField
                {...field}
                label={t`Legal notice (optional)`}
                description={t`Printed on invoices, such as the legal form, capital and register.`}
              />
            )}
          </Field>
        </>
      )}
    </SectionForm>
  );
}
