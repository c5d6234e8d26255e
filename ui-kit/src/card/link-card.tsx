import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { styled } from 'styled-components';
import { Stack } from '../layout/layout';
import { Text } from '../text/text';
import { surface } from './surface';

export interface LinkCardProps {
  href: string;
  title: string;
  subtitle?: string;
  /** A logo, before the title. */
  leading?: ReactNode;
  /** Nothing interactive: the whole card is the link. */
  children: ReactNode;
}

export function LinkCard({ href, title, subtitle, leading, children }: LinkCardProps) {
  return (
    <Root href={href}>
      <Header>
        {leading}
        <Stack gap={0}>
          <Text weight="strong">{title}</Text>
          <Text size="sm" tone="neutral">
            {subtitle}
          </Text>
        </Stack>
      </Header>
      {children}
    </Root>
  );
}

const Root = styled(Link)`
  ${surface}
  display: grid;
  align-content: start;
  gap: var(--space-3);
  padding: var(--space-4);
  color: inherit;
  text-decoration: none;

  &[data-hovered] {
    border-color: var(--color-accent);
  }
`;

const Header = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-width: 0;
`;
