import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { BillingForm } from '../billing-details/billing-form';
import { useGoOn } from './back-to-report';
import { PaymentBillingSaveDocument } from './billing-page.gen';
import { PaymentPage } from './payment-page';

export function PaymentBillingPage() {
  const { t } = useLingui();
  const goOn = useGoOn();
  const [save] = useMutation(PaymentBillingSaveDocument);

  return (
    <PaymentPage
      title={t`Billing`}
      summary={t`Parley issues your invoices with these details, so the organizations that pay you see them.`}
    >
      {({ profile }) => (
        <BillingForm
          label={t`Billing details`}
          party="researcher"
          saved={profile.billing ?? profile.personalAddress}
          onSave={(input) =>
            save({ variables: { input } }).then(({ data }) => goOn(data.paymentBillingSet))
          }
        />
      )}
    </PaymentPage>
  );
}
