import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Avatar, type AvatarProps } from '../avatar/avatar';
import { Stack } from '../layout/layout';
import { Link } from '../link/link';
import { Text } from '../text/text';

export interface PersonProps {
  name: string;
  avatarUrl?: string | null;
  /** For an organization. */
  isLogo?: boolean;
  /** Makes the name a link. */
  href?: string;
  subtitle?: ReactNode;
  size?: AvatarProps['size'];
}

/** A picture and a name, for a row or a card. */
export function Person({ name, avatarUrl, isLogo, href, subtitle, size = 'medium' }: PersonProps) {
  return (
    <Root>
      <Avatar name={name} src={avatarUrl} isLogo={isLogo} size={size} />
      <Stack gap={0}>
        <Text weight="strong">
          {href ? (
            <Link variant="quiet" href={href}>
              {name}
            </Link>
          ) : (
            name
          )}
        </Text>
        {subtitle && (
          <Text size="sm" tone="neutral">
            {subtitle}
          </Text>
        )}
      </Stack>
    </Root>
  );
}

const Root = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  overflow-wrap: anywhere;
`;
