import { useState } from 'react';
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
  /** For options that are looked up elsewhere. They are then shown as they are given. */
  onSearch?: (text: string) => void;
  /** A search is under way, so an empty list doesn't yet mean that nothing matches. */
  isLoading?: boolean;
}

/** One option out of many, found by typing. Emptying the text clears the choice. */
export function ComboBox<Value extends string>({
  label,
  description,
  error,
  options,
  placeholder,
  onChange,
  onSearch,
  isLoading,
  ref,
  ...props
}: ComboBoxProps<Value>) {
  const input = useFocusHandle<HTMLInputElement>(ref);

  // The choice must outlive the search that found it, or its name would be lost.
  const [chosen, setChosen] = useState<Option<Value>>();
  const listed = options.find(({ value }) => value === props.value);
  if (listed && listed.label !== chosen?.label) setChosen(listed);
  const shown = !listed && chosen?.value === props.value ? [...options, chosen] : options;

  return (
    <Root
      {...props}
      {...validity(error)}
      onChange={(key) => onChange(shown.find(({ value }) => value === key)?.value ?? null)}
      onInputChange={onSearch}
      defaultFilter={onSearch && (() => true)}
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
      <OptionList options={shown} isLoading={isLoading} />
    </Root>
  );
}

const Root = styled(AriaComboBox)`
  ${fieldLayout}
`;
