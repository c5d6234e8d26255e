import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Table as AriaTable,
  Cell,
  Column,
  Row,
  TableBody,
  TableHeader,
  type TableProps as AriaTableProps,
  type SortDescriptor,
} from 'react-aria-components';
import { Frame } from './frame';

export interface TableSort<Key extends string = string> {
  key: Key;
  direction: 'ascending' | 'descending';
}

export interface TableColumn<Item, Key extends string = string> {
  /** Lets a `ColumnChooser` hide the column. */
  id?: string;
  header: string;
  cell: (item: Item) => ReactNode;
  /** Makes the header sort the table. */
  sortKey?: Key;
  /** The direction of the first press. Dates and amounts usually want `descending`. */
  firstDirection?: TableSort['direction'];
  /** Figures go at the `end`. */
  align?: 'start' | 'end';
  /** For a value that a phone's card can do without. */
  isHiddenOnPhone?: boolean;
  /** For a value that means nothing without its header. */
  isLabelledOnPhone?: boolean;
}

export interface TableProps<Item, Key extends string = string> {
  label: string;
  /** The first column names the row, and takes the width that the others leave. */
  columns: TableColumn<Item, Key>[];
  rows: readonly Item[];
  /** Makes the whole row lead somewhere. */
  rowHref?: (item: Item) => string;
  /** The order that the rows are in. The table never reorders them itself. */
  sort?: TableSort<Key>;
  onSortChange?: (sort: TableSort<Key>) => void;
  /** The `id`s of the columns to leave out. The first column always shows. */
  hiddenColumns?: readonly string[];
}

interface TableGridProps<Item, Key extends string> extends TableProps<Item, Key> {
  /** The checkbox is passed in, so that a table without one doesn't load it. */
  selection?: {
    checkbox: ReactNode;
    keys: AriaTableProps['selectedKeys'];
    onChange: AriaTableProps['onSelectionChange'];
  };
}

const sortIcons = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown };

export function TableGrid<Item extends { id: string }, Key extends string>({
  label,
  columns,
  rows,
  rowHref,
  sort,
  onSortChange,
  hiddenColumns = [],
  selection,
}: TableGridProps<Item, Key>) {
  const shown = columns
    .map((column, index) => ({ ...column, key: column.sortKey ?? index }))
    .filter(({ id }, index) => index === 0 || id === undefined || !hiddenColumns.includes(id));

  function changeSort({ column, direction }: SortDescriptor) {
    const { sortKey, firstDirection = direction } = shown.find(({ key }) => key === column) ?? {};
    if (sortKey === undefined) return;
    onSortChange?.({ key: sortKey, direction: sortKey === sort?.key ? direction : firstDirection });
  }

  return (
    <Frame>
      <AriaTable
        aria-label={label}
        sortDescriptor={sort && { column: sort.key, direction: sort.direction }}
        onSortChange={changeSort}
        selectionMode={selection ? 'multiple' : 'none'}
        selectedKeys={selection?.keys}
        onSelectionChange={selection?.onChange}
      >
        <TableHeader>
          {selection && <Column data-selection>{selection.checkbox}</Column>}
          {shown.map(({ key, header, align, sortKey }, index) => (
            <Column
              key={key}
              id={typeof key === 'string' ? key : undefined}
              textValue={header}
              isRowHeader={index === 0}
              allowsSorting={sortKey !== undefined && onSortChange !== undefined}
              data-align={align}
            >
              {({ allowsSorting, sortDirection }) => {
                const SortIcon = sortIcons[sortDirection ?? 'none'];
                return (
                  <>
                    {header}
                    {allowsSorting && <SortIcon size={12} aria-hidden />}
                  </>
                );
              }}
            </Column>
          ))}
        </TableHeader>
        <TableBody>
          {rows.map((item) => (
            <Row key={item.id} id={item.id} {...(rowHref && { href: rowHref(item) })}>
              {selection && <Cell data-selection>{selection.checkbox}</Cell>}
              {shown.map(({ key, header, cell, align, isHiddenOnPhone, isLabelledOnPhone }) => (
                <Cell
                  key={key}
                  data-align={align}
                  data-hidden-on-phone={isHiddenOnPhone}
                  data-phone-label={isLabelledOnPhone ? header : undefined}
                >
                  {cell(item)}
                </Cell>
              ))}
            </Row>
          ))}
        </TableBody>
      </AriaTable>
    </Frame>
  );
}
