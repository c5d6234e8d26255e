import { useLingui } from '@lingui/react/macro';
import { keyframes, styled } from 'styled-components';

/** Creeps along the top of the window for as long as it is rendered. A short wait never shows it. */
export function LoadingBar() {
  const { t } = useLingui();
  return <Bar role="progressbar" aria-label={t`Loading the page`} />;
}

const creep = keyframes`
  from { width: 0; }
`;

const Bar = styled.div`
  position: fixed;
  top: 0;
  left: 0;
  z-index: 30;
  width: 95%;
  height: 2px;
  background: var(--color-accent);
  animation: ${creep} 15s cubic-bezier(0, 0.8, 0.2, 1) 200ms backwards;
`;
