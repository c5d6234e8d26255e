import { CheckboxGroup as AriaCheckboxGroup } from 'react-aria-components';
import { styled } from 'styled-components';
import {
  FieldDescription,
  FieldHelp,
  FieldLabel,
  fieldLayout,
  validity,
  type FieldProps,
} from '../field/field';
import { valuesOf, type Option } from '../field/option';
import { useFocusHandle } from '../field/use-focus-handle';
import { CheckboxLayout } from './checkbox';
import { Tick } from './tick';

export interface CheckboxGroupProps<Value extends string> extends FieldProps<Value[]> {
  options: (Option<Value> & { description?: string })[];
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
        <CheckboxLayout
          key={option.value}
          value={option.value}
          inputRef={index === 0 ? firstInput : undefined}
        >
          <Tick>{option.label}</Tick>
          {option.description && (
            <FieldDescription slot="description">{option.description}</FieldDescription>
          )}
        </CheckboxLayout>
      ))}
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(AriaCheckboxGroup)`
  ${fieldLayout}
`;
