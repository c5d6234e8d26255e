import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Badge, Inline } from '@parley/ui-kit';
import { LabelChips_ReportFragmentDoc, type LabelChips_ReportFragment } from './label-chips.gen';

export function LabelChips({ report }: { report: FragmentType<LabelChips_ReportFragment> }) {
  const { labels } = useSuspenseFragment({
    fragment: LabelChips_ReportFragmentDoc,
    from: report,
  }).data;
  if (!labels?.length) return null;

  return (
    <Inline gap={1}>
      {labels.map(({ id, name }) => (
        <Badge key={id} tone="accent">
          {name}
        </Badge>
      ))}
    </Inline>
  );
}
