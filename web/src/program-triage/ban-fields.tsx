import { useLingui } from '@lingui/react/macro';
import { NumberField, TextArea, type FieldProps } from '@parley/ui-kit';

export function BanReasonField(field: Omit<FieldProps<string>, 'label'>) {
  const { t } = useLingui();
  return <TextArea {...field} label={t`Reason`} description={t`They read it.`} />;
}

export function BanDaysField(field: Omit<FieldProps<number | null | undefined>, 'label'>) {
  const { t } = useLingui();
  return (
    <NumberField
      {...field}
      label={t`Days`}
      description={t`Leave it empty to ban them until you lift it.`}
      value={field.value ?? null}
    />
  );
}
