import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { ActionItem, ActionList, Badge, Banner, Card, Icon, Text, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import * as z from 'zod/mini';
import { Loaded } from '../api/loaded';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import { paths } from '../paths';
import { TermsAcceptDocument } from '../terms/gate-dialog.gen';
import {
  LegalDocumentsPageDocument,
  type LegalDocumentsPageQuery,
} from '../terms/legal-documents-page.gen';
import { TermsDialog } from '../terms/terms-dialog';
import { useWording } from '../terms/use-wording';
import { NotOpenYet } from './not-open-yet';
import { PaymentPage } from './payment-page';
import { PaymentTermsAgreeDocument } from './terms-page.gen';

type Version = NonNullable<LegalDocumentsPageQuery['viewerTerms']>[number];

export function PaymentTermsPage() {
  const { t } = useLingui();
  const result = useQuery(LegalDocumentsPageDocument);

  return (
    <PaymentPage
      title={t`Payment terms`}
      summary={t`Accept these before your identity is checked, and again when a document changes.`}
    >
      {({ profile }) => (
        <Loaded result={result} value={result.data?.viewerTerms} skeleton="cards">
          {(versions) => {
            const current = versions.filter(({ isCurrent }) => isCurrent);
            return (
              <>
                {!profile.isKycActive && <NotOpenYet />}
                {profile.hasAcceptedTerms && (
                  <Banner tone="success">{t`You have accepted the payment terms.`}</Banner>
                )}
                {current.length > 0 && <Documents versions={current} />}
                {profile.isKycActive && !profile.hasAcceptedTerms ? (
                  <Agreement versions={current} onOutdated={result.refetch} />
                ) : (
                  <Card padding="roomy">
                    <SelfBilling />
                  </Card>
                )}
              </>
            );
          }}
        </Loaded>
      )}
    </PaymentPage>
  );
}

function Documents({ versions }: { versions: Version[] }) {
  const { t } = useLingui();
  const { nameOf } = useWording();
  const [open, setOpen] = useState<Version>();
  const edition = ({ reference }: Version) => t`Version ${reference}`;

  return (
    <Card title={t`Documents to read`}>
      <ActionList label={t`Documents to read`}>
        {versions.map((version) => (
          <ActionItem
            key={version.id}
            onPress={() => setOpen(version)}
            leading={<Icon name="document" />}
            description={edition(version)}
            trailing={
              <>
                <Badge variant="dot" tone={version.acceptedAt ? 'success' : 'caution'}>
                  {version.acceptedAt
                    ? t({ message: 'Accepted', context: 'legal document' })
                    : t`Not yet accepted`}
                </Badge>
                <Icon name="chevronRight" />
              </>
            }
          >
            {nameOf(version.document)}
          </ActionItem>
        ))}
      </ActionList>
      {open && <TermsDialog version={open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}

function SelfBilling() {
  return (
    <>
      <Text as="p" weight="strong">
        <Trans>Self-billing agreement</Trans>
      </Text>
      <Text as="p">
        <Trans>
          You authorize Parley to issue invoices and credit notes in your name and on your behalf,
          for the rewards, bonuses and missions that organizations pay you. They are issued each
          month from your billing details, and you do not invoice these amounts yourself.
        </Trans>
      </Text>
      <Text as="p">
        <Trans>
          You remain responsible for checking them, for keeping your billing details up to date, and
          for declaring this income and any VAT on it.
        </Trans>
      </Text>
    </>
  );
}

interface AgreementProps {
  versions: Version[];
  onOutdated: () => Promise<unknown>;
}

function Agreement({ versions, onOutdated }: AgreementProps) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [acceptDocuments] = useMutation(TermsAcceptDocument);
  const [agree] = useMutation(PaymentTermsAgreeDocument);
  const form = useForm(z.object({}), {});
  const ids = versions.filter(({ acceptedAt }) => !acceptedAt).map(({ id }) => id);

  const accept = form.submit(async () => {
    try {
      if (ids.length > 0) await acceptDocuments({ variables: { ids } });
      await agree();
    } finally {
      // After a refusal too: a document may have changed while it was being read.
      await Promise.allSettled([onOutdated()]);
    }
    toast('success', t`Terms accepted.`);
    await navigate({ href: paths.payment.overview });
  });

  return (
    <FormCard
      label={t`Self-billing agreement`}
      form={form}
      action={ids.length > 0 ? t`Accept the documents and self-billing` : t`Agree to self-billing`}
      onSubmit={accept}
    >
      <SelfBilling />
    </FormCard>
  );
}
