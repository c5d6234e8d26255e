import { useLingui } from '@lingui/react/macro';
import { Inline, Stack, TextArea, type FieldProps } from '@parley/ui-kit';
import { ReplyPicker } from '../replies/reply-picker';

interface Props extends Omit<FieldProps<string>, 'label'> {
  label?: string;
  /** Offers the team its saved replies, filled for this report. */
  reportId?: string;
}

/** The words that go with an action into the timeline. */
export function MessageField({ label, reportId, ...field }: Props) {
  const { t } = useLingui();
  const { value, onChange } = field;
  return (
    <Stack gap={1}>
      <TextArea {...field} label={label ?? t`Message to the researcher (optional)`} />
      {reportId && (
        <Inline>
          <ReplyPicker format="plain" {...{ reportId, value, onChange }} />
        </Inline>
      )}
    </Stack>
  );
}
