import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Description, Inline } from '@parley/ui-kit';
import { lazy, Suspense, useState, type ComponentType } from 'react';
import { ReceiptFact_ReportFragmentDoc, type ReceiptFact_ReportFragment } from './receipt-fact.gen';

const ReceiptDialog = lazy(() => import('./receipt-dialog'));
const OriginalReceiptDialog = lazy(() => import('./original-receipt-dialog'));

export interface ReceiptDialogProps {
  reportId: string;
  onClose: () => void;
}

/** A row for a `DescriptionList`. */
export function ReceiptFact({ report }: { report: FragmentType<ReceiptFact_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: ReceiptFact_ReportFragmentDoc, from: report });
  return (
    data.submittedAt && (
      <Description term={t`Receipt`}>
        <Opener label={t`Show the receipt`} dialog={ReceiptDialog} reportId={data.id} />
      </Description>
    )
  );
}

export function OriginalReceiptButton({ duplicateId }: { duplicateId: string }) {
  const { t } = useLingui();
  return (
    <Inline>
      <Opener
        label={t`Signed time and hash`}
        dialog={OriginalReceiptDialog}
        reportId={duplicateId}
      />
    </Inline>
  );
}

interface OpenerProps {
  label: string;
  dialog: ComponentType<ReceiptDialogProps>;
  reportId: string;
}

function Opener({ label, dialog: Dialog, reportId }: OpenerProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>{label}</Button>
      <Suspense>
        {isOpen && <Dialog reportId={reportId} onClose={() => setIsOpen(false)} />}
      </Suspense>
    </>
  );
}
