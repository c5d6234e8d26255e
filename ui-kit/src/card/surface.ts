import { css } from 'styled-components';

export const surface = css`
  border: var(--hairline);
  border-radius: var(--radius-surface);
  background: var(--color-surface);
  box-shadow: var(--shadow-raised);
`;

export const restricted = css`
  &[data-restricted='true'] {
    border: 1px dashed var(--color-caution);
    background: var(--color-caution-soft);
  }
`;
