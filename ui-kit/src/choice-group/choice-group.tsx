import { RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { useFocusHandle } from '../field/use-focus-handle';
import { Text } from '../text/text';

export interface ChoiceGroupProps<Value extends string> extends Omit<FieldProps<Value>, 'value'> {
  value: Value | undefined;
  options: { value: Value; label: string; description: string }[];
}

/** Radio buttons as cards, for a choice whose consequences need a sentence each. */
export function ChoiceGroup<Value extends string>({
  label,
  description,
  error,
  options,
  value,
  onChange,
  ref,
  ...props
}: ChoiceGroupProps<Value>) {
  const firstInput = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root
      {...props}
      {...validity(error)}
      value={value || null}
      onChange={(key) => {
        const chosen = options.find((option) => option.value === key);
        if (chosen) onChange(chosen.value);
      }}
    >
      <FieldLabel>{label}</FieldLabel>
      {options.map((option, index) => (
        <RadioField
          key={option.value}
          value={option.value}
          inputRef={index === 0 ? firstInput : undefined}
        >
          <Choice>
            <Text weight="medium">{option.label}</Text>{' '}
            <Text size="sm" tone="neutral">
              {option.description}
            </Text>
          </Choice>
        </RadioField>
      ))}
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(RadioGroup)`
  ${fieldLayout}
  gap: var(--space-2);
`;

const Choice = styled(RadioButton)`
  position: relative;
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--color-border-button);
  border-radius: var(--radius-control);
  cursor: pointer;

  &::before {
    content: '';
    grid-row: span 2;
    width: var(--space-4);
    height: var(--space-4);
    margin-top: 2px;
    border: 1px solid var(--color-border-field);
    border-radius: 50%;
  }

  &[data-hovered] {
    background: var(--color-surface-muted);
  }
  &[data-invalid] {
    border-color: var(--color-danger);
  }
  &[data-disabled] {
    opacity: 0.5;
    cursor: not-allowed;
  }

  &[data-selected] {
    border-color: var(--color-accent);
    background: var(--color-accent-soft);

    &::before {
      border: 5px solid var(--color-accent);
    }
  }
`;
