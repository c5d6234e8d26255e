import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { Button, DialogTrigger } from 'react-aria-components';
import { styled } from 'styled-components';
import { Icon } from '../icon/icon';
import { SearchableMenu, type SearchProps } from '../menu/searchable-menu';
import { Floating } from '../popover/floating';

interface Organization {
  id: string;
  name: string;
}

export interface SwitcherProps extends SearchProps {
  current: Organization | undefined;
  options: Organization[];
  /** Called for any option but the current one. */
  onChoose: (option: Organization) => void;
}

/** Names the current organization, and lets the user find another. */
export function Switcher({ current, options, onChoose, ...search }: SwitcherProps) {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const name = current?.name ?? t`None chosen`;

  function toggle(open: boolean) {
    setOpen(open);
    search.onSearch('');
  }

  const commands = options.map((option) => ({
    id: option.id,
    label: option.name,
    icon: 'organization' as const,
    detail: option.id === current?.id ? t`Current` : undefined,
    run: () => option.id === current?.id || onChoose(option),
  }));

  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={toggle}>
      <Trigger aria-label={t`Organization: ${name}`}>
        <Icon name="organization" />
        <span>{name}</span>
        <Icon name="switch" />
      </Trigger>
      <Panel placement="bottom start">
        <SearchableMenu
          {...search}
          label={t`Find an organization`}
          groups={[{ label: t`Organizations`, commands }]}
          maxHeight={250}
          onClose={() => toggle(false)}
        />
      </Panel>
    </DialogTrigger>
  );
}

const Trigger = styled(Button)`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  min-height: var(--control-height);
  padding: 0 calc(var(--space-2) - 1px);
  border: 1px solid var(--color-border-button);
  border-radius: var(--radius-control);
  background: var(--color-surface);
  font-weight: var(--weight-medium);
  text-align: start;
  cursor: pointer;

  &[data-hovered] {
    background: var(--color-surface-muted);
  }
  span {
    flex: 1;
    width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  svg {
    color: var(--color-text-muted);
  }
`;

const Panel = styled(Floating)`
  width: 18rem;
`;
