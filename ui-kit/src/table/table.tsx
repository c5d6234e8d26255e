import type { ReactNode } from 'react';
import {
  Table as AriaTable,
  Cell,
  Column,
  Row,
  TableBody,
  TableHeader,
} from 'react-aria-components';
import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { media } from '../theme/tokens';

export interface TableColumn<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  /** Figures go at the `end`. */
  align?: 'start' | 'end';
  /** For a value that means nothing without its header. */
  isHiddenOnPhone?: boolean;
}

export interface TableProps<Item> {
  label: string;
  /** The first column names the row, and takes the width that the others leave. */
  columns: TableColumn<Item>[];
  rows: readonly Item[];
  /** Makes the whole row lead somewhere. */
  rowHref?: (item: Item) => string;
}

/** On a phone each row becomes a card, with its first cell as the title. */
export function Table<Item extends { id: string }>({
  label,
  columns,
  rows,
  rowHref,
}: TableProps<Item>) {
  return (
    <Frame>
      <AriaTable aria-label={label}>
        <TableHeader>
          {columns.map(({ header, align }, index) => (
            <Column key={index} isRowHeader={index === 0} data-align={align}>
              {header}
            </Column>
          ))}
        </TableHeader>
        <TableBody>
          {rows.map((item) => (
            <Row key={item.id} id={item.id} {...(rowHref && { href: rowHref(item) })}>
              {columns.map(({ cell, align, isHiddenOnPhone }, index) => (
                <Cell key={index} data-align={align} data-hidden-on-phone={isHiddenOnPhone}>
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

const Frame = styled.div`
  ${surface}
  overflow-x: auto;

  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr,
  th,
  td {
    outline-offset: -2px;
  }
  th,
  td {
    padding: var(--space-3) var(--space-4);
    text-align: start;
    white-space: nowrap;
  }

  th {
    padding-block: var(--space-2);
    color: var(--color-text-muted);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }

  td:first-child {
    width: 100%;
    min-width: 14rem;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  [data-align='end'] {
    text-align: end;
  }
  tbody tr {
    border-top: var(--hairline);
  }
  tr[data-href][data-hovered] {
    background: var(--color-surface-muted);
    cursor: pointer;
  }

  ${media.phone} {
    table,
    tbody {
      display: block;
    }
    thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    tbody tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: var(--space-2) var(--space-3);
      padding: var(--space-3) var(--space-4);

      &:first-child {
        border-top: 0;
      }
    }

    td {
      padding: 0;
    }
    td:empty,
    [data-hidden-on-phone='true'] {
      display: none;
    }
  }
`;
