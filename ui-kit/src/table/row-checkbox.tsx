import { Check, Minus } from 'lucide-react';
import { CheckboxButton, CheckboxField, type CheckboxFieldProps } from 'react-aria-components';
import { styled } from 'styled-components';

/** Selects the row that it is in. With `slot={null}`, it is left to its own props. */
export function RowCheckbox(props: CheckboxFieldProps) {
  return (
    <CheckboxField slot="selection" {...props}>
      <Target>
        {({ isSelected, isIndeterminate }) => (
          <Box aria-hidden>
            {isIndeterminate && <Minus size={12} strokeWidth={3} />}
            {isSelected && <Check size={12} strokeWidth={3} />}
          </Box>
        )}
      </Target>
    </CheckboxField>
  );
}

const Box = styled.span`
  display: grid;
  place-items: center;
  width: var(--space-4);
  height: var(--space-4);
  border: 1px solid var(--color-border-field);
  border-radius: var(--space-1);
  background: var(--color-surface);
  color: var(--color-on-accent);
`;

const Target = styled(CheckboxButton)`
  position: relative;
  display: flex;
  width: fit-content;
  padding: var(--space-1);
  border-radius: var(--radius-control);
  outline-offset: -1px;
  cursor: pointer;

  &:is([data-selected], [data-indeterminate]) ${Box} {
    border-color: var(--color-accent);
    background: var(--color-accent);
  }
`;
