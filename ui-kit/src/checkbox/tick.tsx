import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckboxButton } from 'react-aria-components';
import { styled } from 'styled-components';
import { tickLabel } from '../field/tick-label';

/** The box and its label, inside a `CheckboxField`. */
export function Tick({ children }: { children: ReactNode }) {
  return (
    <Label>
      {({ isSelected, isIndeterminate }) => (
        <>
          {isIndeterminate ? <Minus aria-hidden /> : isSelected && <Check aria-hidden />}
          {children}
        </>
      )}
    </Label>
  );
}

const Label = styled(CheckboxButton)`
  ${tickLabel}

  &::before {
    border-radius: var(--space-1);
  }
  &:is([data-selected], [data-indeterminate])::before {
    border-color: var(--color-accent);
    background: var(--color-accent);
  }
  > svg {
    position: absolute;
    top: 6px;
    left: 2px;
    width: var(--space-3);
    height: var(--space-3);
    color: var(--color-on-accent);
    stroke-width: 3.5;
  }
`;
