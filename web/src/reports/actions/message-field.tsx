import { useLingui } from '@lingui/react/macro';
import { Inline, Stack, TextArea, type FieldProps } from '@parley/ui-kit';
import { use } from 'react';
import { IsImported } from '../origin/is-imported';
import { ReplyPicker } from '../replies/reply-picker';

interface Props extends Omit<FieldProps<string>, 'label'> {
  label?: string;
  /** Offers the team its saved replies, filled for this report. */
  reportId?: string;
}

/** The words that go with an action into the timeline. */
export function MessageField({ label, reportId, ...field }: Props) {
  const usualLabel = useMessageLabel();
  const { value, onChange } = field;
  return (
    <Stack gap={1}>
      <TextArea {...field} label={label ?? usualLabel} />
      {reportId && (
        <Inline>
          <ReplyPicker format="plain" {...{ reportId, value, onChange }} />
        </Inline>
      )}
    </Stack>
  );
}

export function useMessageLabel() {
  const { t } = useLingui();
  return use(IsImported)
    ? t`Message to the team (optional)`
    : t`Message to the researcher (optional)`;
}
