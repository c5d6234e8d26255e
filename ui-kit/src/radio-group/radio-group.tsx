import { RadioGroup as AriaRadioGroup, RadioButton, RadioField } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { valuesOf, type Option } from '../field/option';
import { tickLabel } from '../field/tick-label';
import { useFocusHandle } from '../field/use-focus-handle';

export interface RadioGroupProps<Value extends string> extends Omit<FieldProps<Value>, 'value'> {
  value: Value | undefined;
  options: Option<Value>[];
}

export function RadioGroup<Value extends string>({
  label,
  description,
  error,
  options,
  value,
  onChange,
  ref,
  ...props
}: RadioGroupProps<Value>) {
  const firstInput = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root
      {...props}
      {...validity(error)}
      value={value ?? null}
      onChange={(key) => valuesOf([key], options).forEach((chosen) => onChange(chosen))}
    >
      <FieldLabel>{label}</FieldLabel>
      {options.map((option, index) => (
        <RadioField
          key={option.value}
          value={option.value}
          inputRef={index === 0 ? firstInput : undefined}
        >
          <Radio>{option.label}</Radio>
        </RadioField>
      ))}
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(AriaRadioGroup)`
  ${fieldLayout}
`;

const Radio = styled(RadioButton)`
  ${tickLabel}

  &::before {
    border-radius: 50%;
  }
  &[data-selected]::before {
    border: 5px solid var(--color-accent);
  }
`;
