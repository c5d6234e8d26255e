import { RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import { styled } from 'styled-components';
import { valuesOf, type Option } from '../field/option';

export interface SegmentedControlProps<Value extends string> {
  /** Not shown: the options must speak for themselves. */
  label: string;
  options: Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedControlProps<Value>) {
  return (
    <Track
      aria-label={label}
      orientation="horizontal"
      value={value}
      onChange={(key) => valuesOf([key], options).forEach((chosen) => onChange(chosen))}
    >
      {options.map((option) => (
        <RadioField key={option.value} value={option.value}>
          <Segment>{option.label}</Segment>
        </RadioField>
      ))}
    </Track>
  );
}

const Track = styled(RadioGroup)`
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  padding: 2px;
  border-radius: var(--radius-control);
  background: var(--color-surface-muted);
`;

const Segment = styled(RadioButton)`
  position: relative;
  display: grid;
  place-items: center;
  min-height: var(--control-height);
  border: 1px solid transparent;
  border-radius: var(--radius-control);
  color: var(--color-text-muted);
  font-weight: var(--weight-medium);
  cursor: pointer;

  &[data-hovered] {
    color: var(--color-text);
  }
  &[data-selected] {
    border-color: var(--color-accent);
    background: var(--color-surface);
    color: var(--color-accent);
  }
  &[data-focus-visible] {
    outline: var(--focus-ring);
  }
`;
