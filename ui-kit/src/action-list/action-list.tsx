import type { ReactNode } from 'react';
import { Button, Link } from 'react-aria-components';
import { css, styled } from 'styled-components';
import { Stack } from '../layout/layout';
import { Text } from '../text/text';

export interface ActionListProps {
  label: string;
  /** `ActionItem`s. */
  children: ReactNode;
}

/** Rows that each do one thing when pressed. */
export function ActionList({ label, children }: ActionListProps) {
  return <List aria-label={label}>{children}</List>;
}

export interface ActionItemProps {
  /** With an address the row is a link, and without one a button. */
  href?: string;
  onPress?: () => void;
  leading?: ReactNode;
  trailing?: ReactNode;
  description?: ReactNode;
  footnote?: ReactNode;
  children: ReactNode;
}

export function ActionItem({
  href,
  onPress,
  leading,
  trailing,
  description,
  footnote,
  children,
}: ActionItemProps) {
  const content = (
    <>
      {leading}
      <Stack gap={0}>
        <Text weight="medium">{children}</Text>
        {description && (
          <Text size="sm" tone="neutral">
            {description}
          </Text>
        )}
        {footnote && (
          <Text size="xs" tone="neutral">
            {footnote}
          </Text>
        )}
      </Stack>
      {trailing}
    </>
  );

  return (
    <li>
      {href ? (
        <RowLink href={href} onPress={onPress}>
          {content}
        </RowLink>
      ) : (
        <RowButton onPress={onPress}>{content}</RowButton>
      )}
    </li>
  );
}

const List = styled.ul`
  list-style: none;
`;

const row = css`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  width: 100%;
  padding: var(--space-2);
  border: 0;
  border-radius: var(--radius-control);
  outline-offset: -2px;
  background: none;
  color: inherit;
  text-align: start;
  text-decoration: none;
  cursor: pointer;

  > div {
    flex: 1;
  }
  > svg {
    color: var(--color-text-muted);
  }
  &[data-hovered] {
    background: var(--color-surface-muted);
  }
`;

const RowLink = styled(Link)`
  ${row}
`;

const RowButton = styled(Button)`
  ${row}
`;
