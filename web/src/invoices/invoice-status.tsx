import { useLingui } from '@lingui/react/macro';
import { StatusBadge } from '@parley/ui-kit';
import type { InvoiceStatus } from '../api/schema.gen';
import { invoiceLooks } from './invoice-looks';

interface Props {
  status: InvoiceStatus;
  creditedInvoice: object | null;
}

/** A credit note is never paid, whatever its status says. */
export function InvoiceStatusBadge({ status, creditedInvoice }: Props) {
  const { t } = useLingui();
  if (creditedInvoice) return <StatusBadge tone="neutral">{t`Credit note`}</StatusBadge>;
  const { tone, label } = invoiceLooks[status];
  return <StatusBadge tone={tone}>{t(label)}</StatusBadge>;
}
