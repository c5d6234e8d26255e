import { useLingui } from '@lingui/react/macro';
import { limits, type TargetList } from '@parley/schema';
import { ListField, type FieldProps, type ListReader } from '@parley/ui-kit';
import { useMemo } from 'react';
import { describeFlaw } from '../../flaws/describe-flaw';

interface Props extends FieldProps<string[]> {
  /** The kind of list, which the form's rules must use too. */
  list: TargetList;
  placeholder?: string;
}

/** Reads pasted targets as the server will. */
export function TargetsField({ list, error, ...props }: Props) {
  const { t } = useLingui();
  const most = limits.targetsPerList;
  const tooMany = t`A list holds at most ${most} entries.`;

  const reader = useMemo<ListReader>(
    () => ({
      entriesOf: list.entriesOf,
      findProblem(entry) {
        const flaw = list.findFlaw(entry);
        return flaw && (flaw.code === 'TOO_MANY' ? tooMany : describeFlaw(flaw));
      },
    }),
    [list, tooMany],
  );
  const isTooLong = props.value.length > most;
  return <ListField {...props} reader={reader} error={isTooLong ? tooMany : error} />;
}
