import { ModalOverlay } from 'react-aria-components';
import { keyframes, styled } from 'styled-components';

const fadeIn = keyframes`
  from { opacity: 0; }
`;

export const Backdrop = styled(ModalOverlay)`
  position: fixed;
  inset: 0;
  z-index: 10;
  display: flex;
  overflow-y: auto;
  background: var(--color-backdrop);

  &[data-entering] {
    animation: ${fadeIn} 0.12s ease-out;
  }
`;
