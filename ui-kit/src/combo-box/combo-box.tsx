import { ComboBox as AriaComboBox } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { BareInput, InputGroup, InsetButton } from '../field/input-group';
import type { Option } from '../field/option';
import { useFocusHandle } from '../field/use-focus-handle';
import { Icon } from '../icon/icon';
import { OptionList } from '../select/option-list';

export interface ComboBoxProps<Value extends string> extends FieldProps<Value | null> {
  options: Option<Value>[];
  placeholder?: string;
}

/** One option out of many, found by typing. Emptying the text clears the choice. */
export function ComboBox<Value extends string>({
  label,
  description,
  error,
  options,
  placeholder,
  onChange,
  ref,
  ...props
}: ComboBoxProps<Value>) {
  const input = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root
      {...props}
      {...validity(error)}
      onChange={(key) => onChange(options.find(({ value }) => value === key)?.value ?? null)}
      allowsEmptyCollection
    >
      <FieldLabel>{label}</FieldLabel>
      <InputGroup>
        <BareInput ref={input} placeholder={placeholder} />
        <InsetButton>
          <Icon name="chevronDown" />
        </InsetButton>
      </InputGroup>
      <FieldHelp description={description} error={error} />
      <OptionList options={options} />
    </Root>
  );
}

const Root = styled(AriaComboBox)`
  ${fieldLayout}
`;
