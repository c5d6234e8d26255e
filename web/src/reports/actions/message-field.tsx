import { useLingui } from '@lingui/react/macro';
import { TextArea, type FieldProps } from '@parley/ui-kit';

/** The words that go with an action into the timeline. */
export function MessageField({
  label,
  ...field
}: Omit<FieldProps<string>, 'label'> & { label?: string }) {
  const { t } = useLingui();
  return <TextArea {...field} label={label ?? t`Message to the researcher (optional)`} />;
}
