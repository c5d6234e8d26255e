import { css } from 'styled-components';

/** The label of a checkbox, radio button or switch, whose `::before` is the control. */
export const tickLabel = css`
  position: relative;
  display: flex;
  gap: var(--space-2);
  width: fit-content;
  min-height: var(--space-6);
  padding-top: 2px;
  cursor: pointer;

  &::before {
    content: '';
    flex: none;
    width: var(--space-4);
    height: var(--space-4);
    margin-top: 2px;
    border: 1px solid var(--color-border-field);
    background-color: var(--color-surface);
  }
  &[data-hovered]::before {
    border-color: var(--color-accent);
  }
  &[data-invalid]::before {
    border-color: var(--color-danger);
  }
  &[data-focus-visible] {
    outline: none;

    &::before {
      outline: var(--focus-ring);
      outline-offset: 2px;
    }
  }
  &[data-disabled] {
    opacity: 0.5;
    cursor: not-allowed;
  }
`;
