import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { postalAddressRules } from '@parley/schema';
import { AddressFields, blankAddress } from '../billing-details/address-fields';
import { Field } from '../forms/field';
import { SectionForm } from '../forms/section-form';
import { PaymentAddressSaveDocument } from './address-page.gen';
import { PaymentPage } from './payment-page';

export function PaymentAddressPage() {
  const { t } = useLingui();
  const [save] = useMutation(PaymentAddressSaveDocument);
  const title = t`Personal address`;

  return (
    <PaymentPage
      title={title}
      summary={t`Where you live. It is used for your identity check, and is not on your invoices.`}
    >
      {({ profile }) => (
        <SectionForm
          label={title}
          rules={postalAddressRules}
          saved={profile.personalAddress ?? blankAddress}
          onSave={(input) => save({ variables: { input } })}
        >
          {(form) => (
            <AddressFields
              connect={(name, render) => (
                <Field form={form} name={name}>
                  {render}
                </Field>
              )}
            />
          )}
        </SectionForm>
      )}
    </PaymentPage>
  );
}
