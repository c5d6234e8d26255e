import { Select as AriaSelect, Button, SelectValue } from 'react-aria-components';
import { styled } from 'styled-components';
import {
  fieldBox,
  FieldHelp,
  FieldLabel,
  fieldLayout,
  validity,
  type FieldProps,
} from '../field/field';
import type { Option } from '../field/option';
import { useFocusHandle } from '../field/use-focus-handle';
import { Icon } from '../icon/icon';
import { media } from '../theme/tokens';
import { OptionList } from './option-list';

export interface SelectProps<Value extends string> extends FieldProps<Value> {
  options: Option<Value>[];
  /** For a filter bar, where the chosen option speaks for itself. */
  isLabelHidden?: boolean;
}

export function Select<Value extends string>({
  label,
  description,
  error,
  options,
  isLabelHidden,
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
      <OptionList options={options} />
    </Root>
  );
}

const Root = styled(AriaSelect)`
  ${fieldLayout}
  min-width: 14rem;

  ${media.phone} {
    width: 100%;
  }
`;

const Trigger = styled(Button)`
  ${fieldBox}
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  text-align: start;
  cursor: pointer;

  [data-invalid] > & {
    border-color: var(--color-danger);
    outline-color: var(--color-danger);
  }
  [data-placeholder] {
    color: var(--color-text-muted);
  }
`;
