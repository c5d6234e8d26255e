import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Inline } from '../layout/layout';
import { Heading } from '../text/text';
import { media } from '../theme/tokens';
import { restricted, surface } from './surface';

export interface CardProps {
  /** With a title, the card is a region that assistive technology can jump to. */
  title?: ReactNode;
  /** Sits opposite the title. */
  action?: ReactNode;
  padding?: 'regular' | 'roomy';
  /** Tints what not everyone can read. Its content must say so too. */
  isRestricted?: boolean;
  children: ReactNode;
}

export function Card({ title, action, padding = 'regular', isRestricted, children }: CardProps) {
  const titleId = useId();
  return (
    <Root
      aria-labelledby={title ? titleId : undefined}
      data-padding={padding}
      data-restricted={isRestricted}
    >
      {title && (
        <Inline justify="between">
          <Heading id={titleId}>{title}</Heading>
          {action}
        </Inline>
      )}
      {children}
    </Root>
  );
}

const Root = styled.section`
  ${surface}
  ${restricted}
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  min-width: 0;
  padding: var(--space-4);

  &[data-padding='roomy'] {
    padding: var(--space-6);

    ${media.phone} {
      padding: var(--space-4);
    }
  }
`;
