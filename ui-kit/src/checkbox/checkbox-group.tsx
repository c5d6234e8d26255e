import { CheckboxGroup as AriaCheckboxGroup, CheckboxField } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { valuesOf, type Option } from '../field/option';
import { useFocusHandle } from '../field/use-focus-handle';
import { Tick } from './tick';

export interface CheckboxGroupProps<Value extends string> extends FieldProps<Value[]> {
  options: Option<Value>[];
}

export function CheckboxGroup<Value extends string>({
  label,
  description,
  error,
  options,
  onChange,
  ref,
  ...props
}: CheckboxGroupProps<Value>) {
  const firstInput = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root {...props} {...validity(error)} onChange={(keys) => onChange(valuesOf(keys, options))}>
      <FieldLabel>{label}</FieldLabel>
      {options.map((option, index) => (
        <CheckboxField
          key={option.value}
          value={option.value}
          inputRef={index === 0 ? firstInput : undefined}
        >
          <Tick>{option.label}</Tick>
        </CheckboxField>
      ))}
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(AriaCheckboxGroup)`
  ${fieldLayout}
`;
