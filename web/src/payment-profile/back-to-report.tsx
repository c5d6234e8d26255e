import { Trans } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { useLocation } from '@tanstack/react-router';
import { stringifySearch } from '../lists/stringify-search';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { localPath } from '../session/local-path';
import type { PaymentPage_ProfileFragment } from './payment-page.gen';

/** Guides a researcher who was on their way to a report, and then leads them back to it. */
export function BackToReport({ profile }: { profile: PaymentPage_ProfileFragment }) {
  const next = useList().get('next');
  const { pathname } = useLocation();
  if (!next) return null;

  if (profile.hasPaymentInformation) {
    return (
      <Banner tone="success">
        <Trans>
          That is all that a report needs. <Link href={localPath(next)}>Go on to your report</Link>
        </Trans>
      </Banner>
    );
  }
  const missing = profile.identity ? paths.payment.billing : paths.payment.identity;
  const href = missing + stringifySearch({ next });
  return (
    <Banner tone="info">
      {pathname === missing ? (
        <Trans>Your report needs your identity and your billing details. The rest can wait.</Trans>
      ) : (
        <Trans>
          Your report needs one more form. <Link href={href}>Go to the next form</Link>
        </Trans>
      )}
    </Banner>
  );
}
