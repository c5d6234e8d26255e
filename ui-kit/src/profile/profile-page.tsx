import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Avatar } from '../avatar/avatar';
import { Breadcrumbs, type BreadcrumbsProps } from '../breadcrumbs/breadcrumbs';
import { Inline, Stack } from '../layout/layout';
import { Heading, Text } from '../text/text';

export interface ProfilePageProps {
  /** Also names the browser's tab. */
  name: string;
  avatarUrl?: string | null;
  subtitle?: string;
  badges?: ReactNode;
  breadcrumbs?: BreadcrumbsProps['pages'];
  action?: ReactNode;
  children: ReactNode;
}

/** A `Page` about a person. */
export function ProfilePage(props: ProfilePageProps) {
  const { name, avatarUrl, subtitle, badges, breadcrumbs, action, children } = props;
  return (
    <Stack gap={6}>
      <title>{`${name} · Parley`}</title>
      <Stack gap={4}>
        {breadcrumbs && <Breadcrumbs pages={breadcrumbs} />}
        <Inline justify="between" gap={4}>
          <Identity>
            <Avatar name={name} src={avatarUrl} size="huge" />
            <Stack gap={1}>
              <Heading level={1}>{name}</Heading>
              {subtitle && <Text tone="neutral">{subtitle}</Text>}
              {badges && <Inline>{badges}</Inline>}
            </Stack>
          </Identity>
          {action}
        </Inline>
      </Stack>
      {children}
    </Stack>
  );
}

const Identity = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-4);
  overflow-wrap: anywhere;
`;
