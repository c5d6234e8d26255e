import type { ReactNode } from 'react';
import { Menu as AriaMenu, MenuSection, MenuTrigger } from 'react-aria-components';
import { styled } from 'styled-components';
import { Icon, type IconName } from '../icon/icon';
import { Floating, optionList } from '../popover/floating';
import { Item, Title } from './menu-parts';

export interface MenuProps {
  /** The button that opens the menu, and names it. */
  trigger: ReactNode;
  children: ReactNode;
}

export function Menu({ trigger, children }: MenuProps) {
  return (
    <MenuTrigger>
      {trigger}
      <Floating placement="bottom end">
        <List>{children}</List>
      </Floating>
    </MenuTrigger>
  );
}

export type MenuItemProps = {
  icon: IconName;
  /** Follows the label, such as a status. */
  detail?: ReactNode;
  children: string;
} & ({ onAction: () => void } | { href: string });

export function MenuItem({ icon, detail, children, ...behaviour }: MenuItemProps) {
  return (
    <Item textValue={children} {...behaviour}>
      <Icon name={icon} />
      {children}
      {detail}
    </Item>
  );
}

/** Items that belong together, with a line under them. */
export function MenuGroup({ label, children }: { label: string; children: ReactNode }) {
  return <MenuSection aria-label={label}>{children}</MenuSection>;
}

export interface MenuChoiceProps<Value extends string> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A part of a menu in which exactly one option is ticked. */
export function MenuChoice<Value extends string>({
  label,
  options,
  value,
  onChange,
}: MenuChoiceProps<Value>) {
  return (
    <MenuSection selectionMode="single" selectedKeys={[value]}>
      <Title>{label}</Title>
      {options.map((choice) => (
        <Item
          key={choice.value}
          id={choice.value}
          textValue={choice.label}
          onAction={() => onChange(choice.value)}
        >
          {choice.label}
          <Icon name="check" />
        </Item>
      ))}
    </MenuSection>
  );
}

const List = styled(AriaMenu)`
  ${optionList}

  > section + * {
    margin-top: var(--space-1);
  }
  > section:not(:last-child) {
    padding-bottom: var(--space-1);
    border-bottom: var(--hairline);
  }
`;
