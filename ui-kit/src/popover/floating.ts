import { Popover } from 'react-aria-components';
import { css, styled } from 'styled-components';
import { surface } from '../card/surface';

export const Floating = styled(Popover)`
  ${surface}
  min-width: max(12rem, var(--trigger-width));
  max-width: calc(100vw - var(--space-6));
  overflow-y: auto;
  border-color: var(--color-border-button);
  outline: none;
  box-shadow: var(--shadow-overlay);
`;

export const optionList = css`
  padding: var(--space-1);
  outline: none;
`;

export const option = css`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--control-height);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-control);
  outline-offset: -2px;
  cursor: pointer;

  &[data-focused] {
    background: var(--color-surface-active);
  }

  [data-icon='check'] {
    margin-left: auto;
    color: var(--color-accent);
  }
  &:not([data-selected]) [data-icon='check'] {
    visibility: hidden;
  }
`;
