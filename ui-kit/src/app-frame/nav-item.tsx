import { useLingui } from '@lingui/react/macro';
import { use, type ReactNode } from 'react';
import { Button, Link, OverlayTriggerStateContext } from 'react-aria-components';
import { css, styled } from 'styled-components';
import { Icon, type IconName } from '../icon/icon';

export interface NavItemProps {
  href: string;
  icon: IconName;
  isCurrent: boolean;
  /** A figure at the end of the line, such as a balance. */
  detail?: ReactNode;
  children: ReactNode;
}

export function NavItem({ href, icon, isCurrent, detail, children }: NavItemProps) {
  const drawer = use(OverlayTriggerStateContext);
  return (
    <Item
      ref={isCurrent ? reveal : null}
      href={href}
      aria-current={isCurrent ? 'page' : undefined}
      onPress={() => drawer?.close()}
    >
      <Icon name={icon} />
      {children} {detail && <Detail>{detail}</Detail>}
    </Item>
  );
}

/** Scrolls a long menu alone. `scrollIntoView` would also move the page, and where Tab starts from. */
function reveal(item: HTMLElement | null) {
  const menu = item?.closest('nav');
  if (!item || !menu) return;
  const hidden = item.getBoundingClientRect().bottom - menu.getBoundingClientRect().bottom;
  if (hidden > 0) menu.scrollTop += hidden + item.offsetHeight;
}

/** A page that opens in a new window. */
export function NavWindowItem({
  href,
  icon,
  children,
}: Pick<NavItemProps, 'href' | 'icon' | 'children'>) {
  const { t } = useLingui();
  return (
    <Item href={href} target="_blank">
      <Icon name={icon} />
      {children}{' '}
      <Detail role="img" aria-label={t`opens in a new window`}>
        <Icon name="external" size={12} />
      </Detail>
    </Item>
  );
}

export interface NavButtonProps extends Pick<NavItemProps, 'icon' | 'children'> {
  onPress: () => void;
}

/** An entry that opens a dialog. The drawer stays open under it. */
export function NavButton({ icon, onPress, children }: NavButtonProps) {
  return (
    <Pressable onPress={onPress}>
      <Icon name={icon} />
      {children}
    </Pressable>
  );
}

export interface NavGroupProps {
  label: string;
  children: ReactNode;
}

export function NavGroup({ label, children }: NavGroupProps) {
  return (
    <Group role="group" aria-label={label}>
      <GroupLabel aria-hidden>{label}</GroupLabel>
      {children}
    </Group>
  );
}

const look = css`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--control-height);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-control);
  color: var(--color-text-muted);
  font-weight: var(--weight-medium);
  text-decoration: none;

  &[data-hovered] {
    background: var(--color-surface-muted);
    color: var(--color-text);
  }
  &[data-current] {
    background: var(--color-accent-soft);
    color: var(--color-accent);
  }
`;

const Item = styled(Link)`
  ${look}
`;

const Pressable = styled(Button)`
  border: 0;
  background: none;
  text-align: start;
  cursor: pointer;
  ${look}
`;

const Detail = styled.span`
  display: grid;
  margin-left: auto;
  font-size: var(--text-xs);
  text-align: end;
`;

const Group = styled.div`
  display: grid;
  gap: 2px;
  margin-bottom: var(--space-4);

  :is(a, button) + & {
    margin-top: var(--space-4);
  }

  > button:not(${Pressable}) {
    margin-bottom: var(--space-1);
  }
`;

const GroupLabel = styled.div`
  padding: var(--space-1) var(--space-2);
  color: var(--color-text-muted);
  font-size: var(--text-xs);
  font-weight: var(--weight-medium);
`;
