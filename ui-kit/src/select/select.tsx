import { Select as AriaSelect, SelectValue } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, validity, type FieldProps } from '../field/field';
import type { Option } from '../field/option';
import { useFocusHandle } from '../field/use-focus-handle';
import { Icon } from '../icon/icon';
import { OptionList } from './option-list';
import { selectLayout, Trigger } from './select-parts';

export interface SelectProps<Value extends string> extends FieldProps<Value> {
  options: Option<Value>[];
  /** For a filter bar, where the chosen option speaks for itself. */
  isLabelHidden?: boolean;
  /** The options are on their way. The list opens all the same, and fills when they come. */
  isLoading?: boolean;
}

export function Select<Value extends string>({
  label,
  description,
  error,
  options,
  isLabelHidden,
  isLoading,
  onChange,
  ref,
  ...props
}: SelectProps<Value>) {
  const button = useFocusHandle<HTMLButtonElement>(ref);
  return (
    <Root
      {...props}
      {...validity(error)}
      aria-label={isLabelHidden ? label : undefined}
      allowsEmptyCollection
      onChange={(key) => {
        const chosen = options.find(({ value }) => value === key);
        if (chosen) onChange(chosen.value);
      }}
    >
      {!isLabelHidden && <FieldLabel>{label}</FieldLabel>}
      <Trigger ref={button}>
        <SelectValue>{({ selectedText }) => selectedText || label}</SelectValue>
        <Icon name="chevronDown" />
      </Trigger>
      <FieldHelp description={description} error={error} />
      <OptionList options={options} isLoading={isLoading} />
    </Root>
  );
}

const Root = styled(AriaSelect)`
  ${selectLayout}
`;
