import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { media } from '../theme/tokens';

export interface SideBySideProps {
  label: string;
  titles: [string, string];
  rows: { label: string; values: ReactNode[] }[];
}

/** Two documents, part against part. On a phone each part of one is above the other's. */
export function SideBySide({ label, titles, rows }: SideBySideProps) {
  return (
    <Table aria-label={label}>
      <thead>
        <tr>
          <td />
          {titles.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, values }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {titles.map((title, index) => (
              <td key={title} data-title={title}>
                {values[index]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;

  > * > tr > * {
    padding: var(--space-2) var(--space-4) var(--space-2) 0;
    text-align: start;
    vertical-align: top;
  }
  > thead td {
    width: 9rem;
  }
  > thead th {
    font-weight: var(--weight-strong);
  }
  > tbody > tr {
    border-top: var(--hairline);

    > th {
      color: var(--color-text-muted);
      font-weight: var(--weight-medium);
    }
  }

  ${media.phone} {
    > thead {
      display: none;
    }
    > tbody > tr > * {
      display: block;
    }
    td[data-title]::before {
      content: attr(data-title);
      display: block;
      color: var(--color-text-muted);
      font-size: var(--text-xs);
    }
  }
`;
