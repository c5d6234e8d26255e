import { Dialog, Modal } from 'react-aria-components';
import { styled } from 'styled-components';
import { surface } from '../card/surface';

export const Frame = styled(Modal)`
  width: min(32rem, 100%);
  margin: 8vh auto auto;
  padding: var(--space-4);

  &[data-size='wide'] {
    width: min(48rem, 100%);
  }
  &[data-size='widest'] {
    width: min(76rem, 100%);
  }
`;

export const Panel = styled(Dialog)`
  ${surface}
  padding: var(--space-4) var(--space-6) var(--space-6);
  outline: none;
  box-shadow: var(--shadow-overlay);
`;

export const Header = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  min-height: var(--control-height);
  margin-right: calc(-1 * var(--space-2));

  h2 {
    font-size: var(--text-lg);
    font-weight: var(--weight-strong);
  }
`;
