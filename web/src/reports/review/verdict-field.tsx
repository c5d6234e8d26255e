import { useLingui } from '@lingui/react/macro';
import { ChoiceGroup, type FieldProps } from '@parley/ui-kit';
import { verdicts } from '../verdicts';

interface Props extends Omit<FieldProps<string>, 'label'> {
  reasons: readonly (keyof typeof verdicts)[];
  isNumbered?: boolean;
}

export function VerdictField({ reasons, error, ...field }: Props) {
  const { t } = useLingui();
  return (
    <ChoiceGroup
      {...field}
      label={t`Reason`}
      error={error && t`Choose a reason.`}
      options={reasons.map((value) => ({
        value,
        label: t(verdicts[value].label),
        description: t(verdicts[value].meaning),
      }))}
    />
  );
}
