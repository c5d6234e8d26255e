import { Trans } from '@lingui/react/macro';
import { Columns3 } from 'lucide-react';
import { Menu, MenuItem, MenuTrigger } from 'react-aria-components';
import { styled } from 'styled-components';
import { Button } from '../button/button';
import { Icon } from '../icon/icon';
import { Floating, option, optionList } from '../popover/floating';

export interface ColumnChooserProps {
  /** The table's own columns. Those with an `id` are offered, except the first. */
  columns: readonly { id?: string; header: string }[];
  hiddenColumns: readonly string[];
  onChange: (hiddenColumns: string[]) => void;
}

export function ColumnChooser({ columns, hiddenColumns, onChange }: ColumnChooserProps) {
  const offered = columns
    .slice(1)
    .flatMap(({ id, header }) => (id === undefined ? [] : { id, header }));
  const ids = offered.map(({ id }) => id);
  return (
    <MenuTrigger>
      <Button>
        <Columns3 size={16} aria-hidden />
        <Trans>Columns</Trans>
      </Button>
      <Floating placement="bottom end">
        <List
          selectionMode="multiple"
          escapeKeyBehavior="none"
          selectedKeys={ids.filter((id) => !hiddenColumns.includes(id))}
          onSelectionChange={(shown) =>
            onChange(ids.filter((id) => shown !== 'all' && !shown.has(id)))
          }
        >
          {offered.map(({ id, header }) => (
            <Item key={id} id={id} textValue={header}>
              {header}
              <Icon name="check" />
            </Item>
          ))}
        </List>
      </Floating>
    </MenuTrigger>
  );
}

const List = styled(Menu)`
  ${optionList}
`;

const Item = styled(MenuItem)`
  ${option}
`;
