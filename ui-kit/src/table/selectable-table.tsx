import { Plural, Trans } from '@lingui/react/macro';
import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../button/button';
import { Inline, Stack } from '../layout/layout';
import { Text } from '../text/text';
import { RowCheckbox } from './row-checkbox';
import { TableGrid, type TableProps } from './table-grid';

export interface SelectableTableProps<Item, Key extends string = string> extends TableProps<
  Item,
  Key
> {
  /** The `id`s of the selected rows. Those that aren't among `rows` are dropped. */
  selected: readonly string[];
  onSelectedChange: (ids: string[]) => void;
  /** Buttons that act on the selection, shown while there is one. */
  actions?: ReactNode;
}

/** A `Table` with a checkbox on each row, for acting on several at once. */
export function SelectableTable<Item extends { id: string }, Key extends string = string>({
  selected,
  onSelectedChange,
  actions,
  ...props
}: SelectableTableProps<Item, Key>) {
  const ids = props.rows.map(({ id }) => id);
  const keys = ids.filter((id) => selected.includes(id));
  const count = keys.length;
  const bar = useRef<HTMLDivElement>(null);

  function clear() {
    // The pressed button is about to go, and would take the keyboard's place in the page with it.
    bar.current?.focus();
    onSelectedChange([]);
  }

  return (
    <Stack gap={2}>
      <Bar ref={bar} tabIndex={-1}>
        <Text tone={count === 0 ? 'neutral' : undefined} weight="medium">
          <Plural value={count} _0="No row selected" one="# row selected" other="# rows selected" />
        </Text>
        {count > 0 && (
          <Inline>
            {actions}
            <Button variant="quiet" onPress={clear}>
              <Trans>Clear selection</Trans>
            </Button>
          </Inline>
        )}
      </Bar>
      <TableGrid
        {...props}
        selection={{
          checkbox: <RowCheckbox />,
          keys,
          onChange: (next) => onSelectedChange(ids.filter((id) => next === 'all' || next.has(id))),
        }}
      />
    </Stack>
  );
}

// Always there, so that the first tick doesn't move the rows from under the pointer.
const Bar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  min-height: var(--control-height);
  outline: none;
`;
