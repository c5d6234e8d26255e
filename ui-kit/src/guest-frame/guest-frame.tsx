import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Inline } from '../layout/layout';
import { Wordmark } from '../wordmark/wordmark';

export interface GuestFrameProps {
  tools?: ReactNode;
  /** `wide` is for a page to read, such as a profile. */
  size?: 'narrow' | 'wide';
  children: ReactNode;
}

/** One centred column, for the pages that need no account. */
export function GuestFrame({ tools, size = 'narrow', children }: GuestFrameProps) {
  return (
    <>
      <TopBar>
        <Wordmark />
        <Inline gap={1}>{tools}</Inline>
      </TopBar>
      <Main data-size={size}>{children}</Main>
    </>
  );
}

const TopBar = styled.header`
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: var(--space-12);
  padding: 0 var(--space-3) 0 var(--space-4);
`;

const Main = styled.main`
  max-width: 30rem;
  margin: 0 auto;
  padding: 4vh var(--space-4) var(--space-12);

  &[data-size='wide'] {
    max-width: 64rem;
  }
`;
