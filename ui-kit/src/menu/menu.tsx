import type { ReactNode } from 'react';
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  Header,
  MenuSection,
  MenuTrigger,
} from 'react-aria-components';
import { styled } from 'styled-components';
import { Icon, type IconName } from '../icon/icon';
import { Floating, option, optionList } from '../popover/floating';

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

export interface MenuItemProps {
  icon: IconName;
  onAction: () => void;
  children: string;
}

export function MenuItem({ icon, onAction, children }: MenuItemProps) {
  return (
    <Item textValue={children} onAction={onAction}>
      <Icon name={icon} />
      {children}
    </Item>
  );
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
`;

const Item = styled(AriaMenuItem)`
  ${option}
`;

const Title = styled(Header)`
  padding: var(--space-1) var(--space-2);
  color: var(--color-text-muted);
  font-size: var(--text-xs);
  font-weight: var(--weight-medium);
`;
