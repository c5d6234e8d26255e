import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Card, Form, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { describeFailure } from '../errors/describe-failure';
import { failureOf } from '../errors/failure';
import { describeFlaw } from '../flaws/describe-flaw';
import { CheckOutcome } from './check-outcome';
import { NotOpenYet } from './not-open-yet';
import type { Payee } from './payment-page';
import { IdentityCheckBeginDocument } from './proof-card.gen';
import { ProofFiles } from './proof-files';
import { StepList } from './step-list';
import { stepsBeforeProof } from './steps';
import { useProofUploads } from './use-proof-uploads';

export function ProofCard(payee: Payee) {
  const { t } = useLingui();
  const { identityCheck: check, isKycActive } = payee.profile;
  const missing = stepsBeforeProof(payee.profile).filter(({ state }) => state !== 'done');
  const isDue = isKycActive && check?.status !== 'PENDING' && check?.status !== 'VALIDATED';

  return (
    <Card title={t`Proof of identity`} padding="roomy">
      {check && <CheckOutcome check={check} />}
      {!isKycActive && <NotOpenYet />}
      {isDue && missing.length > 0 && (
        <>
          <Text as="p" tone="neutral">{t`Finish these steps first.`}</Text>
          <StepList label={t`What is missing`} steps={missing} />
        </>
      )}
      {isDue && missing.length === 0 && <ProofForm {...payee} />}
    </Card>
  );
}

function ProofForm({ profile, isHosted, refetch }: Payee) {
  const { t } = useLingui();
  const uploads = useProofUploads(refetch);
  const [start, { loading }] = useMutation(IdentityCheckBeginDocument);
  const [error, setError] = useState<string>();

  async function send() {
    if (uploads.isBusy) {
      setError(t`Wait until your files are uploaded.`);
      return;
    }
    setError(undefined);
    try {
      const { url } = (await start()).data.identityCheckStart;
      if (url) location.assign(url);
      else toast('success', t`Your proof is sent.`);
    } catch (failure) {
      // The flawed field is on another page: the country of residence or the business number.
      const [flaw] = failureOf(failure).fields;
      const reason = flaw && describeFlaw(flaw);
      setError(
        reason
          ? t`Check your personal address and billing details. ${reason}`
          : describeFailure(failure),
      );
    }
  }

  return (
    <Form
      label={t`Identity check`}
      error={error}
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
      actions={
        <Button
          type="submit"
          variant="primary"
          icon={isHosted ? 'external' : 'send'}
          isPending={loading}
        >
          {isHosted ? t`Continue with Mangopay` : t`Send for review`}
        </Button>
      }
    >
      <Text as="p" tone="neutral">
        {isHosted
          ? t`Mangopay, the payment provider, checks your identity on its own pages and then brings you back. Have your passport or identity card at hand. Parley never holds it.`
          : t`Upload a valid passport, or both sides of an identity card, driving licence or residence permit. Only admins see the files, which are deleted once they have decided.`}
      </Text>
      {!isHosted && <ProofFiles documents={profile.unsentDocuments} uploads={uploads} />}
    </Form>
  );
}
