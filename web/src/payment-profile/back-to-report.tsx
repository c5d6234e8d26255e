import { Trans } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { stringifySearch } from '../lists/stringify-search';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { localPath } from '../session/local-path';
import type { PaymentPage_ProfileFragment as Profile } from './payment-page.gen';

const missingForm = ({ identity }: Profile) =>
  identity ? paths.payment.billing : paths.payment.identity;

const onwardFrom = (profile: Profile, next: string) =>
  profile.hasPaymentInformation
    ? localPath(next)
    : missingForm(profile) + stringifySearch({ next });

/** After a save, takes a researcher who was on their way to a report one step further. */
export function useGoOn() {
  const next = useList().get('next');
  const navigate = useNavigate();
  return async (saved: Profile) => {
    if (next) await navigate({ href: onwardFrom(saved, next), ignoreBlocker: true });
  };
}

/** Guides a researcher who was on their way to a report, and then leads them back to it. */
export function BackToReport({ profile }: { profile: Profile }) {
  const next = useList().get('next');
  const { pathname } = useLocation();
  if (!next) return null;
  const href = onwardFrom(profile, next);

  if (profile.hasPaymentInformation) {
    return (
      <Banner tone="success">
        <Trans>
          That is all that a report needs. <Link href={href}>Go on to your report</Link>
        </Trans>
      </Banner>
    );
  }
  return (
    <Banner tone="info">
      {pathname === missingForm(profile) ? (
        <Trans>Your report needs your identity and your billing details. The rest can wait.</Trans>
      ) : (
        <Trans>
          Your report needs one more form. <Link href={href}>Go to the next form</Link>
        </Trans>
      )}
    </Banner>
  );
}
