import { Button, Tag, TagGroup, TagList } from 'react-aria-components';
import { styled } from 'styled-components';
import type { Option } from '../field/option';
import { Icon } from '../icon/icon';

interface Props {
  label: string;
  tags: Option<string>[];
  isCode?: boolean;
  isDisabled: boolean | undefined;
  onRemove: (values: Set<string | number>) => void;
}

/** What a field holds so far. Arrows move between tags, and Delete removes one. */
export function Tags({ label, tags, isCode, isDisabled, onRemove }: Props) {
  if (tags.length === 0) return null;
  return (
    <TagGroup
      aria-label={label}
      onRemove={onRemove}
      disabledKeys={isDisabled ? tags.map(({ value }) => value) : []}
    >
      <List>
        {tags.map(({ value, label }) => (
          <Chip key={value} id={value} textValue={label} data-code={isCode}>
            {label}
            <Remove slot="remove">
              <Icon name="close" size={12} />
            </Remove>
          </Chip>
        ))}
      </List>
    </TagGroup>
  );
}

const List = styled(TagList)`
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  margin-top: var(--space-1);
`;

const Chip = styled(Tag)`
  display: flex;
  align-items: center;
  padding-left: var(--space-2);
  border-radius: var(--radius-control);
  outline-offset: 0;
  background: var(--color-surface-active);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;

  &[data-code='true'] {
    font-family: var(--font-mono);
    font-variant-ligatures: none;
  }
  &[data-disabled] {
    opacity: 0.5;
  }
`;

const Remove = styled(Button)`
  display: grid;
  flex: none;
  place-items: center;
  width: var(--space-6);
  height: var(--space-6);
  padding: 0;
  border: 0;
  border-radius: var(--radius-control);
  outline-offset: -2px;
  background: none;
  color: var(--color-text-muted);
  cursor: pointer;

  &[data-hovered] {
    color: var(--color-danger);
  }
`;
