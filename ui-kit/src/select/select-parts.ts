import { Button } from 'react-aria-components';
import { css, styled } from 'styled-components';
import { fieldBox, fieldLayout } from '../field/field';
import { media } from '../theme/tokens';

export const selectLayout = css`
  ${fieldLayout}
  min-width: var(--select-width, 14rem);

  ${media.phone} {
    width: 100%;
  }
`;

export const Trigger = styled(Button)`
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
