import { Trans } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { useList } from '../lists/use-list';
import type { Report, Version } from './disclosure';

/** Proposing a correction doesn't stop the version that it corrects. */
export function ScheduledWarning({ report, shown }: { report: Report; shown?: Version }) {
  const list = useList();
  const scheduled = report.disclosureVersions.find(({ state }) => state === 'SCHEDULED');
  if (!scheduled || scheduled.id === shown?.id) return null;

  const { number } = scheduled;
  return (
    <Banner tone="warning">
      <Trans>
        Version {number} still appears on its date, unless another is agreed first. To stop it,{' '}
        <Link href={list.hrefWith({ version: String(number), edit: null })}>open it</Link> and call
        it off.
      </Trans>
    </Banner>
  );
}
