import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Banner, Page, Stat } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { BillingForm } from './billing-form';
import { formatFee } from './format-fee';
import {
  OrganizationBillingPageDocument,
  OrganizationBillingSaveDocument,
} from './organization-billing-page.gen';

export function OrganizationBillingPage({ id }: { id: string }) {
  const { t } = useLingui();
  // A form reads its values once, so they must not come from a stale cache.
  const result = useQuery(OrganizationBillingPageDocument, {
    variables: { id },
    fetchPolicy: 'network-only',
  });
  const [save] = useMutation(OrganizationBillingSaveDocument);

  return (
    <Page
      title={t`Billing`}
      summary={t`These details go on your estimates and invoices, and decide the VAT. Invoices that have been issued keep theirs.`}
    >
      <Loaded key={id} result={result} value={result.data?.organization} skeleton="cards">
        {({ name, billing, fee }) => (
          <>
            {!billing && (
              <Banner tone="warning">
                {t`Until these are entered, the wallet cannot be refilled and no reward can be paid.`}
              </Banner>
            )}
            {fee && (
              <Stat
                label={fee.isStandard ? t`Platform fee` : t`Your agreed platform fee`}
                hint={t`Added to each reward, bonus and mission, before VAT. Researchers get the whole amount.`}
              >
                {formatFee(fee)}
              </Stat>
            )}
            <BillingForm
              label={t`Billing details`}
              party="organization"
              saved={billing ?? { name }}
              onSave={(input) => save({ variables: { id, input } })}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
