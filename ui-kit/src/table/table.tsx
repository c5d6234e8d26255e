import { TableGrid, type TableProps } from './table-grid';

/** On a phone each row becomes a card, with its first cell as the title. */
export function Table<Item extends { id: string }, Key extends string = string>(
  props: TableProps<Item, Key>,
) {
  return <TableGrid {...props} />;
}
