import { useId } from 'react';
import { styled } from 'styled-components';
import type { Option } from '../field/option';
import { visuallyHidden } from '../theme/visually-hidden';

export interface SegmentedControlProps<Value extends string> {
  /** Not shown: the options must speak for themselves. */
  label: string;
  options: Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  'aria-describedby'?: string;
}

/** Made of native radio buttons, as react-aria's would add 7 kB to the sign-in page. */
export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
  ...aria
}: SegmentedControlProps<Value>) {
  const name = useId();
  return (
    <Track role="radiogroup" aria-label={label} {...aria}>
      {options.map((option) => (
        <Segment key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </Segment>
      ))}
    </Track>
  );
}

const Track = styled.div`
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  padding: 2px;
  border-radius: var(--radius-control);
  background: var(--color-surface-muted);
`;

const Segment = styled.label`
  position: relative;
  display: grid;
  place-items: center;
  min-height: var(--control-height);
  padding-inline: var(--space-3);
  border: 1px solid transparent;
  border-radius: var(--radius-control);
  color: var(--color-text-muted);
  font-weight: var(--weight-medium);
  cursor: pointer;

  input {
    ${visuallyHidden}
  }
  &:hover {
    color: var(--color-text);
  }
  &:has(:checked) {
    border-color: var(--color-accent);
    background: var(--color-surface);
    color: var(--color-accent);
  }
  &:has(:focus-visible) {
    outline: var(--focus-ring);
  }
`;
