import { Button, Group, Input } from 'react-aria-components';
import { styled } from 'styled-components';
import { fieldBox } from './field';

/** One box around an input and its buttons or tags. */
export const InputGroup = styled(Group)`
  ${fieldBox}
  display: flex;
  align-items: center;
  padding: 0 3px 0 var(--space-3);

  &:has(input:focus, [role='spinbutton']:focus) {
    outline: var(--focus-ring);
  }
  &[data-invalid]:focus-within {
    outline-color: var(--color-danger);
  }
`;

export const BareInput = styled(Input)`
  flex: 1;
  align-self: stretch;
  width: 100%;
  min-width: 0;
  padding: 0;
  border: 0;
  outline: none;
  background: none;

  &::placeholder {
    color: var(--color-text-muted);
  }
`;

export const InsetButton = styled(Button)`
  display: grid;
  flex: none;
  place-items: center;
  width: 26px;
  height: 26px;
  padding: 0;
  border: 0;
  border-radius: var(--radius-control);
  outline-offset: -2px;
  background: none;
  color: var(--color-text-muted);
  cursor: pointer;

  &[data-hovered] {
    background: var(--color-surface-active);
    color: var(--color-text);
  }
  &[data-disabled] {
    opacity: 0.5;
    cursor: not-allowed;
  }
  ${InputGroup}[data-disabled] > & {
    opacity: 1;
  }
`;
